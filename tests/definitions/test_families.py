import pytest

from mathtips.definitions.conventions.spelling import parse_symbol
from mathtips.definitions.families import derivations, reindexed


def readings(symbol, relative, meaning):
    symbol, relative = parse_symbol(symbol), parse_symbol(relative)
    return [way.say(reindexed(meaning, relative, symbol)) for way in derivations(symbol, relative)]


@pytest.mark.parametrize(
    ("symbol", "relative", "meaning", "reading"),
    [
        ("x_1", "x", "feature", "feature"),
        ("a_11", "a_ij", "coefficient", "coefficient"),
        ("c_12", "c_ij", "flow from node i to node j", "flow from node 1 to node 2"),
        ("s_k", "s_i", "i-th singular value", "k-th singular value"),
        ("s_1", "s_i", "i-th singular value", "singular value"),
        ("x^(i)", "x", "input", "input"),
        ("s_t+1", "s_t", "state", "next state"),
        ("T_max", "T", "temperature", "maximum temperature"),
        ("y^obs", "y", "response", "observed response"),
        ("θ̂", "θ", "parameter", "estimated parameter"),
        ("z̄", "z", "complex number", "complex conjugate of the complex number"),
        ("f′", "f", "function", "derivative of the function"),
        ("Δh", "h", "height", "change in height"),
        ("T_max", "T", "maximum temperature", "maximum temperature"),
        ("v_e", "v", "relative speed", "speed"),
    ],
)
def test_reading(symbol, relative, meaning, reading):
    assert reading in readings(symbol, relative, meaning)


@pytest.mark.parametrize(
    ("symbol", "relative"),
    [("t", "t_r"), ("x", "x_i"), ("x_n", "x̄_n"), ("r", "r^+"), ("r^-", "r^+"), ("h", "Δh"), ("R", "ℝ"), ("t_d", "t_r")],
)
def test_never_the_other_way_round(symbol, relative):
    assert readings(symbol, relative, "rise time") == []


def test_a_word_is_not_said_twice():
    assert "initial initial speed" not in readings("v_0", "v", "initial speed")
