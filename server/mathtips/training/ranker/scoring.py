"""Precision and recall of what a reader would be shown first."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mathtips.definitions.ranking.model import Model
from mathtips.definitions.ranking.ranker import THRESHOLD, Scored, best_first
from mathtips.training.labels.matching import is_right
from mathtips.training.labels.meanings import MeaningLabel
from mathtips.training.ranker.examples import LabelledPage, examples
from mathtips.training.ranker.fitting import fit

FOLDS = 4


class Outcome(NamedTuple):
    label: MeaningLabel
    rankings: Sequence[Sequence[Scored]]
    """One for each mention that the label may speak of."""

    def is_right(self, scored: Scored) -> bool:
        return is_right(scored.candidate.definition.text, self.label.accept)

    def shown(self, threshold: float = THRESHOLD) -> Scored | None:
        firsts = (ranked[0] for ranked in self.rankings if ranked and ranked[0].score >= threshold)
        return max(firsts, key=self.is_right, default=None)


def outcomes(page: LabelledPage, model: Model) -> Iterator[Outcome]:
    scores = iter(model.score([row for _, cases in page.labels for case in cases for row in case.features]))
    for label, cases in page.labels:
        yield Outcome(
            label, [best_first(case.candidates, list(islice(scores, len(case.candidates)))) for case in cases]
        )


def cross_validate(pages: Sequence[LabelledPage], without: tuple[str, ...] = ()) -> list[Outcome]:
    """Each page's outcomes, in order, by a model that has not seen it."""
    found = [example for page in pages for example in examples(page)]
    models = [fit([each for each in found if each.page % FOLDS != fold], without) for fold in range(FOLDS)]
    return [outcome for page in pages if page.labels for outcome in outcomes(page, models[page.number % FOLDS])]


def figures(found: Sequence[Outcome], threshold: float = THRESHOLD) -> dict[str, float]:
    """A dummy's meaning may be right, but is not missed."""
    shown = [(outcome, scored) for outcome in found if (scored := outcome.shown(threshold))]
    right = [outcome for outcome, scored in shown if outcome.is_right(scored)]
    met, wanted = (sum(outcome.label.is_meaningful for outcome in each) for each in (right, found))
    return {"precision": round(len(right) / max(1, len(shown)), 3), "recall": round(met / max(1, wanted), 3)}
