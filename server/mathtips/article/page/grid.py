"""Where a table's cells lie, once those that span rows and columns are allowed for."""

import re

from lxml.etree import _Element as Element

from mathtips.article.page import markup
from mathtips.article.page.blocks import Slot
from mathtips.article.sites.parts import Part

_EQUATION_NUMBER = re.compile(r"\(\s?([\w. ]{1,12})\)")
_SPAN = re.compile(r"[1-9]\d{0,3}")
_MAX_COLUMNS = 100


class Grid:
    def __init__(self, parts: frozenset[Part]) -> None:
        self.is_data_row = False
        self._parts = parts
        self._row = self._column = 0
        self._taken_until: dict[int, int] = {}

    def start_row(self, row: Element) -> None:
        """Tables also lay out numbered equations and boxed proofs, which are part of the running text."""
        self._row, self._column = self._row + 1, 0
        group = row.getparent()
        has_more = self._row > 1 or row.getnext() is not None or (group is not None and _precedes_body(group))
        self.is_data_row = Part.DATA in self._parts or (Part.LAYOUT not in self._parts and has_more and len(row) > 1)

    def place(self, cell: Element, is_header: bool) -> Slot:
        while self._taken_until.get(self._column, 0) > self._row:
            self._column += 1
        slot = Slot(self, self._row, self._column, min(_span(cell, "colspan"), _MAX_COLUMNS), is_header)
        self._column += slot.width
        if (height := _span(cell, "rowspan")) > 1:
            columns = range(slot.column, min(self._column, _MAX_COLUMNS))
            self._taken_until |= dict.fromkeys(columns, self._row + height)
        return slot

    def equation_number(self, cell: Element) -> str:
        """The label, if the cell holds one and nothing else."""
        if self.is_data_row or cell.getnext() is not None or cell.getprevious() is None:
            return ""
        match = markup.first_math(cell) is None and _EQUATION_NUMBER.fullmatch(markup.text_of(cell).strip())
        return match[1].strip() if match else ""


def _precedes_body(group: Element) -> bool:
    return group.tag != "table" and group.getnext() is not None


def _span(cell: Element, attribute: str) -> int:
    number = _SPAN.match(cell.get(attribute, ""))
    return int(number[0]) if number else 1
