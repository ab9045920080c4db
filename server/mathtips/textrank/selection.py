"""From scores to a summary: sentences that stand alone, cover the passage and do not repeat each other."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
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

# Each multiplies what a sentence is worth.
PER_BLEMISH = 0.7
PER_SENTENCE_FROM_ITS_PART = 0.7
NOVELTY_POWER = 1.0

FEW_BLEMISHES = 1
"""A sentence with more is taken only when neither the body nor the lead has a better one left."""
REPEAT = 0.6
"""Two sentences say the same when the cosine between their sets of terms is above this."""
SPARE_CANDIDATES = 30
"""Only as many sentences are tagged and weighed as the summary could hold, and this many more."""
READ_PER_TAGGED = 2
MAX_CANDIDATES = 1500
_SHORT_SENTENCE_WORDS = 8


def choose_sentences(
    passage: Passage, tagged: TaggedArticle, scores: dict[Sentence, float], words: int
) -> list[Sentence]:
    """The sentence that says what the subject is; then what the lead does not say; then, if need be, the lead."""
    draft = _Draft(passage, tagged, scores, words)
    lead = passage.lead
    if opening := defining_sentence(passage):
        draft.add(opening)
        lead = [sentence for sentence in lead if sentence.index > opening.index]
    draft.fill_from([sentence for sentence in passage.sentences if sentence.section], lead)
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

    def fill_from(self, body: Sequence[Sentence], lead: Sequence[Sentence]) -> None:
        """The body comes before the lead, but a clean sentence of either before a blemished one."""
        sources = [(body, self._passage.lead), (lead, [])]
        if self._passage.is_paper:  # whose abstract goes on from its claim to its findings
            sources.reverse()
        shortlist = cache(self._shortlist)
        for most_blemishes in (FEW_BLEMISHES, math.inf):
            for sentences, already_said in sources:
                ratings = shortlist(tuple(sentences)) if self._words_left > 0 else {}
                merits = {s: rating.merit for s, rating in ratings.items() if rating.blemishes <= most_blemishes}
                self._add_best(merits, already_said)

    def _add_best(self, merits: dict[Sentence, float], already_said: Sequence[Sentence]) -> None:
        """Turn to other parts of the passage as each is drawn on, and to what has not been said yet."""
        parts = {sentence: self._passage.part_of(sentence) for sentence in merits}

        def gain(sentence: Sentence) -> float:
            variety = PER_SENTENCE_FROM_ITS_PART ** self._taken_from[parts[sentence]]
            return float(merits[sentence] * variety * self._novelty(sentence) ** NOVELTY_POWER)

        # A gain only ever falls, so a sentence that still leads when its own is worked out again is the best.
        queue = sorted((-gain(sentence), sentence.index, sentence) for sentence in merits)
        while queue and self._words_left > 0:
            *_, best = heappop(queue)
            if queue and (entry := (-gain(best), best.index, best)) > queue[0]:
                heappush(queue, entry)
            elif not any(self._repeats(best, other) for other in (*self.sentences, *already_said)):
                self.add(best)

    def _shortlist(self, sentences: Iterable[Sentence]) -> dict[Sentence, _Rating]:
        """The best of the sentences that stand alone. Each sieve is dearer than the one before, and sees fewer."""
        passage = self._passage
        wanted = min(MAX_CANDIDATES, SPARE_CANDIDATES + self._words_left // _SHORT_SENTENCE_WORDS)
        worth = {s: self._scores[s] * self._typicality(s) for s in sentences}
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

    def _typicality(self, sentence: Sentence) -> float:
        """In how many sentences its terms occur, as a geometric mean. An aside is full of terms that never return."""
        terms, uses = self._passage.sentence_terms[sentence], self._passage.term_uses
        return math.exp(math.fsum(math.log(uses[term]) for term in terms) / len(terms)) if terms else 0

    def _repeats(self, sentence: Sentence, other: Sentence) -> bool:
        ours, theirs = self._passage.sentence_terms[sentence], self._passage.sentence_terms[other]
        return ours <= theirs or len(ours & theirs) > REPEAT * math.sqrt(len(ours) * len(theirs))


def _last_resort(passage: Passage) -> list[Sentence]:
    """Where nothing stands alone, the first sentence that comes close. A whole text, however odd, gets an answer."""
    close = (sentence for sentence in passage.sentences if standalone.is_self_contained(sentence, passage))
    return list(islice(close, 1)) or ([] if passage.section else passage.sentences[:1])
