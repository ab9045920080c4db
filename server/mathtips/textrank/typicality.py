"""How far each sentence speaks in its passage's own words. An aside is full of words that never return."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from itertools import chain, pairwise

from mathtips.article import Sentence
from mathtips.textrank.passage import Passage


def typicality(passage: Passage) -> dict[Sentence, float]:
    """The product of how often its terms, its words and its pairs of words recur."""
    words = {s: [token.text.lower() for token in s.tokens if not token.formula] for s in passage.sentences}
    of_terms = _recurrence(passage.sentence_terms)
    of_words = _recurrence({s: {word for word in its if word.isalpha()} for s, its in words.items()})
    of_pairs = _recurrence({s: {(a, b) for a, b in pairwise(its) if (a + b).isalpha()} for s, its in words.items()})
    return {s: of_terms[s] * of_words[s] * of_pairs[s] for s in passage.sentences}


def _recurrence(parts: Mapping[Sentence, Collection[Hashable]]) -> dict[Sentence, float]:
    """In how many sentences each sentence's parts occur, as a geometric mean."""
    logs = {part: math.log(uses) for part, uses in Counter(chain.from_iterable(parts.values())).items()}
    return {s: math.exp(math.fsum(map(logs.__getitem__, its)) / len(its)) if its else 1 for s, its in parts.items()}
