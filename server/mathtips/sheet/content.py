"""What a formula sheet holds, in the replies' own terms. None of it is trusted: it all came from a page."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from mathtips.replies.notes import DOUBTFUL, MEASURE_NOTES, source_note
from mathtips.replies.shapes import MeasureReply, Segment

SheetFormat = Literal["markdown", "latex", "html"]


class SheetMeaning(TypedDict):
    """A definition from the tooltips reply, or one whose `source` is `reader`: the reader's own correction."""

    text: str
    source: Literal["article", "convention", "namespace", "reader"]
    score: NotRequired[float]
    borrowed: NotRequired[bool]
    topic: NotRequired[str | None]
    unit: NotRequired[MeasureReply]
    value: NotRequired[MeasureReply]


class SheetRow(TypedDict):
    """A symbol in one meaning."""

    symbol: Segment
    meaning: SheetMeaning


class SheetFormula(TypedDict):
    """A key formula, with its name and its symbols."""

    name: str
    formula: Segment
    legend: list[SheetRow]


class Sheet(TypedDict):
    """`licence` is the address of the page's licence, and each sentence of `summary` a list of segments."""

    title: str
    lang: str
    address: str | None
    licence: str | None
    summary: list[list[Segment]]
    formulas: list[SheetFormula]
    symbols: list[SheetRow]
    unexplained: list[Segment]


def describe(meaning: SheetMeaning) -> str:
    """The meaning, how sure it is, where it comes from, and its value or else its unit."""
    is_doubtful = meaning["source"] != "reader" and meaning.get("score", 1) < DOUBTFUL
    note = source_note(meaning["source"], meaning.get("borrowed", False), meaning.get("topic"))
    text = "probably " * is_doubtful + meaning["text"] + note
    measure = meaning.get("value") or meaning.get("unit")
    return f"{text}; {measure['text']}{MEASURE_NOTES[measure['source']]}" if measure else text
