"""Reading the file that a command is given. Each fault is one line that names the file and the cause."""

import logging
import re
from collections.abc import Callable

import click

from mathtips.errors import InputError
from mathtips.limits import MAX_INPUT_BYTES

_WEB_ADDRESS = re.compile(r"https?://|www\.|[\w-]+\.wikipedia\.org/", re.I)


def read_page(name: str) -> str:
    from mathtips.files import page_text

    return _read(name, page_text)


def read_plain_text(name: str) -> str:
    from mathtips.files import plain_text

    return _read(name, plain_text)


def _refuse_web_address(name: str) -> None:
    if _WEB_ADDRESS.match(name):
        raise InputError(
            f'{name} is a web address, and mathtips fetches nothing. Save the page as "HTML only", and give that file.'
        )


def _read(name: str, decode: Callable[[bytes], str]) -> str:
    try:
        with click.open_file(name, "rb") as file:
            data = file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        _refuse_web_address(name)
        raise InputError(f"Cannot read {name}: {error.strerror}.") from None
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # a binary file gets our one line, not its warning too
    try:
        return decode(data)
    except InputError as error:
        raise type(error)(f"{'Standard input' if name == '-' else name} {error}") from None
