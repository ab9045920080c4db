"""From evidence to the one to three formulas that a passage is about, or to none."""

from collections.abc import Mapping, Sequence

from mathtips.textrank.formulas.evidence import Evidence
from mathtips.textrank.formulas.statements import Statement

WEIGHTS = Evidence(
    centrality=0.3,
    restatements=0.7,
    displayed=1.2,
    boxed_or_numbered=0.5,
    symbols=1.1,
    calculus=1.0,
    mathematics_before=-1.3,
    sentences_before=-0.9,
    opens_paragraph=0.6,
    under_stating_heading=0.8,
    named_as_subject=1.3,
    echoes_opening=1.2,
    explained=0.4,
    working=-1.5,
    example=-0.8,
    title_is_a_law=0.7,
)
"""A conditional logit, which `make benchmark-formulas` fits and cross-validates."""
CENTRAL = -0.24
"""A passage whose best formula scores less is a survey, and gets none."""
MOST = 3
FAR_BEHIND = 4.5
PER_FORMULA_FROM_ITS_SECTION = -1.0


def best_statements(
    evidence: Mapping[Statement, Evidence], weights: Sequence[float] = WEIGHTS, central: float = CENTRAL
) -> dict[Statement, float]:
    """Best first, with their scores. Those after the first are different formulas, and no examples or steps."""
    left = {statement: score(facts, weights) for statement, facts in evidence.items()}
    top = max(left.values(), default=central)
    chosen: dict[Statement, float] = {}
    while left and top >= central and len(chosen) < MOST:
        best = max(left, key=left.__getitem__)
        chosen[best] = left[best]
        left = {
            other: worth + PER_FORMULA_FROM_ITS_SECTION * (other.sentence.section == best.sentence.section)
            for other, worth in left.items()
            if worth > top - FAR_BEHIND and not other.repeats(best) and _could_follow(evidence[other])
        }
    return chosen


def score(evidence: Evidence, weights: Sequence[float]) -> float:
    return sum(fact * weight for fact, weight in zip(evidence, weights, strict=True))


def _could_follow(evidence: Evidence) -> bool:
    """The last step of a derivation is its result, which the article then names or sets in a box."""
    is_marked = max(evidence.named_as_subject, evidence.boxed_or_numbered) == 1
    stands_out = evidence.displayed or evidence.restatements
    return bool(stands_out) and not evidence.example and (is_marked or not evidence.working)
