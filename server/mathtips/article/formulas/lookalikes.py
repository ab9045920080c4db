"""Letters in a formula that are no identifiers: function names, words, units, the differential d and labels."""

import re
from collections.abc import Container, Sequence
from itertools import groupby, pairwise

from mathtips.article import vocabulary
from mathtips.article.formulas.letters import unstyle
from mathtips.article.formulas.notation import CLOSING, FUNCTION_APPLICATION, OPENING, Node

TRIGONOMETRIC = ("sin", "cos", "tan", "cot")
_MAX_NAME_LETTERS = 6
_MAX_UNIT_LETTERS = 12
_INDEX_LETTERS = frozenset("ijklmnxyztαβγδμνρσλκθϕφτ")
_UNIT_JOINERS = frozenset("/⋅·×")
_IN_UNITS = frozenset("/⋅·()[] ")
_UNIT_PRODUCT = re.compile(f"(?:{'|'.join(sorted(vocabulary.UNITS))}){{1,3}}")
_DOTTED = re.compile(r"[a-z](?:\.[a-z]){1,3}(?:\.|$)")  # the sentence takes a formula's last full stop
_ABBREVIATIONS = vocabulary.ABBREVIATIONS | vocabulary.FINAL_ABBREVIATIONS


def is_word(items: Sequence[Node], position: int) -> bool:
    """Whether a run of letters is a function's name or plain English rather than a symbol such as Re."""
    text = unstyle(items[position].core.text)
    if len(text) == 1:
        return False
    follower = items[position + 1].text if position + 1 < len(items) else ""
    if text in vocabulary.FUNCTIONS or follower == FUNCTION_APPLICATION:
        return True
    if text in ("Re", "Pr"):  # the real part and a probability, or Reynolds' and Prandtl's numbers
        return follower in OPENING and (text == "Pr" or items[position].core.upright)
    if text in vocabulary.NAMES or not items[position].core.upright:
        return False
    is_ordinary = text[0].islower() or text.lower() in vocabulary.SHORT_WORDS or text in vocabulary.UNITS
    return is_ordinary or len(text) > _MAX_NAME_LETTERS


def abbreviation_positions(items: Sequence[Node]) -> set[int]:
    """The letters of an "s.t." or "i.i.d." that is typed into a formula."""
    line = "".join(item.text if len(item.text) == 1 else " " for item in items)
    found = (match for match in _DOTTED.finditer(line) if match[0].rstrip(".") in _ABBREVIATIONS)
    return {position for match in found for position in range(*match.span())}


def unit_positions(items: Sequence[Node]) -> set[int]:
    if not any(map(_may_be_unit, items)):
        return set()
    return _units_after_numbers(items) | _units_by_themselves(items)


def _may_be_unit(item: Node) -> bool:
    if item.tag == "mfrac":
        return any(map(_may_be_unit, (*item.children[0].items, *item.children[1].items)))
    core = item.core
    return core.tag == "mi" and (core.upright or core.text in "ΩÅ") and core.text not in ("d", "∂", "∇", "Δ")


def _units_by_themselves(items: Sequence[Node]) -> set[int]:
    """Upright letters that make a unit together, as in W/(m⋅K), where one alone might be a symbol."""
    units: set[int] = set()
    for _, group in groupby(enumerate(items), lambda pair: pair[1].core.text in _IN_UNITS or _is_upright_unit(pair[1])):
        run = list(group)
        found = [position for position, item in run if _is_upright_unit(item)]
        if not found or (len(found) > 1 and not any(map(_joins_units, pairwise(item for _, item in run)))):
            continue
        first = items[found[0]]
        has_negative_power = any(items[n].tag == "msup" and items[n].spelling()[-2:-1] == "−" for n in found)
        is_alone = len(run) == len(items) or (found[0] > 0 and items[found[0] - 1].text == "[")
        if len(found) > 1 or first.tag == "mfrac" or (first.core.text.islower() and (has_negative_power or is_alone)):
            units.update(found)
            units.update(n - 1 for n in found if n and items[n - 1].text == "μ")
    return units


def _joins_units(pair: tuple[Node, Node]) -> bool:
    """Not the brackets of N(T), which is a function's value."""
    return _is_upright_unit(pair[0]) and pair[1].text not in OPENING and pair[1].text not in CLOSING


def _is_upright_unit(item: Node) -> bool:
    if item.tag == "mfrac":
        letters = [token for token in item.tokens() if token.is_letters]
        return len(letters) > 1 and all(map(_is_upright_unit, letters))
    if item.tag == "msup" and not item.children[1].spelling().lstrip("−-").isdigit():
        return False
    core = item.core
    return core.upright and core.text not in vocabulary.NAMES and core.text != "μ" and _is_unit(item, after_space=True)


def _units_after_numbers(items: Sequence[Node]) -> set[int]:
    """As in 9.8 m/s², where they are upright or set off by a space."""
    units, state = set(), ""
    for position, item in enumerate(items):
        core = item.core
        if core.tag == "mn" or core.text in ("∘", "°") or item.spelling() in ("∘", "°"):
            state = "number"
        elif state and core.tag == "mspace":
            state = "space"
        elif state in ("unit", "space") and (
            core.text in _UNIT_JOINERS or (core.text == "μ" and _prefixes(items, position))
        ):
            units.update([position] if core.text == "μ" else [])
        elif state and _is_unit(item, after_space=state != "number"):
            units.add(position)
            state = "unit"
        else:
            state = ""
    return units


def _prefixes(items: Sequence[Node], position: int) -> bool:
    return position + 1 < len(items) and _is_upright_unit(items[position + 1])


def _is_unit(item: Node, after_space: bool) -> bool:
    if item.tag == "mfrac":
        letters = [token for token in item.tokens() if token.is_letters]
        return bool(letters) and all(_is_unit(letter, after_space) for letter in letters)
    core = item.core
    if (
        not core.is_letters
        or len(core.text) > _MAX_UNIT_LETTERS
        or item.tag not in ("mi", "msup")
        or not _UNIT_PRODUCT.fullmatch(core.text)
    ):
        return False
    return core.upright if core.text.isascii() else after_space and core.text != "μ"


def starts_with_differential(node: Node) -> bool:
    first = next((item for item in node.items if item.tag != "mspace"), node)
    return first.core.text in ("d", "∂", "D", "δ")


def is_differential(items: Sequence[Node], position: int, in_derivative: bool, is_calculus: bool) -> bool:
    """Whether an item is the d of dx. `is_calculus` says that nothing in the formula makes d a coefficient."""
    item = items[position]
    if unstyle(item.core.text) != "d" or item.tag not in ("mi", "msup"):
        return False
    if item.core.upright or in_derivative:
        return True
    following = [later.core for later in items[position + 1 : position + 3] if later.text != " "]
    if not following or not is_calculus:
        return False
    return following[0].text == "(" or (following[0].is_letters and following[0].text not in TRIGONOMETRIC)


def is_label(script: Node, variables: Container[str]) -> bool:
    """Whether a subscript's letters only label their symbol, as in T_max and k_B, where those of x_ij are indices.

    `variables` are the letters that are known to vary.
    """
    if script.is_letters:
        text = unstyle(script.text)
        if script.upright and text.isascii():
            return True
        return text not in _INDEX_LETTERS and text not in variables
    text = script.spelling().rstrip("+−")  # an ion's charge
    if not (text.isascii() and text.isalpha()):
        return False
    is_indices = any(set(text) <= set(family) for family in vocabulary.INDEX_FAMILIES)
    return not is_indices or text in vocabulary.INDEX_LOOKALIKES
