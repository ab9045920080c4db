"""Definitions that a page gives by layout and not by grammar: tables, definition lists and infoboxes.

The labelled sentences have too few of these for the reader to learn them.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from mathtips.article import Sentence, Symbol
from mathtips.definitions import english
from mathtips.definitions.span import RULE_SCORE, DefiningSpan

_SEPARATORS = frozenset(":=–—-−")
_CLAUSE_ENDS = frozenset(",;:.([=")
_LIST_MARKS = frozenset({",", ";", "or", "and"})


def table_spans(sentence: Sentence) -> Iterator[DefiningSpan]:
    """A row with a cell of symbols and a cell of meanings: under such a heading, or else the only words beside it."""
    if sentence.kind != "row":
        return
    cells = [list(cell) for _, cell in groupby(range(len(sentence.tokens)), lambda at: sentence.tokens[at].cell)]
    named = next((cell for cell in cells if _listed_symbols(sentence, cell)), None)
    if named is None or _has_heading(sentence, named, english.UNIT_HEADINGS):
        return
    worded = [cell for cell in cells if cell is not named and _opens_with_word(sentence, cell)]
    worded = [cell for cell in worded if not _has_heading(sentence, cell, english.UNIT_HEADINGS)]
    headed = [cell for cell in worded if _has_heading(sentence, cell, english.MEANING_HEADINGS)]
    beside = [cell for cell in worded if named is cells[0] and cell is cells[1] and not _heading(sentence, cell)]
    for cell in (headed or beside)[:1]:
        yield from _spans(sentence, _listed_symbols(sentence, named), cell, "table")


def list_spans(sentence: Sentence) -> Iterator[DefiningSpan]:
    """A line such as "m: mass", or a line of symbols and then one of words, as `<dt>` and `<dd>` give."""
    if sentence.kind == "row":
        return
    tokens = sentence.tokens
    starts = [at for at, token in enumerate(tokens) if at == 0 or token.starts_line]
    lines = [range(start, end) for start, end in pairwise([*starts, len(tokens)])]
    for line, following in pairwise([*lines, range(0)]):
        term = list(takewhile(lambda at: tokens[at].text not in _SEPARATORS, line))
        description = line[len(term) + 1 :] or following
        is_term = not any(token.formula and token.formula.display for token in tokens[line.start : line.stop])
        if is_term and _opens_with_word(sentence, description):
            yield from _spans(sentence, _listed_symbols(sentence, term), description, "list")


def infobox_spans(sentence: Sentence, title: str) -> Iterator[DefiningSpan]:
    """An infobox's row of symbols names the article's subject."""
    for at, token in enumerate(sentence.tokens if sentence.setting == "infobox symbol" else ()):
        for symbol in _listed_symbols(sentence, [at]) if token.formula else ():
            wording = title.partition(" (")[0]
            yield DefiningSpan(symbol, sentence, (at,), at, RULE_SCORE, finder="infobox", wording=wording)


def _listed_symbols(sentence: Sentence, positions: Sequence[int]) -> list[Symbol]:
    """The symbols, if these tokens do nothing but list some."""
    tokens = [sentence.tokens[at] for at in positions if sentence.tokens[at].text not in _LIST_MARKS]
    formulas = [token.formula for token in tokens if token.formula and not token.formula.is_statement]
    return [subject.symbol for formula in formulas for subject in formula.subjects] * (len(formulas) == len(tokens))


def _opens_with_word(sentence: Sentence, positions: Sequence[int]) -> bool:
    if not positions or (token := sentence.tokens[positions[0]]).formula:
        return False
    word = token.text.lower()
    return word in english.DETERMINERS or (len(word) > 2 and word[0].isalpha() and word not in english.FUNCTION_WORDS)


def _heading(sentence: Sentence, cell: Sequence[int]) -> str:
    place = sentence.tokens[cell[0]].cell
    return place.heading if place else ""


def _has_heading(sentence: Sentence, cell: Sequence[int], words: frozenset[str]) -> bool:
    return not words.isdisjoint(english.content_words(_heading(sentence, cell)))


def _spans(sentence: Sentence, symbols: Sequence[Symbol], words: Sequence[int], finder: str) -> Iterator[DefiningSpan]:
    clause = tuple(takewhile(lambda at: sentence.tokens[at].text not in _CLAUSE_ENDS, words))
    return (DefiningSpan(symbol, sentence, clause, clause[0], RULE_SCORE, finder=finder) for symbol in symbols)
