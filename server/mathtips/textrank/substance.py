"""What makes a sentence worth revising from: it defines a term, states a result, or says when one holds."""

from collections.abc import Sequence
from itertools import pairwise

from mathtips.article import Sentence
from mathtips.tagging import Tag
from mathtips.textrank import english
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import word_count
from mathtips.textrank.standalone import lowered

# Each multiplies what a sentence is worth.
DEFINES = 1.5
STATES_RESULT = 1.3
LINKS_A_CONCEPT = 1.5
IS_BRIEF = 0.7

FEW_WORDS = 14

FINITE_VERBS = ("VBZ", "VBP", "VBD", "MD")


def substance(sentence: Sentence, tags: Sequence[Tag], passage: Passage) -> float:
    if not passage.article.is_english:
        return 1
    states_result = sentence.setting == "theorem" or holds_phrase(lowered(sentence), english.RESULT_PHRASES)
    return (
        (DEFINES if defines(sentence, tags, passage) else 1)
        * (STATES_RESULT if states_result else 1)
        * (LINKS_A_CONCEPT if any(token.link for token in sentence.tokens) else 1)
        * (IS_BRIEF if word_count(sentence) < FEW_WORDS else 1)
    )


def defines(sentence: Sentence, tags: Sequence[Tag], passage: Passage) -> bool:
    """It says that something "is called" so, or that a term which the article marks "is a" something."""
    if sentence.setting == "definition" and passage.is_paper:
        return True
    words, verb = lowered(sentence), first_verb(tags)
    says_what = words[verb : verb + 1] in (["is"], ["are"]) and not {"a", "an", "the"}.isdisjoint(
        words[verb : verb + 2]
    )
    is_marked = any(token.emphasised and not token.formula for token in sentence.tokens[:verb])
    return holds_phrase(words, english.DEFINING_PHRASES) or (
        says_what and (is_marked or opens_with_heading(sentence, verb, passage))
    )


def opens_with_heading(sentence: Sentence, verb: int, passage: Passage) -> bool:
    """Whether the words before the verb hold the whole of the title, or of the heading above."""
    terms = set(passage.terms.of_tokens(sentence.tokens[:verb]))
    heading = passage.terms.of_text(passage.lineages[sentence.section][-1].title)
    return any(name and terms.issuperset(name) for name in (heading, passage.subject_terms))


def first_verb(tags: Sequence[Tag]) -> int:
    """The position of the first finite verb, or the sentence's length if it has none."""
    finite = (place for place, tag in enumerate(tags) if tag.penn in FINITE_VERBS)
    return next(finite, len(tags))


def holds_phrase(words: Sequence[str], phrases: frozenset[english.Phrase]) -> bool:
    return not (phrases.isdisjoint(zip(words)) and phrases.isdisjoint(pairwise(words)))
