"""The word lists of english.toml."""

import tomllib
from importlib.resources import files

Phrase = tuple[str, ...]

_LISTS = tomllib.loads(files("mathtips.textrank").joinpath("english.toml").read_text("utf-8"))


def _words(name: str) -> frozenset[str]:
    return frozenset(_LISTS[name].split())


def _phrases(name: str) -> frozenset[Phrase]:
    return frozenset(tuple(phrase.split()) for phrase in _LISTS[name])


ADDING_WORDS = _words("adding_words")
AFTER_DIRECTIONS = _words("after_directions")
BEFORE_DIRECTIONS = _words("before_directions")
BIBLIOGRAPHY_HEADINGS = _words("bibliography_headings")
CITATION_WORDS = _words("citation_words")
CLAIMING_VERBS = _words("claiming_verbs")
CLAUSE_OPENERS = _words("clause_openers")
COMPARED_WORDS = _words("compared_words")
COMPARING_WORDS = _words("comparing_words")
CONNECTIVES = _words("connectives")
CONTINUING_OPENERS = _phrases("continuing_openers")
DEFINING_PHRASES = _phrases("defining_phrases")
DEMONSTRATIVES = _words("demonstratives")
DERIVATION_HEADINGS = _words("derivation_headings")
EMPTY_PHRASES = _phrases("empty_phrases")
EMPTY_WORDS = _words("empty_words")
EXAMPLE_OPENERS = _words("example_openers")
EXAMPLE_WORDS = _words("example_words")
FIELDS = _words("fields")
FINDING_WORDS = _words("finding_words")
FUNCTION_WORDS = _words("function_words")
GENERAL_HEADINGS = _words("general_headings")
GIVING_WORDS = _words("giving_words")
IDLE_HEADS = _words("idle_heads")
LAWS = _words("laws")
LISTING_WORDS = _words("listing_words")
LIST_OPENINGS: tuple[str, ...] = tuple(_LISTS["list_openings"])
MINOR_HEADINGS = _words("minor_headings")
NUMBERED_THINGS = _words("numbered_things")
PAGE_DIRECTIONS = _words("page_directions")
PAPER_WORDS = _words("paper_words")
PICKING_WORDS = _words("picking_words")
PLAIN_HEADINGS = _words("plain_headings")
POINTING_PHRASES = _phrases("pointing_phrases")
POINTING_WORDS = _words("pointing_words")
PREPARING_HEADINGS = _words("preparing_headings")
PREPOSITIONS = _words("prepositions")
PRONOUNS = _words("pronouns")
PROOF_HEADINGS = _words("proof_headings")
PROOF_OPENERS = _words("proof_openers")
PROOF_VOICES = _words("proof_voices")
QUOTED_VOICES = _words("quoted_voices")
REFERENCE_ABBREVIATIONS = _words("reference_abbreviations")
RESULT_PHRASES = _phrases("result_phrases")
SIGNPOSTS = _words("signposts")
STATING_HEADINGS = _words("stating_headings")
SUBORDINATORS = _words("subordinators")
TOOL_WORDS = _words("tool_words")
TRIVIA_WORDS = _words("trivia_words")
VAGUE_MODIFIERS = _words("vague_modifiers")
VAGUE_NOUNS = _words("vague_nouns")
WORKING_HEADINGS = _words("working_headings")
WORKING_OPENERS = _words("working_openers")
WORKING_WORDS = _words("working_words")
