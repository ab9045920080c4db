"""Measures how a candidate's span stands to a mention: the `OfSpan` features."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from math import nan
from typing import NamedTuple

from mathtips.article import Formula, Role, Sentence, Symbol
from mathtips.definitions import english
from mathtips.definitions.candidates.candidate import Candidate, Mention
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.paper import mlp
from mathtips.definitions.ranking.features import OfSpan
from mathtips.definitions.span import DefiningSpan, Relation

_FIRM = 0.5
_MAX_USES_ON_THE_WAY = 50
_OPENING_TOKENS = 4
_NO_SPAN = (nan,) * len(OfSpan._fields)


def subscript_varies(symbol: Symbol, formula: Formula) -> bool:
    return any(each.symbol.letter in symbol.subscript for each in formula.identifiers if Role.SUBSCRIPT in each.roles)


class History(NamedTuple):
    """What a whole article says of one symbol."""

    gists: Counter[str]
    first_gist: str
    meanings: int


class _Source(NamedTuple):
    """What a span's own sentence shows."""

    formula: Formula
    """The one with the symbol that is nearest to the span."""
    is_function: bool
    roles: frozenset[Role]
    """The symbol's, in this sentence and those around it."""
    letters: frozenset[str]
    mlp_score: float
    is_aside: bool
    is_indefinite: bool
    is_noun: bool
    of_subject: int
    best_other: float
    best_claim: float
    claim_is_subject: bool
    tokens_away: int
    varies: bool


