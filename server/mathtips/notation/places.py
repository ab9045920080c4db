"""A term in its surroundings: its neighbours, and what encloses it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mathtips.article.formulas.letters import unstyle
from mathtips.article.formulas.terms import Row, Term

Slot = Literal["line", "part", "below", "above"]

_REACH = 40  # how far along a row a sign looks, which keeps the work linear


class Place(NamedTuple):
    row: Row
    position: int
    slot: Slot = "line"
    outer: "Place | None" = None
    """The term whose contents or script the row is."""

    @property
    def term(self) -> Term:
        return self.row[self.position]

    @property
    def left(self) -> Term | None:
        return self.row[self.position - 1] if self.position else None

    @property
    def right(self) -> Term | None:
        return self.row[self.position + 1] if self.position + 1 < len(self.row) else None

    @property
    def earlier(self) -> Row:
        return self.row[max(0, self.position - _REACH) : self.position]

    @property
    def later(self) -> Row:
        return self.row[self.position + 1 : self.position + 1 + _REACH]

    @property
    def inside(self) -> Row:
        return self.term.parts[0] if self.term.kind == "pair" else ()

    @property
    def caller(self) -> Term | None:
        """For a pair of brackets, the function whose arguments they hold."""
        is_call = self.term.kind == "pair" and self.term.text in "([{" and self.left
        return self.left if is_call and self.left and self.left.kind in ("symbol", "word", "label", "text") else None

    @property
    def left_operand(self) -> Term | None:
        """The term on the left, or the f of f(x)."""
        return self.moved(-1).caller or self.left if self.left else None

    def moved(self, steps: int) -> "Place":
        return Place(self.row, self.position + steps, self.slot, self.outer)


def walk(top: Row) -> Iterator[Place]:
    """Every term of a formula, each before what it holds."""
    waiting = [Place(top, position) for position in reversed(range(len(top)))]
    while waiting:
        yield (place := waiting.pop())
        term = place.term
        if term.parts or term.below or term.above:
            rows: list[tuple[Slot, Row]] = [("above", term.above), ("below", term.below)]
            rows += [("part", part) for part in reversed(term.parts)]
            waiting += [Place(row, n, slot, place) for slot, row in rows for n in reversed(range(len(row)))]


def spelling(row: Row) -> str:
    """The row's tokens run together, without their styles or scripts."""
    return "".join(unstyle(term.text) for term in row)


def split(row: Row, separators: frozenset[str]) -> list[Row]:
    pieces: list[list[Term]] = [[]]
    for term in row:
        if term.kind == "sign" and term.text in separators:
            pieces.append([])
        else:
            pieces[-1].append(term)
    return list(pieces)
