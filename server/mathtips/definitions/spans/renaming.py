"""A name given in the next sentence: "k is a constant. This constant is called the stiffness"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from mathtips.article import Sentence
from mathtips.definitions import english
from mathtips.definitions.span import DefiningSpan

_OPENING_TOKENS = 8


def renamed(spans: Sequence[DefiningSpan], sentences: Sequence[Sentence]) -> Iterator[DefiningSpan]:
    """A span for each new name, with the score of the span whose noun it takes up."""
    for span in spans:
        for following in sentences[span.place + 1 : span.place + 2]:
            if following.section == span.sentence.section and (name := _name(following, span)):
                yield replace(span, sentence=following, tokens=name, head=name[-1], finder="renaming", wording="")


def _name(sentence: Sentence, earlier: DefiningSpan) -> tuple[int, ...]:
    words = [token.text.lower() for token in sentence.tokens[:_OPENING_TOKENS]]
    verb = next((at for at, word in enumerate(words) if word in english.NAMING_VERBS), None)
    if verb is None or words[0] not in english.BACK_REFERENCES or english.COPULAS.isdisjoint(words[:verb]):
        return ()
    if not english.DENIALS.isdisjoint(words[:verb]):
        return ()
    noun = english.singular(earlier.sentence.tokens[earlier.head].text.lower())
    is_last_said = not any(token.formula for token in earlier.sentence.tokens[earlier.head :])
    if not (noun in words[:verb] or (words[1] in english.COPULAS and is_last_said)):
        return ()
    rest = range(verb + 1, len(sentence.tokens))
    little = list(takewhile(lambda at: sentence.tokens[at].text in ("to", "as", *english.DETERMINERS), rest))
    return tuple(takewhile(lambda at: _is_content(sentence.tokens[at].text), rest[len(little) :]))


def _is_content(word: str) -> bool:
    return word == "'s" or (word[0].isalpha() and word not in english.FUNCTION_WORDS)
