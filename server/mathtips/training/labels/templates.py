"""Labelled sentences made by filling in templates.txt."""

import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from string import ascii_letters

from mathtips.definitions import english
from mathtips.definitions.conventions.topics import Topics
from mathtips.training.labels.pages import LABELS
from mathtips.training.labels.sentences import LabelledSentence, parse_written

_FILLINGS = 25
_SLOT = re.compile(r"<(?P<sort>[A-Za-z])(?P<number>\d?)(?P<plural>s?)>")
_LETTERS = sorted(set(ascii_letters + "αβγθλμρστω") - set("deio"))


def templated_sentences() -> Iterator[LabelledSentence]:
    """Letters are drawn apart from meanings, so that only the grammar can join the two."""
    templates, random = [], Random(0)
    fillers: dict[str, list[str]] = defaultdict(list)
    for line in (LABELS / "sentences/templates.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            fillers[line[1]] += line.split()[1:]
        elif line and not line.startswith("#"):
            templates.append(line)
    meanings = sorted({entry.meaning for topic in Topics().all for entry in topic.entries})
    phrases = [each for each in meanings if re.fullmatch("[a-z]{3,}( [a-z]{2,}){0,3}", each)]
    fillers |= dict.fromkeys("ABC", phrases)
    fillers |= dict.fromkeys("abcd", _LETTERS) | {"Q": sorted(english.QUANTITIES)}
    filled = (_fill(template, fillers, random) for template in templates for _ in range(_FILLINGS))
    return filter(None, map(parse_written, filled))


def _fill(template: str, fillers: dict[str, list[str]], random: Random) -> str:
    chosen: dict[str, str] = {}

    def filler(slot: re.Match[str]) -> str:
        if (name := slot["sort"] + slot["number"]) not in chosen:
            chosen[name] = random.choice([each for each in fillers[slot["sort"]] if each not in chosen.values()])
        return english.plural(chosen[name]) if slot["plural"] else chosen[name]

    return _SLOT.sub(filler, template)
