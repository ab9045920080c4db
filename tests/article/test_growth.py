"""Reading grows in step with the page."""

import sys

import pytest

from mathtips.article import read_html


def count_calls(html):
    """Work, measured without a clock."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        read_html(html)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [
        ("<p><i>x</i> ", "The value x is the mass of a body. "),
        ("<p>Here <i>x</i> can be ", "length (m), "),
        ("<p>", "(A. "),
        ("<p>", "<i>x</i><sub>1</sub> + "),
        ("<p>", "<mjx-container></mjx-container>"),
        ("<math>", '<mi mathvariant="normal">H</mi><mo>/</mo>'),
        ("<table class=wikitable><tr>", "<td rowspan=9><i>x</i>"),
        ("<table class=wikitable>", "<tr><td><i>x</i><td>mass"),
        ("<dl>", "<dt><i>x</i><dd>Mass"),
    ],
)
def test_calls_grow_in_step_with_the_page(opening, repeated):
    small, large = (count_calls(opening + repeated * times) for times in (40, 160))
    assert large < 5 * small


def test_long_run_of_accents_is_cut_into_short_tokens():
    (first, *_) = read_html("<p>a" + "\u0301\u0316" * 5000).sentences
    assert max(len(token.text) for token in first.tokens) <= 100


def test_many_attributes_cost_the_text_nothing():
    attributes = " ".join(f"a{number}=1" for number in range(50_000))
    assert read_html(f"<p {attributes}>Still read.</p>").sentences[0].text == "Still read."
