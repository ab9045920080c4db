"""Units and constants as Pint and CODATA know them, from the tables that `make measures` writes."""

import json
import re
from unicodedata import normalize

from mathtips.article import Symbol
from mathtips.notation.vocabulary import DATA, WORDS

_TABLES = json.loads((DATA / "measures.json").read_text("utf-8"))
_NAMES = frozenset(_TABLES["unit_names"])
_SYMBOLS = frozenset(_TABLES["unit_symbols"]) - WORDS["not_units"]
_POWERS = frozenset({"square", "cubic", "reciprocal", "inverse", "degrees", "degree"})

# A word, with the sign that joins it to the one before, and its exponent.
_PIECE = re.compile(r"( ?[·⋅/] ?\(?| per |[ -]?)(°? ?[^\W\d_⁰¹²³⁴⁵⁶⁷⁸⁹]+|[°%])([⁻−]?[¹²³⁴⁵⁶]| squared| cubed)?")
_LONGEST_UNIT = 8  # pieces


def leading_unit(text: str) -> str:
    """The run of unit words that the text starts with, as the text spells it. Its meaning is not worked out."""
    end = position = 0
    for _ in range(_LONGEST_UNIT):
        if not (piece := _PIECE.match(text, position)):
            break
        word, position = normalize("NFKC", piece[2].replace(" ", "")), piece.end()
        if word in _SYMBOLS or is_unit_name(word):
            is_bracketed = text.count("(", 0, position) > text.count(")", 0, position)
            end = position = position + (is_bracketed and text[position : position + 1] == ")")
        elif word not in _POWERS:
            break
    return text[:end] if text.count("(", 0, end) == text.count(")", 0, end) else ""


def is_unit_name(word: str) -> bool:
    word = word.lower()
    return word in _NAMES or word.removesuffix("s") in _NAMES or word in ("feet", "inches", "henries", "nats")


def codata_value(symbol: Symbol, meaning: str) -> str | None:
    """The letter must agree too: authors also call g the "gravitational constant", and ħ "Planck's constant"."""
    for name in _names_within(re.sub(r" in (?:an? |the )?(?:vacuum|free space)$", "", meaning)):
        for constant in _CONSTANTS.get(name, ()):
            if symbol.letter in constant["letters"]:
                return str(constant["value"])
    return None


def si_unit(symbol: Symbol, meaning: str) -> str | None:
    """The "total mass of the gas" is a mass, but a "molar mass" and a "mass per length" are not."""
    if not WORDS["rescaling"].isdisjoint(_words(meaning)):
        return None
    head = re.split(r" (?:of|in|on|at|between|from|for|along|across|through|due|acting|exerted|applied) ", meaning)[0]
    name = next((name for text in (meaning, head) for name in _names_within(text) if name in _QUANTITIES), None)
    return _QUANTITIES[name] if name and symbol.letter not in _TABLES["misfits"].get(name, "") else None


def _words(phrase: str) -> list[str]:
    words = re.findall(r"\w+", re.sub(r"['’]s\b", "", phrase.partition(" (")[0].lower()))
    return [word for word in words if word not in ("the", "a", "an")]


def _names_within(phrase: str) -> list[str]:
    """The phrase, then what is left as modifiers that change no unit are dropped from its start."""
    words = _words(phrase)
    dropped = next((n for n, word in enumerate(words) if word not in WORDS["same_unit"]), len(words))
    return [" ".join(words[start:]) for start in range(dropped + 1)]


_QUANTITIES: dict[str, str] = {" ".join(_words(name)): unit for name, unit in _TABLES["quantities"].items()}
_CONSTANTS: dict[str, list[dict[str, str]]] = {}
for _constant in _TABLES["constants"]:
    for _name in _constant["names"]:
        _CONSTANTS.setdefault(" ".join(_words(_name)), []).append(_constant)
