"""What a sentence says that a symbol is not: "q should not be confused with the charge"."""

from collections.abc import Iterator
from itertools import takewhile

from mathtips.article import Sentence, Symbol, Token
from mathtips.definitions import english
from mathtips.definitions.span import DefiningSpan

_REACH, _LONGEST_CLAUSE = 3, 15  # tokens


def denials(sentence: Sentence) -> Iterator[tuple[Symbol, frozenset[str]]]:
    """Each symbol that is the subject of a denial, with the words from there to the end of the clause."""
    for symbol, clause in _denied_clauses(sentence):
        yield symbol, frozenset(english.content_words(" ".join(sentence.tokens[at].text for at in clause)))


def is_denied(span: DefiningSpan) -> bool:
    return any(
        symbol == span.symbol and span.head in clause for symbol, clause in _denied_clauses(span.sentence, span.head)
    )


def _denied_clauses(sentence: Sentence, reaching: int | None = None) -> Iterator[tuple[Symbol, range]]:
    """All of them, or only those that start near enough to reach a position."""
    tokens = sentence.tokens
    starts = range(len(tokens)) if reaching is None else range(max(0, reaching - _LONGEST_CLAUSE), reaching)
    for at in (at for at in starts if tokens[at].text in english.DENIALS):
        formula = next((token.formula for token in reversed(tokens[max(0, at - _REACH) : at]) if token.formula), None)
        if formula and formula.is_symbol:
            length = len(list(takewhile(_continues, tokens[at + 1 : at + _LONGEST_CLAUSE])))
            yield from ((each.symbol, range(at + 1, at + 1 + length)) for each in formula.subjects)


def _continues(token: Token) -> bool:
    return not (token.formula or token.text in english.CONTRASTS or token.text in ",;:)")
