"""Sentences as the network sees them, in training and in serving alike.

A word is one or two word pieces. A formula is cut down to a piece for each symbol that it is about, one for its
relation, and a few for its other symbols. Flags say what a piece's text does not.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntFlag, auto
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from mathtips.article import Formula, Identifier, Role, Sentence, Symbol, Token
from mathtips.definitions import english
from mathtips.tagging import Tag

MAX_PIECES = 160
MAX_MENTIONS = 3
_MAX_SUBJECTS, _MAX_OTHER_SYMBOLS = 6, 3
_LONGEST_WORD = 40

Inputs = dict[str, NDArray[np.int64]]


class Flag(IntFlag):
    WORD = auto()
    OPENS_TOKEN = auto()
    OPENS_LINE = auto()
    JOINED = auto()  # no space before it, as the "th" of "i-th"
    LINK = auto()
    EMPHASIS = auto()
    CAPITAL = auto()
    ROW = auto()
    ITEM = auto()
    SUBJECT = auto()
    OTHER_SYMBOL = auto()
    STATEMENT = auto()
    DISPLAY = auto()
    SUBSCRIPTED = auto()
    DECORATED = auto()
    STYLED = auto()
    FUNCTION = auto()
    IN_SCRIPT = auto()
    IN_TUPLE = auto()
    NOUN = auto()
    PROPN = auto()
    ADJ = auto()
    VERB = auto()
    ADV = auto()
    ADP = auto()
    PLURAL = auto()
    PARTICIPLE = auto()


_TAG_FLAGS = {flag.name: flag.value for flag in (Flag.NOUN, Flag.PROPN, Flag.ADJ, Flag.VERB, Flag.ADV, Flag.ADP)} | {
    "NNS": Flag.PLURAL.value,
    "VBN": Flag.PARTICIPLE.value,
    "VBG": Flag.PARTICIPLE.value,
}


class Piece(NamedTuple):
    id: int
    flags: int
    initial: int
    """The first letter of its word or symbol, so that the network can see m in "mass"."""
    token: int
    symbol: Symbol | None = None


class Window(NamedTuple):
    """A sentence, or as much of a long one as the network reads at once."""

    sentence: Sentence
    pieces: Sequence[Piece]
    mentions: dict[Symbol, list[int]]
    """Each symbol's positions among the pieces."""


class Encoder:
    def __init__(self, tokenizer_file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file)).compile()
        self._ids = lru_cache(maxsize=10_000)(self._split)

    def windows(self, sentence: Sentence, tags: Sequence[Tag]) -> Iterator[Window]:
        """Those that mention a symbol and have a word."""
        pieces = [piece for position, tag in enumerate(tags) for piece in self._pieces(sentence, position, tag)]
        for part in _cut(pieces):
            mentions: dict[Symbol, list[int]] = defaultdict(list)
            for position, piece in sorted(enumerate(part), key=lambda pair: not pair[1].flags & Flag.SUBJECT.value):
                if piece.symbol and len(mentions[piece.symbol]) < MAX_MENTIONS:
                    mentions[piece.symbol].append(position)
            if mentions and any(piece.initial and not piece.symbol for piece in part):
                yield Window(sentence, part, dict(mentions))

    def _pieces(self, sentence: Sentence, position: int, tag: Tag) -> list[Piece]:
        token = sentence.tokens[position]
        shared = _flags(ROW=sentence.kind == "row", ITEM=sentence.kind == "item", LINK=bool(token.link))
        if token.formula:
            pieces = [
                Piece(self._ids(text)[0], shared | flags, _initial(text) if symbol else 0, position, symbol)
                for text, flags, symbol in _formula_parts(token.formula)
            ]
        else:
            flags = shared | _word_flags(token, tag)
            pieces = [Piece(id, flags, _initial(token.text), position) for id in self._ids(token.text)]
        opening = _flags(OPENS_TOKEN=True, OPENS_LINE=token.starts_line, JOINED=not token.space_before)
        return [pieces[0]._replace(flags=pieces[0].flags | opening), *pieces[1:]]

    def _split(self, word: str) -> list[int]:
        """A rare word's first piece hints at its sense and its last at its grammar; the rest only cost time."""
        ids: list[int] = self._tokenizer.encode(word[:_LONGEST_WORD], add_special_tokens=False).ids
        return ids[:1] + ids[1:][-1:] or self._split("_")


