"""What a formula's structure says of a sign. Each name in the two tables is a condition that signs.toml can use."""

from collections.abc import Callable, Iterable

from mathtips.article.formulas.letters import unstyle
from mathtips.article.formulas.terms import Row, Term, all_terms
from mathtips.notation.places import Place, spelling, split

COMMAS = frozenset(",;")
BIG_OPERATORS = frozenset("∑∏∐∫∬∭∮∯∰⋃⋂⋀⋁⨁⨂⨆Σ") | {"max", "min", "sup", "inf", "lim", "argmax", "argmin"}
_PREFIXES = frozenset("−+±∓¬∼∇∂□◇∀∃√#{") | BIG_OPERATORS
_LONGEST_DIFFERENTIAL = 4  # terms between the two d's of d f(x) / d x


def is_infix(place: Place) -> bool:
    right = place.right
    return _follows_operand(place) and right is not None and (right.kind != "sign" or _opens_operand(right))


def is_applied(place: Place) -> bool:
    return place.right is not None and (_opens_operand(place.right) or place.right.kind == "text")


def is_call(place: Place) -> bool:
    return place.right is not None and place.right.kind == "pair" and place.right.text in "([{"


def is_mark(place: Place) -> bool:
    """A superscript by itself, as the T of a transpose is. An inverse or a prime may come with it."""
    if place.slot != "above" or place.outer is None or place.outer.term.text in BIG_OPERATORS:
        return False
    return len(place.row) <= 3 and all(t is place.term or t.text in "−′" or t.kind == "pair" for t in place.row)


def derivative_of(place: Place) -> tuple[Row, Row] | None:
    """For either d of dy/dx, the rows that start at the upper and at the lower one."""
    sign, outer = place.term.text, place.outer
    if outer and outer.term.kind == "fraction" and place.slot == "part":
        above, below = outer.term.parts
        if above and below and above[0].text == below[0].text == sign and (place.row is below or not place.position):
            return above, below
    row, here = place.row, place.position
    slashes = (n for n in range(max(1, here - 1), min(len(row) - 2, here + _LONGEST_DIFFERENTIAL + 1)))
    slash = next((n for n in slashes if row[n].text == "/" and row[n].kind == "sign"), None)
    if slash is None or row[slash + 1].text != sign:
        return None
    start = next(
        (n for n in reversed(range(max(0, slash - _LONGEST_DIFFERENTIAL), slash)) if row[n].text == sign), None
    )
    if start is None or here not in (start, slash + 1) or not all(t.is_operand for t in row[start + 1 : slash]):
        return None
    return row[start:slash], row[slash + 1 : slash + 3]


def _follows_operand(place: Place) -> bool:
    left = place.left
    if left is None or left.kind == "symbol":
        return left is not None
    return (left.is_operand or left.kind == "text") and left.text not in BIG_OPERATORS


def _opens_operand(term: Term) -> bool:
    return term.is_operand or term.text in _PREFIXES


def _is_placeholder(place: Place) -> bool:
    """Stands where an argument would, as in f(⋅, y) and ‖⋅‖."""
    neighbours = (place.left, place.right)
    is_enclosed = place.outer is not None and place.outer.term.kind == "pair" and place.slot == "part"
    return is_enclosed and all(term is None or term.text in (",", ";", "|", "∣") for term in neighbours)


def _is_first_separator(place: Place) -> bool:
    return not any(term.kind == "sign" and term.text in ("|", "∣", ":") for term in place.earlier)


def _is_signature(place: Place) -> bool:
    """The arrow of f : A → B, which a quantifier's colon or a comma would disown."""
    for position, term in reversed(list(enumerate(place.earlier))):
        if term.kind == "sign" and term.text in (":", "::"):
            return position > 0 and not any(each.text in ("∀", "∃") for each in place.earlier[:position])
        if term.kind == "sign" and term.text in ",;=∧∨∈":
            break
    return False


def _repeats_left(place: Place) -> bool:
    """The right side is built from the left, as in ψ → ψe^(iθ)."""
    left = place.left_operand
    return bool(left and left.identifier) and any(left and term.identifier is left.identifier for term in place.later)


