"""Candidates in the article's words: the symbol's own spans, its family's, its formulas' shapes, and phrases nearby."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mathtips.article import Sentence, Symbol
from mathtips.definitions import english
from mathtips.definitions.candidates.candidate import Candidate, Mention
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.definition import Definition
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.families import derivations, family_of, is_index, reindexed
from mathtips.definitions.paper.units import noun_phrases
from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.index import Held
from mathtips.definitions.spans.shapes import DECLARATIONS

_MAX_OWN, _MAX_OF_RELATIVE, _MAX_OF_FAMILY, _MAX_SHAPES, _MAX_NEARBY = 4, 2, 4, 3, 2
_WEAKEST_SHARE = 0.2
"""A meaning with less than this share of the best one's hold is not worth weighing."""
_UNEXPLAINED = 0.3
_SHAPE_REACH = 12  # sentences


def own_candidates(symbol: Symbol, sentence: Sentence, context: Context) -> list[Candidate]:
    found = []
    meanings = _by_meaning(context.spans.at(symbol, sentence), _MAX_OWN)
    for spans in (each for each in meanings if not _narrows_later(each[0].span, meanings[0][0].span, sentence)):
        hold, span = spans[0]
        found.append(Candidate(_quoting(span), "own", span.finder, hold, spans))
        # Where the xᵢ are "a sequence of states", one xᵢ is a state.
        if is_index(symbol.subscript) and (part := english.one_of(span.wording)):
            found.append(Candidate(Definition(part, 0, phrase=span.phrase), "own", "part", hold, spans))
    return found


def _narrows_later(span: DefiningSpan, firmest: DefiningSpan, here: Sentence) -> bool:
    """A later section's "reduced mass" says nothing of what this section calls the "mass"."""
    narrow, broad = noun_phrase(span.wording), noun_phrase(firmest.wording)
    is_later = span.sentence.section > here.section == firmest.sentence.section
    return is_later and narrow.head == broad.head and broad.words < narrow.words and not broad.is_vague


def family_candidates(symbol: Symbol, sentence: Sentence, context: Context) -> list[Candidate]:
    found = []
    for relative in (each for each in context.families.get(family_of(symbol), ()) if each != symbol):
        ways = [way for way in derivations(symbol, relative) if not way.cues or context.concordance.has_any(way.cues)]
        for spans in _by_meaning(context.spans.at(relative, sentence), _MAX_OF_RELATIVE) if ways else ():
            hold, span = spans[0]
            meaning = reindexed(span.wording, relative, symbol)
            meaning = english.in_singular(meaning) if symbol.subscript or symbol.superscript else meaning
            wordings = {way.kind: way.say(meaning) for way in ways}
            if compound := named_by_subscript(symbol, meaning, context):
                wordings["compound"] = compound
            for text, kind in {text: kind for kind, text in reversed(wordings.items())}.items():
                definition = _quoting(span)._replace(text=text, borrowed=True)
                found.append(Candidate(definition, "family", kind, hold, spans))
    found.sort(key=lambda candidate: -candidate.strength)
    return found[:_MAX_OF_FAMILY]


def neighbour_candidates(symbol: Symbol, sentence: Sentence, context: Context) -> list[Candidate]:
    """Letters run on: where "P and Q are statements", R is likely one too."""
    if len(symbol.base) > 1 or any(hold >= _UNEXPLAINED for hold, _ in context.spans.at(symbol, sentence)[:1]):
        return []
    neighbours = (Symbol(chr(ord(symbol.base) + step)) for step in (-1, 1, -2))
    firmest = (spans[0] for each in neighbours if (spans := context.spans.at(each, sentence)))
    listed = [held for held in firmest if held.span.is_shared]
    return [
        Candidate(_quoting(held.span)._replace(borrowed=True), "family", "neighbour", held.hold / 2, [held])
        for held in sorted(listed, key=lambda held: -held.hold)[:1]
    ]


def named_by_subscript(symbol: Symbol, meaning: str, context: Context) -> str | None:
    """If v is a speed, and the article speaks of an "escape speed", that may be v_e."""
    label, core = symbol.subscript.lower().rstrip("."), english.content_words(noun_phrase(meaning).core)
    if not (label.isalpha() and label.isascii()) or label in "ijkn":
        return None
    for start in range(len(core))[-2:]:
        for words, _ in context.concordance.modifiers(core[start]).most_common():
            if _abbreviates(label, words) and words[0] not in core:
                return " ".join([symbol.subscript if words == (label,) else " ".join(words), *core[start:]])
    return None


def _abbreviates(label: str, words: Sequence[str]) -> bool:
    return words[0].startswith(label) if len(words) == 1 else label == "".join(word[0] for word in words)


def shape_candidates(mention: Mention, context: Context) -> Iterator[Candidate]:
    """A declaration holds on through its section, and any other shape for a few sentences."""
    sentence = mention.sentence
    near = [
        held._replace(hold=held.hold if _formula_of(held.span) is mention.formula else held.hold / 2)
        for held in context.shapes.at(mention.symbol, sentence)
        if held.span.sentence.section == sentence.section
        and (abs(sentence.index - held.span.place) <= _SHAPE_REACH or held.span.finder in DECLARATIONS)
    ]
    for spans in _by_meaning(sorted(near, key=lambda held: -held.hold), _MAX_SHAPES):
        hold, span = spans[0]
        definition = _quoting(span) if span.finder in DECLARATIONS else Definition(span.wording, 0, "convention")
        yield Candidate(definition, "shape", span.finder, hold, spans)


def nearby_candidates(symbol: Symbol, sentence: Sentence, context: Context) -> list[Candidate]:
    """Phrases of the formula's own sentence that suit the letter, though the sentence does not join the two."""
    if sentence not in context.remembered:
        phrases = noun_phrases(sentence, context.tagged.tags([sentence])[0])
        definitions = (Definition(english.in_singular(each.text), 0, phrase=each, borrowed=True) for each in phrases)
        context.remembered[sentence] = [Candidate(each, "nearby", "nearby", 0) for each in definitions]
    letter = family_of(symbol)
    popularity = {each: context.topics.popularity(letter, each.phrase.gist) for each in context.remembered[sentence]}
    return sorted(filter(popularity.get, popularity), key=lambda each: -popularity[each])[:_MAX_NEARBY]


def _by_meaning(spans: Sequence[Held], most: int) -> list[list[Held]]:
    """The spans, firmest first, in groups that have the same words."""
    groups = defaultdict(list)
    for held in spans:
        if held.hold >= _WEAKEST_SHARE * spans[0].hold:
            groups[noun_phrase(held.span.wording).words].append(held)
    return list(groups.values())[:most]


def _formula_of(span: DefiningSpan) -> object:
    return span.sentence.tokens[span.head].formula


def _quoting(span: DefiningSpan) -> Definition:
    """A link counts if it covers the main noun, and is not to something larger of which the span is a part."""
    tokens = span.sentence.tokens
    link = tokens[span.head].link
    is_cut = any(0 <= at < len(tokens) and tokens[at].link == link for at in (span.tokens[0] - 1, span.tokens[-1] + 1))
    is_name = span.relation == "name" and not tokens[span.head].formula
    return Definition(span.wording, 0, "article", link if is_name and not is_cut else None, span.phrase)
