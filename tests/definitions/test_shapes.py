"""What a formula's shape says, without any model."""

from collections import defaultdict

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mathtips.article import read_html
from mathtips.definitions.spans.shapes import Surroundings, find_shapes
from tests.pages import page


def shapes(tex, words="", **known):
    found = defaultdict(list)
    for formula in read_html(page(f"So $${tex}$$")).formulas:
        for symbol, _, wording in find_shapes(Surroundings(formula, f" {words} ", lambda each: known.get(str(each)))):
            found[str(symbol)].append(wording)
    return found


@pytest.mark.parametrize(
    ("tex", "context", "symbol", "wording"),
    [
        (r"x, y \in \mathbb{R}", {}, "x", "real number"),
        (r"k \in \mathbf{Z}", {}, "k", "integer"),
        (r"v \in \mathbb{R}^d", {}, "v", "vector"),
        (r"v \in \mathbb{R}^d", {}, "d", "dimension"),
        (r"W \in \mathbb{R}^{p \times q}", {}, "q", "number of columns"),
        (r"w \in Y", {}, "w", "element of Y"),
        (r"a \in A", {"A": "set of all actions"}, "a", "action"),
        (r"s \in S", {"S": "state space"}, "s", "state"),
        (r"U \subseteq X", {}, "U", "subset of X"),
        (r"f: U \to Y", {}, "f", "function from U to Y"),
        (r"f: U \to Y", {}, "U", "domain of f"),
        (r"m \times n", {"words": "an matrix"}, "m", "number of rows"),
        (r"x_1, \ldots, x_n", {}, "n", "number of terms"),
        (r"x_1, \ldots, x_n", {"x_n": "observation"}, "n", "number of observations"),
        (r"\sum_{i=1}^N y_i", {"N": "number of samples"}, "i", "index of the sample"),
        (r"\sum_{j=1}^m q_j", {"q_j": "query"}, "m", "number of queries"),
        (r"\sum_{k=1}^9 a_k", {}, "k", "summation index"),
        (r"P(X = x)", {}, "x", "value of X"),
        (r"y = f(u)", {}, "u", "argument of f"),
        (r"ax^2 + bx + c = 0", {}, "c", "coefficient"),
        (r"ax^2 + bx + c = 0", {}, "x", "variable"),
        (r"G = (V, E)", {"words": "a graph"}, "E", "set of edges"),
        (r"(X, d)", {"words": "a metric space"}, "d", "metric"),
        (r"a \equiv b \mod m", {}, "m", "modulus"),
    ],
)
def test_shape(tex, context, symbol, wording):
    assert wording in shapes(tex, **context)[symbol]


@pytest.mark.parametrize(
    ("tex", "context", "symbol", "wording"),
    [
        (r"a + x \in \mathbb{Z}", {}, "x", "integer"),
        (r"k \in Z", {}, "k", "integer"),
        (r"v \in \mathbb{R}^d", {}, "v", "real number"),
        (r"f: \mathbb{R} \to Y", {}, "ℝ", "domain of f"),
        (r"m \times n", {}, "m", "number of rows"),
        (r"\sum_{i=1}^N m_i", {"m_i": "mass"}, "N", "number of masses"),
        (r"F = f", {}, "f", "value of F"),
        (r"E = mc^2 + U", {}, "m", "coefficient"),
        (r"G = (V, E)", {}, "E", "set of edges"),
    ],
)
def test_counter_example(tex, context, symbol, wording):
    assert wording not in shapes(tex, **context)[symbol]


PARTS = r"x X n x_n x^2 \in \subset : \to \times \ldots \sum_{i=1}^n \mathbb{R} \mathbb{R}^n = + , ( ) 1"


@seed(1)
@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PARTS.split()), min_size=1, max_size=9))
def test_any_row_gives_whole_wordings(parts):
    wordings = [wording for found in shapes(" ".join(parts), "a graph and a matrix").values() for wording in found]
    assert all(wording.strip() == wording != "" and "None" not in wording for wording in wordings)
