import pytest

from mathtips.definitions.spans.bare_phrases import bare_spans
from mathtips.definitions.spans.wording import worded
from mathtips.training.labels.sentences import parse_written


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It holds for complex $z$.", {"z": "complex number"}),
        ("If $q$ is prime, we stop.", {"q": "prime number"}),
        ("Suppose that $r$ is rational and small.", {"r": "rational number"}),
        ("Here $n$ is Poisson's ratio, and $d$ is Cohen's effect size.", {"n": "Poisson's ratio"}),
        ("Take the real $n$-space.", {}),
        ("It lies in real $n$-space.", {}),
        ("Here $a$ is real symmetric.", {}),
        ("Here $q$ is not prime.", {}),
        ("Here $q + 1$ is prime.", {}),
        ("This $f$ is Euler's own.", {}),
    ],
)
def test_bare_phrase(text, expected):
    spans = worded(bare_spans(parse_written(f"{text} =>").sentence))
    assert {str(span.symbol): span.wording for span in spans} == expected
