"""Which of a symbol's meanings are one meaning in other words, so that a list of symbols gives it one row."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from mathtips.article import Article
from mathtips.replies.shapes import DefinitionReply, FormulaReply
from mathtips.textrank import english
from mathtips.textrank.terms import Terms

MAX_MEANINGS = 40
"""Only a symbol's most used meanings are compared with each other."""
ENOUGH_TERMS = 3
"""Up to this many, a fuller wording is preferred: "charge density" to "density"."""

_SHAPES = frozenset({"vector", "field", "function", "matrix", "tensor", "value", "operator", "term", "quantity"})


class _Wording(NamedTuple):
    text: str
    terms: frozenset[str]
    head: tuple[str, ...]
    concept: frozenset[str]
    """The terms of the title that it links to."""
    value: str


def listed_wordings(article: Article, formulas: Iterable[FormulaReply]) -> dict[str, dict[str, str]]:
    """For each symbol, each wording that is listed under another, with that other."""
    uses: dict[str, list[DefinitionReply]] = defaultdict(list)
    for formula in formulas:
        for identifier in formula["identifiers"]:
            uses[identifier["symbol"]] += identifier["definitions"][:1]
    terms = Terms(article)
    return {symbol: merged for symbol, definitions in uses.items() if (merged := _merge(definitions, terms))}


def _merge(definitions: list[DefinitionReply], terms: Terms) -> dict[str, str]:
    counts = Counter(definition["text"] for definition in definitions)
    if len(counts) < 2:
        return {}
    own = {each["text"] for each in definitions if each["source"] == "article" and not each["borrowed"]}
    links = {each["text"]: each["link"] for each in definitions if each["link"]}
    values = {each["text"]: each["value"]["text"] for each in definitions if "value" in each}
    most_used = (text for text, _ in counts.most_common(MAX_MEANINGS))
    wordings = [_wording(text, links.get(text, ""), values.get(text, ""), terms) for text in most_used]
    wordings.sort(key=lambda w: (w.text not in own, -counts[w.text] * min(ENOUGH_TERMS, len(w.terms))))
    groups: list[list[_Wording]] = []
    for wording in wordings:
        # It must agree with all of a group, or "density" would join "mass density" to "charge density".
        if group := next((group for group in groups if all(_agree(wording, other) for other in group)), None):
            group.append(wording)
        else:
            groups.append([wording])
    return {other.text: listed.text for listed, *others in groups for other in others}


def _wording(text: str, link: str, value: str, terms: Terms) -> _Wording:
    """The head of "velocity vector of the fluid" is "velocity"."""
    words = text.lower().split()
    phrase = words[:1] + list(takewhile(lambda word: word.isalpha() and word not in english.FUNCTION_WORDS, words[1:]))
    while len(phrase) > 1 and phrase[-1] in _SHAPES:
        phrase.pop()
    head = terms.of_text(phrase[-1])[-1:] if phrase else ()
    telling = terms.of_text(" ".join(word for word in words if word not in _SHAPES or word in phrase))
    return _Wording(text, frozenset(telling or [text.lower()]), head, frozenset(terms.of_text(link)), value)


def _agree(one: _Wording, other: _Wording) -> bool:
    """The same words in any order; or the same head, and they share half their words, a concept or a value."""
    shared = len(one.terms & other.terms)
    is_close = shared == min(len(one.terms), len(other.terms)) or 2 * shared >= len(one.terms | other.terms)
    is_its_name = one.terms == other.concept or other.terms == one.concept  # as the article that it links to has it
    is_one_constant = bool(one.value) and one.value == other.value
    return one.terms == other.terms or (one.head == other.head and (is_close or is_its_name or is_one_constant))
