"""Find the formulas that are written as text: `texhtml` spans, italic and bold letters, and bare letters.

The search runs on a mask of the block's text, in which each character's markup decides what stands for it.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from mathtips.article import limits, vocabulary
from mathtips.article.page.blocks import FORMULA_PLACEHOLDER, Span

_STYLED, _SCRIPT, _TEXHTML, _BARE = "\ue000\ue001\ue002\ue003"
_SCRIPTS = frozenset({"sub", "sup"})
_MASKS = re.compile(f"[{_STYLED}-{_BARE}]")

_GREEK = r"α-ωΑ-Ωϑϕϖϱϵµ∆ħℏℓℂ-ℴ\U0001d400-\U0001d7cb"
_LETTERS = regex.compile(rf"[\p{{Latin}}{_GREEK}]+")
_ANY_WORD = regex.compile(r"\p{L}+")
_ACRONYM = regex.compile(r"[A-Z]{2}")
_MAX_STYLED_RUN = 4

_BARE_GREEK = rf"(?<!(?:\p{{L}}|\d\s?)(?=[μµΩ])|\p{{Greek}})[{_GREEK}]{{1,2}}(?:(?<=[Δ∆δ])[A-Za-z])?(?!\p{{L}})"
_BARE_LATIN = (
    r"(?<![\w'’./°&-]|\d\s)"
    # Not an initial, a part of "e.g." or an item's label. The words a, A and I need more than standing alone.
    rf"(?:[B-HJ-Z](?!\.\s?[A-Z]|\.,)|[b-z]|[aAI](?={_SCRIPT}|\s?=)|(?<=[a-z,] )[aAI](?= is | denotes ))"
    r"(?![\w'’&]|\.\w)"
)
_BARE_LETTER = {
    True: regex.compile(rf"(?=[{_GREEK}]|[A-Za-z](?![A-Za-z]))(?:{_BARE_GREEK}|{_BARE_LATIN})"),
    False: regex.compile(rf"(?<!\w|[\d\p{{Greek}}]\s)[{_GREEK}](?!\s?\p{{Greek}}|\w)"),
}

_ATOM = (
    rf"[{_STYLED}{_SCRIPT}{_TEXHTML}{_BARE}\d∂∇∞√′″\p{{M}}]|(?<=[{_STYLED}{_SCRIPT}])['*](?!\p{{L}})|(?<=\d)\.(?=\d)"
)
_SIGN = r"[=+−±×·⋅/<>≤≥≈≠≡∈∉⊂⊆⊃⊇∪∩∧∨⊕⊗∘∼≃≅≪≫∝→↦⇒⇔]"
_FUNCTION = rf"(?:sin|cos|tan|exp|log|ln)\s?(?=[({_STYLED}{_SCRIPT}])"
_INSIDE = rf"{_ATOM}|{_SIGN}|{_FUNCTION}|[\s,;…|∣]"
_BARS = rf"(?:‖(?:{_ATOM}|{_SIGN}|\s){{1,60}}+‖|\|(?!\s)(?:{_ATOM}|{_SIGN}|\s){{1,60}}+\|)"
_BRACKET = rf"\((?:{_INSIDE}|\((?:{_INSIDE}|\((?:{_INSIDE}){{1,60}}+\)){{1,60}}+\)){{1,60}}+\)"  # three deep at most
_TERM = rf"−?(?:{_ATOM}|(?<={_TEXHTML})[⁄/](?={_TEXHTML})|{_FUNCTION}|{_BRACKET}|{_BARS})++"
_FORMULA = regex.compile(
    rf"(?<![\p{{L}}\d{_SCRIPT}])(?!{_SCRIPT}(?!√))(?P<term>{_TERM})(?:(?:\s?{_SIGN}\s?|\s[-–]\s)(?&term)(?!\p{{L}}))*+"
)
_HAS_LETTER = regex.compile(f"[{_STYLED}{_TEXHTML}{_BARE}]")
_WORD_GOES_ON = regex.compile(r"(?!(?:th|s)\b)\p{L}")
_ASIDE = regex.compile(r"\([^(),]*\)")
_CERTAIN = regex.compile(rf"{_TEXHTML}|^[^{_STYLED}]*{_STYLED}[^{_STYLED}]*$|{_STYLED}.*(?:{_SIGN}|{_SCRIPT}|\()")

_CLAUSE_CHARACTERS = 80
_UNITS_FOLLOW = regex.compile(r"(?:\(in|(?:measured|expressed|given) in|, in|\bunits?(?: of|:)?|\bper)\s\Z")
_UNIT_GOES_ON = regex.compile(r"[/·⋅]\p{L}")
_SYMBOL = f"[{_STYLED}{_TEXHTML}{_BARE}{FORMULA_PLACEHOLDER}]"
# "h is the height (m)" and "the height h (m)": the quantity has its symbol already.
_HAS_OWN_SYMBOL = regex.compile(
    rf"{_SYMBOL}{_SCRIPT}{{0,12}}+(?:,?\s?[(\[]|\s?(?:is|are|denotes|[=:–—-])\s(?:(?!\b(?:and|or)\s)[^,;.()]){{1,80}}[(\[])\Z"
)


class Extent(NamedTuple):
    start: int
    end: int
    is_certain: bool
    """A bare letter, or an italic run such as "mc", counts only if the article's other formulas use its symbols."""


