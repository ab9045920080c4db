"""A mention, and a meaning that it could have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mathtips.article import Formula, Identifier, Sentence, Symbol
from mathtips.definitions.conventions.affinity import Affinity
from mathtips.definitions.definition import Definition
from mathtips.definitions.english import NounPhrase, noun_phrase
from mathtips.definitions.namespaces.offers import Offer
from mathtips.definitions.spans.index import Held


class Mention(NamedTuple):
    """A symbol in one formula."""

    sentence: Sentence
    formula: Formula
    identifier: Identifier

    @property
    def symbol(self) -> Symbol:
        return self.identifier.symbol


@dataclass(slots=True, eq=False)
class Candidate:
    definition: Definition
    origin: str
    """One of `ORIGINS`."""
    detail: str
    """The finder of its span, or how the symbol derives from a relative."""
    strength: float
    """From 0 to 1, by its origin's own measure. It only shortlists; the model decides."""
    spans: Sequence[Held] = ()
    """Those that give this meaning, the firmest first."""
    topics: Sequence[Affinity] = ()
    offer: Offer | None = None
    phrase: NounPhrase = field(init=False)

    def __post_init__(self) -> None:
        self.phrase = noun_phrase(self.definition.text)


ORIGINS = ("own", "family", "shape", "universal", "topic", "convention", "namespace", "nearby")
"""In order of preference: where two give the same meaning, the earlier one's wording and source are kept."""
