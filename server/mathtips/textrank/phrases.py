"""Where a sentence holds a phrase that could name a topic."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from mathtips.article.model import Token
from mathtips.tagging import Tag
from mathtips.textrank import english
from mathtips.textrank.terms import Terms

MAX_TOKENS = 6
MAX_UNTAGGED_TOKENS = 3

Phrase = range
"""Positions among a sentence's tokens."""

_NOUNS = ("NOUN", "PROPN", "X")
_POSSESSIVES = ("'s", "’s", "'", "’")
_BEFORE_PARTICIPLE = {"VBN": ("DET", "ADP", "ADJ", "CCONJ"), "VBG": ("DET", "ADJ", "NOUN")}


def linked_phrases(tokens: Sequence[Token]) -> Iterator[Phrase]:
    """An editor has marked where these begin and end, so "speed of light" stays whole."""
    return _marked(tokens, [token.link for token in tokens])


def emphasised_phrases(tokens: Sequence[Token]) -> Iterator[Phrase]:
    return _marked(tokens, [token.emphasised for token in tokens])


def names_a_thing(phrase: Phrase, tags: Sequence[Tag]) -> bool:
    """Editors also link words such as "locally connected", and the "floating-point" of "floating-point number"."""
    is_modifier = len(phrase) == 1 and any(tag.universal == "NOUN" for tag in tags[phrase.stop : phrase.stop + 1])
    return tags[phrase[-1]].universal in _NOUNS and not is_modifier


def noun_phrases(tokens: Sequence[Token], tags: Sequence[Tag], terms: Terms) -> Iterator[Phrase]:
    """Each longest run of adjectives and nouns, less the vague words that open it."""
    belongs = [_belongs(place, tokens, tags, terms) for place in range(len(tokens))]
    for run in _runs(belongs):
        start, end = run.start, run.stop
        while start < end and (tokens[start].text in _POSSESSIVES or _is_vague_modifier(tokens[start], start)):
            start += 1
        while start < end and not _is_noun(end - 1, tokens, tags):
            end -= 1
        if start < end < len(tokens) and _ends_in_label(tokens, end):
            end += 1
        if 0 < end - start <= MAX_TOKENS:
            yield range(start, end)


def word_sequences(tokens: Sequence[Token], terms: Terms) -> Iterator[Phrase]:
    """For a language without a tagger: every short sequence of words that has no stop word."""
    for run in _runs([_is_content_word(token, terms) for token in tokens]):
        for start in run:
            for end in range(start + 1, min(run.stop, start + MAX_UNTAGGED_TOKENS) + 1):
                yield range(start, end)


def _marked(tokens: Sequence[Token], marks: Sequence[object]) -> Iterator[Phrase]:
    for phrase in _runs(marks):
        if len(phrase) <= MAX_TOKENS and all(_could_be_in_name(tokens[n]) for n in phrase):
            yield phrase


def _could_be_in_name(token: Token) -> bool:
    is_bare_letter = token.formula is not None and token.formula.kind == "plain" and len(token.text) == 1
    return _is_word(token) or token.text in _POSSESSIVES or is_bare_letter


def _runs(flags: Sequence[object]) -> Iterator[range]:
    """Where the same true value repeats."""
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield range(start, end)
        start = end


def _belongs(place: int, tokens: Sequence[Token], tags: Sequence[Tag], terms: Terms) -> bool:
    token, tag = tokens[place], tags[place]
    if token.text in _POSSESSIVES:  # of a name, as in "Ohm's law"
        return place > 0 and not token.space_before and tokens[place - 1].text[0].isupper()
    if place and tokens[place - 1].formula and not token.space_before:  # the "th" of "nth"
        return False
    if not _is_content_word(token, terms) or token.text.lower().rstrip(".") in english.REFERENCE_ABBREVIATIONS:
        return False
    if _is_noun(place, tokens, tags) or tag.universal == "ADJ":
        return True
    if place + 1 == len(tokens) or tags[place + 1].universal not in (*_NOUNS, "ADJ"):
        return False
    is_compound = "-" in token.text or "–" in token.text
    return is_compound or (place > 0 and tags[place - 1].universal in _BEFORE_PARTICIPLE.get(tag.penn, ()))


def _is_noun(place: int, tokens: Sequence[Token], tags: Sequence[Tag]) -> bool:
    """The tagger takes "carbon-14" for a number, and the first word of "vitamin K" for an adjective."""
    is_numbered = "-" in tokens[place].text and tokens[place].text[-1].isdigit()
    is_lettered = tags[place].universal == "ADJ" and place + 1 < len(tokens) and _ends_in_label(tokens, place + 1)
    return tags[place].universal in _NOUNS or is_numbered or is_lettered


def _ends_in_label(tokens: Sequence[Token], place: int) -> bool:
    """As "IEEE 754" and "vitamin K" do. A letter that is set as a formula is a symbol, and no part of a name."""
    token = tokens[place]
    is_symbol = token.formula is not None and token.formula.kind != "plain"
    is_letter = len(token.text) == 1 and token.text.isupper() and token.text != "I" and not is_symbol
    is_initial = tokens[place - 1].text.istitle() and any(later.text == "." for later in tokens[place + 1 : -1][:1])
    return (is_letter and not is_initial) or (tokens[place - 1].text.isupper() and token.text.isdigit())


def _is_vague_modifier(token: Token, place: int) -> bool:
    """A capital inside a sentence marks a name, as in "New Zealand"."""
    return (token.text if place else token.text.lower()) in english.VAGUE_MODIFIERS


def _is_word(token: Token) -> bool:
    return not token.formula and token.text[0].isalnum()


def _is_content_word(token: Token, terms: Terms) -> bool:
    return _is_word(token) and bool(terms.of_text(token.text))
