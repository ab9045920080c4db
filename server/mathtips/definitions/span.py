"""What one sentence says that one symbol is."""

from dataclasses import dataclass
from enum import StrEnum, auto

from mathtips.article import Sentence, Symbol
from mathtips.definitions.definition import Phrase

RULE_SCORE = 0.9
"""What a rule gives its spans. The ranking model learns how far to trust each rule."""


class Relation(StrEnum):
    NAME = auto()  # "the mass m"
    COUNT = auto()  # "n trials"
    INDEX = auto()  # "the i-th particle"


@dataclass(frozen=True, slots=True, eq=False)
class DefiningSpan:
    symbol: Symbol
    sentence: Sentence
    tokens: tuple[int, ...]
    """Positions in the sentence, in order. There may be gaps."""
    head: int
    """The position of the main noun."""
    score: float
    relation: Relation = Relation.NAME
    finder: str = "reader"
    """The sentence reader, or the name of a rule."""
    wording: str = ""
    """As a tooltip would put it. `spans.wording` fills it in, unless a rule has words of its own."""
    is_shared: bool = False
    """The same words define another symbol too."""

    @property
    def place(self) -> int:
        return self.sentence.index

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.sentence, self.tokens[0], self.tokens[-1] + 1)
