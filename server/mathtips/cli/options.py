"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from mathtips.ports import DEFAULT_PORT, HOST

Command = TypeVar("Command", bound=Callable[..., Any])

POSITIVE = click.FloatRange(0, 10**6, min_open=True)

port_option = click.option(
    "--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True, help=f"On {HOST}."
)


def time_limit_option(default: float) -> Callable[[Command], Command]:
    return click.option(
        "--time-limit", type=POSITIVE, default=default, show_default=True, metavar="SECONDS", help="For one page."
    )
