"""Every pattern that runs on a page's text takes linear time."""

import re
import sys
import time

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

import mathtips.analysis
import mathtips.files  # noqa: F401

STAGES = ("article", "definitions", "notation", "textrank", "replies", "files")
PATTERNS = {
    f"{name.removeprefix('mathtips.')}.{variable}": pattern
    for name, module in list(sys.modules.items())
    if name.startswith(tuple(f"mathtips.{stage}" for stage in STAGES))
    for variable, value in vars(module).items()
    for pattern in (value.values() if isinstance(value, dict) else [value])
    if isinstance(pattern, re.Pattern | regex.Pattern)
}
# These are only matched at the start of a string, never searched for.
ANCHORED = (
    *("spelling._WORD", "site._OTHER_NAMESPACE", "outline._SETTING", "mathml._WIDE", "mathml._ZERO"),
    *("operands._COLLECTION", "files._OPENS_WITH_TAG"),
)
PIECES = [
    *"aAxd1 .,-([{|$\\=_\n\u0301α\ue000\ue001\ue002",
    *("ab", "the ", "a, ", "\\(", "[1]", " - Wikipedia", ' xmlns="a"', "border:"),
]
LENGTH = 60_000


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
