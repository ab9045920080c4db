"""Boosted trees that turn a candidate's features into the probability that it is right.

They are stored as text, so loading them runs no code.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from gzip import compress, decompress
from itertools import repeat, starmap
from pathlib import Path
from struct import Struct
from typing import Self

import lightgbm
import numpy as np
from numpy.typing import NDArray

from mathtips.definitions.ranking.features import NUMBERS, TEXTS, Features

BUNDLED_MODEL = Path(__file__).parents[1] / "data" / "ranker.json.gz"
COLUMNS = (*NUMBERS, *(f"{name}.{part}" for name in TEXTS for part in ("right", "pages")))

Records = Sequence[dict[str, tuple[float, float]]]
"""For each of `TEXTS`, and each text: how often it was right in training, and on how many pages it was seen."""

_UNSEEN = (np.nan, 0.0)
_NUMBERS, _PAIR = Struct(f"{len(NUMBERS)}f"), Struct("2f")


class StaleModelError(RuntimeError):
    """The model was fitted to other features than the code measures."""


@dataclass(frozen=True)
class Model:
    trees: lightgbm.Booster
    records: Records

    def score(self, rows: Sequence[Features]) -> list[float]:
        return self._predict(rows).tolist() if rows else []

    def contributions(self, rows: Sequence[Features]) -> list[dict[str, float]]:
        """How far each feature moves each row's log odds."""
        return [dict(zip(COLUMNS, row, strict=False)) for row in self._predict(rows, pred_contrib=True).tolist()]

    @classmethod
    def load(cls, file: Path = BUNDLED_MODEL) -> Self:
        stored = json.loads(decompress(file.read_bytes()))
        if tuple(stored["columns"]) != COLUMNS:
            differing = ", ".join(sorted(set(stored["columns"]) ^ set(COLUMNS))) or "their order"
            raise StaleModelError(f"{file} does not match the code's features ({differing}). Run `make ranker`.")
        return cls(lightgbm.Booster(model_str=stored["trees"]), stored["records"])

    def save(self, file: Path = BUNDLED_MODEL) -> None:
        stored = {"trees": self.trees.model_to_string(), "columns": COLUMNS, "records": self.records}
        file.write_bytes(compress(json.dumps(stored, ensure_ascii=False, sort_keys=True).encode(), mtime=0))

    def _predict(self, rows: Sequence[Features], pred_contrib: bool = False) -> NDArray[np.float64]:
        return np.asarray(self.trees.predict(as_matrix(rows, self.records), pred_contrib=pred_contrib, num_threads=1))


def as_matrix(rows: Sequence[Features], records: Records) -> NDArray[np.float32]:
    """A column for each number, and two for each text."""
    numbers, texts = zip(*rows, strict=True)
    looked_up = (
        map(record.get, column, repeat(_UNSEEN))
        for record, column in zip(records, zip(*texts, strict=True), strict=True)
    )
    # Of the ways from Python's numbers to an array, this is by far the quickest.
    packed = (b"".join(starmap(_NUMBERS.pack, numbers)), *(b"".join(starmap(_PAIR.pack, each)) for each in looked_up))
    return np.hstack([np.frombuffer(block, np.float32).reshape(len(rows), -1) for block in packed])
