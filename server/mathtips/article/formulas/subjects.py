"""What a formula is about. A phrase beside E = mc² can name E; one beside mc² names none of its letters."""

from collections.abc import Iterator

from mathtips.article.formulas.model import Subject, Symbol
from mathtips.article.formulas.notation import CLOSING, OPENING, ORDERS, RELATIONS

Outline = list[Symbol | str]
"""A formula's top row: its symbols, its signs and numbers as text, and OTHER for anything larger."""

OTHER = "◌"
_SEPARATORS = (",", ";")
_EQUALITIES = ("=", "≡", "=:")
_ELLIPSES = frozenset("…⋯.")


def find_subjects(outline: Outline) -> tuple[Subject, ...]:
    if len(members := _named(outline)) > 1 and outline[0] == "(" and len({each.base for each in members}) > 1:
        return tuple(Subject(symbol, component=place) for place, symbol in enumerate(dict.fromkeys(members), 1))
    subjects: dict[Symbol, Subject] = {}
    listed: list[Symbol] = []
    for clause in _split(outline, _SEPARATORS):
        sides = list(_split(clause, RELATIONS))
        relation = next((atom for atom in clause if isinstance(atom, str) and atom in RELATIONS), "")
        if len(sides) == 1:
            listed += _named(clause)
            continue
        # In 0 < x < 1 the subject is in the middle; in x, y ∈ ℝ the relation holds for the whole list.
        side = sides[1] if relation in ORDERS and (len(sides) > 2 or not _named(sides[0])) else sides[0]
        if relation in _EQUALITIES and not _named(side):
            side, relation = sides[-1], "=:"  # m₁ + m₂ = M names its right-hand side
        chain = [symbol for each in sides for symbol in _named(each)] if relation in ORDERS else []
        is_series = len(chain) > 1 and len({symbol.base for symbol in chain}) == 1  # x_1 < … < x_n
        for symbol in (*listed, *(chain if is_series else _named(side))):
            subjects.setdefault(symbol, Subject(symbol, relation))
        listed = []
    for symbol in listed if not subjects else ():
        subjects.setdefault(symbol, Subject(symbol))
    return tuple(subjects.values())


def is_statement(outline: Outline) -> bool:
    return any(isinstance(atom, str) and atom in RELATIONS for atom in outline)


def _named(side: Outline) -> list[Symbol]:
    """The symbols that one side names: x, f(x, t), dx, or each of (x, y, z)."""
    side = [atom for atom in side if atom not in _ELLIPSES]
    if side[:1] in (["d"], ["−"], ["+"]):
        side = side[1:]
    if not side:
        return []
    if isinstance(side[0], Symbol):
        return [side[0]] if len(side) == 1 or _is_one_bracket(side[1:]) else []
    # [S] is a concentration and (x, y) a point, but [a, b] is an interval or a commutator.
    if _is_one_bracket(side) and not (side[0] in ("[", "⟨") and len([*_split(side[1:-1], (",",))]) > 1):
        members = [[atom for atom in part if atom not in _ELLIPSES] for part in _split(side[1:-1], _SEPARATORS)]
        return [part[0] for part in members if part and isinstance(part[0], Symbol) and _is_bare(part[1:])]
    return []


def _is_bare(rest: Outline) -> bool:
    return not rest or _is_one_bracket(rest)


def _is_one_bracket(atoms: Outline) -> bool:
    depth = 0
    for position, atom in enumerate(atoms, 1):
        depth += (atom in OPENING) - (atom in CLOSING)
        if depth <= 0:
            return position == len(atoms) > 1
    return False


def _split(atoms: Outline, separators: tuple[str, ...] | frozenset[str]) -> Iterator[Outline]:
    """Split at the separators that are outside brackets. Signs in a row, as in :=, count as one."""
    part: Outline = []
    depth, previous = 0, None
    for atom in atoms:
        depth = max(0, depth + (atom in OPENING) - (atom in CLOSING))
        if depth or atom not in separators:
            part.append(atom)
        elif previous not in separators:
            yield part
            part = []
        previous = atom
    yield part
