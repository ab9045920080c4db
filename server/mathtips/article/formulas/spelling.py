"""Tell a word from a product by its spelling: TeX sets the letters of Profit just as it sets those of nRT."""

import re

_ONSET = "(?:[bcfgps]?[lr]|[dt]r|s?[cpt]h?r?|s[kmnw]|s?qu|wh|wr|tw|kn|sh|ps|[bdfghjkmnsvwz])"
_CODA = (
    "(?:[lnr]?[cgst]h|ght|ck|[lmr][bp]|[lnr][cdfgk]|[cflnprsx]t|[lr][mn]|s[kmp]|[pd]th|ngth|gn|ff|ll|[bcdfgklmnprtwx])"
)
# Atomic groups keep the match linear.
_WORD = re.compile(rf"{_ONSET}?(?>[aeiouy]{{1,3}})(?>[^aeiouy]{{1,4}}+[aeiouy]{{1,3}}+)*{_CODA}?s{{0,2}}")
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]")


def is_pronounceable(letters: str) -> bool:
    """Whether the letters could be an English word, or several as in NetIncome."""
    return all(len(part) > 1 and _WORD.fullmatch(part.lower()) for part in _PARTS.findall(letters) or [""])
