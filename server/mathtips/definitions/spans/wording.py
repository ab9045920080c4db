"""A span as a tooltip would put it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from mathtips.article import Sentence, Token, spell
from mathtips.definitions import english
from mathtips.definitions.span import DefiningSpan, Relation

_MAX_WORDS = 12
_MAX_FORMULA_CHARACTERS = 14
_MAX_COMPLEMENT_TOKENS = 5
_LIKELY = 0.3
_DROPPED_OPENERS = english.DETERMINERS | english.POINTERS | english.NUMERALS
_ORDINAL = re.compile(r"(?:.?-|[ijkmnt])?th")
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
            complete, sharers = _completed(span, others), [other for other in others if other.head == span.head]
            if wording := span.wording or (
                "" if _is_predicate(span) else _word(_without_half_clause(complete), sharers)
            ):
                yield replace(complete, wording=wording, is_shared=any(other.tokens == span.tokens for other in others))


def _completed(span: DefiningSpan, others: Sequence[DefiningSpan]) -> DefiningSpan:
    """A noun keeps its complement if it means little alone, as "size" does, or if its sentence has two masses."""
    end, text = span.tokens[-1] + 1, _text(span)
    following_word = "".join(token.text for token in span.sentence.tokens[end : end + 1])
    is_bare = following_word == "of" and english.singular(text) in english.RELATIONAL_NOUNS
    has_twin = any(other.head != span.head and _text(other) == text for other in others)
    if not (is_bare or (has_twin and following_word in english.PREPOSITIONS)):
        return span
    following = span.sentence.tokens[end + 1 : end + 1 + _MAX_COMPLEMENT_TOKENS]
    length = len(list(takewhile(_continues_complement, following)))
    return replace(span, tokens=(*span.tokens, *range(end, end + 1 + length))) if length else span


def _is_predicate(span: DefiningSpan) -> bool:
    """That w "is constant along the pipe" says how it behaves, and not what it is."""
    around = [token.text for token in span.sentence.tokens[max(0, span.head - 1) : span.head + 2]]
    if len(span.tokens) > 1 or len(around) < 3:
        return False
    return around[0] in english.COPULAS and around[1] in english.PREDICATES and around[2] in english.PREPOSITIONS


def _without_half_clause(span: DefiningSpan) -> DefiningSpan:
    """Of "the constant relating heat and work", the reader may stop short at "heat"."""
    tokens, end = span.sentence.tokens, span.tokens[-1] + 1
    noun = tuple(takewhile(lambda at: tokens[at].text not in english.JOINING_PARTICIPLES, span.tokens))
    is_cut = 0 < len(noun) < len(span.tokens) and end < len(tokens) and tokens[end].text == "and"
    if is_cut and english.is_common_noun(tokens[noun[-1]].text):
        return replace(span, tokens=noun, head=min(span.head, noun[-1]))
    return span


def _continues_complement(token: Token) -> bool:
    is_little = token.text in english.FUNCTION_WORDS and token.text not in english.DETERMINERS
    return token.text[0].isalnum() and not (is_little or token.formula or token.starts_line)


def _text(span: DefiningSpan) -> str:
    return spell(span.sentence.tokens[at] for at in span.tokens)


def _word(span: DefiningSpan, sharers: Sequence[DefiningSpan]) -> str:
    """`sharers` are other symbols' spans with the same main noun."""
    tokens = list(_tokens(span))
    if tokens and (last := tokens[-1].formula) and [subject.symbol for subject in last.subjects] == [span.symbol]:
        tokens.pop()  # "index set I" is no meaning of I
    if not (text := spell(_trimmed(tokens))):
        return ""
    if span.relation is not Relation.NAME:
        return _count_or_index(span, text)
    if text in english.NUMBER_SORTS and span.symbol.base.islower():
        return english.say("sort_of_number", text)
    if " the " in text and any(each.tokens[-1] == span.tokens[-1] and each.tokens != span.tokens for each in sharers):
        text = f"{text.rpartition(' ')[0]} {english.singular(text.split()[-1])}"  # one of "the hot and cold reservoirs"
    # A bold or capital letter may stand for all "the weights", where w_i stands for one.
    is_collective = not span.symbol.subscript and (span.symbol.style or not span.symbol.base.islower())
    is_definite = span.tokens[0] > 0 and span.sentence.tokens[span.tokens[0] - 1].text.lower() == "the"
    return english.in_singular(text) if sharers or span.symbol.subscript or not (is_collective or is_definite) else text


def _count_or_index(span: DefiningSpan, things: str) -> str:
    opening, _, rest = things.partition(" ")
    if measure := english.MEASURES.get(opening.rpartition("-")[2] if "-" in opening or not rest else ""):
        return english.say("part", measure, english.in_singular(rest)) if rest else measure
    if rest and _ORDINAL.fullmatch(opening):
        return english.say("index", english.in_singular(rest))
    if "-" in opening[:2]:
        return ""  # the k of "k-cells" neither counts nor indexes them
    things = things.removeprefix("of ").removeprefix(english.say("count", ""))
    before = span.sentence.tokens[span.tokens[0] - 1].text
    if span.relation is Relation.INDEX or _ORDINAL.fullmatch(before):
        return english.say("index", english.in_singular(things))
    return english.say("count", things)


def _tokens(span: DefiningSpan) -> Iterator[Token]:
    """The span's tokens, so that they read well without what lies between them."""
    tokens, first = span.sentence.tokens, span.tokens[0]
    is_suffix = first and tokens[first - 1].formula and not tokens[first].space_before  # as in "n-dimensional"
    places = (first - 1, *span.tokens) if is_suffix else span.tokens
    kept = [at for at in places if not (tokens[at].text in _QUOTES or (at < span.head and tokens[at].text in "()"))]
    yield from (tokens[at] for at in kept[:1])
    for previous, at in pairwise(kept):
        if at == previous + 1:
            yield tokens[at]
        elif previous > span.head and _is_foreign(tokens[previous + 1], span):
            return
        elif tokens[at].text != tokens[previous].text:
            yield replace(tokens[at], space_before=tokens[at].text[0].isalnum())


def _is_foreign(token: Token, span: DefiningSpan) -> bool:
    """What follows a formula that was left out would hang in the air."""
    return token.formula is not None and all(each.symbol != span.symbol for each in token.formula.subjects)


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Without an opening "the same", and cut back to a whole phrase where it is too long, points or is unclosed."""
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
