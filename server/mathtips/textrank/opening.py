"""The sentence of the lead that says what the subject is, or of a paper's abstract that says what it claims."""

from mathtips.article.model import Sentence
from mathtips.textrank import english, standalone
from mathtips.textrank.claims import main_claim
from mathtips.textrank.passage import Passage

SEARCHED = 5
"""An article defines its subject at once, or after a sentence or two of setting."""


def defining_sentence(passage: Passage) -> Sentence | None:
    """The first that names the subject. It may be heavier than the summary's others, as it often holds the formula."""
    if passage.is_paper and (claim := main_claim(passage)):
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


def _introduces_list(sentence: Sentence) -> bool:
    """In "This is a list of constants", "this" is the page itself."""
    return sentence.text.startswith(english.LIST_OPENINGS) and sentence.text.endswith(".")
