"""From a span's tokens to the words of a tooltip."""

import pytest

from mathtips.definitions.span import DefiningSpan, Relation
from mathtips.definitions.spans.wording import worded
from mathtips.training.labels.sentences import parse_written


@pytest.mark.parametrize(
    ("line", "wordings"),
    [
        ("It has $n$ edges. => n#: edges", ["number of edges"]),
        ("Take the $i$-th row. => i@: row", ["index of the row"]),
        ("For real $s$ it holds. => s: real", ["real number"]),
        ("Here $a$ and $b$ are the biases. => a: biases ; b: biases", ["bias", "bias"]),
        ("Here $W$ are the weights. => W: weights", ["weights"]),
        ("Here $q$ is the same charge. => q: the same charge", ["charge"]),
        ("Take an index set $I$. => I: index set $I$", ["index set"]),
        ("Here $d$ is the depth (of the pool). => d: depth (of the", ["depth"]),
        ("Here $r$ is the root of $x^5 + 17x^4 - 22x + 190$. => r: root of $x^5 + 17x^4 - 22x + 190$", ["root"]),
        ("Take the $n$th data point. => n#: data point", ["index of the data point"]),
        ("Take a (surjective) function $F$. => F: (surjective) function", ["surjective function"]),
        ('Here $J$ is the "free" current. => J: "free" current', ["free current"]),
        ("Here $n$ is the size of the input. => n: size", ["size of the input"]),
        ("Here $w$ is constant along the pipe. => w: constant", []),
        ("Here $w$ is a constant of the pipe. => w: constant of the pipe", ["constant of the pipe"]),
        ("Here $m$ is the mass of the cart. => m: mass", ["mass"]),
    ],
)
def test_wording(line, wordings):
    sentence, definitions = parse_written(line)
    spans = (DefiningSpan(symbol, sentence, at, at[-1], 1, relation) for symbol, (at, relation) in definitions.items())
    assert [span.wording for span in worded(spans)] == wordings


def test_two_masses_keep_what_tells_them_apart():
    sentence, _ = parse_written("Let $M$ be the mass of the star, and $m$ the mass of its planet. =>")
    symbols = [formula.identifiers[0].symbol for formula in sentence.formulas]
    nouns = [at for at, token in enumerate(sentence.tokens) if token.text == "mass"]
    spans = (DefiningSpan(symbol, sentence, (at,), at, 1) for symbol, at in zip(symbols, nouns, strict=True))
    assert [span.wording for span in worded(spans)] == ["mass of the star", "mass of its planet"]


@pytest.mark.parametrize(
    ("text", "relation", "wordings"),
    [
        ("$n$-dimensional manifolds", Relation.COUNT, ["dimension of the manifold"]),
        ("$n$th-order equation", Relation.COUNT, ["order of the equation"]),
        ("$i$-th row", Relation.COUNT, ["index of the row"]),
        ("$k$-cells", Relation.COUNT, []),
        ("$n$-dimensional space", Relation.NAME, ["n-dimensional space"]),
    ],
)
def test_words_joined_to_a_symbol(text, relation, wordings):
    sentence, _ = parse_written(f"Take {text} =>")
    words, symbol = tuple(range(2, len(sentence.tokens))), sentence.formulas[0].identifiers[0].symbol
    assert [
        span.wording for span in worded([DefiningSpan(symbol, sentence, words, words[-1], 1, relation)])
    ] == wordings


@pytest.mark.parametrize(("ending", "wording"), [("heat and work", "factor"), ("them", "factor relating them")])
def test_half_a_clause_is_left_out(ending, wording):
    sentence, _ = parse_written(f"Here $J$ is the factor relating {ending}. =>")
    span = DefiningSpan(sentence.formulas[0].identifiers[0].symbol, sentence, (4, 5, 6), 4, 1)
    assert [each.wording for each in worded([span])] == [wording]
