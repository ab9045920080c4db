"""The network's answers as spans of a sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mathtips.definitions.sentence_reader.encoding import Window
from mathtips.definitions.span import DefiningSpan, Relation

FAINTEST = 0.04
"""A span that scores less is dropped."""
RELATIONS = tuple(Relation)


class Outputs(NamedTuple):
    """For each symbol, its few likeliest spans. Positions count pieces."""

    scores: NDArray[np.float32]
    heads: NDArray[np.int64]
    firsts: NDArray[np.int64]
    lasts: NDArray[np.int64]
    relations: NDArray[np.int64]
    kept: NDArray[np.bool_]
    """For each piece, whether it stays in the span: y is "numbers of … women" in "the numbers of men and women"."""


def decode(windows: Sequence[Window], outputs: Outputs) -> Iterator[tuple[Window, DefiningSpan]]:
    symbols = [(window, symbol) for window in windows for symbol in window.mentions]
    for row, rank in zip(*np.nonzero(outputs.scores >= FAINTEST), strict=True):
        (window, symbol), kept = symbols[row], outputs.kept[row, rank]
        score, head, first, last, relation = (output[row, rank].item() for output in outputs[:-1])
        pieces = window.pieces
        tokens = [
            pieces[at].token
            for at in range(first, last + 1)
            if at in (first, head, last) or (kept[at] and pieces[at].token != pieces[at - 1].token)
        ]
        span = DefiningSpan(symbol, window.sentence, tuple(tokens), pieces[head].token, score, RELATIONS[relation])
        yield window, span
