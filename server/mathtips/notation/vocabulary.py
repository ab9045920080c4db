"""The senses of signs.toml and the word lists of cues.toml."""

import re
import tomllib
from collections import Counter
from importlib.resources import files
from typing import Any, NamedTuple

from mathtips.definitions import english

DATA = files(__package__) / "data"

_CONDITION = re.compile(r"(-?)([a-z-]+)(?:([=:])(.+))?")


class Condition(NamedTuple):
    """`form`, `place=spelling` or `place:kind`, any of whose `values` will do."""

    subject: str
    relation: str
    values: frozenset[str]
    is_negated: bool


class Sense(NamedTuple):
    key: str
    """Tells it from every other line of the file."""
    when: tuple[tuple[Condition, ...], ...]
    """It applies if all the conditions of any one alternative hold."""
    name: str
    reading: str
    explanation: str
    link: str | None
    operands: str | None
    aliases: tuple[str, ...]


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / name).read_text("utf-8"))


def _condition(text: str) -> Condition:
    if not (match := _CONDITION.fullmatch(text)):
        raise ValueError(f"signs.toml has a condition that cannot be read: {text!r}")
    return Condition(match[2], match[3] or "", frozenset((match[4] or "").split("/")), bool(match[1]))


def _sense(key: str, line: dict[str, str]) -> Sense:
    when = tuple(tuple(map(_condition, alternative.split())) for alternative in line.get("when", "").split(" or "))
    aliases = tuple(filter(None, line.get("aka", "").split(", ")))
    reading = line.get("read", line["name"])
    return Sense(key, when, line["name"], reading, line["does"], line.get("link"), line.get("with"), aliases)


def _senses_by_sign() -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    seen: Counter[str] = Counter()
    for line in (line for group in _load("signs.toml").values() for line in group):
        signs = line["signs"].split()
        title = f"{signs[0]} {line['name']}"
        seen[title] += 1
        sense = _sense(title if seen[title] == 1 else f"{title} {seen[title]}", line)
        for sign in signs:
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

STATEMENTS = english.DISCOURSE_NOUNS | WORDS["statements"]
VAGUE = english.GENERIC_NOUNS | STATEMENTS | WORDS["vague"]
POINTING = english.POINTERS | WORDS["pointing"]


def head_words(phrase: str) -> tuple[str, ...]:
    """The words of a noun phrase as far as its head noun, each in the singular. There is at least one."""
    return english.content_words(english.noun_phrase(phrase).core) or (phrase,)
