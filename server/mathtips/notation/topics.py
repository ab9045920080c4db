"""Whether an article, or one of its sections, is about a topic.

The ranker's topics cannot say so: they are put in order of nearness, and some are nearest to every text.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from mathtips.article import Article
from mathtips.definitions.english import singular
from mathtips.notation.page import ParsedFormula
from mathtips.notation.vocabulary import TOPICS

# A topic's words must make up this share of the text, and be several, since one word may have other senses.
_MIN_SHARE = 0.006
_MIN_WORDS = 2
_PADDING = 250  # words added to a text's length, so that a passing mention in a short section is no topic


class Topics:
    def __init__(self, article: Article, formulas: Sequence[ParsedFormula]) -> None:
        self._article, self._formulas = article, formulas
        self._known: dict[tuple[str, int | None], bool] = {}

    def covers(self, topic: str, section: int) -> bool:
        return self._is_about(topic, None) or self._is_about(topic, section)

    def _is_about(self, topic: str, section: int | None) -> bool:
        if (topic, section) not in self._known:
            counts = self._counts[section]
            found = [counts[word] for word in TOPICS[topic] if word in counts]
            is_frequent = sum(found) >= _MIN_SHARE * (counts.total() + _PADDING)
            self._known[topic, section] = is_frequent and len(found) >= _MIN_WORDS
        return self._known[topic, section]

    @cached_property
    def _counts(self) -> dict[int | None, Counter[str]]:
        """The words of each section, and under None those of the whole article."""
        texts = {section.index: section.title.split() for section in self._article.sections}
        texts[0] += self._article.title.split()
        for sentence in self._article.sentences:
            texts[sentence.section] += [token.text for token in sentence.tokens]
        for parsed in self._formulas:
            texts[parsed.sentence.section] += parsed.signs
        singulars = {word: singular(word.lower()) for word in set().union(*texts.values())}
        counts: dict[int | None, Counter[str]] = {n: Counter(map(singulars.__getitem__, texts[n])) for n in texts}
        counts[None] = Counter(singulars[word] for text in texts.values() for word in text)
        return counts
