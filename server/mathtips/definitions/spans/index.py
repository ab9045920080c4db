"""An article's spans by symbol, and how firmly each holds at another place."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from mathtips.article import Article, Sentence, Symbol
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.span import DefiningSpan

# Only so many spans are weighed at one place, which keeps the work in proportion to the article's length.
_EARLIER, _LATER, _BEST = 8, 3, 3
_HALF_LIFE = 12
"""In sentences: how soon a span's hold weakens."""
_FLOOR = 0.5
"""The share of its score that a span keeps however far away."""
_VAGUE_SHARE = 0.6
_SURE_HOLD = 0.4
_SELF_CONTAINED = ("example", "proof")


class Held(NamedTuple):
    hold: float
    span: DefiningSpan


class SpanIndex:
    def __init__(self, spans: Iterable[DefiningSpan], article: Article) -> None:
        self.by_symbol: dict[Symbol, list[DefiningSpan]] = {}
        for span in sorted(spans, key=lambda span: (span.place, -span.score)):
            self.by_symbol.setdefault(span.symbol, []).append(span)
        self._best = {symbol: sorted(found, key=_weight)[-_BEST:] for symbol, found in self.by_symbol.items()}
        runs = groupby(article.sentences, lambda sentence: sentence.setting)
        self._passages = [number for number, (_, run) in enumerate(runs) for _ in run]
        self._held: dict[Sentence, dict[Symbol, list[Held]]] = defaultdict(dict)

    def at(self, symbol: Symbol, sentence: Sentence) -> Sequence[Held]:
        """The symbol's spans in this sentence, those around it, and its best anywhere. The firmest is first."""
        known = self._held[sentence]
        if symbol not in known:
            spans = self.by_symbol.get(symbol, [])
            start, end = (
                find(spans, sentence.index, key=lambda span: span.place) for find in (bisect_left, bisect_right)
            )
            near = spans[max(0, start - _EARLIER) : min(end, start + _EARLIER) + _LATER]
            reaching = (
                span for span in dict.fromkeys(near + self._best.get(symbol, [])) if self._reaches(span, sentence)
            )
            known[symbol] = sorted(
                (Held(_hold(span, sentence), span) for span in reaching), key=lambda each: -each.hold
            )
        return known[symbol]

    def sure_wording(self, symbol: Symbol, sentence: Sentence) -> str | None:
        """What the symbol most likely means here, if that is firm and telling."""
        for hold, span in self.at(symbol, sentence)[:1]:
            if hold >= _SURE_HOLD and not noun_phrase(span.wording).is_vague:
                return span.wording
        return None

    def _reaches(self, span: DefiningSpan, sentence: Sentence) -> bool:
        """A meaning from an example or a proof ends with it."""
        is_within = self._passages[span.place] == self._passages[sentence.index]
        return is_within or span.sentence.setting not in _SELF_CONTAINED


def _weight(span: DefiningSpan) -> float:
    return span.score * (_VAGUE_SHARE if noun_phrase(span.wording).is_vague else 1)


def _hold(span: DefiningSpan, here: Sentence) -> float:
    """A span holds best in its own sentence, then from above, and least from further down the page."""
    if span.sentence.setting == "notation":
        return _weight(span) * (1 + _FLOOR) / 2
    gap = here.index - span.place
    distance = (gap if gap >= 0 else -3 * gap) + (_HALF_LIFE / 2 if span.sentence.section != here.section else 0)
    return _weight(span) * (_FLOOR + (1 - _FLOOR) * _HALF_LIFE / (_HALF_LIFE + distance))
