"""Each topic's customary letters, from data/topics/."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log, sqrt
from typing import NamedTuple, Self, TypeVar

from mathtips.article import Symbol
from mathtips.definitions import english
from mathtips.definitions.conventions.spelling import parse_symbol
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.families import family_of

_USUAL_LETTER_SHARE, _USUAL_LOOK_SHARE, _SMOOTHING = 0.1, 0.3, 2
_Key = TypeVar("_Key")


class Look(NamedTuple):
    is_capital: bool
    is_greek: bool
    is_function: bool

    @classmethod
    def of(cls, symbol: Symbol, is_function: bool) -> Self:
        return cls(symbol.letter[0].isupper(), not symbol.letter.isascii(), is_function)


class Entry(NamedTuple):
    symbol: Symbol
    is_function: bool
    meaning: str


@dataclass(frozen=True, eq=False)
class Topic:
    name: str
    field: str
    words: frozenset[str]
    line: str

    @cached_property
    def entries(self) -> Sequence[Entry]:
        pairs = (entry.split("=", 1) for entry in self.line.split("; "))
        return [Entry(parse_symbol(each.removesuffix("()")), each.endswith("()"), meaning) for each, meaning in pairs]

    @cached_property
    def by_family(self) -> Mapping[str, Sequence[Entry]]:
        families = defaultdict(list)
        for entry in self.entries:
            families[family_of(entry.symbol)].append(entry)
        return families

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(entry.symbol.letter for entry in self.entries)


class Topics:
    def __init__(self) -> None:
        self.all = list(_read())
        frequency = Counter(word for topic in self.all for word in topic.words)
        self._by_word: dict[str, list[tuple[Topic, float]]] = defaultdict(list)
        self._letters: dict[str, Counter[str]] = defaultdict(Counter)
        self._looks: dict[str, Counter[Look]] = defaultdict(Counter)
        for topic in self.all:
            for word in topic.words:
                self._by_word[word].append((topic, log(len(self.all) / frequency[word]) / sqrt(len(topic.words))))
            for letter, gist in {(entry.symbol.letter, noun_phrase(entry.meaning).gist) for entry in topic.entries}:
                self._letters[gist][letter] += 1
            for entry in topic.entries:
                self._looks[noun_phrase(entry.meaning).head][Look.of(entry.symbol, entry.is_function)] += 1

    def popularity(self, letter: str, gist: str) -> int:
        """In how many topics the letter stands for this."""
        return self._letters[gist][letter] if gist in self._letters else 0

    def letter_share(self, letter: str, gist: str) -> float:
        """Of the letters that stand for this, the share that are this one. It is small only for a well-known gist."""
        return _share(self._letters.get(gist, Counter()), letter, _USUAL_LETTER_SHARE)

    def look_share(self, look: Look, head: str) -> float:
        """The same for a symbol's look: a "set" is mostly a capital, and an "index" is never a function."""
        return _share(self._looks.get(head, Counter()), look, _USUAL_LOOK_SHARE)

    def matching(self, uses: Mapping[str, float]) -> dict[Topic, float]:
        """How well each topic's telling words match a text that uses each word so much."""
        matches: dict[Topic, float] = defaultdict(float)
        for word, use in uses.items():
            for topic, weight in self._by_word.get(word, ()):
                matches[topic] += use * weight
        return matches


def _share(counts: Counter[_Key], key: _Key, usual: float) -> float:
    return (counts[key] + _SMOOTHING * usual) / (counts.total() + _SMOOTHING)


def _read() -> Iterator[Topic]:
    for file in sorted((english.DATA / "topics").iterdir(), key=lambda file: file.name):
        lines = file.read_text("utf-8").split("\n") if file.name.endswith(".txt") else []
        filled = [line for line in lines if line]
        for heading, line in zip(filled[::2], filled[1::2], strict=True):
            name, words = heading.removeprefix("# ").split(": ")
            telling = frozenset(english.content_words(f"{name} {words}".replace(",", ""))) - english.FUNCTION_WORDS
            yield Topic(name, file.name.removesuffix(".txt"), telling, line)
