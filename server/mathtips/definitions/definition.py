"""What every ranker gives: for each identifier of each formula, its meanings, best first."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from mathtips.article import Identifier, Sentence, Token, spell

Source = Literal["article", "convention", "namespace"]
"""In order of preference."""


class Phrase(NamedTuple):
    """The tokens of a sentence from `start` up to `end`."""

    sentence: Sentence
    start: int
    end: int

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.sentence.tokens[self.start : self.end]

    @property
    def text(self) -> str:
        return spell(self.tokens)


class Definition(NamedTuple):
    text: str
    score: float
    source: Source = "article"
    link: str | None = None
    phrase: Phrase | None = None
    """Where the article says so."""
    articles: tuple[str, ...] = ()
    """The articles that a namespace's meaning comes from."""
    borrowed: bool = False
    """Whether the article says it of a relative, such as x for xᵢ, and not of this symbol."""
    topic: str | None = None
    """The topic whose convention it is."""


Definitions = Mapping[Identifier, Sequence[Definition]]
Alternatives = Mapping[Identifier, Sequence[str]]
"""Other meanings that were weighed, best first, for a reader who corrects us."""


class Ranking(NamedTuple):
    definitions: Definitions
    alternatives: Alternatives
