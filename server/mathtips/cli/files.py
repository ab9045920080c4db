"""Reading the file that a command is given. Each fault is one line that names the file and the cause."""

import logging
import re

import click

from mathtips.errors import InputError, LimitError
from mathtips.limits import MAX_INPUT_BYTES, TOO_LARGE

_OPENS_WITH_TAG = re.compile(r"[\s\ufeff]*<")
_PAGE_ELEMENT = re.compile(r"<(!doctype html|html|body|section|div|p|h[1-6]|[uod]l|table|span|math)[\s>]", re.I)


def read_page(name: str) -> str:
    html = read_plain_text(name)
    if not (_OPENS_WITH_TAG.match(html) and _PAGE_ELEMENT.search(html)):
        raise InputError(f'{name} is not an HTML page. In the browser, save it as "HTML only" or "complete".')
    return html


def read_plain_text(name: str) -> str:
    try:
        with click.open_file(name, "rb") as file:
            data = file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > MAX_INPUT_BYTES:
        raise LimitError(f"{name} {TOO_LARGE}.")

    from mathtips.article import decode_page

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # a binary file gets our one line, not its warning too
    text = decode_page(data) if data else ""
    if not text.strip():
        raise InputError(f"{name} is empty.")
    return text
