"""A span as a tooltip would put it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from mathtips.article import Sentence, Token, spell
from mathtips.definitions import english
from mathtips.definitions.span import DefiningSpan, Relation

_MAX_WORDS = 12
_MAX_FORMULA_CHARACTERS = 14
_MAX_COMPLEMENT_TOKENS = 5
_LIKELY = 0.3
_DROPPED_OPENERS = english.DETERMINERS | english.POINTERS | english.NUMERALS
_QUOTES = frozenset('"“”')


def worded(spans: Iterable[DefiningSpan]) -> Iterator[DefiningSpan]:
    """Each span with its wording, which may depend on what its sentence says of other symbols."""
    by_sentence: dict[Sentence, list[DefiningSpan]] = defaultdict(list)
    for span in spans:
        by_sentence[span.sentence].append(span)
    for found in by_sentence.values():
        likely = [span for span in found if span.score >= _LIKELY and span.relation is Relation.NAME]
        for span in found:
            others = [other for other in likely if other.symbol != span.symbol]
            complete, has_shared_noun = _told_apart(span, others), any(other.head == span.head for other in others)
            if wording := span.wording or _word(complete, has_shared_noun):
                yield replace(complete, wording=wording, is_shared=any(other.tokens == span.tokens for other in others))


def _told_apart(span: DefiningSpan, others: Sequence[DefiningSpan]) -> DefiningSpan:
    """Where a sentence has two masses, each keeps its complement: "mass of the star", "mass of the planet"."""
    if not any(other.head != span.head and _text(other) == _text(span) for other in others):
        return span
    end = span.tokens[-1] + 1
    if [token.text in english.PREPOSITIONS for token in span.sentence.tokens[end : end + 1]] != [True]:
        return span
    following = span.sentence.tokens[end + 1 : end + 1 + _MAX_COMPLEMENT_TOKENS]
    length = len(list(takewhile(_continues_complement, following)))
    return replace(span, tokens=(*span.tokens, *range(end, end + 1 + length))) if length else span


def _continues_complement(token: Token) -> bool:
    is_little = token.text in english.FUNCTION_WORDS and token.text not in english.DETERMINERS
    return token.text[0].isalnum() and not (is_little or token.formula or token.starts_line)


def _text(span: DefiningSpan) -> str:
    return spell(span.sentence.tokens[at] for at in span.tokens)


def _word(span: DefiningSpan, is_shared: bool) -> str:
    tokens = [span.sentence.tokens[at] for at in span.tokens]
    if (last := tokens[-1].formula) and [subject.symbol for subject in last.subjects] == [span.symbol]:
        tokens.pop()  # "index set I" is no meaning of I
    text = spell(_trimmed(tokens))
    if not text:
        return ""
    if span.relation is Relation.COUNT and text.lstrip("-") in english.DIMENSIONAL:
        return english.say("dimension")
    if span.relation is Relation.COUNT:
        return english.say("count", text)
    if span.relation is Relation.INDEX:
        return english.say("index", english.in_singular(text))
    if text in english.NUMBER_SORTS and span.symbol.base.islower():
        return english.say("sort_of_number", text)
    # A bold or capital letter may stand for all "the weights", where w_i stands for one.
    is_collective = not span.symbol.subscript and (span.symbol.style or not span.symbol.base.islower())
    is_definite = span.tokens[0] > 0 and span.sentence.tokens[span.tokens[0] - 1].text.lower() == "the"
    return (
        english.in_singular(text) if is_shared or span.symbol.subscript or not (is_collective or is_definite) else text
    )


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Without an opening "the same", and cut back to a whole phrase where it is too long, points or is unclosed."""
    tokens = [token for token in tokens if token.text not in _QUOTES]
    while len(tokens) > 1 and (tokens[0].text.lower() in _DROPPED_OPENERS or not tokens[0].text[0].isalnum()):
        tokens.pop(0)
    while tokens and not _is_whole(tokens):
        breaks = (at for at, token in enumerate(tokens) if token.text in english.PREPOSITIONS or token.text in "(,")
        tokens = tokens[: max(breaks, default=len(tokens) - 1)]
    return tokens


def _is_whole(tokens: Sequence[Token]) -> bool:
    texts = [token.text for token in tokens]
    return (
        len(spell(tokens).split()) <= _MAX_WORDS
        and english.DEMONSTRATIVES.isdisjoint(texts[1:])
        and texts.count("(") == texts.count(")")
        and (tokens[-1].formula is not None or not (texts[-1] in english.FUNCTION_WORDS or texts[-1] in ",;:."))
        and all(len(token.text) <= _MAX_FORMULA_CHARACTERS for token in tokens if token.formula)
    )
