"""How central each formula is: TextRank on a graph of formulas, symbols and sentences."""

from collections.abc import Sequence
from statistics import fmean

from mathtips.article import Symbol
from mathtips.textrank.formulas.statements import Statement
from mathtips.textrank.graph import textrank
from mathtips.textrank.passage import Passage

NAMES_SUBJECT = 4.0
"""Multiplies a sentence's bias by up to 1 + its value."""
SYMBOL_BIAS = 0.01
"""A symbol has next to no weight but what it is given."""


def formula_scores(statements: Sequence[Statement], passage: Passage) -> list[float]:
    """Each formula and each sentence is joined to its symbols. A formula scores their mean, as a share of the best.

    So it gains from being made of the symbols that the passage keeps returning to, above all beside its subject.
    """
    holders = [statement.symbols for statement in statements]
    biases = [1.0] * len(statements)
    for sentence in passage.sentences:
        if symbols := frozenset(i.symbol for f in sentence.formulas if not f.display for i in f.identifiers):
            holders.append(symbols)
            biases.append(1 + NAMES_SUBJECT * passage.names_topic(passage.sentence_terms[sentence]))

    vertices: dict[Symbol, int] = {}
    edges = [
        (holder, vertices.setdefault(symbol, len(holders) + len(vertices)), 1 / len(symbols))
        for holder, symbols in enumerate(holders)
        for symbol in sorted(symbols)
    ]
    scores = textrank(edges, biases + [SYMBOL_BIAS] * len(vertices))
    best = max(scores[len(holders) :])
    return [fmean(scores[vertices[symbol]] for symbol in statement.symbols) / best for statement in statements]
