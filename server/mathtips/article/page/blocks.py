"""What the walk of a page gives: blocks of styled text, such as paragraphs, items, cells and display formulas."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lxml.etree import _Element as Element

from mathtips.article.model import SentenceKind, Setting

FORMULA_PLACEHOLDER = "\ufffc"

Nest = Literal["sub", "sup", "numerator", "denominator", "radicand"]


class Math(NamedTuple):
    position: int
    element: Element


MathRows = list[list[Math | str]]
"""A formula's pieces, row by row. Most have one piece, and one that is only drawn has none."""


class Anchor(NamedTuple):
    """An element that can name a text formula: its position among such elements, and its first leaf."""

    position: int
    offset: int


class Style(NamedTuple):
    italic: bool = False
    bold: bool = False
    nests: tuple[Nest, ...] = ()
    """The scripts, fractions and roots around the text, outermost first."""
    accent: str = ""
    is_formula: bool = False
    is_literal: bool = False
    link: str | None = None
    anchor: Anchor | None = None


class Span(NamedTuple):
    text: str
    style: Style = Style()
    offset: int = 0
    """How many leaves of text come before it; see `replies.shapes.FormulaReply`."""
    math: MathRows | None = None


class Slot(NamedTuple):
    """A cell's place in a table of data."""

    table: object
    row: int
    column: int
    width: int
    is_header: bool


class Place(NamedTuple):
    kind: SentenceKind = "prose"
    position: int | None = None
    setting: Setting = ""
    slot: Slot | None = None
    in_list: Literal["", "term", "description"] = ""
    """Its part in a description list."""
    is_boxed: bool = False


@dataclass(slots=True)
class Block:
    place: Place
    section: int
    spans: list[Span] = field(default_factory=list)
    number: str = ""
    """The label of the equation that it holds."""


def count_leaves(text: str) -> int:
    return len("".join(text.split()))
