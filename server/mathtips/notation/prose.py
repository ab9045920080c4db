"""The wordings in which a sentence names a formula: a sign, as in "⊙ denotes the element-wise product", or an
expression, as in "the posterior P(H|E)".
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from mathtips.article import Sentence, Token
from mathtips.definitions.definition import Phrase
from mathtips.definitions.english import PREPOSITIONS, RELATIONAL_NOUNS, singular
from mathtips.notation.vocabulary import VAGUE
from mathtips.tagging.tags import Tag

Wording = Literal["denotes", "is", "beside"]
"""How plainly the sentence gives a name, from the plainest."""

_LONGEST_NAME = 6
_LONGEST_COMPLEMENT = 7
_REACH = 8
_LONGEST_CLAUSE = 24
_DETERMINERS = frozenset({"the", "a", "an", "its", "their"})
_NOUNS = frozenset({"NOUN", "PROPN"})
_CLAUSE_ENDS = frozenset({",", ".", ";", ":", ")", "(", "and", "or", "which", "that", "where", "while", "with"})
_COMPLEMENTS = frozenset({"of", "between", "per"})
_CLAUSE_OPENERS = frozenset(
    "where here and , ; : ( that which while then so thus hence whereas because since let if".split()  # noqa: SIM905
)

# Each runs on the few words after the formula, lower-cased, with a space after each.
_DENOTES = re.compile(
    r"(?:symbol |operator |sign )?(?:is used to |to |will )?"
    r"(?:denot(?:es?|ing)|represent(?:s|ing)?|indicat(?:es?|ing)|signif(?:y|ies)|means|stand(?:s|ing)? for"
    r"|refers? to|designates?"
    r"|(?:, )?(?:is |are )?(?:often |also |usually |sometimes |commonly )?(?:called|known as|termed|referred to as)) "
)
_IS = re.compile(r"(?:symbol |operator |sign )?(?:is|are|being|be) (?:just |simply |then |defined as )?(?=the |an? )")
_AND_CALLED = re.compile(r"(?:is|are) (?:(?!is |are |where )\S+ )+?and (?:is|are) (?:\w+ )?(?:called|known as|termed) ")
# The words before the formula, and those after it.
_WE_CALL = {"call": "", "denote by": "", "write": "for", "use": "for", "refer to": "as", "define": "as"}
_DENOTED = re.compile(
    r"(?:, |\( )?(?:which )?(?:is |are )?(?:often |also |usually |commonly )?"
    r"(?:denoted|written|represented)(?: by| as)? $"
)


class Naming(NamedTuple):
    name: Phrase
    """The noun phrase as far as its head, without its determiner."""
    whole: Phrase
    """With any short complement, as in "probability of the evidence"."""
    wording: Wording
    is_definite: bool


class _Sentence(NamedTuple):
    sentence: Sentence
    tags: Sequence[Tag]

    def word(self, position: int) -> str:
        tokens = self.sentence.tokens
        if not 0 <= position < len(tokens):
            return "."
        return "$" if tokens[position].formula else tokens[position].text.lower()

    def words(self, start: int, end: int) -> str:
        return "".join(self.word(position) + " " for position in range(max(0, start), end))

    def is_noun(self, position: int) -> bool:
        return self._is_word(position) and self.tags[position].universal in _NOUNS

    def is_modifier(self, position: int) -> bool:
        if not self._is_word(position):
            return self.word(position) in ("'s", "’s")
        tag = self.tags[position]
        return tag.universal in (*_NOUNS, "ADJ") or tag.penn in ("VBN", "VBG")

    def _is_word(self, position: int) -> bool:
        return self.word(position)[0].isalpha()


def may_be_named(tokens: Sequence[Token], position: int) -> bool:
    """A quick test, which spares the tagger the sentences that no rule could match."""
    before = [token.text.lower() for token in tokens[max(0, position - _REACH) : position]]
    after = "".join(token.text.lower() + " " for token in tokens[position + 1 : position + 1 + _REACH])
    if _DENOTES.match(after) or _IS.match(after) or after.startswith(("the ", ", the ", "for the ", "as the ")):
        return True
    if _DENOTED.search(" ".join(before) + " "):
        return True
    return bool(before) and before[-1] not in PREPOSITIONS and not _DETERMINERS.isdisjoint(before[-5:-1])


def find_naming(sentence: Sentence, tags: Sequence[Tag], position: int) -> Naming | None:
    """The name that the sentence gives to its token at `position`, by the first rule that matches."""
    tagged = _Sentence(sentence, tags)
    return next((naming for rule in _RULES for naming in rule(tagged, position)), None)


def _denotes(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """X denotes the transpose; X is called the likelihood."""
    match = _DENOTES.match(tagged.words(position + 1, position + 1 + _REACH))
    if match and _is_subject(tagged, position):
        yield from _name_from(tagged, position + 1 + match[0].count(" "), "denotes")


def _and_called(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """X is the chance of the data, and is called the likelihood."""
    if tagged.word(position + 1) in ("is", "are") and _is_subject(tagged, position):
        match = _AND_CALLED.match(tagged.words(position + 1, position + 1 + _LONGEST_CLAUSE))
        yield from _name_from(tagged, position + 1 + match[0].count(" "), "denotes") if match else ()


def _we_call(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """We call X the log-likelihood; we write X for the norm."""
    for verb, particle in _WE_CALL.items():
        start = position + 1 + bool(particle)
        is_said = tagged.words(position - 2, position).endswith(f"{verb} ") and tagged.word(start) == "the"
        if is_said and tagged.words(position + 1, start).strip() == particle:
            yield from _name_from(tagged, start, "denotes")


def _denoted(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """The convolution, denoted by X."""
    if match := _DENOTED.search(tagged.words(position - _REACH, position)):
        yield from _name_until(tagged, position - match[0].count(" "), "denotes")


def _is(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """Where X is the gradient."""
    match = _IS.match(tagged.words(position + 1, position + 1 + _REACH))
    if match and _is_subject(tagged, position):
        yield from _name_from(tagged, position + 1 + match[0].count(" "), "is")


def _listed(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """Where m is the mass and X the kinetic energy; X, the prior, is…"""
    if tagged.word(position + 1) == "the" and tagged.word(position - 1) in (",", "and"):
        yield from _name_from(tagged, position + 1, "is")
    elif tagged.words(position + 1, position + 3) == ", the " and _opens_clause(tagged, position):
        for naming in _name_from(tagged, position + 2, "is"):
            if tagged.word(naming.whole.end) == ",":
                yield naming


def _beside(tagged: _Sentence, position: int) -> Iterator[Naming]:
    """The posterior X; the posterior (X); the posterior, X, is…"""
    marks = tagged.word(position - 1) + tagged.word(position + 1)
    follower = tagged.sentence.tokens[position + 1 : position + 2]
    continues = any(token.text.startswith("-") or (token.formula and not token.starts_line) for token in follower)
    continues |= tagged.is_noun(position + 1)
    if not continues and not tagged.sentence.tokens[position].starts_line:
        yield from _name_until(tagged, position - (marks in ("()", ",,")), "beside")


_RULES: tuple[Callable[[_Sentence, int], Iterator[Naming]], ...] = (
    _denotes,
    _we_call,
    _denoted,
    _and_called,
    _listed,
    _is,
    _beside,
)


def _opens_clause(tagged: _Sentence, position: int) -> bool:
    is_first = position == 0 or tagged.sentence.tokens[position].starts_line
    return is_first or (tagged.word(position - 1) in _CLAUSE_OPENERS and tagged.word(position - 2) != "$")


def _is_subject(tagged: _Sentence, position: int) -> bool:
    """Not the X of "the root of X is…", nor of "Y and X are…"."""
    if tagged.word(position - 1) == "with":
        return tagged.word(position + 1).endswith("ing")
    if tagged.word(position - 1) == "and" and tagged.word(position - 2) == "$":
        return tagged.word(position + 1).endswith("s") and not _opens_clause(tagged, position - 2)
    if _opens_clause(tagged, position) or tagged.word(position - 1) in (",", "the", "use"):
        return True
    is_apposed = tagged.is_noun(position - 1) and tagged.word(position - 1) in VAGUE
    return is_apposed and tagged.word(position - 2) == "the" and tagged.word(position - 3) not in PREPOSITIONS


def _name_from(tagged: _Sentence, start: int, wording: Wording) -> Iterator[Naming]:
    determiner = tagged.word(start) if tagged.word(start) in _DETERMINERS else ""
    start += bool(determiner)
    if (end := _noun_phrase_end(tagged, start)) is not None:
        whole = Phrase(tagged.sentence, start, _complement_end(tagged, end))
        yield Naming(Phrase(tagged.sentence, start, end), whole, wording, determiner not in ("a", "an"))


def _noun_phrase_end(tagged: _Sentence, start: int) -> int | None:
    end = start
    while end - start < _LONGEST_NAME and tagged.is_modifier(end):
        if end > start and tagged.is_noun(end - 1) and not tagged.is_noun(end) and not tagged.is_noun(end + 1):
            break  # "the force acting on", "the energy due to"
        end += 1
    is_whole = end > start and (tagged.is_noun(end - 1) or tagged.word(end) in (",", ".", ";", ")"))  # "the prior,"
    return end if is_whole else None


def _complement_end(tagged: _Sentence, end: int) -> int:
    """Takes in "of the gas" if the clause ends with it, or if the name needs it, as "change of basis" does."""
    if tagged.word(end) not in _COMPLEMENTS:
        return end
    for stop in range(end + 2, end + _LONGEST_COMPLEMENT + 1):
        if tagged.word(stop) in _CLAUSE_ENDS or tagged.sentence.tokens[stop].starts_line:
            is_cut = tagged.word(stop) in ("and", "with") and tagged.word(end) == "between"
            if not is_cut and (tagged.is_noun(stop - 1) or tagged.word(stop - 1) == "$"):
                return stop
            break
    if tagged.word(end) == "of" and singular(tagged.word(end - 1)) in RELATIONAL_NOUNS:
        return _noun_phrase_end(tagged, end + 1 + (tagged.word(end + 1) in _DETERMINERS)) or end
    return end


def _name_until(tagged: _Sentence, end: int, wording: Wording) -> Iterator[Naming]:
    start = end
    while end - start < _LONGEST_NAME and tagged.is_modifier(start - 1):
        start -= 1
    determiner = tagged.word(start - 1)
    if start == end or determiner not in _DETERMINERS or tagged.tags[end - 1].universal == "VERB":
        return
    # In "the energy of the particle X", X may be either.
    if tagged.word(start - 2) != "of" or not tagged.is_noun(start - 3):
        name = Phrase(tagged.sentence, start, end)
        yield Naming(name, name, wording, determiner not in ("a", "an"))