def find_text_formulas(spans: Sequence[Span], is_english: bool) -> Iterator[Extent]:
    text, mask = "".join(span.text for span in spans), "".join(map(_mask, spans))
    mask = _BARE_LETTER[is_english].sub(lambda match: _BARE * len(match[0]), mask)
    if not _HAS_LETTER.search(mask):
        return
    for match in _FORMULA.finditer(mask):
        (start, end), found = match.span(), match[0]
        if _ASIDE.fullmatch(found):  # the brackets of "the pressure (p)" belong to the sentence
            start, end, found = start + 1, end - 1, found[1:-1]
        is_part_of_word = _TEXHTML not in found and _WORD_GOES_ON.match(mask, end)
        if is_part_of_word or len(found) > limits.MAX_TEXT_FORMULA_CHARACTERS or not _HAS_LETTER.search(found):
            continue
        if _STYLED in found or _TEXHTML in found or not _is_unit(text, mask, start, end):
            yield Extent(start, end, bool(_CERTAIN.search(found)))


def _is_unit(text: str, mask: str, start: int, end: int) -> bool:
    """Whether bare letters are a unit, as in "h is the height (m)", and not a symbol, as in "the mass (m)"."""
    letters = _ANY_WORD.findall(text[start:end])
    if not vocabulary.UNITS.issuperset(letters) or "=" in text[start:end]:
        return False
    reach = max(0, start - _CLAUSE_CHARACTERS)
    before = text[reach:start]
    if _UNITS_FOLLOW.search(before) or (before.endswith(" in ") and _UNIT_GOES_ON.match(text, end)):
        return True
    if not before.endswith(("(", "[", "·", "⋅", "/")):
        return False
    last_word = "".join(_ANY_WORD.findall(before)[-1:]).lower()
    is_named = last_word in vocabulary.UNIT_NAMES or last_word.removesuffix("s") in vocabulary.UNIT_NAMES
    is_compound = (
        before[-1] not in "(["
        or bool(_UNIT_GOES_ON.match(text, end))
        or (_SCRIPT in mask[start:end] and text[start].islower())
    )
    return is_named or is_compound or bool(_HAS_OWN_SYMBOL.search(mask, reach, start))


def _mask(span: Span) -> str:
    style, text = span.style, _MASKS.sub("\ufffd", span.text)
    if span.math is not None:
        return text
    if style.is_literal:
        return "".join(char if char.isspace() else "ǂ" for char in text)  # a letter, but of no formula
    if style.is_formula or not _SCRIPTS.issuperset(style.nests):
        return _TEXHTML * len(text)
    if style.nests:
        return _SCRIPT * len(text)
    is_acronym = style.bold and not style.italic and _ACRONYM.search(text)
    if (
        style.anchor
        and not is_acronym
        and not any(map(_is_word, _ANY_WORD.findall(text)))
        and "." not in text.rstrip(". ")
    ):
        return _LETTERS.sub(lambda match: _STYLED * len(match[0]), text)
    return text


def _is_word(letters: str) -> bool:
    if len(letters) == 1:
        return False
    is_long = len(letters) > _MAX_STYLED_RUN or (len(letters) == _MAX_STYLED_RUN and letters[1:].islower())
    return (
        is_long or letters in vocabulary.SHORT_WORDS or (letters.istitle() and letters.lower() in ("the", "an", "on"))
    )
