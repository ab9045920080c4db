"""Symbols as the data files spell them, and the form in which they are looked up."""

import re
import unicodedata
from functools import lru_cache

from mathtips.article import Symbol

_SPELLING = re.compile(
    r"(?P<base>[^\u0300-\u036f\u20d7′_^]+)(?P<accents>[\u0300-\u036f\u20d7]*)(?P<primes>′*)"
    r"(?:_(?P<subscript>[^^]+))?(?:\^(?P<superscript>.+))?"
)
_ONE_SHAPE = str.maketrans("ϵϕϑϱ", "εφθρ")


@lru_cache(maxsize=4_000)
def parse_symbol(spelling: str) -> Symbol:
    """Reads x̂′_i^*. Raises ValueError for anything else."""
    if not (match := _SPELLING.fullmatch(unicodedata.normalize("NFD", spelling.replace("″", "′′")))):
        raise ValueError(f"{spelling!r} is not a symbol")
    return plain(Symbol(**match.groupdict("")))


@lru_cache(maxsize=4_000)
def plain(symbol: Symbol) -> Symbol:
    """Without bold type or an arrow, which authors use or leave off as they please, and with one shape for φ and ε."""
    base = symbol.letter if symbol.is_bold else symbol.base
    return symbol._replace(base=base.translate(_ONE_SHAPE), accents=symbol.accents_but_arrow)
