"""Letters and their styles. Plain NFKC would merge 𝐅 with F, so a style is kept as part of the character."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain

_STYLE_WORDS = re.compile("SANS-SERIF|BOLD|ITALIC|SCRIPT|FRAKTUR|BLACK-LETTER|DOUBLE-STRUCK|MONOSPACE")
_LOOKALIKES = str.maketrans("ℏℎµ∆\u2126\u212a\u212bɛɸ", "ħhμΔΩKÅεϕ")

PRIMES = {"′": "′", "'": "′", "″": "′′", "‴": "′′′", "⁗": "′′′′", "∗": "*", "*": "*", "⋆": "*"}

# Each way of writing a mark over a letter, and the combining character that stands for it.
ACCENTS = {
    spacing: combining
    for combining, spellings in {
        "\u0300": "`ˋ",
        "\u0301": "´ˊ",
        "\u0302": "^ˆ",
        "\u0303": "~˜∼",
        "\u0304": "¯‾ˉ―_\u0305",
        "\u0306": "˘",
        "\u0307": "˙.",
        "\u0308": "¨",
        "\u030a": "˚∘",
        "\u030c": "ˇ",
        "\u20d7": "→⇀",
        "\u20db": "",
    }.items()
    for spacing in combining + spellings
}


def _styled_letters() -> dict[str, tuple[str, frozenset[str]]]:
    table = {}
    for char in map(chr, chain(range(0x1D400, 0x1D7CC), range(0x2102, 0x2135))):
        kind, _, plain = unicodedata.decomposition(char).partition(" ")
        if kind == "<font>" and char not in "ℓℎℏ":
            words = _STYLE_WORDS.findall(unicodedata.name(char).replace("BLACK-LETTER", "FRAKTUR"))
            table[char] = (chr(int(plain, 16)), frozenset(word.lower() for word in words))
    return table


_PARTS = _styled_letters()
_PLAIN = {ord(char): plain for char, (plain, _) in _PARTS.items()}
_BY_PARTS = {parts: char for char, parts in _PARTS.items() if parts[1] != {"italic"}}


@lru_cache(maxsize=2_000)
def restyle(text: str, mathvariant: str = "") -> str:
    """Write `text` in a MathML `mathvariant`. Italic is how a symbol normally looks, so it is left unmarked."""
    if not mathvariant and text.isascii():
        return text
    asked = frozenset(word.lower() for word in _STYLE_WORDS.findall(mathvariant.upper()))
    parts = (_PARTS.get(char, (char, asked)) for char in text.translate(_LOOKALIKES))
    return "".join(_BY_PARTS.get(part, part[0]) for part in parts)


def style_of(char: str) -> frozenset[str]:
    """The words of a character's style, such as bold and italic."""
    return _PARTS[char][1] if char in _PARTS else frozenset()


def unstyle(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN)


def is_letters(text: str) -> bool:
    """Unicode classes some accents, such as the hat, as letters."""
    return text.isalpha() and (text.isascii() or unicodedata.category(text[0]) != "Lm")
