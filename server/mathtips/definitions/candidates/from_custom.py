"""Candidates from outside the article: the conventions, the nearest topics and the namespaces."""

from collections import defaultdict
from collections.abc import Iterator

from mathtips.article import Role, Symbol
from mathtips.definitions.candidates.candidate import Candidate, Mention
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.candidates.from_article import named_by_subscript
from mathtips.definitions.conventions.affinity import Affinity
from mathtips.definitions.conventions.general import conventions_of
from mathtips.definitions.conventions.spelling import plain
from mathtips.definitions.conventions.topics import Entry
from mathtips.definitions.definition import Definition
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.families import SAME, Derivation, derivations, family_of

_MAX_OF_TOPICS = 4
_WEAKEST_SHARE = 0.15
_DERIVED_SHARE = _OTHER_USE_SHARE = 0.4


def convention_candidates(mention: Mention, context: Context) -> Iterator[Candidate]:
    symbol = mention.symbol
    # ℝ_+ and 𝔼_x are still the real numbers and an expected value.
    symbol = Symbol(symbol.base) if "double-struck" in symbol.style else symbol
    relative = symbol if conventions_of(symbol) else Symbol(family_of(symbol))
    if not (conventions := conventions_of(relative)):
        return
    beside = {each.symbol.letter for each in mention.formula.identifiers if each is not mention.identifier}
    roles = _roles_in_sentence(mention) if mention.formula.is_symbol else mention.identifier.roles
    ways = [SAME] if relative is symbol else _ways(plain(symbol), relative, context)
    for convention in (each for each in conventions if each.fits(roles, beside, context.concordance)):
        # π_1 is no kind of pi, though t′ is a time.
        for way in (way for way in ways if way is SAME or not convention.is_universal):
            definition = Definition(way.say(convention.meaning), 0, "convention", convention.link)
            origin = "universal" if convention.is_universal else "convention"
            yield Candidate(definition, origin, way.kind, 1 if way is SAME else _DERIVED_SHARE)


def topic_candidates(symbol: Symbol, is_function: bool, section: int, context: Context) -> list[Candidate]:
    """Each of the nearest topics votes for its meanings, by its affinity. The strongest vote names the topic."""
    votes: dict[frozenset[str], list[tuple[float, str, str, Affinity]]] = defaultdict(list)
    nearest, family = context.affinities.of(section), family_of(symbol)
    for affinity, entry in ((each, entry) for each in nearest for entry in each.topic.by_family.get(family, ())):
        vote = affinity.strength / nearest[0].strength
        vote *= 1 if entry.is_function == is_function else _OTHER_USE_SHARE
        if (symbol, entry) not in context.customs:
            context.customs[symbol, entry] = _wordings(symbol, entry, context)
        for text, kind in context.customs[symbol, entry].items():
            votes[noun_phrase(text).words].append(
                (vote * (1 if kind == SAME.kind else _DERIVED_SHARE), text, kind, affinity)
            )
    found = []
    for cast in votes.values():
        cast.sort(key=lambda vote: -vote[0])
        _, text, kind, affinity = cast[0]
        strength = sum(vote[0] / 2**rank for rank, vote in enumerate(cast)) / 2
        definition = Definition(text, 0, "convention", topic=affinity.topic.name)
        found.append(Candidate(definition, "topic", kind, strength, topics=[vote[-1] for vote in cast]))
    found.sort(key=lambda candidate: -candidate.strength)
    return [each for each in found[:_MAX_OF_TOPICS] if each.strength >= _WEAKEST_SHARE * found[0].strength]


def _wordings(symbol: Symbol, entry: Entry, context: Context) -> dict[str, str]:
    """What a topic's entry may make of the symbol, each with the kind of derivation that first gives it."""
    wordings = {way.kind: way.say(entry.meaning) for way in _ways(plain(symbol), entry.symbol, context)}
    if wordings and SAME.kind not in wordings and (compound := named_by_subscript(symbol, entry.meaning, context)):
        wordings["compound"] = compound
    return {text: kind for kind, text in reversed(wordings.items())}


def namespace_candidates(symbol: Symbol, context: Context) -> Iterator[Candidate]:
    # A universal convention knows the context that it needs, which a namespace does not.
    universal = {convention.meaning for convention in conventions_of(symbol) if convention.is_universal}
    for offer in (offer for offer in context.offers.get(str(symbol), ()) if offer.text not in universal):
        definition = Definition(offer.text, 0, "namespace", offer.link, articles=offer.articles)
        yield Candidate(definition, "namespace", "namespace", offer.agreement, offer=offer)


def _ways(symbol: Symbol, relative: Symbol, context: Context) -> list[Derivation]:
    return [way for way in derivations(symbol, relative) if not way.cues or context.concordance.has_any(way.cues)]


def _roles_in_sentence(mention: Mention) -> frozenset[Role]:
    """A letter that stands alone in prose is what the formulas beside it make it: the i of "aᵢ lies in row i"."""
    uses = (identifier for formula in mention.sentence.formulas for identifier in formula.identifiers)
    return frozenset(role for use in uses if use.symbol == mention.symbol for role in use.roles)
