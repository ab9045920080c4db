import pytest

from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.denials import denials, is_denied
from mathtips.training.labels.sentences import parse_written


def denied(text):
    return {str(symbol): words for symbol, words in denials(parse_written(f"{text} =>").sentence)}


@pytest.mark.parametrize(
    "text",
    [
        "Here $q$ is not the charge.",
        "Here $q$ must not be confused with the charge.",
        "Here $q$ has nothing to do with the charge, though it looks alike.",
        "Here $q$ is no longer the charge.",
    ],
)
def test_denial(text):
    assert "charge" in denied(text)["q"]


@pytest.mark.parametrize(
    "text",
    [
        "Here $q$ is not the heat but the charge.",
        "Here $q$ is not only the charge.",
        "Here $q$ is nothing but the charge.",
        "If $q$ is not small, the charge moves.",
        "Here $q + 1$ is not the charge.",
        "The charge $q$ stays, and the heat is not a charge.",
    ],
)
def test_no_denial(text):
    assert "charge" not in denied(text).get("q", ())


def test_only_a_span_inside_the_denied_clause_is_denied():
    sentence = parse_written("The charge $q$ is not the total charge. =>").sentence
    symbol = sentence.formulas[0].identifiers[0].symbol
    nouns = [at for at, token in enumerate(sentence.tokens) if token.text == "charge"]
    assert [is_denied(DefiningSpan(symbol, sentence, (at,), at, 1)) for at in nouns] == [False, True]