def batches(windows: Iterable[Window], most_pieces: int) -> Iterator[list[Window]]:
    """Windows of like length, so that little is spent on padding."""
    batch: list[Window] = []
    for window in sorted(windows, key=lambda window: len(window.pieces)):
        if batch and (len(batch) + 1) * len(window.pieces) > most_pieces:
            yield batch
            batch = []
        batch.append(window)
    if batch:
        yield batch


def as_inputs(windows: Sequence[Window]) -> Inputs:
    """`pieces` has a row for each window, padded with 0. The others have one for each symbol, padded with -1."""
    pieces = np.zeros((len(windows), max(len(window.pieces) for window in windows), 3), np.int64)
    for row, window in zip(pieces, windows, strict=True):
        row[: len(window.pieces)] = [piece[:3] for piece in window.pieces]
    rows = [row for row, window in enumerate(windows) for _ in window.mentions]
    mentions = [[*found, *[-1] * (MAX_MENTIONS - len(found))] for each in windows for found in each.mentions.values()]
    return {"pieces": pieces, "rows": np.array(rows, np.int64), "mentions": np.array(mentions, np.int64)}


def _cut(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """A long "where" list is cut between its lines."""
    start = 0
    while len(pieces) - start > MAX_PIECES:
        later_half = range(start + MAX_PIECES, start + MAX_PIECES // 2, -1)
        end = next((at for at in later_half if pieces[at].flags & Flag.OPENS_LINE), later_half[0])
        yield pieces[start:end]
        start = end
    yield pieces[start:]


def _formula_parts(formula: Formula) -> list[tuple[str, int, Symbol | None]]:
    shared = _flags(STATEMENT=formula.is_statement, DISPLAY=formula.display)
    subjects = {subject.symbol: subject for subject in formula.subjects[:_MAX_SUBJECTS]}

    def part(identifier: Identifier) -> tuple[str, int, Symbol | None]:
        subject = subjects.get(identifier.symbol)
        place = _flags(SUBJECT=bool(subject), OTHER_SYMBOL=not subject, IN_TUPLE=bool(subject and subject.component))
        return identifier.symbol.letter, shared | place | _symbol_flags(identifier), identifier.symbol

    parts = [part(identifier) for identifier in formula.identifiers if identifier.symbol in subjects]
    if formula.is_statement or not parts:
        relation = next((subject.relation for subject in formula.subjects if subject.relation), "=")
        parts.append((relation if formula.is_statement else "#", shared, None))
    others = [identifier for identifier in formula.identifiers if identifier.symbol not in subjects]
    return parts + [part(identifier) for identifier in others[:_MAX_OTHER_SYMBOLS]]


def _symbol_flags(identifier: Identifier) -> int:
    symbol = identifier.symbol
    return _flags(
        CAPITAL=symbol.letter[0].isupper(),
        SUBSCRIPTED=bool(symbol.subscript),
        DECORATED=bool(symbol.accents or symbol.primes),
        STYLED=bool(symbol.style),
        FUNCTION=Role.FUNCTION in identifier.roles,
        IN_SCRIPT=Role.TERM not in identifier.roles,
    )


def _word_flags(token: Token, tag: Tag) -> int:
    own = _flags(WORD=True, EMPHASIS=token.emphasised, CAPITAL=token.text[0].isupper())
    return own | _TAG_FLAGS.get(tag.universal, 0) | _TAG_FLAGS.get(tag.penn, 0)


@lru_cache(maxsize=1_000)
def _flags(**holds: bool) -> int:
    return sum(Flag[name].value for name, is_set in holds.items() if is_set)


def _initial(text: str) -> int:
    return ord(english.initial(text)) if text[0].isalpha() else 0
