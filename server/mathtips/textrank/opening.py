"""The sentence of the lead that says what the subject is, or of a paper's abstract that says what it claims."""

from collections.abc import Sequence
from itertools import pairwise

from mathtips.article.model import Sentence
from mathtips.textrank import english, standalone
from mathtips.textrank.passage import Passage

SEARCHED = 5
"""An article defines its subject at once, or after a sentence or two of setting."""
SEARCHED_CLAIMS = 2

_OWN = ("this", "our", "present")
_TOKENS_TO_VERB = 3


def defining_sentence(passage: Passage) -> Sentence | None:
    """The first that names the subject. It may be heavier than the summary's others, as it often holds the formula."""
    if passage.is_paper and (claim := _claim(passage)):
        return claim
    first = [sentence for sentence in passage.lead if sentence.kind == "prose"][:SEARCHED]
    if first and _introduces_list(first[0]):
        return first[0]
    readable = [sentence for sentence in first if standalone.is_self_contained(sentence, passage)]
    subject = set(passage.subject_terms)
    # "Matrix differential equation" may first say what a plain differential equation is.
    for sentence in readable:
        bold = passage.terms.of_tokens(token for token in sentence.tokens if token.emphasised)
        if subject and subject <= (passage.sentence_terms[sentence] if sentence is readable[0] else set(bold)):
            return sentence
    for sentence in readable:
        names_subject = 2 * len(subject & passage.sentence_terms[sentence]) > len(subject)
        if names_subject or any(token.emphasised for token in sentence.tokens):
            return sentence
    return next((sentence for sentence in readable if standalone.stands_alone(sentence, passage)), None)


def _claim(passage: Passage) -> Sentence | None:
    """An abstract opens with its field, and comes to "we show" or "this paper presents" later."""
    claims = [sentence for sentence in passage.lead if _makes_claim(standalone.lowered(sentence))]
    # "We address this problem with…" needs the sentence before it, so a later claim may serve better.
    return min(claims[:SEARCHED_CLAIMS], key=lambda claim: _points_back(standalone.lowered(claim)), default=None)


def _makes_claim(words: Sequence[str]) -> bool:
    speakers = (
        place
        for place, (before, word) in enumerate(pairwise(["", *words]))
        if word in ("we", "i") or (before in _OWN and word in english.PAPER_WORDS)
    )
    return any(
        not english.CLAIMING_VERBS.isdisjoint((word, word.removesuffix("s"), word.removesuffix("es")))
        for place in speakers
        for word in words[place + 1 : place + 1 + _TOKENS_TO_VERB]
    )


def _points_back(words: Sequence[str]) -> bool:
    return any(
        word in english.DEMONSTRATIVES and word != "here" and following not in {"as", *english.PAPER_WORDS}
        for word, following in pairwise(words)
    ) or not {"also", "then", "further", "finally"}.isdisjoint(words[:_TOKENS_TO_VERB])


def _introduces_list(sentence: Sentence) -> bool:
    """In "This is a list of constants", "this" is the page itself."""
    return sentence.text.startswith(english.LIST_OPENINGS) and sentence.text.endswith(".")
