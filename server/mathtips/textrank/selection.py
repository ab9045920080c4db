"""From scores to a summary: sentences that stand alone, cover the passage and do not repeat each other."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from mathtips.article.model import Sentence
from mathtips.tagging import TaggedArticle
from mathtips.textrank import standalone
from mathtips.textrank.blemishes import blemishes
from mathtips.textrank.opening import defining_sentence
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import word_count

# Each multiplies what a sentence is worth.
PER_BLEMISH = 0.7
PER_SENTENCE_FROM_ITS_PART = 0.7

REPEAT = 0.6
"""Two sentences say the same when the cosine between their sets of terms is above this."""
SPARE_CANDIDATES = 30
"""Only as many sentences are tagged and weighed as the summary could hold, and this many more."""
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
    draft.add_best((sentence for sentence in passage.sentences if sentence.section), already_said=passage.lead)
    draft.add_best(lead)
    return draft.sentences or _last_resort(passage)


def sections_with_summary(passage: Passage) -> tuple[int, ...]:
    """Those of the passage's sections that hold a sentence fit to show, themselves or in a subsection."""
    found: set[int] = set()
    for sentence in passage.sentences:
        if sentence.section not in found and standalone.stands_alone(sentence, passage):
            found.update(section.index for section in passage.lineages[sentence.section])
    return tuple(sorted(found))


class _Draft:
    def __init__(self, passage: Passage, tagged: TaggedArticle, scores: dict[Sentence, float], words: int) -> None:
        self.sentences: list[Sentence] = []
        self._passage = passage
        self._tagged = tagged
        self._scores = scores
        self._words_left = words
        self._taken_from: Counter[int] = Counter()

    def add(self, sentence: Sentence) -> None:
        self.sentences.append(sentence)
        self._words_left -= word_count(sentence)
        self._taken_from[self._passage.part_of(sentence)] += 1

    def add_best(self, sentences: Iterable[Sentence], already_said: Sequence[Sentence] = ()) -> None:
        """Fill the draft from these, turning to other parts of the passage as each is drawn on."""
        merits = self._merits(sentences) if self._words_left > 0 else {}
        parts = {sentence: self._passage.part_of(sentence) for sentence in merits}
        while merits and self._words_left > 0:
            best = max(merits, key=lambda s: merits[s] * PER_SENTENCE_FROM_ITS_PART ** self._taken_from[parts[s]])
            del merits[best]
            if not any(self._repeats(best, other) for other in (*self.sentences, *already_said)):
                self.add(best)

    def _merits(self, sentences: Iterable[Sentence]) -> dict[Sentence, float]:
        """What the best of the sentences that stand alone are worth."""
        passage = self._passage
        worth = {s: self._scores[s] * self._typicality(s) for s in sentences}
        standing = (s for s in sorted(worth, key=lambda s: -worth[s]) if standalone.stands_alone(s, passage))
        wanted = min(MAX_CANDIDATES, SPARE_CANDIDATES + self._words_left // _SHORT_SENTENCE_WORDS)
        shortlist = list(islice(standing, wanted))
        return {
            sentence: worth[sentence] * PER_BLEMISH ** blemishes(sentence, tags, passage)
            for sentence, tags in zip(shortlist, self._tagged.tags(shortlist), strict=True)
        }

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
