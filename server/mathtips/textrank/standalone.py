"""Whether a sentence can be understood away from its place on the page. These checks need no tagger."""

import re
import tomllib
from collections.abc import Sequence
from importlib.resources import files
from itertools import pairwise

from mathtips.article.model import Article, Sentence, Token
from mathtips.textrank import english
from mathtips.textrank.passage import Lineage, Passage, is_under
from mathtips.textrank.results import word_count

MIN_WORDS = 3
MAX_WORDS = 90
# In characters.
MAX_FORMULA = 60
MAX_DEFINING_FORMULA = 120
MAX_DEFINING_SENTENCE = 700

_OPENERS = tomllib.loads(files("mathtips.textrank").joinpath("openers.toml").read_text("utf-8"))
_BACKWARD_WORDS = english.DEMONSTRATIVES | english.PRONOUNS | english.CONNECTIVES
_OBJECT_OPENERS = ("its", "his", "this")
_LONGEST_OPENER = max(map(len, english.CONTINUING_OPENERS))
_FULL_STOP = re.compile(r"[.۔।։።][\"'”’»)]*$")
_REFERENCE = re.compile(r"^(?:[A-Z]\. ?){1,3}[\w-]+[;,:]|^[\w-]+, [A-Z][^()]{0,80}\(\d{4}\)|, \d{4}\.$")
_EQUATION_NUMBER = re.compile(r" \((\d{1,2}\.)?\d{1,2}[a-z]?\)")


def is_self_contained(sentence: Sentence, passage: Passage) -> bool:
    """The least that is asked: it neither continues another sentence nor announces one, and is no wall of signs."""
    text = sentence.text
    return (
        not (text[0].islower() or sentence.tokens[0].formula or text.endswith((":", ",", ";")))
        and len(text) <= MAX_DEFINING_SENTENCE
        and all(len(formula.text) <= MAX_DEFINING_FORMULA for formula in sentence.formulas)
        and not opens_as_sequel(lowered(sentence), passage.article)
    )


def stands_alone(sentence: Sentence, passage: Passage) -> bool:
    """A finished statement that needs nothing else on the page."""
    if not (is_self_contained(sentence, passage) and _is_statement(sentence)):
        return False
    if not passage.article.is_english:
        return sentence.kind == "prose"  # The reader may not know this language's heading for a list of references.
    words = lowered(sentence)
    return not (
        _has_loose_demonstrative(words)
        or _points_elsewhere(words)
        or not english.SIGNPOSTS.isdisjoint(words)
        or _is_citation(sentence, words)
        or _is_quotation(sentence.tokens)
        or _is_proof_step(sentence, words, passage.lineages[sentence.section])
    )


def lowered(sentence: Sentence) -> list[str]:
    """Its tokens in lower case, with a blank for each formula, so that the symbol a is not read as the word."""
    return [" " if token.formula else token.text.lower() for token in sentence.tokens]


def opens_as_sequel(words: Sequence[str], article: Article) -> bool:
    if not article.is_english:
        return words[0] in _OPENERS.get(article.lang.partition("-")[0], "").split()
    openings = (tuple(words[: length + 1]) for length in range(_LONGEST_OPENER))
    return words[0] in _BACKWARD_WORDS or not english.CONTINUING_OPENERS.isdisjoint(openings)


def _is_statement(sentence: Sentence) -> bool:
    text, last = sentence.text, sentence.tokens[-1].formula
    return bool(
        text[0].isalpha()
        and (_FULL_STOP.search(text) or (last and last.display))
        and MIN_WORDS <= word_count(sentence) <= MAX_WORDS
        and text.count("(") == text.count(")")
        and text.count('"') % 2 == 0
        and not _EQUATION_NUMBER.search(text)
        and all(len(formula.text) <= MAX_FORMULA for formula in sentence.formulas)
    )


def _has_loose_demonstrative(words: Sequence[str]) -> bool:
    """A "these roots" is safe where the sentence has already named roots, or has a clause before a semicolon."""
    return any(
        (word in english.DEMONSTRATIVES or _is_far_demonstrative(words, place))
        and (word, following) not in (("such", "as"), ("such", "that"))
        and {following, ";"}.isdisjoint(words[:place])
        for place, (word, following) in enumerate(pairwise(words))
    )


def _is_far_demonstrative(words: Sequence[str], place: int) -> bool:
    """As in "until that day" and "when those types are used", but not in "that of" or "those points that lie"."""
    word, following = words[place : place + 2]
    if word not in ("that", "those") or following in english.FUNCTION_WORDS:
        return False
    if word == "those":
        return not following.endswith(("ed", "ing")) and english.SUBORDINATORS.isdisjoint(words[place:])
    return place > 0 and words[place - 1] in english.PREPOSITIONS | {","}


def _is_citation(sentence: Sentence, words: Sequence[str]) -> bool:
    """It gives pages or a volume, or is an item that opens with an author or ends on a year."""
    words = [word.rstrip(".") for word in words if word != "."]
    if any(word in english.CITATION_WORDS and following[:1].isdigit() for word, following in pairwise(words)):
        return True
    return sentence.kind == "item" and bool(_REFERENCE.search(sentence.text))


def _points_elsewhere(words: Sequence[str]) -> bool:
    return any(
        word in english.POINTING_WORDS
        or (word, following) in english.POINTING_PHRASES
        or (word in english.PAGE_DIRECTIONS and (following in english.AFTER_DIRECTIONS or following in ",;:)"))
        or (word in english.PAGE_DIRECTIONS and following.endswith(("s", "ed")) and following not in _OBJECT_OPENERS)
        or (word in english.BEFORE_DIRECTIONS and following in english.PAGE_DIRECTIONS)
        or (word in english.COMPARING_WORDS and english.COMPARED_WORDS.isdisjoint(words))
        or (word in english.NUMBERED_THINGS and following.isdigit())
        for word, following in pairwise(word for word in [*words, ","] if word != ".")
    )


def _is_quotation(tokens: Sequence[Token]) -> bool:
    """Someone speaks, and the sentence does not say who. The I of "type I" follows a noun, and is no speaker."""
    before = ","
    for token in tokens:
        if token.text in ('"', "“"):
            break
        could_speak = token.text != "I" or before == "," or before in english.FUNCTION_WORDS
        if token.text in english.QUOTED_VOICES and could_speak and not token.formula:
            return True
        before = token.text.lower()
    return False


def _is_proof_step(sentence: Sentence, words: Sequence[str], lineage: Lineage) -> bool:
    if sentence.setting in ("proof", "algorithm"):
        return True
    is_order = words[0] in english.PROOF_OPENERS or (words[0] in english.WORKING_OPENERS and bool(sentence.formulas))
    is_working = is_under(english.WORKING_HEADINGS, lineage) or not english.PROOF_VOICES.isdisjoint(words)
    return is_order or is_under(english.PROOF_HEADINGS, lineage) or (is_working and bool(sentence.formulas))