def _has_same_letter(place: Place) -> bool:
    """On both sides, as in x → x₀."""
    left, right = place.left, place.right
    return bool(left and right and left.identifier and left.text == right.text and not left.below and right.below)


def _is_base_called(place: Place) -> bool:
    """A script of a function with one argument."""
    outer = place.outer
    return outer is not None and is_call(outer) and len(split(outer.moved(1).inside, COMMAS)) == 1


def _closes_group(place: Place) -> bool:
    """The bar of dy/dx|₀, where the subscript is written on all that comes before."""
    outer = place.outer
    return outer is not None and outer.term.kind == "group" and bool(outer.term.below) and place.right is None


def _holds_only(kind: str) -> Callable[[Place], bool]:
    return lambda place: len(place.inside) == 1 and place.inside[0].kind == kind


def _texts(terms: Iterable[Term | None]) -> list[str]:
    return [unstyle(term.text) for term in terms if term]


def _signs(terms: Row) -> list[str]:
    return [term.text for term in terms if term.kind in ("sign", "word")]


def _callers(place: Place) -> list[str]:
    caller = place.outer.caller if place.outer else None
    return [unstyle(caller.text), spelling(caller.below)] if caller else []


FORMS: dict[str, Callable[[Place], bool]] = {
    "alone": lambda place: place.outer is None and len(place.row) == 1,
    "infix": is_infix,
    "prefix": lambda place: not _follows_operand(place) and is_applied(place),
    "postfix": _follows_operand,
    "applied": is_applied,
    "call": is_call,
    "mark": is_mark,
    "subscript": lambda place: place.slot == "below",
    "superscript": lambda place: place.slot == "above",
    "upright": lambda place: place.term.upright or unstyle(place.term.text) != place.term.text,
    "has-sub": lambda place: bool(place.term.below),
    "has-sup": lambda place: bool(place.term.above),
    "pair": lambda place: place.term.kind == "pair",
    "called": lambda place: place.caller is not None,
    "argument": lambda place: place.slot == "part" and place.outer is not None and place.outer.caller is not None,
    "placeholder": _is_placeholder,
    "first": _is_first_separator,
    "signature": _is_signature,
    "derivative": lambda place: derivative_of(place) is not None,
    "holds-table": _holds_only("table"),
    "holds-stack": _holds_only("stack"),
    "holds-fraction": _holds_only("fraction"),
    "holds-term": lambda place: len(place.inside) == 1,
    "holds-column": lambda place: all(len(line) == 1 for term in place.inside for line in term.parts),
    "last-operand": lambda place: all(term.kind != "symbol" for term in all_terms(place.later)),
    "only-product": lambda place: all(term.text == "×" or term.is_operand for term in place.row),
    "repeats-left": _repeats_left,
    "inverts": lambda place: place.slot == "above" and spelling(place.row) == "−1",
    "base-applied": lambda place: place.outer is not None and is_applied(place.outer),
    "base-called": _is_base_called,
    "closes-group": _closes_group,
    "higher-order": lambda place: (rows := derivative_of(place)) is not None and bool(rows[0][0].above),
    "same-letter": _has_same_letter,
    "chain": lambda place: sum(term.text == place.term.text for term in (*place.earlier, *place.later)) > 1,
    "opens-table": lambda place: place.right is not None and place.right.kind == "table",
}

SPELLINGS: dict[str, Callable[[Place], list[str]]] = {
    "text": lambda place: _texts([place.term]),
    "left": lambda place: _texts([place.left]),
    "right": lambda place: _texts([place.right]),
    "after": lambda place: _signs(place.earlier),
    "before": lambda place: _signs(place.later),
    "sub": lambda place: [spelling(place.term.below)],
    "sup": lambda place: [spelling(place.term.above)],
    "in": lambda place: _texts([place.outer.term]) if place.outer else [],
    "of": _callers,
    "closer": lambda place: [place.term.closer],
    "holds": lambda place: _signs(place.inside),
    "bars": lambda place: [str(sum(term.text in ("|", "∣") for term in place.inside))],
    "order": lambda place: [spelling(rows[0][0].above)] if (rows := derivative_of(place)) else [],
    "items": lambda place: [str(len(split(place.inside, COMMAS)) if place.inside else 0)],
}
