"""Definitions that need no English grammar: a "symbol — phrase" list or table, and the universal conventions."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from mathtips.article import Article, Formula, Identifier, Role, Sentence, Symbol, Token
from mathtips.definitions import english
from mathtips.definitions.concordance import Concordance
from mathtips.definitions.conventions.general import conventions_of
from mathtips.definitions.definition import Definition, Definitions, Phrase

# No labels exist in these languages, so this is a nominal score and not a measured probability.
_SCORE = 0.75
_MAX_WORDS = 9
_BOUND = {
    Role.SUMMATION_INDEX: "summation_index",
    Role.PRODUCT_INDEX: "product_index",
    Role.INTEGRATED_OUT: "integration_variable",
}
_DASHES = frozenset("—–-−")
_SIGNS = _DASHES | {":", "=", "："}
_CLAUSE_ENDS = frozenset(",;.:(،؛，；。（") | _SIGNS


def read_glossary(article: Article) -> Definitions:
    entries: dict[Symbol, list[Phrase]] = defaultdict(list)
    for sentence in article.sentences:
        for symbol, phrase in _entries(sentence):
            entries[symbol].append(phrase)
    concordance = Concordance(article)
    return {
        identifier: _define(identifier, formula, sentence, entries.get(identifier.symbol, []), concordance)
        for sentence in article.sentences
        for formula in sentence.formulas
        for identifier in formula.identifiers
    }


def _define(
    identifier: Identifier, formula: Formula, sentence: Sentence, entries: list[Phrase], concordance: Concordance
) -> list[Definition]:
    if bound := next((wording for role, wording in _BOUND.items() if role in identifier.roles), None):
        return [Definition(english.say(bound), _SCORE, "convention")]
    position = bisect_right(entries, sentence.index, key=lambda phrase: phrase.sentence.index)
    nearest = entries[max(0, position - 1) : position + 1]
    # Without grammar we cannot see a letter get a new meaning, so only the lead's entries leave their section.
    for phrase in (*(p for p in nearest if p.sentence.section == sentence.section), *nearest[:1]):
        if phrase.sentence.section in (0, sentence.section):
            return [
                Definition(phrase.text, _SCORE, link=phrase.tokens[0].link or phrase.tokens[-1].link, phrase=phrase)
            ]
    if entries:
        return []
    universal = (convention for convention in conventions_of(identifier.symbol) if convention.is_universal)
    # The conventions' links are titles on the English wiki, so they are left off.
    beside = {other.symbol.letter for other in formula.identifiers if other is not identifier}
    fitting = [convention for convention in universal if convention.fits(identifier.roles, beside, concordance)]
    return [Definition(convention.meaning, _SCORE, "convention") for convention in fitting[:1]]


def _entries(sentence: Sentence) -> Iterator[tuple[Symbol, Phrase]]:
    tokens = sentence.tokens
    for position, (token, following) in enumerate(pairwise(tokens)):
        if not (token.formula and token.formula.is_symbol):
            continue
        opens_line = position == 0 or token.starts_line
        if sentence.kind == "row" and position == 0 and following.starts_line:
            start = position + 1
        elif following.text in (_SIGNS if opens_line else _DASHES) and following.space_before | opens_line:
            start = position + 2
        else:
            continue
        end = next((at for at in range(start + 1, len(tokens)) if _ends_phrase(tokens[at])), len(tokens))
        if 0 < end - start <= _MAX_WORDS and tokens[start].text[0].isalpha() and not tokens[start].formula:
            yield token.formula.subjects[0].symbol, Phrase(sentence, start, end)


def _ends_phrase(token: Token) -> bool:
    return token.starts_line or token.text in _CLAUSE_ENDS
