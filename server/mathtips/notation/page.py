"""An article's formulas, parsed into terms, with what the ranker says their symbols mean."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from mathtips.article import Article, Formula, Sentence
from mathtips.article.formulas.terms import Row, Term, read_terms
from mathtips.definitions.definition import Definition, Definitions
from mathtips.notation.places import Place, walk


class ParsedFormula(NamedTuple):
    formula: Formula
    sentence: Sentence
    position: int
    """Of its token in the sentence."""
    row: Row
    places: list[Place]
    signs: frozenset[str]
    """The text of each term that is no symbol."""

    @property
    def precedes_number(self) -> bool:
        """In its sentence, as the ∼ of "∼ 40 samples" does."""
        return any(token.text[:1].isdigit() for token in self.sentence.tokens[self.position + 1 : self.position + 2])


def parse_formulas(article: Article, names: Container[str]) -> Iterator[ParsedFormula]:
    for sentence in article.sentences:
        for position, token in enumerate(sentence.tokens):
            if token.formula:
                row = read_terms(token.formula, names)
                places = list(walk(row))
                signs = frozenset(place.term.text for place in places if place.term.kind != "symbol")
                yield ParsedFormula(token.formula, sentence, position, row, places, signs)


def meaning_of(term: Term | None, definitions: Definitions) -> Definition | None:
    found = definitions.get(term.identifier) if term and term.identifier else None
    return found[0] if found else None
