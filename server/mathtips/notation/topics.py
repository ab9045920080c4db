"""Whether an article, or one of its sections, is about a topic.

The ranker's topics cannot say so: they are put in order of nearness, and some are nearest to every text.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from mathtips.article import Article
from mathtips.definitions.english import singular
from mathtips.notation.page import ParsedFormula
from mathtips.notation.vocabulary import TOPICS

# A topic's words must make up this share of the text, and be several, since one word may have other senses.
_MIN_SHARE = 0.006
_MIN_WORDS = 2
_PADDING = 250  # words added to a text's length, so that a passing mention in a short section is no topic
_CUES = frozenset().union(*TOPICS.values())


class Topics:
    def __init__(self, article: Article, formulas: Sequence[ParsedFormula]) -> None:
        self._article, self._formulas = article, formulas
        self._known: dict[tuple[str, int | None], bool] = {}

    def covers(self, topic: str, section: int) -> bool:
        return self._is_about(topic, None) or self._is_about(topic, section)

    def _is_about(self, topic: str, section: int | None) -> bool:
        if (topic, section) not in self._known:
            counts, length = self._cues[section]
            found = [counts[word] for word in TOPICS[topic] if word in counts]
            is_frequent = sum(found) >= _MIN_SHARE * (length + _PADDING)
            self._known[topic, section] = is_frequent and len(found) >= _MIN_WORDS
        return self._known[topic, section]

    @cached_property
    def _cues(self) -> dict[int | None, tuple[Counter[str], int]]:
        """The topics' words in each section, and its length. Under None are those of the whole article."""
        texts: dict[int | None, list[str]] = {each.index: each.title.split() for each in self._article.sections}
        texts[0] += self._article.title.split()
        for sentence in self._article.sentences:
            texts[sentence.section] += [token.text for token in sentence.tokens]
        for parsed in self._formulas:
            texts[parsed.sentence.section] += parsed.signs
        texts[None] = list(chain(*texts.values()))
        cues = {word: cue for word in set(texts[None]) if (cue := singular(word.lower())) in _CUES}
        return {n: (Counter(filter(None, map(cues.get, text))), len(text)) for n, text in texts.items()}
