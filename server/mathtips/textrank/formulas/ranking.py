"""From evidence to the one to three formulas that a passage is about, or to none."""

from collections.abc import Mapping, Sequence

from mathtips.textrank.formulas.evidence import Evidence
from mathtips.textrank.formulas.statements import Statement

WEIGHTS = Evidence(
    centrality=0.4,
    restatements=0.6,
    displayed=1.3,
    boxed_or_numbered=0.4,
    symbols=1.1,
    calculus=1.0,
    mathematics_before=-1.3,
    sentences_before=-0.9,
    opens_paragraph=0.5,
    under_stating_heading=0.8,
    named_as_subject=1.2,
    echoes_opening=1.2,
    introduces_term=0.4,
    explained=0.4,
    working=-1.4,
    example=-0.8,
    after_example=-0.9,
    title_is_a_law=0.7,
    subject_is_a_field=-0.8,
)
"""A conditional logit, which `make benchmark-formulas` fits and cross-validates."""
CENTRAL = -0.57
"""No formula that scores less is shown, so a survey gets none."""
MOST = 3
FAR_BEHIND = 4.5
PER_FORMULA_FROM_ITS_SECTION = -1.0


def best_statements(
    evidence: Mapping[Statement, Evidence], weights: Sequence[float] = WEIGHTS, central: float = CENTRAL
) -> dict[Statement, float]:
    """Best first, with their scores. None is an example, and those after the first are no steps or repeats."""
    left = scores(evidence, weights)
    top = max(left.values(), default=central)
    chosen: dict[Statement, float] = {}
    while left and top >= central and len(chosen) < MOST:
        best = max(left, key=left.__getitem__)
        chosen[best] = left[best]
        left = {
            other: worth + PER_FORMULA_FROM_ITS_SECTION * (other.sentence.section == best.sentence.section)
            for other, worth in left.items()
            if worth > max(top - FAR_BEHIND, central) and not other.repeats(best) and _could_follow(evidence[other])
        }
    return chosen


def scores(evidence: Mapping[Statement, Evidence], weights: Sequence[float]) -> dict[Statement, float]:
    return {
        statement: sum(fact * weight for fact, weight in zip(facts, weights, strict=True))
        for statement, facts in evidence.items()
        if not facts.example or facts.is_marked
    }


def _could_follow(evidence: Evidence) -> bool:
    stands_out = evidence.displayed or evidence.restatements
    is_step = evidence.working or evidence.after_example
    return bool(stands_out) and not evidence.example and (evidence.is_marked or not is_step)
