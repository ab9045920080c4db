"""Sentences as the MLP paper sees them: each noun phrase and each link counts as one token.

Pagel and Schubotz, "Mathematical Language Processing Project", 2014.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathtips.article import Article, Sentence, Symbol, Token
from mathtips.definitions.definition import Definition, Definitions, Phrase
from mathtips.tagging import Tag, TaggedArticle

# A Determiner, then either a Link or adJectives and Nouns, with a Possessive or a bare "of": "the number of moles".
_NOUN_PHRASE = re.compile("D?(?P<words>(?:(?<=D)V)?(?:(?:J|N|NP){0,9}N(?:oJ*N+)?|J{0,9}(?:[lL]{0,9}L|(?<=D)l+)))")
_SHAPES = {"DET": "D", "ADJ": "J", "NOUN": "N", "PROPN": "N"}
_WORD_SHAPES = {"of": "o", "'s": "P", "’s": "P"}


class Unit(NamedTuple):
    phrase: Phrase
    word: str
    """Its text in lower case."""
    is_description: bool = False
    determiner: str = ""
    symbol: Symbol | None = None

    def define(self, score: float) -> Definition:
        return Definition(self.phrase.text, score, link=self.phrase.tokens[-1].link, phrase=self.phrase)


def sentences_by_symbol(tagged: TaggedArticle) -> dict[Symbol, list[list[Unit]]]:
    """For each identifier, the sentences that contain it as a word of their own, in order."""
    sentences = [s for s in tagged.article.sentences if any(formula.is_symbol for formula in s.formulas)]
    found = defaultdict(list)
    for sentence, tags in zip(sentences, tagged.tags(sentences), strict=True):
        units = list(_units(sentence, tags))
        for symbol in dict.fromkeys(unit.symbol for unit in units if unit.symbol):
            found[symbol].append(units)
    return found


def throughout(article: Article, by_symbol: dict[Symbol, list[Definition]]) -> Definitions:
    """The paper gives an identifier the same meanings all through an article."""
    identifiers = (identifier for formula in article.formulas for identifier in formula.identifiers)
    return {identifier: by_symbol.get(identifier.symbol, []) for identifier in identifiers}


def noun_phrases(sentence: Sentence, tags: Sequence[Tag]) -> list[Phrase]:
    return [unit.phrase for unit in _units(sentence, tags) if unit.is_description]


def _units(sentence: Sentence, tags: Sequence[Tag]) -> Iterator[Unit]:
    tokens = sentence.tokens
    shapes = "".join(map(_shape, tokens, tags))
    start = 0
    while start < len(tokens):
        if match := _NOUN_PHRASE.match(shapes, start):
            phrase = Phrase(sentence, *match.span("words"))
            determiner = tokens[start].text.lower() if shapes[start] == "D" else ""
            yield Unit(phrase, phrase.text.lower(), is_description=True, determiner=determiner)
            start = match.end()
        else:
            formula = tokens[start].formula
            is_word = formula and formula.is_symbol and not shapes.startswith("H", start + 1)
            symbol = formula.subjects[0].symbol if formula and is_word else None
            yield Unit(Phrase(sentence, start, start + 1), tokens[start].text.lower(), symbol=symbol)
            start += 1


def _shape(token: Token, tag: Tag) -> str:
    if token.formula:
        return "-"
    if token.text[0] == "-" and len(token.text) > 1:
        return "H"
    if token.link:
        return "L" if tag.universal in ("NOUN", "PROPN") else "l"
    return _WORD_SHAPES.get(token.text) or ("V" if tag.penn == "VBN" else _SHAPES.get(tag.universal, "-"))
