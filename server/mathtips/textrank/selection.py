"""From scores to a summary: sentences that stand alone, cover the passage and do not repeat each other."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from mathtips.article.model import Sentence
from mathtips.tagging import TaggedArticle
from mathtips.textrank import standalone
from mathtips.textrank.blemishes import blemishes_of_grammar, blemishes_of_wording
from mathtips.textrank.opening import defining_sentence
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import word_count
from mathtips.textrank.substance import substance
from mathtips.textrank.typicality import typicality

# Each multiplies what a sentence is worth.
PER_BLEMISH = 0.65
PER_SENTENCE_FROM_ITS_PART = 0.75
IN_LEAD = 0.35
"""The reader has the lead before them, so a sentence of it has to be far better than the body's."""
IN_ABSTRACT = 10.0
"""A paper's abstract goes on from its claim to its findings."""

FEW_BLEMISHES = 3
REPEAT = 0.6
"""Two sentences say the same when the cosine between their sets of terms is above this."""
SPARE_CANDIDATES = 30
"""Only as many sentences are tagged and weighed as the summary could hold, and this many more."""
READ_PER_TAGGED = 2
MAX_CANDIDATES = 1500
_SHORT_SENTENCE_WORDS = 8


def choose_sentences(
    passage: Passage, tagged: TaggedArticle, scores: dict[Sentence, float], words: int, shown: Container[Sentence] = ()
) -> list[Sentence]:
    """The sentence that says what the subject is, and then the best of those after it that are not `shown` already."""
    draft = _Draft(passage, tagged, scores, words)
    if opening := defining_sentence(passage):
        draft.add(opening)
    later = (sentence for sentence in passage.sentences if not opening or sentence.index > opening.index)
    draft.fill_from([sentence for sentence in later if sentence not in shown])
    return draft.sentences or _last_resort(passage)


def sections_with_summary(passage: Passage) -> tuple[int, ...]:
    """Those of the passage's sections that hold a sentence fit to show, themselves or in a subsection."""
    found: set[int] = set()
    for sentence in passage.sentences:
        if sentence.section not in found and standalone.stands_alone(sentence, passage):
            found.update(section.index for section in passage.lineages[sentence.section])
    return tuple(sorted(found))


class _Rating(NamedTuple):
    merit: float
    blemishes: int


class _Draft:
    def __init__(self, passage: Passage, tagged: TaggedArticle, scores: dict[Sentence, float], words: int) -> None:
        self.sentences: list[Sentence] = []
        self._passage = passage
        self._tagged = tagged
        self._scores = scores
        self._words_left = words
        self._taken_from: Counter[int] = Counter()
        self._said: set[str] = set()

    def add(self, sentence: Sentence) -> None:
        self.sentences.append(sentence)
        self._words_left -= word_count(sentence)
        self._taken_from[self._passage.part_of(sentence)] += 1
        self._said |= self._passage.sentence_terms[sentence]

    def fill_from(self, sentences: Sequence[Sentence]) -> None:
        """A badly blemished sentence is taken only when no other is left."""
        ratings = self._shortlist(sentences) if self._words_left > 0 else {}
        for most_blemishes in (FEW_BLEMISHES, math.inf):
            self._add_best({s: rating.merit for s, rating in ratings.items() if rating.blemishes <= most_blemishes})

    def _add_best(self, merits: dict[Sentence, float]) -> None:
        """Turn to other parts of the passage as each is drawn on, and to what has not been said yet."""
        parts = {sentence: self._passage.part_of(sentence) for sentence in merits}

        def gain(sentence: Sentence) -> float:
            variety = PER_SENTENCE_FROM_ITS_PART ** self._taken_from[parts[sentence]]
            return merits[sentence] * variety * self._novelty(sentence)

        # A gain only ever falls, so a sentence that still leads when its own is worked out again is the best.
        queue = sorted((-gain(sentence), sentence.index, sentence) for sentence in merits)
        while queue and self._words_left > 0:
            *_, best = heappop(queue)
            if queue and (entry := (-gain(best), best.index, best)) > queue[0]:
                heappush(queue, entry)
            elif not self._is_said(best):
                self.add(best)

    def _shortlist(self, sentences: Iterable[Sentence]) -> dict[Sentence, _Rating]:
        """The best of the sentences that stand alone. Each sieve is dearer than the one before, and sees fewer."""
        passage = self._passage
        wanted = min(MAX_CANDIDATES, SPARE_CANDIDATES + self._words_left // _SHORT_SENTENCE_WORDS)
        in_lead, typical = IN_ABSTRACT if passage.is_paper else IN_LEAD, typicality(passage)
        worth = {s: self._scores[s] * typical[s] * (1 if s.section else in_lead) for s in sentences}
        standing = (s for s in sorted(worth, key=lambda s: -worth[s]) if standalone.stands_alone(s, passage))
        counts = {s: blemishes_of_wording(s, passage) for s in islice(standing, READ_PER_TAGGED * wanted)}
        best = sorted(counts, key=lambda s: -worth[s] * PER_BLEMISH ** counts[s])[:wanted]
        ratings = {}
        for sentence, tags in zip(best, self._tagged.tags(best), strict=True):
            count = counts[sentence] + blemishes_of_grammar(sentence, tags, passage)
            ratings[sentence] = _Rating(
                worth[sentence] * substance(sentence, tags, passage) * PER_BLEMISH**count, count
            )
        return ratings

    def _novelty(self, sentence: Sentence) -> float:
        """The share of its terms, besides the subject's, that the draft does not hold yet."""
        terms = self._passage.sentence_terms[sentence].difference(self._passage.subject_terms)
        return (len(terms - self._said) + 1) / (len(terms) + 1)

    def _is_said(self, sentence: Sentence) -> bool:
        """Of two sentences that say the same, the lead's is the better worded."""
        earlier = (*self.sentences, *(self._passage.lead if sentence.section else ()))
        return any(self._repeats(sentence, other) for other in earlier)

    def _repeats(self, sentence: Sentence, other: Sentence) -> bool:
        ours, theirs = self._passage.sentence_terms[sentence], self._passage.sentence_terms[other]
        return ours <= theirs or len(ours & theirs) > REPEAT * math.sqrt(len(ours) * len(theirs))


def _last_resort(passage: Passage) -> list[Sentence]:
    """Where nothing stands alone, the first sentence that comes close. A whole text, however odd, gets an answer."""
    close = (sentence for sentence in passage.sentences if standalone.is_self_contained(sentence, passage))
    return list(islice(close, 1)) or ([] if passage.section else passage.sentences[:1])
