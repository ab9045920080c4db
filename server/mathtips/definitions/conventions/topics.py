"""Each topic's customary letters, from data/topics/."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log, sqrt
from typing import NamedTuple

from mathtips.article import Symbol
from mathtips.definitions import english
from mathtips.definitions.conventions.spelling import parse_symbol
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.families import family_of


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
        self._heads: Counter[tuple[str, str]] = Counter()
        for topic in self.all:
            for word in topic.words:
                self._by_word[word].append((topic, log(len(self.all) / frequency[word]) / sqrt(len(topic.words))))
            self._heads.update({(entry.symbol.letter, noun_phrase(entry.meaning).gist) for entry in topic.entries})

    def popularity(self, letter: str, gist: str) -> int:
        """In how many topics the letter stands for this."""
        return self._heads[letter, gist]

    def matching(self, uses: Mapping[str, float]) -> dict[Topic, float]:
        """How well each topic's telling words match a text that uses each word so much."""
        matches: dict[Topic, float] = defaultdict(float)
        for word, use in uses.items():
            for topic, weight in self._by_word.get(word, ()):
                matches[topic] += use * weight
        return matches


def _read() -> Iterator[Topic]:
    for file in sorted((english.DATA / "topics").iterdir(), key=lambda file: file.name):
        lines = file.read_text("utf-8").split("\n") if file.name.endswith(".txt") else []
        filled = [line for line in lines if line]
        for heading, line in zip(filled[::2], filled[1::2], strict=True):
            name, words = heading.removeprefix("# ").split(": ")
            telling = frozenset(english.content_words(f"{name} {words}".replace(",", ""))) - english.FUNCTION_WORDS
            yield Topic(name, file.name.removesuffix(".txt"), telling, line)
