"""A wrong type in a call to the Python API is the caller's bad input, and is named as such."""

from collections.abc import Collection, Mapping
from numbers import Integral, Real
from os import PathLike

from mathtips.errors import InputError

_TEXT = str, "a string"
_EXPECTED = {
    "html": (str, "a string (for a file, use Path.read_text)"),
    "words": (Real, "a number"),
    "section": (Integral, "a whole number"),
    "namespaces": (str | PathLike, "a path"),
}
_REQUIRED = ("html", "lang", "symbol")


def check_types(**arguments: object) -> None:
    for name, value in arguments.items():
        kind, description = _EXPECTED.get(name, _TEXT)
        if not isinstance(value, kind) and (value is not None or name in _REQUIRED):
            raise InputError(f"{name} must be {description}, not {type(value).__name__}.")


def check_selection(only: object) -> None:
    def is_positions(value: object) -> bool:
        return isinstance(value, Collection) and all(isinstance(each, Integral) for each in value)

    is_sound = isinstance(only, Mapping) and only.keys() <= {"math", "text"} and all(map(is_positions, only.values()))
    if only is not None and not is_sound:
        raise InputError('only must be positions by kind, such as {"math": [0, 1], "text": [4]}.')
