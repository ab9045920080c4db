"""Measures the features of a formula's candidates."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import nan
from typing import NamedTuple

from mathtips.article import Role, Symbol
from mathtips.definitions import english
from mathtips.definitions.candidates.candidate import ORIGINS, Candidate, Mention
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.candidates.gathering import distinct, gather
from mathtips.definitions.conventions.topics import Look
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.families import family_of
from mathtips.definitions.ranking.features import ROLES, Features, OfCustom, OfMention, OfRivals, OfWording, Texts
from mathtips.definitions.ranking.measuring_spans import SpanMeasurer, subscript_varies

_PHYSICAL_FIELDS = ("physics", "chemistry", "engineering", "earth-and-space")
_ORIGIN_NUMBERS = {origin: number for number, origin in enumerate(ORIGINS)}
_NO_TOPIC, _NO_NAMESPACE = (nan,) * 8, (nan,) * 2


class Case(NamedTuple):
    """A mention's candidates, each with its features."""

    mention: Mention
    candidates: Sequence[Candidate]
    features: Sequence[Features]


class Measurer:
    """For one article."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._spans = SpanMeasurer(context)
        self._title = frozenset(english.content_words(context.article.title))
        self._wordings: dict[tuple[Symbol, str], OfWording] = {}
        self._headings = [frozenset(english.content_words(section.title)) for section in context.article.sections]

    def cases(self, mentions: Sequence[Mention]) -> Iterator[Case]:
        """`mentions` are those of one formula."""
        gathered = [gather(mention, self._context) for mention in mentions]
        letters = {mention.symbol.letter for mention in mentions}
        taken: dict[str, list[tuple[str, float]]] = {}
        for mention, found in zip(mentions, gathered, strict=True):
            for best in (each for each in found[:1] if each.origin == "own"):
                taken.setdefault(best.phrase.gist, []).append((mention.symbol.letter, best.strength))
        for mention, found in zip(mentions, gathered, strict=True):
            candidates, letter = distinct(found), mention.symbol.letter
            of_mention = (*self._of_mention(mention, len(candidates)), *_role_flags(mention.identifier.roles))
            features = []
            for each in candidates:
                rivals = (hold for other, hold in taken.get(each.phrase.gist, ())[:4] if other != letter)
                numbers = (
                    *of_mention,
                    *self._of_wording(mention.symbol, each.definition.text),
                    *self._spans.measure(mention, each, letters),
                    *self._among_rivals(mention, each, found, letters, max(rivals, default=0)),
                )
                texts = _texts(letter, mention.identifier.roles, each.origin, each.detail, each.definition.text)
                features.append(Features(numbers, texts))
            yield Case(mention, candidates, features)

    def _of_mention(self, mention: Mention, candidates: int) -> OfMention:
        symbol, formula, context = mention.symbol, mention.formula, self._context
        roles, uses = context.usage[symbol].roles, len(context.usage[symbol].places)
        held, section = context.spans.at(symbol, mention.sentence), mention.sentence.section
        nearest = context.affinities.of(section)[:1]
        return OfMention(
            uses=uses,
            index_share=(roles[Role.SUBSCRIPT] + roles[Role.UPPER_INDEX]) / uses,
            function_share=roles[Role.FUNCTION] / uses,
            variable_share=(roles[Role.DERIVATIVE_VARIABLE] + roles[Role.ARGUMENT]) / uses,
            is_subject=any(subject.symbol == symbol for subject in formula.subjects),
            is_display=formula.display,
            symbols_in_formula=len(formula.identifiers),
            subscript_length=len(symbol.subscript),
            subscript_varies=subscript_varies(symbol, formula),
            has_superscript=bool(symbol.superscript),
            is_decorated=bool(symbol.accents or symbol.primes),
            is_styled=bool(symbol.style),
            is_capital=symbol.letter[0].isupper(),
            is_greek=not symbol.letter.isascii(),
            own_hold=held[0].hold if held else 0,
            own_score_here=max((span.score for _, span in held if span.sentence is mention.sentence), default=0),
            own_score_in_section=max((span.score for _, span in held if span.sentence.section == section), default=0),
            own_meanings=self._spans.history(symbol).meanings,
            candidates=candidates,
            article_sentences=len(context.article.sentences),
            top_affinity=nearest[0].strength if nearest else 0,
            is_physical=any(each.topic.field in _PHYSICAL_FIELDS for each in nearest),
        )

    def _of_wording(self, symbol: Symbol, text: str) -> OfWording:
        if known := self._wordings.get((symbol, text)):
            return known
        phrase, context, label = noun_phrase(text), self._context, symbol.subscript.lower()
        initial, initials = english.initial(family_of(symbol)), {word[0] for word in phrase.words}
        usage, with_noun = context.usage[symbol], context.concordance.places.get(phrase.head, ())
        look = Look.of(symbol, 2 * usage.roles[Role.FUNCTION] > len(usage.places))
        together = len(usage.sentences.intersection(with_noun))
        self._wordings[symbol, text] = measured = OfWording(
            words=len(phrase.words),
            is_vague=phrase.is_vague,
            is_quantity=phrase.head in english.QUANTITIES,
            is_generic=phrase.head in english.GENERIC_NOUNS,
            is_discourse=phrase.head in english.DISCOURSE_NOUNS,
            is_relational=phrase.head in english.RELATIONAL_NOUNS,
            is_name=text[0].isupper(),
            has_symbol=any(len(word) == 1 for word in phrase.words),
            head_has_initial=phrase.head[:1] == initial,
            word_has_initial=initial in initials,
            word_has_subscript=label[0] in initials if label.isalpha() else nan,
            letter_popularity=context.topics.popularity(family_of(symbol), phrase.gist),
            letter_share=context.topics.letter_share(family_of(symbol), phrase.gist),
            look_share=context.topics.look_share(look, phrase.head),
            share_of_sentences=len(context.concordance.together(phrase.words)) / len(context.article.sentences),
            share_beside_symbol=together / (1 + len(usage.sentences)),
            share_beside_noun=together / (1 + len(with_noun)),
            share_in_article=sum(word in context.concordance.places for word in phrase.words)
            / max(1, len(phrase.words)),
            share_in_title=len(phrase.words & self._title) / max(1, len(phrase.words)),
        )
        return measured

    def _among_rivals(
        self, mention: Mention, candidate: Candidate, everyone: Sequence[Candidate], letters: set[str], taken: float
    ) -> tuple[float, ...]:
        """`OfCustom`, `OfRivals`, and the strongest agreeing and opposing candidate of each origin."""
        agreeing, opposing = [0.0] * len(ORIGINS), [0.0] * len(ORIGINS)
        phrase, topical, offer, fuller, rank = candidate.phrase, None, candidate.offer, 0.0, 0
        for other in everyone:
            if other is candidate:
                topical = topical or (other if other.topics else None)
                continue
            agrees, strength = other.phrase is phrase or phrase.agrees_with(other.phrase), other.strength
            strongest, origin = agreeing if agrees else opposing, _ORIGIN_NUMBERS[other.origin]
            if (strength or 1) > strongest[origin]:
                strongest[origin] = strength or 1
            if other.origin == candidate.origin and strength > candidate.strength:
                rank += 1
            if agrees:
                topical, offer = topical or (other if other.topics else None), offer or other.offer
                if strength > fuller and other.spans and phrase.words < other.phrase.words:
                    fuller = strength
        of_custom = OfCustom(
            *(self._of_topic(topical, letters - {mention.symbol.letter}) if topical else _NO_TOPIC),
            *((offer.closeness, len(offer.articles)) if offer else _NO_NAMESPACE),
        )
        concordance, here = self._context.concordance, mention.sentence
        of_rivals = OfRivals(
            origin=_ORIGIN_NUMBERS[candidate.origin],
            strength=candidate.strength,
            words_distance=concordance.distance(phrase.words, here.index),
            noun_distance=concordance.distance(frozenset({phrase.head}), here.index),
            share_in_heading=len(phrase.words & self._headings[here.section]) / max(1, len(phrase.words)),
            rank_in_origin=rank,
            fuller_rival=fuller,
            taken_in_formula=taken,
        )
        return (*of_custom, *of_rivals, *agreeing, *opposing)

    def _of_topic(self, candidate: Candidate, other_letters: set[str]) -> tuple[float, ...]:
        best = candidate.topics[0]
        known = len(other_letters & best.topic.letters) / len(other_letters) if other_letters else nan
        return (
            best.rank,
            best.by_words,
            best.by_symbols,
            best.agreements,
            best.disagreements,
            known,
            len(candidate.topics),
            best.in_section,
        )


@lru_cache(maxsize=500)
def _role_flags(roles: frozenset[Role]) -> tuple[bool, ...]:
    return tuple(role in roles for role in ROLES)


@lru_cache(maxsize=4_000)
def _texts(letter: str, roles: frozenset[Role], origin: str, detail: str, text: str) -> Texts:
    phrase, kind = noun_phrase(text), f"{origin} {detail}"
    return Texts(
        kind=kind,
        letter=letter,
        head=phrase.head,
        first_word=text.lower().split()[0] if len(phrase.words) > 1 else "",
        letter_and_gist=f"{letter} {phrase.gist}",
        kind_and_letter=f"{kind} {letter}",
        kind_and_head=f"{kind} {phrase.head}",
        kind_and_roles=" ".join([kind, *sorted(roles)]),
        custom="" if origin in ("own", "family") else f"{letter} {text}",
    )
