"""The senses of signs.toml and the word lists of cues.toml."""

import re
import tomllib
from importlib.resources import files
from typing import Any, NamedTuple

DATA = files(__package__) / "data"

_CONDITION = re.compile(r"(-?)([a-z-]+)(?:([=:])(.+))?")


class Condition(NamedTuple):
    """`form`, `place=spelling` or `place:kind`, any of whose `values` will do."""

    subject: str
    relation: str
    values: frozenset[str]
    is_negated: bool


class Sense(NamedTuple):
    signs: tuple[str, ...]
    when: tuple[tuple[Condition, ...], ...]
    """It applies if all the conditions of any one alternative hold."""
    name: str
    reading: str
    explanation: str
    link: str | None
    operands: str | None
    aliases: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.signs[0]} {self.name}"


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / name).read_text("utf-8"))


def _condition(text: str) -> Condition:
    if not (match := _CONDITION.fullmatch(text)):
        raise ValueError(f"signs.toml has a condition that cannot be read: {text!r}")
    return Condition(match[2], match[3] or "", frozenset((match[4] or "").split("/")), bool(match[1]))


def _sense(line: dict[str, str]) -> Sense:
    when = tuple(tuple(map(_condition, alternative.split())) for alternative in line.get("when", "").split(" or "))
    aliases = tuple(filter(None, line.get("aka", "").split(", ")))
    reading, link = line.get("read", line["name"]), line.get("link")
    return Sense(
        tuple(line["signs"].split()), when, line["name"], reading, line["does"], link, line.get("with"), aliases
    )


def _senses_by_sign() -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    for group in _load("signs.toml").values():
        for sense in map(_sense, group):
            for sign in sense.signs:
                senses.setdefault(sign, []).append(sense)
    return senses


def _word_lists(table: dict[str, str]) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in table.items()}


SENSES = _senses_by_sign()
"""For each sign, its senses in the order in which they are tried."""

_CUES = _load("cues.toml")
TOPICS = _word_lists(_CUES["topics"])
KINDS = _word_lists(_CUES["kinds"])
WORDS = _word_lists(_CUES["words"])


def singular(word: str) -> str:
    """Enough of a singular to look a word up in these lists."""
    word = word.lower()
    if word.endswith("ies") and word not in ("series", "species"):
        return word[:-3] + "y"
    if word.endswith(("sses", "ices")):
        return {"matrices": "matrix", "vertices": "vertex", "indices": "index"}.get(word, word[: -1 - ("sses" in word)])
    return (
        word[:-1]
        if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "ics", "ies"))
        else word
    )


def head_words(phrase: str) -> list[str]:
    """The words of a noun phrase as far as its head noun, each in the singular."""
    words: list[str] = []
    for word in phrase.split():
        if words and (word in WORDS["prepositions"] or not word[0].isalnum()):
            break
        words.append(singular(word.rstrip(",")))
    return words
