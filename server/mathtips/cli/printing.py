"""The two replies, laid out for a terminal."""

import re
import shutil
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from click import style

from mathtips.replies.notes import MEASURE_NOTES, source_note
from mathtips.replies.shapes import ArticleReply, DefinitionReply, IdentifierReply, Quote, SummaryReply, TooltipsReply
from mathtips.sheet.content import SheetFormula, describe

MAX_WIDTH = 100
MAX_SYMBOL_COLUMN = 10

# What a terminal would obey rather than show: control characters, line separators and changes of direction.
_COMMANDS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SUPPORT = {
    "partial": "Support for this language is partial: mathtips is tuned for English.",
    "none": "mathtips cannot read this language, as its script does not separate words.",
}


def plain(text: str) -> str:
    """Text from a page, safe to print, with accents joined to their letters so that columns line up."""
    return _COMMANDS.sub(" ", unicodedata.normalize("NFC", text))


def tooltips_lines(reply: TooltipsReply) -> Iterator[str]:
    """Each meaning once, under the section where it is first used, with the sentence that gives it."""
    yield from _opening(reply)
    meanings: dict[tuple[str, str], tuple[int, IdentifierReply]] = {}
    symbols: dict[str, None] = {}
    for formula in reply["formulas"]:
        symbols |= dict.fromkeys(identifier["symbol"] for identifier in formula["identifiers"])
        for entry in (*formula["identifiers"], *formula.get("expressions", ()), *formula["notation"]):
            for best in entry["definitions"][:1]:
                meanings.setdefault((entry["symbol"], best["text"].casefold()), (formula["section"], entry))

    column = min(MAX_SYMBOL_COLUMN, max((len(symbol) for symbol, _ in meanings), default=0))
    for section, entries in groupby(meanings.values(), key=lambda found: found[0]):
        yield from _heading(reply, section)
        quoted = None
        for _, entry in entries:
            symbol, definition = plain(entry["symbol"]), entry["definitions"][0]
            yield f"  {style(symbol.ljust(column), fg='cyan')}  {plain(definition['text'])}{_source(definition)}"
            yield from (_paragraph(detail, indent=column + 4) for detail in _details(reply, entry))
            if definition["sentence"] and definition["sentence"] != quoted:
                quoted = definition["sentence"]
                yield style(_paragraph(f"“{quoted}”", indent=column + 4), dim=True)

    explained = {symbol for symbol, _ in meanings}
    if unexplained := [symbol for symbol in symbols if symbol not in explained]:
        yield from ("", style("No meaning found", bold=True), _paragraph(", ".join(unexplained)))
    if not symbols and not meanings:
        yield from ("", "This page has no symbols.")


def _details(reply: TooltipsReply, entry: IdentifierReply) -> Iterator[str]:
    """A symbol's value and unit, or what a sign does."""
    definition = entry["definitions"][0]
    for label, measure in (("Value", definition.get("value")), ("Unit", definition.get("unit"))):
        if measure:
            yield f"{label}: {measure['text']}{MEASURE_NOTES[measure['source']]}"
    if operands := entry.get("operands"):
        yield f"Here: {operands}"
    if sense := reply["senses"].get(str(entry.get("sense"))):
        yield f"{sense['explanation']} Read “{sense['reading']}”."


def summary_lines(reply: SummaryReply, formulas: Sequence[SheetFormula] = ()) -> Iterator[str]:
    """The key formulas, with their legends, come straight after the opening sentence."""
    yield from _opening(reply)
    opening = 1 if formulas else 0
    yield from _sentence_lines(reply, reply["summary"][:opening])
    for formula in formulas:
        yield from ("", style(plain(formula["name"]) or "Key formula", bold=True))
        yield style(_paragraph(formula["formula"]["text"]), fg="cyan")
        yield from (_paragraph(f"{row['symbol']['text']}: {describe(row['meaning'])}", 4) for row in formula["legend"])
    yield from _sentence_lines(reply, reply["summary"][opening:])
    if not reply["summary"]:
        yield from ("", "There are no sentences to summarise.")
    if phrases := [phrase["text"] for phrase in reply["keyphrases"]]:
        yield from ("", style("Keyphrases", bold=True), _paragraph(", ".join(phrases)))


def _sentence_lines(reply: ArticleReply, summary: Sequence[Quote]) -> Iterator[str]:
    for section, sentences in groupby(summary, key=lambda sentence: sentence["section"]):
        yield from _heading(reply, section)
        yield _paragraph(" ".join(sentence["text"] for sentence in sentences))


def _opening(reply: ArticleReply) -> Iterator[str]:
    yield style(plain(reply["title"]) or "Untitled", bold=True, underline=True)
    if note := _SUPPORT.get(reply["support"]):
        yield note


def _heading(reply: ArticleReply, section: int) -> Iterator[str]:
    yield ""
    if title := reply["sections"][section]["title"]:
        yield f"{style(plain(title), bold=True)} {style(f'(section {section})', dim=True)}"


def _source(definition: DefinitionReply) -> str:
    note = source_note(definition["source"], definition["borrowed"], definition["topic"])
    return note and style(note, dim=True)


def _paragraph(text: str, indent: int = 2) -> str:
    width = min(MAX_WIDTH, max(shutil.get_terminal_size().columns, 2 * indent + 20))
    margin = " " * indent
    return textwrap.fill(plain(text), width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)
