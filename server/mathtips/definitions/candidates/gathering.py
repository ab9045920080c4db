"""A mention's candidates from every origin."""

from collections.abc import Callable, Iterable, Sequence

from mathtips.article import Role
from mathtips.definitions import english
from mathtips.definitions.candidates.candidate import ORIGINS, Candidate, Mention
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.candidates.from_article import (
    family_candidates,
    nearby_candidates,
    neighbour_candidates,
    own_candidates,
    shape_candidates,
)
from mathtips.definitions.candidates.from_custom import convention_candidates, namespace_candidates, topic_candidates

_BOUND_INDEX = frozenset({Role.SUMMATION_INDEX, Role.PRODUCT_INDEX})
_UNCOUNTED_QUANTITIES = english.QUANTITIES - english.COUNTING_NOUNS
_FIRM_HOLD = 0.45
_DECISIVE_HOLD = 0.75
"""Where the article defines a symbol this firmly, other origins only count as evidence. That saves much time."""
_ALWAYS_WEIGHED = ("own", "shape", "universal")


def gather(mention: Mention, context: Context) -> list[Candidate]:
    """In order of preference, with repeats: two origins that agree are evidence for each other."""
    symbol, sentence, is_function = mention.symbol, mention.sentence, Role.FUNCTION in mention.identifier.roles

    def once(find: Callable[..., Iterable[Candidate]], *arguments: object) -> list[Candidate]:
        if (key := (find, *arguments)) not in context.remembered:
            context.remembered[key] = list(find(*arguments, context))
        return context.remembered[key]

    found = [
        *once(own_candidates, symbol, sentence),
        *once(family_candidates, symbol, sentence),
        *once(neighbour_candidates, symbol, sentence),
        *shape_candidates(mention, context),
        *convention_candidates(mention, context),
        *once(topic_candidates, symbol, is_function, sentence.section),
        *once(namespace_candidates, symbol),
        *once(nearby_candidates, symbol, sentence),
    ]
    if not _BOUND_INDEX.isdisjoint(mention.identifier.roles):
        found = [each for each in found if _may_name_index(each, mention)]
    if denied := context.denied.get((symbol, sentence.section)):
        found = [each for each in found if each.origin == "own" or each.phrase.head not in denied]
    return sorted(found, key=lambda candidate: ORIGINS.index(candidate.origin))


def _may_name_index(candidate: Candidate, mention: Mention) -> bool:
    """A sum's index lives only in its formula. It counts things, and is not the "stiffness" of another sentence."""
    is_from_elsewhere = bool(candidate.spans) and candidate.spans[0].span.sentence is not mention.sentence
    return not (is_from_elsewhere and candidate.phrase.head in _UNCOUNTED_QUANTITIES)


def distinct(candidates: Sequence[Candidate]) -> list[Candidate]:
    """One candidate for each meaning. A convention's "mass" is a repeat of the article's firm "mass of the cart"."""
    firm = [each.phrase for each in candidates if each.origin == "own" and each.strength >= _FIRM_HOLD]
    is_settled = any(each.origin == "own" and each.strength >= _DECISIVE_HOLD for each in candidates)
    kept: dict[frozenset[str], Candidate] = {}
    for candidate in (each for each in candidates if not is_settled or each.origin in _ALWAYS_WEIGHED):
        phrase = candidate.phrase
        if candidate.origin == "own" or not any(phrase.head == own.head and phrase.words < own.words for own in firm):
            kept.setdefault(phrase.words, candidate)
    return list(kept.values())
