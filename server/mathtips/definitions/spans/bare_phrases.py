"""Short definitions with no "a" or "the", which the reader often misses: "for real s", "E is Young's modulus"."""

from collections.abc import Iterator, Sequence

from mathtips.article import Sentence
from mathtips.definitions import english
from mathtips.definitions.span import RULE_SCORE, DefiningSpan

_POSSESSIVES = ("'s", "’s")


def bare_spans(sentence: Sentence) -> Iterator[DefiningSpan]:
    words = [token.text for token in sentence.tokens]
    for at, token in enumerate(sentence.tokens):
        if token.formula and token.formula.is_symbol:
            for finder, tokens in (("sort", _sort_of_number(words, at)), ("eponym", _eponym(words, at))):
                for subject in token.formula.subjects if tokens else ():
                    yield DefiningSpan(subject.symbol, sentence, tokens, tokens[-1], RULE_SCORE, finder=finder)


def _sort_of_number(words: Sequence[str], at: int) -> tuple[int, ...]:
    """The "real" of "for real s" and of "s is real", but not of "the real n-space" or "A is real symmetric"."""
    preposition, before, _, verb, after = (_word(words, at + step).lower() for step in range(-2, 3))
    if before in english.NUMBER_SORTS and preposition in english.PREPOSITIONS and _word(words, at + 1)[:1] != "-":
        return (at - 1,)
    return (at + 2,) if verb in english.COPULAS and after in english.NUMBER_SORTS and _ends(words, at + 3) else ()


def _eponym(words: Sequence[str], at: int) -> tuple[int, ...]:
    verb, name, mark, noun = (_word(words, at + step) for step in range(1, 5))
    is_possessive = verb in english.COPULAS and name.istitle() and mark in _POSSESSIVES
    return (at + 2, at + 3, at + 4) if is_possessive and english.is_common_noun(noun) and _ends(words, at + 5) else ()


def _ends(words: Sequence[str], at: int) -> bool:
    """Whether a clause's last word comes just before this place."""
    return _word(words, at) in ("", ",", ".", ";", ")", "(", "and", "then")


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if 0 <= at < len(words) else ""
