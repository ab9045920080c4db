"""Where a sentence ends within a block.

sentencex knows the abbreviations of some 300 languages, but by itself cuts at "Eq. 3" and fuses at "77 K.", and an
interval such as (0, 1] upsets its brackets. So it is asked about single words, and the rules for the rest are here.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import sentencex

from mathtips.article import limits, vocabulary
from mathtips.article.model import Token, is_english

FULL_STOPS = frozenset(".!?؟।۔։።")
_UNSPACED_FULL_STOPS = frozenset("。！？")
_CLOSERS = frozenset(")]\"'”’»“")
_OPENERS = frozenset("([\"'“‘«„¿¡")
_BRACKETS = {"(": ")", "[": "]"}
_MAX_ASIDE_TOKENS = 25
_MAX_ABBREVIATION_LETTERS = 6
_NO_TOKEN = Token("")

_DOTTED_ORDINALS = frozenset({"de", "da", "no", "nb", "nn", "fi", "et", "is", "cs", "sk", "pl", "hu", "sl", "hr", "tr"})
_ORDINAL = re.compile(r"\d{1,3}|[IVX]{1,5}")
_YEAR = re.compile(r"1[4-9]\d\d|20\d\d")
_LOWER_CASE_NAME = re.compile(r"[a-z]{1,3}[A-Z]|[a-z][-‐–]\w|[α-ω]")  # pH, mRNA, p-values, α-particles
_BEFORE_A_NAME = re.compile(r"\w{2,30}(?:ists?|ians?|ers?|ors?|ents?|ed|ing|ly|man|gue)")


def split_sentences(tokens: Sequence[Token], lang: str) -> Iterator[list[Token]]:
    start = aside_end = 0
    for position in range(len(tokens) - 1):
        text = tokens[position].text
        if text in _BRACKETS:
            aside_end = max(aside_end, _closing(tokens, position))
        may_end = position >= aside_end and (text[-1] in FULL_STOPS or text in _CLOSERS or text in _UNSPACED_FULL_STOPS)
        if position + 1 - start >= limits.MAX_SENTENCE_TOKENS or (may_end and _ends(tokens, start, position, lang)):
            yield list(tokens[start : position + 1])
            start = position + 1
    if tokens:
        yield list(tokens[start:])


def _closing(tokens: Sequence[Token], opening: int) -> int:
    """Where a short aside in brackets ends; 0 for a long one, which may hold several sentences."""
    reach = range(opening + 1, min(opening + _MAX_ASIDE_TOKENS, len(tokens)))
    return next((position for position in reach if tokens[position].text in _BRACKETS.values()), 0)


def _ends(tokens: Sequence[Token], start: int, last: int, lang: str) -> bool:
    def at(position: int) -> Token:
        return tokens[position] if start <= position < len(tokens) else _NO_TOKEN

    following = tokens[last + 1]
    if tokens[last].text in _UNSPACED_FULL_STOPS:
        return True
    position = last
    while position > max(start, last - 2) and tokens[position].text in _CLOSERS:
        position -= 1
    stop = tokens[position]
    if not following.space_before or stop.formula or stop.text[-1] not in FULL_STOPS or not _may_open(following):
        return False
    if stop.link and stop.link == following.link:
        return False
    if stop.text == "...":
        return following.text in vocabulary.OPENERS
    word, before = (stop, at(position - 1)) if len(stop.text) > 1 else (at(position - 1), at(position - 2))
    if stop.text[-1] != ".":
        return not _is_in_a_title(stop.text, word, before, following, is_quoted=position < last)
    if word.formula or position < last:
        return True
    if _ORDINAL.fullmatch(word.text) and lang.partition("-")[0] in _DOTTED_ORDINALS:
        # A noun before it makes it a label ("in Band 3."), but a sentence's first word has its capital anyway.
        is_label = not (before.text.islower() or before.text in ("", ",") or before is tokens[start])
        return is_label or following.text in vocabulary.OPENERS
    return _ends_after(word.text, before, following, at(last + 2), lang)


def _may_open(token: Token) -> bool:
    first = token.text[0]
    if token.formula or first in _OPENERS:
        return True
    return first.isalnum() and (not first.islower() or bool(_LOWER_CASE_NAME.match(token.text)))


def _is_in_a_title(stop: str, word: Token, before: Token, following: Token, is_quoted: bool) -> bool:
    """The ? or ! of a name, a quoted title or a factorial ends no sentence."""
    if following.text in vocabulary.OPENERS:
        return False
    if is_quoted:
        return not following.text.istitle()
    return stop == "!" and bool(before.text) and (word.text.istitle() or word.text.isdigit() or bool(word.formula))


def _ends_after(word: str, before: Token, following: Token, next_but_one: Token, lang: str) -> bool:
    """Whether the full stop after `word` ends its sentence."""
    is_shortened = next_but_one.text == "." and following.text.istitle() and not following.formula
    opens = following.text in vocabulary.OPENERS and not (is_shortened and len(following.text) == 1)
    short = word.lower().rstrip(".")
    if len(word) == 1 and word.isupper():
        is_initial = (is_shortened and len(following.text) == 1) or not is_english(lang) or _may_precede_name(before)
        return opens or following.formula is not None or not is_initial
    if word.isdigit():
        return bool(before.text)  # not the "1." that numbers an item
    if short in ("etc", "no"):  # "No. 3", but "The answer is no."
        return opens or following.text.istitle()
    if short in vocabulary.FINAL_ABBREVIATIONS:
        return opens
    if short in vocabulary.ABBREVIATIONS:
        return opens and "." not in short
    if opens or not word.isalpha():
        return True
    if before.text[:1].isdigit() and word in vocabulary.UNITS:
        return True
    is_short_title = word.istitle() and len(word) <= _MAX_ABBREVIATION_LETTERS
    # Journals and cross-references: "Ann. Phys. 17", "Prop. 2".
    if is_short_title and (
        following.text[0].isdigit() or (is_shortened and 1 < len(following.text) <= _MAX_ABBREVIATION_LETTERS)
    ):
        return bool(_YEAR.fullmatch(following.text)) and before.text != "."
    return not _is_abbreviation(word, lang)


def _may_precede_name(before: Token) -> bool:
    """Whether a capital after this token is an initial ("by J. Gibbs") and no label or unit ("vitamin C.")."""
    text = before.text
    if before.formula or text == "°" or text.lower() in vocabulary.LETTERED:
        return False
    if text[:1].isdigit():
        return bool(_YEAR.fullmatch(text))
    return not text.islower() or text in vocabulary.BEFORE_NAMES or bool(_BEFORE_A_NAME.fullmatch(text))


@lru_cache(maxsize=10_000)
def _is_abbreviation(word: str, lang: str) -> bool:
    if len(word) > _MAX_ABBREVIATION_LETTERS or (is_english(lang) and word.lower() in vocabulary.NO_ABBREVIATIONS):
        return False
    if is_english(lang) and not word.istitle():
        return False
    return len(sentencex.segment(lang.partition("-")[0], f"Xx xx {word}. Xxxx xx.")) == 1
