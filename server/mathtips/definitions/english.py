"""The words of data/english.toml, and the forms in which phrases are compared."""

import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import takewhile
from typing import NamedTuple

DATA = files(__package__) / "data"
_LISTS = tomllib.loads(DATA.joinpath("english.toml").read_text("utf-8"))
_WORDS = {name: frozenset(words.split()) for name, words in (_LISTS | _LISTS["nouns"]).items() if type(words) is str}

DETERMINERS = _WORDS["determiners"]
PREPOSITIONS = _WORDS["prepositions"]
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | _WORDS["function_words"]
MEANING_HEADINGS = _WORDS["meaning_headings"]
UNIT_HEADINGS = _WORDS["unit_headings"]
NAMING_VERBS = _WORDS["naming_verbs"]
COPULAS = _WORDS["copulas"]
PREDICATES = _WORDS["predicates"]
JOINING_PARTICIPLES = _WORDS["joining_participles"]
BACK_REFERENCES = _WORDS["back_references"]
DEMONSTRATIVES = _WORDS["demonstratives"]
DENIALS = _WORDS["denials"]
CONTRASTS = _WORDS["contrasts"]
EXAMPLE_MARKERS = _WORDS["example_markers"]
SPACES = _WORDS["spaces"]
ADJECTIVE_ENDINGS = tuple(_WORDS["adjective_endings"])
GENERIC_NOUNS = _WORDS["generic"]
DISCOURSE_NOUNS = _WORDS["discourse"]
RELATIONAL_NOUNS = _WORDS["relational"]
QUANTITIES = _WORDS["quantities"]
COUNTING_NOUNS = _WORDS["counting"]
NUMBER_SORTS = _WORDS["number_sorts"]
QUALIFIERS = _WORDS["qualifiers"]
POINTERS = _WORDS["pointers"]
NUMERALS = _WORDS["numerals"]

WORDINGS: dict[str, str] = _LISTS["wordings"]
WHOLES: dict[str, str] = _LISTS["wholes"]
MEASURES: dict[str, str] = _LISTS["measures"]
NUMBER_SETS: dict[str, str] = _LISTS["number_sets"]
TUPLES: dict[str, list[str]] = _LISTS["tuples"]
DECORATIONS: dict[str, list[dict[str, str]]] = _LISTS["decorations"]
SUBSCRIPTS: dict[str, str] = _LISTS["subscripts"]
KINDS: dict[str, str] = _LISTS["kinds"]
_SINGULARS: dict[str, str] = _LISTS["singulars"]
_PLURALS = {one: several for several, one in reversed(_SINGULARS.items())}


class NounPhrase(NamedTuple):
    """Of "mean number of prey caught": the head "number", the core "mean number" and the gist "number prey"."""

    words: frozenset[str]
    head: str
    core: str
    gist: str
    """The head, with its complement where it means little alone."""
    is_vague: bool
    """Says only what sort of thing a symbol is, as "positive constant" and "function of x" do."""

    def agrees_with(self, other: "NounPhrase") -> bool:
        is_telling = self.gist == other.gist and self.gist not in GENERIC_NOUNS
        if is_telling or self.words == other.words:
            return True
        return not (self.is_vague or other.is_vague) and (self.words < other.words or other.words < self.words)


@lru_cache(maxsize=8_000)
def noun_phrase(text: str) -> NounPhrase:
    words = text.partition(" (")[0].split()
    core = _core(words)
    head = (content_words(" ".join(core)) or ("",))[-1]
    complement = [word for word in content_words(" ".join(_core(words[len(core) + 1 :]))) if len(word) > 2]
    content = frozenset(content_words(text))
    is_vague = head in GENERIC_NOUNS and all(word in QUALIFIERS or len(word) < 3 for word in content - {head, "from"})
    gist = f"{head} {complement[-1]}" if complement and head in RELATIONAL_NOUNS else head
    return NounPhrase(content, head, " ".join(core), gist, is_vague)


def _core(words: list[str]) -> list[str]:
    """Up to the first preposition, without a closing participle or symbol."""
    core = words[:1] + list(takewhile(lambda word: word not in PREPOSITIONS, words[1:]))
    while len(core) > 1 and (len(core[-1]) < 3 or (core[-1].endswith("ed") and not core[-1].endswith("eed"))):
        core.pop()
    return core


def say(wording: str, *parts: object) -> str:
    """One of the `[wordings]`, filled in."""
    return WORDINGS[wording].format(*parts)


@lru_cache(maxsize=8_000)
def singular(noun: str) -> str:
    if noun in _SINGULARS:
        return _SINGULARS[noun]
    if len(noun) < 4 or not noun.endswith("s") or noun.endswith(("ss", "us", "is", "ics", "ias")):
        return noun
    if noun.endswith(("theses", "yses")):
        return noun[:-2] + "is"
    if noun.endswith("ies"):
        return noun[:-3] + "y"
    return noun[:-2] if noun.endswith(("sses", "xes", "ches", "shes", "iases")) else noun[:-1]


def plural(phrase: str) -> str:
    """Of a phrase that ends in its noun."""
    modifiers, space, noun = phrase.rpartition(" ")
    if (noun := singular(noun)) in _PLURALS:
        return modifiers + space + _PLURALS[noun]
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{modifiers}{space}{noun[:-1]}ies"
    return modifiers + space + noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def in_singular(text: str) -> str:
    """The phrase with its main noun in the singular: "masses of the stars" becomes "mass of the stars"."""
    core = noun_phrase(text).core
    modifiers, space, noun = core.rpartition(" ")
    return modifiers + space + singular(noun) + text.removeprefix(core)


def one_of(whole: str) -> str | None:
    """One of a "set of all states" is a "state", and one of a "sequence" a "term of the sequence"."""
    phrase = noun_phrase(whole)
    if phrase.head not in WHOLES:
        return None
    members = whole.removeprefix(phrase.core).removeprefix(" of ").removeprefix("all ").removeprefix("the ")
    is_plural = whole.startswith(f"{phrase.core} of ") and in_singular(members) != members
    return in_singular(members) if is_plural else say("part", WHOLES[phrase.head], phrase.core)


@lru_cache(maxsize=8_000)
def content_words(phrase: str) -> tuple[str, ...]:
    """A phrase's words in lower case and singular, without its little words or what it adds in brackets."""
    words = phrase.partition(" (")[0].lower().replace("’s", "").replace("'s", "").split()
    return tuple(singular(word) for word in words if word not in DETERMINERS and word not in ("of", "in", "at", "to"))


def is_common_noun(word: str) -> bool:
    return any(singular(word) in nouns for nouns in (QUANTITIES, GENERIC_NOUNS, RELATIONAL_NOUNS))


@lru_cache(maxsize=8_000)
def initial(word: str) -> str:
    """The Latin letter with which a word, or a Greek letter's name, starts: τ suits "torque"."""
    return (word[0] if word[0].isascii() else unicodedata.name(word[0], "?").split()[-1][0]).lower()
