"""The topics that each section of an article belongs to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from math import log
from typing import NamedTuple

from mathtips.article import Article, Symbol
from mathtips.definitions.concordance import Concordance
from mathtips.definitions.conventions.spelling import plain
from mathtips.definitions.conventions.topics import Topic, Topics
from mathtips.definitions.english import NounPhrase, content_words, noun_phrase
from mathtips.definitions.spans.index import SpanIndex

_FOR_ARTICLE, _FOR_SECTION, _NEAREST = 25, 6, 12
_TITLE_WEIGHT, _SECTION_WEIGHT = 1.5, 0.7
_LIKELY = 0.5


class Affinity(NamedTuple):
    """How well a section, in its article, fits a topic."""

    topic: Topic
    by_words: float
    in_section: float
    by_symbols: float
    """The share of the topic's symbols that the article has."""
    agreements: int
    """How many of its symbols the article defines as the topic does."""
    disagreements: int
    rank: int = 0

    @property
    def strength(self) -> float:
        by_meanings = (2 + self.agreements) / (2 + self.disagreements / 2)
        return (self.by_words + _SECTION_WEIGHT * self.in_section) * (0.3 + self.by_symbols) * by_meanings


class Affinities:
    """Words make a shortlist. The article's symbols, and what it says of them, put that in order."""

    def __init__(self, topics: Topics, article: Article, concordance: Concordance, spans: SpanIndex) -> None:
        self._topics, self._article, self._concordance = topics, article, concordance
        counts = {word: len(places) for word, places in concordance.places.items()}
        self._by_words = topics.matching(_uses(counts, len(article.sentences), article.title))
        self._shortlist = _best(self._by_words, _FOR_ARTICLE)
        self._symbols = {plain(each.symbol) for formula in article.formulas for each in formula.identifiers}
        self._said: dict[Symbol, set[NounPhrase]] = defaultdict(set)
        for symbol, found in spans.by_symbol.items():
            self._said[plain(symbol)].update(noun_phrase(span.wording) for span in found if span.score >= _LIKELY)
        self._places: dict[int, list[int]] = defaultdict(list)
        for sentence in article.sentences:
            self._places[sentence.section].append(sentence.index)
        self._of_topic: dict[Topic, Affinity] = {}
        self._of_section: dict[int, list[Affinity]] = {}

    def of(self, section: int) -> Sequence[Affinity]:
        """The nearest first."""
        if section not in self._of_section:
            places = self._places[section]
            counts = Counter(word for place in places for word in dict.fromkeys(self._concordance.sentences[place]))
            matches = self._topics.matching(_uses(counts, len(places), self._article.sections[section].title))
            shortlist = dict.fromkeys([*self._shortlist, *_best(matches, _FOR_SECTION)])
            found = (self._affinity(topic)._replace(in_section=matches.get(topic, 0)) for topic in shortlist)
            nearest = nlargest(_NEAREST, found, key=lambda each: each.strength)
            self._of_section[section] = [each._replace(rank=rank) for rank, each in enumerate(nearest)]
        return self._of_section[section]

    def _affinity(self, topic: Topic) -> Affinity:
        if topic not in self._of_topic:
            own, said = {entry.symbol for entry in topic.entries}, self._said
            agreeing = {e.symbol for e in topic.entries if any(map(noun_phrase(e.meaning).agrees_with, said[e.symbol]))}
            defined = {symbol for symbol in own if any(not phrase.is_vague for phrase in said[symbol])}
            shared = len(own & self._symbols) / len(own)
            self._of_topic[topic] = Affinity(
                topic, self._by_words.get(topic, 0), 0, shared, len(agreeing), len(defined - agreeing)
            )
        return self._of_topic[topic]


def _uses(counts: Mapping[str, int], sentences: int, title: str) -> dict[str, float]:
    uses = {word: log(1 + count) / log(10 + sentences) for word, count in counts.items()}
    for word in (words := content_words(title)):
        uses[word] = uses.get(word, 0) + _TITLE_WEIGHT / len(words)
    return uses


def _best(matches: Mapping[Topic, float], most: int) -> Iterable[Topic]:
    return nlargest(most, matches, key=lambda topic: (matches[topic], topic.name))
