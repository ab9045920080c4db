"""Reading grows in step with the page."""

import re
import sys
import time

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from mathtips.article import read_html

PATTERNS = {
    f"{name.removeprefix('mathtips.article.')}.{variable}": pattern
    for name, module in list(sys.modules.items())
    if name.startswith("mathtips.article.")
    for variable, value in vars(module).items()
    for pattern in (value.values() if isinstance(value, dict) else [value])
    if isinstance(pattern, re.Pattern | regex.Pattern)
}
# These are only matched at the start of a string, never searched for.
ANCHORED = ("spelling._WORD", "site._OTHER_NAMESPACE", "outline._SETTING", "mathml._WIDE", "mathml._ZERO")
PIECES = [*"aAxd1 .,-([{|$\\=_\n\u0301α\ue000\ue001\ue002", "ab", "\\(", "[1]", " - Wikipedia", ' xmlns="a"', "border:"]
LENGTH = 60_000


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


@pytest.mark.parametrize("name", PATTERNS)
@settings(max_examples=12, deadline=None)
@given(unit=st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join))
def test_pattern_is_linear(name, unit):
    """A pattern's steps cannot be counted. At this length a quadratic one takes a billion, far past the bound."""
    pattern, text = PATTERNS[name], unit * (LENGTH // len(unit)) + "\0"
    subject = text.encode() if isinstance(pattern.pattern, bytes) else text
    start = time.thread_time()
    pattern.fullmatch(subject) if name.endswith(ANCHORED) else pattern.subn(subject[:0], subject)
    assert time.thread_time() - start < 3


def test_long_run_of_accents_is_cut_into_short_tokens():
    (first, *_) = read_html("<p>a" + "\u0301\u0316" * 5000).sentences
    assert max(len(token.text) for token in first.tokens) <= 100


def test_many_attributes_cost_the_text_nothing():
    attributes = " ".join(f"a{number}=1" for number in range(50_000))
    assert read_html(f"<p {attributes}>Still read.</p>").sentences[0].text == "Still read."
