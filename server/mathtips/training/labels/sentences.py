"""Labelled sentences: which words define which symbol.

The articles' text is not ours to store, so a label has a sentence's place and a checksum of its words. The sentences
that we wrote ourselves are stored whole.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from mathtips.article import Article, Formula, Sentence, Symbol
from mathtips.definitions.span import Relation
from mathtips.training.labels.pages import Page
from mathtips.training.labels.store import Tally, read_rows
from mathtips.training.labels.written import lines_of, read_article, read_symbol

_WRITTEN_DEFINITION = re.compile(r"(?P<symbol>.+?)(?P<mark>[#@]?): (?P<words>.+)")
_MARKS = {"": Relation.NAME, "#": Relation.COUNT, "@": Relation.INDEX}


class LabelledSentence(NamedTuple):
    sentence: Sentence
    definitions: Mapping[Symbol, tuple[tuple[int, ...], Relation]]
    """The positions of each symbol's words. A symbol with no entry is not defined here."""


def checksum(sentence: Sentence) -> str:
    """A formula counts only by its place, so that a better spelling of it spoils no label."""
    return f"{crc32(' '.join('$' if token.formula else token.text for token in sentence.tokens).encode()):08x}"


def read_sentences(name: str, cache: Path, tally: Tally) -> dict[Page, list[LabelledSentence]]:
    return {page: list(locate(rows, page.read(cache), tally)) for page, rows in read_rows(f"sentences/{name}").items()}


def locate(rows: Sequence[dict[str, Any]], article: Article | None, tally: Tally) -> Iterator[LabelledSentence]:
    """A sentence may have moved. Of those with its checksum, the nearest to its place is taken."""
    by_checksum = defaultdict(list)
    for sentence in article.sentences if article else ():
        by_checksum[checksum(sentence)].append(sentence)
    for row in rows:
        found = min(by_checksum[row["checksum"]], key=lambda each: abs(each.index - row["place"]), default=None)
        symbols = _symbols(found) if found else {}
        if tally.count(bool(symbols) and symbols.keys() >= {each["symbol"] for each in row["definitions"]}) and found:
            definitions = {
                symbols[each["symbol"]]: (
                    tuple(at for run in each["spans"] for at in range(*run)),
                    Relation(each["as"]),
                )
                for each in row["definitions"]
            }
            yield LabelledSentence(found, definitions)


def written_sentences(tally: Tally) -> Iterator[LabelledSentence]:
    """Those of written.txt, whose opening lines give its format."""
    for labelled in map(parse_written, lines_of("sentences/written")):
        if tally.count(labelled is not None) and labelled:
            yield labelled


def parse_written(line: str) -> LabelledSentence | None:
    """None if the sentence lacks a definition's symbol or words."""
    text, _, answer = line.rpartition("=>")
    sentence, definitions = _read(text), {}
    for match in filter(None, map(_WRITTEN_DEFINITION.fullmatch, answer.strip().split(" ; "))):
        symbol = read_symbol(match["symbol"])
        places = [at for at, token in enumerate(sentence.tokens) if token.formula and _has(token.formula, symbol)]
        if not (symbol and places and (tokens := _find(match["words"], sentence, places[0]))):
            return None
        definitions[symbol] = tokens, _MARKS[match["mark"]]
    return LabelledSentence(sentence, definitions)


def _symbols(sentence: Sentence) -> dict[str, Symbol]:
    return {str(each.symbol): each.symbol for formula in sentence.formulas for each in formula.identifiers}


def _has(formula: Formula, symbol: Symbol | None) -> bool:
    return any(identifier.symbol == symbol for identifier in formula.identifiers)


def _read(text: str) -> Sentence:
    """The text as one sentence, wherever the page reader would end one."""
    sentences = read_article(text).sentences
    return Sentence(0, tuple(token for sentence in sentences for token in sentence.tokens), 0, None)


def _find(phrase: str, sentence: Sentence, symbol_place: int) -> tuple[int, ...]:
    """The phrase's runs of words, in order. Where the first recurs, the one nearest to the symbol."""
    words = [token.text for token in sentence.tokens]
    ways: list[tuple[int, ...]] = [()]
    for run in phrase.split(" … "):
        wanted = [token.text for token in _read(run).tokens]
        starts = [at for at in range(len(words)) if words[at : at + len(wanted)] == wanted]
        ways = [(*way, *range(at, at + len(wanted))) for way in ways for at in starts if not way or at > way[-1]]
    return min(ways, key=lambda way: (way[-1] - way[0], abs(way[0] - symbol_place)), default=())
