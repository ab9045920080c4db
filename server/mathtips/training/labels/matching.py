"""When an answer counts as right. This is the one rule by which we fit and score."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_MAX_WORDS = 12
_MAX_LEADING_MODIFIERS = 3
_ARTICLES = frozenset({"the", "a", "an", "its", "their"})
_PREPOSITIONS = frozenset("of in at for on per between from to with by due along over under".split())  # noqa: SIM905
_NOT_MODIFIERS = _PREPOSITIONS | {"and", "or", "is", "are", "where", "that", "which", "as"}


def is_right(answer: str, accepted: Iterable[str]) -> bool:
    """An accepted phrase, perhaps after a few modifiers and before a tail such as "of the gas" or "(in kelvins)"."""
    words = _stems(re.sub(r" \(.*|: .*", "", answer))
    return len(answer.split()) <= _MAX_WORDS and any(
        words[start : start + len(wanted)] == wanted
        and _NOT_MODIFIERS.isdisjoint(words[:start])
        and _is_tail(words[start + len(wanted) :])
        for wanted in filter(None, map(_stems, accepted))
        for start in range(_MAX_LEADING_MODIFIERS + 1)
    )


def fold_symbol(symbol: str) -> str:
    """Drops what a label's `symbol` leaves off: style, accents, primes and superscripts."""
    letters = (each if each == "ħ" else unicodedata.normalize("NFKD", each) for each in symbol.partition("^")[0])
    return "".join(c for c in "".join(letters) if c == "_" or (c.isalnum() and unicodedata.category(c) != "Lm"))


@lru_cache(maxsize=100_000)
def _stems(phrase: str) -> tuple[str, ...]:
    """Lower-case words without accents, possessives, plural endings or articles."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", phrase.lower()) if not unicodedata.combining(c))
    words = (word for word in re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", plain)) if word not in _ARTICLES)
    return tuple(word if word in _NOT_MODIFIERS else re.sub(r"(?<=..)(ie|[esy])+$", "", word) for word in words)


def _is_tail(words: tuple[str, ...]) -> bool:
    opens_clause = len(words) > 1 and words[0].endswith(("ed", "ing", "that", "which"))
    return not words or words[0] in _PREPOSITIONS or opens_clause
