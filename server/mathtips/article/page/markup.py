"""What holds for the markup of every site."""

import re

from lxml.etree import _Element as Element

# Replies count these, so that the extension can find the same element again.
BLOCK_TAGS = ("p", "li", "dd", "dt", "td", "th", "caption", "figcaption", "blockquote", "div")
TEXT_FORMULA_ANCHORS = ".texhtml, i, b, var"

_HIDDEN = re.compile(r"display: ?none(?!.{0,40}display)")
_BORDER = re.compile(r"\bborder(?:-style)?:[^;]{0,40}solid")


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def is_hidden(element: Element) -> bool:
    return bool(_HIDDEN.search(element.get("style", "")))


def has_border(element: Element) -> bool:
    return bool(_BORDER.search(element.get("style", "")))


def first_math(element: Element) -> Element | None:
    return next(element.iter("math"), None)


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def touching_before(element: Element) -> Element | None:
    """The previous sibling, if no text comes between."""
    previous = element.getprevious()
    return None if previous is None or (previous.tail or "").strip() else previous


def touching_after(element: Element) -> Element | None:
    return None if (element.tail or "").strip() else element.getnext()
