"""What a script does to its base: x² is a power, Aᵀ a transpose, T^μν has indices, and y^obs is a symbol of its own."""

import re
from collections.abc import Container
from enum import Enum, auto

from mathtips.article import vocabulary
from mathtips.article.formulas.letters import PRIMES, style_of, unstyle
from mathtips.article.formulas.notation import CLOSING, OPENING, Node, row
from mathtips.article.formulas.spelling import is_pronounceable

STARS = frozenset("∗*⋆★")
_SIGN_LABELS = re.compile(r"[*+−±∓∘°⊖⦵♭♯]{1,3}")
_OPERATIONS = frozenset("†‡⊤⊺⊥")
_TENSOR_INDICES = frozenset("ijklabcdμναβγδρσλκ")
_ORDINAL_ENDINGS = ("st", "nd", "rd")
# The (i) of a sample, the [l] of a layer, the (t+1) of a step; but p^(1−y) and x^(1/2) are powers.
_COUNTER = re.compile(r"[(\[](?!\d*−)[\w,+−*′→ ]{1,12}[)\]]")
_MAX_LABEL_LETTERS = 24


class Superscript(Enum):
    POWER = auto()
    INDEX = auto()  # of a tensor
    OPERATION = auto()  # a transpose, or an ordinal's ending
    LABEL = auto()  # part of the symbol
    COUNTER = auto()  # part of the symbol, and holds symbols of its own


def classify(base: Node, script: Node, variables: Container[str]) -> Superscript:
    """`variables` are the letters that stand alone in the formula."""
    text = unstyle(spell_script(script))
    if _is_operation(base, script, text, variables):
        return Superscript.OPERATION
    if _SIGN_LABELS.fullmatch(text.replace("-", "−")):
        return Superscript.LABEL
    if base.text == "e" or base.tag == "mn":
        return Superscript.POWER
    if _COUNTER.fullmatch(text.replace("-", "−")):
        return Superscript.LABEL if _is_word(row(script.items[1:-1]), text[1:-1], variables) else Superscript.COUNTER
    if _is_word(script, text, variables):
        return Superscript.LABEL
    return Superscript.INDEX if set(text) <= _TENSOR_INDICES else Superscript.POWER


def spell_script(script: Node) -> str:
    return "".join("*" if char in STARS else "-" if char == "−" else char for char in script.spelling())


def split_marks(superscript: Node) -> tuple[list[Node], list[Node], Node]:
    """The primes, the stars and the rest. Both may come before a power, as in x′² and x*²."""
    items = superscript.items
    count = next((n for n, item in enumerate(items) if not item.text or set(item.text) - PRIMES.keys()), len(items))
    stars = [item for item in items[:count] if item.text[0] in STARS]
    return [item for item in items[:count] if item not in stars], stars, row(items[count:])


def trim(script: Node) -> Node:
    """Drop what belongs to the expression and not to one script: the brackets of ∂_[α A_β], or a last comma."""
    if script.tag != "mrow":
        return script
    opened: list[Node] = []
    strays: list[Node] = []
    for item in script.items:
        if item.text in OPENING:
            opened.append(item)
        elif item.core.text in CLOSING and not (opened and opened.pop()):
            strays.append(item)
    unpaired = {*opened, *strays}
    kept = [item for item in script.items if item not in unpaired]
    while kept and (kept[-1].text in (",", ";") or kept[-1].tag == "mspace"):
        kept.pop()
    return script if len(kept) == len(script.items) else row(kept)


def _is_operation(base: Node, script: Node, text: str, variables: Container[str]) -> bool:
    if text in _OPERATIONS or text.lstrip("-") == "th":
        return True
    if text in _ORDINAL_ENDINGS:
        is_upright = all(token.upright or token.tag == "mtext" for token in script.tokens())
        return is_upright or base.tag == "mn" or (base.text in CLOSING and not all(c in variables for c in text))
    if base.text == "e" or base.tag == "mn":
        return False
    if text in ("T", "-T", "-1T", "tr"):
        return True
    is_marked = script.upright or script.tag == "mtext" or bool(style_of(script.text))
    if text == "H":  # the conjugate transpose
        return is_marked or ("H" not in variables and base.text != "γ")
    return is_marked and text in ("t", "c", "C")


def _is_word(script: Node, text: str, variables: Container[str]) -> bool:
    letters = re.sub(r"[-,. ]", "", text)
    if not (letters.isascii() and letters.isalnum() and text[:1].isalpha()) or len(letters) > _MAX_LABEL_LETTERS:
        return False
    if any(item.children for item in script.items):
        return False
    if all(token.upright or token.tag != "mi" for token in script.tokens()):
        return text not in ("i", "e")
    if text.lower() in vocabulary.LABELS:
        return not all(letter in variables for letter in text)
    if len(text) < 3 or not text.isalpha() or (any(letter in variables for letter in text[:1]) and len(text) == 3):
        return False
    is_indices = any(set(text) <= set(family) for family in vocabulary.INDEX_FAMILIES)
    is_product = sum(letter not in variables for letter in text) < 2
    return not is_indices and not is_product and (text.isupper() or is_pronounceable(text))
