"""What this stage gives for each formula."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from mathtips.article import Formula, Identifier
from mathtips.article.formulas.notation import Node
from mathtips.definitions.definition import Definition, Definitions
from mathtips.notation.vocabulary import Sense

Leaves = tuple[int, ...]


class Sign(NamedTuple):
    """One sign of a formula, in one sense."""

    symbol: str
    closer: str
    """The other half, if the sign is a pair of brackets."""
    occurrences: list[Leaves]
    definition: Definition
    sense: Sense | None
    """None if only the article knows the sign."""
    operands: str | None


class Expression(NamedTuple):
    """A part of a formula that the article names."""

    written: Node
    """As it stands where it is named."""
    occurrences: list[Leaves]
    definition: Definition


class Measure(NamedTuple):
    text: str
    source: Literal["article", "codata", "si"]


class Measures(NamedTuple):
    unit: Measure | None = None
    value: Measure | None = None


class Explanation(NamedTuple):
    definitions: Definitions
    """The ranker's, less any unit, and any name that belongs to an expression rather than to its letter."""
    signs: Mapping[Formula, Sequence[Sign]]
    expressions: Mapping[Formula, Sequence[Expression]]
    measures: Mapping[Identifier, Measures]
    """The unit and value that go with an identifier's first definition."""
