"""A formula and its symbols."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal, NamedTuple

from mathtips.article.formulas.latex import as_latex
from mathtips.article.formulas.letters import style_of
from mathtips.article.formulas.notation import Node
from mathtips.article.formulas.writing import as_mathml, as_unicode

FormulaKind = Literal["math", "text", "plain"]
"""`<math>`; `texhtml`, italic or bold text; or a bare letter in prose, with no element for a reader to point at."""


class Symbol(NamedTuple):
    """Style, accent, primes and scripts all tell symbols apart: 𝐅, F, F′, F_1 and F^+ differ."""

    base: str
    """The letter or name, in its style."""
    accents: str = ""
    primes: str = ""
    subscript: str = ""
    superscript: str = ""
    """One that is part of the symbol, as in r^+, x^*, x^(i) and y^obs: no power, transpose or tensor index."""

    def __str__(self) -> str:
        marked = unicodedata.normalize("NFC", self.base + self.accents) + self.primes
        marked += f"_{self.subscript}" if self.subscript else ""
        return f"{marked}^{self.superscript}" if self.superscript else marked

    @property
    def letter(self) -> str:
        """The base without its style, with the two shapes of φ, ε and the like as one."""
        return unicodedata.normalize("NFKC", self.base)

    @property
    def style(self) -> frozenset[str]:
        return style_of(self.base[-1])

    @property
    def accents_but_arrow(self) -> str:
        """An arrow, like bold type, says only that the symbol is a vector."""
        return self.accents.replace("\u20d7", "")

    @property
    def is_bold(self) -> bool:
        return "bold" in self.style


def respell(symbol: str) -> str:
    """A symbol from a stored table as it is spelt now. Format 1 may have a star among the primes: x*_i is x_i^*."""
    marked, bar, subscript = symbol.partition("_")
    if "*" not in marked or "^" in symbol:
        return symbol
    return f"{marked.replace('*', '')}{bar}{subscript}^{'*' * marked.count('*')}"


class Role(StrEnum):
    """What a formula does with a symbol."""

    TERM = auto()  # stands on the line, not in a script
    SUBSCRIPT = auto()
    SUPERSCRIPT = auto()
    UPPER_INDEX = auto()  # a superscript that is no power, as in T^μν
    RAISED = auto()  # the base of a power
    EXPONENTIAL = auto()  # raised to more than a plain number
    FUNCTION = auto()
    ARGUMENT = auto()
    DENOMINATOR = auto()
    DIFFERENTIATED = auto()
    DERIVATIVE_VARIABLE = auto()
    INTEGRATION_VARIABLE = auto()
    INTEGRATED_OUT = auto()  # the variable of a definite integral, and nothing else
    INTEGRATION_LOWER_LIMIT = auto()
    INTEGRATION_UPPER_LIMIT = auto()
    SUMMATION_INDEX = auto()
    PRODUCT_INDEX = auto()
    SUMMATION_LIMIT = auto()
    LIMIT_VARIABLE = auto()
    ANGLE = auto()  # follows sin, cos or tan
    COEFFICIENT = auto()  # directly before another symbol
    SPECIES = auto()  # a molecule or an ion, such as CO₂, whose whole formula is the symbol's base


@dataclass(frozen=True, slots=True, eq=False)
class Identifier:
    """One symbol in one formula."""

    symbol: Symbol
    occurrences: tuple[tuple[int, ...], ...]
    """The leaves that make up each occurrence."""
    roles: frozenset[Role]
    tree: Node = field(repr=False)

    @property
    def mathml(self) -> str:
        return as_mathml(self.tree)

    @property
    def latex(self) -> str:
        return re.sub(r" (?![A-Za-z])", "", as_latex(self.tree))  # a command needs its space only before a letter


class Subject(NamedTuple):
    """A symbol that a formula is about: the φ of φ(r), the E of E = mc², each of x, y, z."""

    symbol: Symbol
    relation: str = ""
    """The sign that follows it, such as = or ∈; empty where the symbol is only named."""
    component: int = 0
    """Its place in a tuple such as (X, d), from 1."""


@dataclass(frozen=True, slots=True)
class Piece:
    """One `<math>` of an equation that is cut into the cells of a table."""

    index: int
    first_leaf: int
    text: str


@dataclass(frozen=True, eq=False)
class Formula:
    kind: FormulaKind
    index: int
    """Position on the page among the elements of its kind; see `replies.shapes.FormulaReply`."""
    display: bool
    identifiers: tuple[Identifier, ...]
    subjects: tuple[Subject, ...]
    is_statement: bool
    """Has a relation such as = or <."""
    tree: Node = field(repr=False)
    parts: tuple[Piece, ...] = ()
    """Empty unless the formula has several `<math>` elements. Its leaves are then numbered on through them all."""
    is_unread: bool = False
    """Holds the place of a formula that the page only draws, or that is past the limits."""
    number: str = ""
    """The label beside a display formula, without its brackets."""
    is_boxed: bool = False

    @property
    def indices(self) -> tuple[int, ...]:
        return tuple(part.index for part in self.parts) or (self.index,)

    @cached_property
    def text(self) -> str:
        return as_unicode(self.tree)

    @cached_property
    def mathml(self) -> str:
        return as_mathml(self.tree)

    @property
    def is_symbol(self) -> bool:
        """Names one symbol and says no more, as x, x_i and f(x) do."""
        return len(self.subjects) == 1 and not self.is_statement