class SpanMeasurer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._histories: dict[Symbol, History] = {}
        self._sources: dict[DefiningSpan, _Source] = {}
        self._by_noun: dict[tuple[Sentence, int], list[DefiningSpan]] = defaultdict(list)
        for span in chain.from_iterable(context.spans.by_symbol.values()):
            self._by_noun[span.sentence, span.head].append(span)

    def history(self, symbol: Symbol) -> History:
        if symbol not in self._histories:
            spans = self._context.spans.by_symbol.get(symbol, ())
            firm = [noun_phrase(span.wording).gist for span in spans if span.score >= _FIRM]
            gists = Counter(noun_phrase(span.wording).gist for span in spans)
            self._histories[symbol] = History(gists, firm[0] if firm else "", len(set(firm)))
        return self._histories[symbol]

    def measure(self, mention: Mention, candidate: Candidate, letters: set[str]) -> Sequence[float]:
        """`letters` are those of the mention's formula."""
        if not candidate.spans:
            return _NO_SPAN
        (hold, span), here = candidate.spans[0], mention.sentence
        source = self._sources.get(span) or self._sources.setdefault(span, self._source(span))
        there, phrase = span.sentence, noun_phrase(span.wording)
        low, high = sorted((span.place, here.index))
        redefined = [0.0, 0.0]
        for _, other in self._context.spans.at(span.symbol, here) if low < high else ():
            is_between = low <= other.place <= high and other.sentence is not there
            if is_between and not phrase.agrees_with(rival := noun_phrase(other.wording)):
                redefined[rival.is_vague] = max(redefined[rival.is_vague], other.score)
        roles = mention.identifier.roles
        is_application = source.is_function and source.formula.is_symbol
        return OfSpan(
            hold=hold,
            score=span.score,
            repeated_score=mlp.repeated_evidence(held.span.score for held in candidate.spans),
            spans=len(candidate.spans),
            mlp_score=source.mlp_score,
            is_first_said=self.history(span.symbol).first_gist == phrase.gist,
            is_linked=candidate.definition.link is not None,
            is_count_or_index=span.relation is not Relation.NAME,
            is_indefinite=source.is_indefinite,
            is_shared=span.is_shared,
            is_noun=source.is_noun,
            of_subject=source.of_subject,
            of_statement=source.formula.is_statement,
            best_of_sentence=source.best_other,
            best_claim=source.best_claim,
            claim_is_subject=source.claim_is_subject,
            tokens_away=source.tokens_away,
            has_gap=span.tokens[-1] - span.tokens[0] >= len(span.tokens),
            relative_varies=source.varies,
            names_application=source.formula.text in mention.formula.text if is_application else nan,
            gap=here.index - span.place,
            score_in_sentence=max(
                (held.span.score for held in candidate.spans if held.span.sentence is here), default=0
            ),
            in_formula=source.formula is mention.formula,
            sections_apart=here.section - there.section,
            in_paragraph=here.block == there.block,
            in_lead=there.section == 0,
            in_aside=source.is_aside,
            in_notation=there.setting == "notation",
            redefined_between=redefined[False],
            vaguely_redefined_between=redefined[True],
            longest_disuse=self._longest_disuse(span.symbol, low, high),
            same_use=(Role.FUNCTION in mention.identifier.roles) - source.is_function,
            shared_roles=len(roles & source.roles) / len(roles) if roles else nan,
            shared_letters=(len(letters & source.letters) - 1) / (len(letters) - 1) if len(letters) > 1 else nan,
        )

    def _longest_disuse(self, symbol: Symbol, low: int, high: int) -> int:
        places = self._context.usage[symbol].places
        start, end = bisect_right(places, low), bisect_left(places, high)
        on_the_way = places[start : min(end, start + _MAX_USES_ON_THE_WAY)]
        stops = [low, *on_the_way, high] if end - start <= _MAX_USES_ON_THE_WAY else on_the_way
        return max(map(int.__sub__, stops[1:], stops))

    def _source(self, span: DefiningSpan) -> _Source:
        # A name given in the next sentence is measured from the sentence that has the symbol.
        sentence = self._context.article.sentences[span.place - (span.finder == "renaming")]
        uses = [
            (span.head - at, formula, identifier)
            for at, token in enumerate(sentence.tokens)
            if (formula := token.formula)
            for identifier in formula.identifiers
        ]
        distance, formula, identifier = min(
            (use for use in uses if use[2].symbol == span.symbol), key=lambda use: abs(use[0])
        )
        claims = (each for each in self._by_noun[span.sentence, span.head] if each.symbol.letter != span.symbol.letter)
        claim = max(claims, key=lambda each: each.score, default=None)
        gists, places = self.history(span.symbol).gists, self._context.usage[span.symbol].places
        frequency = gists[noun_phrase(span.wording).gist] / max(gists.values(), default=1)
        number = len(set(places[: min(bisect_right(places, span.place), _MAX_USES_ON_THE_WAY)]))
        opening = (token.text.lower() for token in span.sentence.tokens[:_OPENING_TOKENS])
        around = self._context.article.sentences[max(0, span.place - 1) : span.place + 3]
        identifiers = (each for near in around for found in near.formulas for each in found.identifiers)
        subject = next((each for each in formula.subjects if each.symbol == span.symbol), None)
        others = (other for _, other in self._context.spans.at(span.symbol, sentence) if other is not span)
        return _Source(
            formula,
            roles=frozenset(role for each in identifiers if each.symbol == span.symbol for role in each.roles),
            is_noun=span.finder == "reader" and self._context.tagged.tags([sentence])[0][span.head].universal == "NOUN",
            best_claim=claim.score if claim else 0,
            claim_is_subject=any(claim and each.symbol == claim.symbol for each in formula.subjects),
            tokens_away=distance,
            of_subject=bool(subject) + bool(subject and subject.component),
            best_other=max((other.score for other in others if other.sentence is sentence), default=0),
            varies=subscript_varies(span.symbol, formula),
            is_function=Role.FUNCTION in identifier.roles,
            letters=frozenset(use[2].symbol.letter for use in uses),
            mlp_score=mlp.score(max(1, abs(distance)), number, frequency),
            is_aside=sentence.kind in ("caption", "note") or not english.EXAMPLE_MARKERS.isdisjoint(opening),
            is_indefinite=span.sentence.tokens[span.tokens[0] - 1].text.lower() in ("a", "an"),
        )
