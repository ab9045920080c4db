"""How central each sentence is: TextRank on a sparse graph, biased toward where an article states its point."""

import math
from collections import Counter
from statistics import fmean

import numpy as np

from mathtips.article.model import Sentence
from mathtips.textrank import english
from mathtips.textrank.graph import Matrix, strongest_edges, term_matrix, textrank
from mathtips.textrank.passage import Passage, is_under

NEIGHBOURS = 8
DAMPING = 0.6
"""Lower than the paper's, so that the bias counts for more."""
RARITY_POWER = 0.5

# Each multiplies a sentence's bias by up to 1 + its value.
NAMES_SUBJECT = 2.0
OPENS_WITH_SUBJECT = 1.0
OPENS_SECTION = 1.0
COMES_EARLY = 2.0
HAS_LINKS = 0.4
UNDER_GENERAL_HEADING = 0.5
# Each multiplies it by its value.
PER_SUBHEADING = 0.8
HAS_FORMULA = 0.5

_OPENING_TOKENS = 6
_EARLY_SENTENCES = 10
_MANY_LINKS = 4


def sentence_scores(passage: Passage) -> dict[Sentence, float]:
    """Edges are weighted by the cosine between sentences, in which a rare term counts for more."""
    # Sorted, as a set's order differs from run to run and would change how the sums round.
    rows = [sorted(passage.sentence_terms[sentence]) for sentence in passage.sentences]
    rarity = {term: math.log1p(len(rows) / count) ** RARITY_POWER for term, count in passage.term_uses.items()}
    vectors = term_matrix([_unit({term: rarity[term] for term in row}) for row in rows])

    def cosines(stretch: slice) -> Matrix:
        return np.asarray((vectors[stretch] @ vectors[stretch].T).toarray())

    scores = textrank(strongest_edges(len(rows), cosines, NEIGHBOURS), _biases(passage), DAMPING)
    return dict(zip(passage.sentences, scores, strict=True))


def _unit(weights: dict[str, float]) -> dict[str, float]:
    length = math.hypot(*weights.values())
    return {term: weight / length for term, weight in weights.items()}


def _biases(passage: Passage) -> list[float]:
    """Each sentence's bias. Their mean is 1, as in the paper."""
    terms = passage.terms
    place_in: Counter[int] = Counter()
    biases = []
    for place, sentence in enumerate(passage.sentences):
        lineage = passage.lineages[sentence.section]
        place_in[sentence.section] += 1
        links = len({token.link for token in sentence.tokens if token.link})
        biases.append(
            (1 + NAMES_SUBJECT * passage.names_topic(passage.sentence_terms[sentence]))
            * (1 + OPENS_WITH_SUBJECT * passage.names_topic(terms.of_tokens(sentence.tokens[:_OPENING_TOKENS])))
            * (1 + OPENS_SECTION / place_in[sentence.section])
            * (1 + HAS_LINKS * min(1, links / _MANY_LINKS))
            * (1 + COMES_EARLY / (1 + place / _EARLY_SENTENCES))
            * (1 + UNDER_GENERAL_HEADING * is_under(english.GENERAL_HEADINGS, lineage[-1:]))
            * PER_SUBHEADING ** (len(lineage) - 1)
            * (HAS_FORMULA if sentence.formulas else 1)
        )
    mean = fmean(biases)
    return [bias / mean for bias in biases]
