"""The word lists of vocabulary.toml."""

import tomllib
from importlib.resources import files

_LISTS = {
    name: frozenset(entry.replace("_", " ") for entry in entries.split())
    for name, entries in tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8")).items()
}

FUNCTIONS = _LISTS["functions"]
NAMES = _LISTS["names"]
UNITS = _LISTS["units"]
INDEX_FAMILIES = _LISTS["index_families"]
INDEX_LOOKALIKES = _LISTS["index_lookalikes"]
LABELS = _LISTS["labels"]
SHORT_WORDS = _LISTS["short_words"]
ABBREVIATIONS = _LISTS["abbreviations"]
FINAL_ABBREVIATIONS = _LISTS["final_abbreviations"]
NO_ABBREVIATIONS = _LISTS["no_abbreviations"]
LETTERED = _LISTS["lettered"]
BEFORE_NAMES = _LISTS["before_names"]
ELEMENTS = _LISTS["elements"]
UNIT_NAMES = _LISTS["unit_names"]
OPENERS = _LISTS["openers"]
CLOSING_SECTIONS = _LISTS["closing_sections"]
