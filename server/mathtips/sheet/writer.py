"""The sheet's layout and wording, which every format shares."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from mathtips.article import read_html
from mathtips.article.formulas.notation import Node
from mathtips.replies.shapes import Segment
from mathtips.sheet.content import Sheet, SheetRow, describe

_CREATIVE_COMMONS = re.compile(r"//creativecommons\.org/licenses/([a-z-]{2,8})/(\d\.\d)")
# What a terminal would obey, and what no file can hold.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Writer(ABC):
    """A format says how to write each kind of part. All but `text`, `link` and `document` take written parts."""

    @abstractmethod
    def text(self, text: str) -> str:
        """The text, with nothing in it that the format would obey."""

    @abstractmethod
    def link(self, address: str) -> str: ...

    @abstractmethod
    def math(self, tree: Node, *, display: bool) -> str: ...

    @abstractmethod
    def heading(self, level: int, content: str) -> str: ...

    @abstractmethod
    def paragraph(self, content: str) -> str: ...

    @abstractmethod
    def bullets(self, items: Sequence[str]) -> str: ...

    @abstractmethod
    def table(self, rows: Sequence[tuple[str, str]]) -> str: ...

    @abstractmethod
    def document(self, sheet: Sheet, blocks: Sequence[str]) -> str: ...

    def write(self, sheet: Sheet) -> str:
        document = self.document(sheet, list(self._blocks(sheet)))
        return _CONTROLS.sub(" ", document)

    def _blocks(self, sheet: Sheet) -> Iterator[str]:
        yield self.heading(1, self.text(sheet["title"] or "Formula sheet"))
        if sheet["summary"]:
            yield self.heading(2, "Summary")
            yield self.bullets([self._sentence(segments) for segments in sheet["summary"]])
        if sheet["formulas"]:
            yield self.heading(2, "Key formulas")
        for key in sheet["formulas"]:
            if key["name"]:
                yield self.heading(3, self.text(key["name"]))
            yield self._segment(key["formula"], display=True)
            if key["legend"]:
                yield self._table(key["legend"])
        if sheet["symbols"]:
            yield self.heading(2, "Symbols")
            yield self._table(sheet["symbols"])
        if sheet["unexplained"]:
            yield self.paragraph(f"No meaning found: {', '.join(map(self._segment, sheet['unexplained']))}.")
        yield self.paragraph(self._credit(sheet))

    def _sentence(self, segments: Sequence[Segment]) -> str:
        return "".join(map(self._segment, segments)).strip()

    def _segment(self, segment: Segment, *, display: bool = False) -> str:
        # MathML is read afresh, so that only what the reader of articles understands is written.
        formulas = read_html(f"<p>{segment['mathml']}</p>").formulas if "mathml" in segment else []
        if formulas and not formulas[0].is_unread and formulas[0].tree.spelling():
            return self.math(formulas[0].tree, display=display)
        text = segment["text"]
        written = " " * text[:1].isspace() + self.text(text) + " " * text[1:][-1:].isspace()
        return self.paragraph(written) if display else written

    def _table(self, rows: Sequence[SheetRow]) -> str:
        return self.table([(self._segment(row["symbol"]), self.text(describe(row["meaning"]))) for row in rows])

    def _credit(self, sheet: Sheet) -> str:
        address, licence = _web_address(sheet["address"]), _web_address(sheet["licence"])
        source = self.text(f"“{sheet['title']}”" if sheet["title"] else "a page")
        if not licence:
            terms = "The page names no licence."
        elif known := _CREATIVE_COMMONS.search(licence):
            terms = f"Licence: CC {known[1].upper()} {known[2]}, {self.link(licence)}."
        else:
            terms = f"Licence: {self.link(licence)}."
        return f"Extracted by mathtips from {source}{', ' + self.link(address) if address else ''}. {terms}"


def _web_address(address: str | None) -> str | None:
    """With every character escaped that could end a link in any of the formats."""
    is_web = address is not None and address.startswith(("https://", "http://"))
    return quote(address, safe="%/:?=&#+,;@()", errors="replace") if address and is_web else None
