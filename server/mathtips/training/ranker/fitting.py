"""Fit the ranking model to examples."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import lightgbm
import numpy as np

from mathtips.definitions.ranking.features import TEXTS
from mathtips.definitions.ranking.model import COLUMNS, Model, Records, as_matrix
from mathtips.training.ranker.examples import Example

TREES = 300
PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.05,
    "num_leaves": 40,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.3,
    "lambda_l2": 10,
    "max_bin": 31,
    "extra_trees": True,
    "seed": 0,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
_RECORD_FOLDS = 7
_SMOOTHING = 2.0
_MIN_RECORD_PAGES = 2

_Votes = list[dict[str, dict[int, float]]]
"""For each of `TEXTS`, each text and each page: how often it was right there."""


def fit(examples: Sequence[Example], without: tuple[str, ...] = ()) -> Model:
    """`without` names features, or groups of them, to leave out in order to measure what they add."""
    votes = _votes(examples)
    # A track record that included an example's own page would give its answer away.
    parts = [[example for example in examples if example.page % _RECORD_FOLDS == part] for part in range(_RECORD_FOLDS)]
    matrix = np.vstack(
        [as_matrix([e.features for e in part], _records(votes, n)) for n, part in enumerate(parts) if part]
    )
    matrix[:, [column.startswith(without) for column in COLUMNS]] = 0
    data = lightgbm.Dataset(matrix, [example.is_wanted for part in parts for example in part])
    return Model(lightgbm.train(PARAMETERS, data, TREES), _records(votes))


def _votes(examples: Sequence[Example]) -> _Votes:
    """Each page has one vote, so that a phrase repeated on one page does not pass for a rule."""
    votes: _Votes = [defaultdict(dict) for _ in TEXTS]
    for column, by_text in enumerate(votes):
        outcomes = defaultdict(list)
        for example in examples:
            outcomes[example.features.texts[column], example.page].append(example.is_wanted)
        for (text, page), found in outcomes.items():
            by_text[text][page] = sum(found) / len(found)
    return votes


def _records(votes: _Votes, left_out: int | None = None) -> Records:
    records = []
    for by_text in votes:
        cast = {
            text: [vote for page, vote in pages.items() if page % _RECORD_FOLDS != left_out]
            for text, pages in by_text.items()
        }
        usual = fmean(vote for found in cast.values() for vote in found)
        records.append(
            {
                text: (
                    round((sum(found) + _SMOOTHING * usual) / (len(found) + _SMOOTHING), 2),
                    float(len(found).bit_length()),
                )
                for text, found in cast.items()
                if len(found) >= _MIN_RECORD_PAGES
            }
        )
    return records
