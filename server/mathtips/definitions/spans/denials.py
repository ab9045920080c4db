"""What a sentence says that a symbol is not: "q should not be confused with the charge"."""

from collections.abc import Iterator
from itertools import takewhile

from mathtips.article import Sentence, Symbol, Token
from mathtips.definitions import english

_REACH, _LONGEST_CLAUSE = 3, 15  # tokens


def denials(sentence: Sentence) -> Iterator[tuple[Symbol, frozenset[str]]]:
    """Each symbol that is the subject of a denial, with the words from there to the end of the clause."""
    tokens = sentence.tokens
    for at in (at for at, token in enumerate(tokens) if token.text in english.DENIALS):
        formula = next((token.formula for token in reversed(tokens[max(0, at - _REACH) : at]) if token.formula), None)
        if formula and formula.is_symbol:
            clause = " ".join(token.text for token in takewhile(_continues, tokens[at + 1 : at + _LONGEST_CLAUSE]))
            yield from ((each.symbol, frozenset(english.content_words(clause))) for each in formula.subjects)


def _continues(token: Token) -> bool:
    return not (token.formula or token.text in english.CONTRASTS or token.text in ",;:)")
