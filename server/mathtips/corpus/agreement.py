"""The meanings on which several articles agree, though each has its own words.

"fluid density", "density of the fluid" and "density" agree on "density". "Boltzmann constant" and "rate constant"
agree on nothing, because "constant" alone is not what either says.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from mathtips.definitions.english import DETERMINERS, GENERIC_NOUNS, content_words
from mathtips.definitions.namespaces.table import Meaning

_TAIL_OPENER = re.compile("of|in|at|for|on|per|between|from|to|with|by|due|along|over|under|across|that|which")

Key = tuple[str, ...]


class Statement(NamedTuple):
    """What one article says that a symbol means."""

    article: int
    text: str
    link: str | None


def agreed_meanings(statements: Sequence[Statement], fewest: float) -> list[Meaning]:
    """Those that at least `fewest` articles give, best supported first. Each statement supports one meaning at most."""
    backers: dict[Key, list[Statement]] = defaultdict(list)
    for statement in statements:
        for key in _cores(statement.text):
            backers[key].append(statement)
    meanings = []
    while backers := {key: found for key, found in backers.items() if len(_articles(found)) >= fewest}:
        key = _most_telling({key: _articles(found) for key, found in backers.items()})
        agreeing = backers[key]
        meanings.append(_meaning(key, agreeing))
        backers = {key: [other for other in found if other not in agreeing] for key, found in backers.items()}
    return sorted(meanings, key=lambda meaning: -len(meaning["articles"]))


def _most_telling(support: dict[Key, set[int]]) -> Key:
    """The commonest phrase, or a longer one that most of its articles also give: "speed of light" over "speed"."""
    commonest = max(support, key=lambda key: (len(support[key]), key))
    fuller = [key for key in support if set(commonest) <= set(key) and 2 * len(support[key]) > len(support[commonest])]
    return max(fuller, key=lambda key: (len(key), len(support[key]), key))


def _meaning(key: Key, statements: Sequence[Statement]) -> Meaning:
    spellings = Counter(_cores(statement.text)[key] for statement in statements)
    # A link names the whole phrase, so it does not carry over to a part of it.
    links = Counter(s.link for s in statements if s.link and content_words(s.text) == key)
    return Meaning(
        text=max(spellings, key=lambda text: (text.islower(), spellings[text], text)),
        link=max(links, key=lambda link: (links[link], link), default=None),
        articles=sorted(_articles(statements)),
    )


def _articles(statements: Iterable[Statement]) -> set[int]:
    return {statement.article for statement in statements}


@lru_cache(maxsize=100_000)
def _cores(phrase: str) -> dict[Key, str]:
    """Each shorter way to say a phrase that keeps its head noun, with its spelling."""
    words = re.sub(r"\([^)]*\)?", " ", phrase).split()
    ends = [end for end, word in enumerate(words) if end and _TAIL_OPENER.fullmatch(word)] + [len(words)]
    parts = [words[start:end] for start in range(ends[0]) for end in ends if words[start].lower() not in DETERMINERS]
    cores = {content_words(text): text for text in map(" ".join, parts)}
    whole = content_words(" ".join(words))
    return {key: text for key, text in cores.items() if key and (key == whole or " ".join(key) not in GENERIC_NOUNS)}
