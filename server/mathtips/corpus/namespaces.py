"""Builds namespaces from the job's output: groups related articles, and keeps the meanings that they agree on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from mathtips.corpus.agreement import Statement, agreed_meanings
from mathtips.corpus.records import is_stated
from mathtips.corpus.tables import ARTICLES, RELATIONS
from mathtips.definitions.namespaces.offers import FEWEST_SUPPORTERS
from mathtips.definitions.namespaces.profiles import Likeness, Profile, features
from mathtips.definitions.namespaces.table import Member, Namespace, NamespaceTable, Usage, is_table, table_lines
from mathtips.errors import InputError

SIZES = (20, 80)
"""A small namespace knows a field's own notation. A large one has witnesses for more symbols."""
OVERLAP = 2
"""Namespaces of one size are added until each article is in this many, or has one of its own."""
LEAST_SHARE_OF_MEMBERS = 0.03
"""In a large group, two articles often agree by chance."""
LEAST_SHARE_OF_USERS = 0.1
"""Where nearly every article leaves a symbol unexplained, as with π, the few that explain it mean something unusual."""


class Witness(NamedTuple):
    """An article that explains some of its symbols."""

    title: str
    profile: Profile
    meanings: list[tuple[str, str, str | None]]
    """Symbol, meaning and link."""


def read_witnesses(out: Path) -> list[Witness]:
    """Only an article's own words count: a convention or a namespace would just confirm itself."""
    stated = defaultdict(list)
    for row in RELATIONS.read(out, ["title", "lang", "symbol", "definition", "link", "source", "borrowed"]):
        if is_stated(row) and row["lang"].partition("-")[0] == "en":
            stated[row["title"], row["lang"]].append((row["symbol"], row["definition"], row["link"]))
    witnesses = {
        row["title"]: Witness(row["title"], Profile(row["topics"], row["links"], row["symbols"]), meanings)
        for row in ARTICLES.read(out)
        if (meanings := stated.get((row["title"], row["lang"])))
    }
    return list(witnesses.values())


def build_table(witnesses: Sequence[Witness]) -> NamespaceTable:
    counts = Counter(feature for witness in witnesses for feature in features(witness.profile))
    shared = sorted(feature for feature, count in counts.items() if count > 1)
    positions = {feature: position for position, feature in enumerate(shared)}
    members = [
        Member(witness.title, sorted(positions[name] for name in features(witness.profile) if name in positions))
        for witness in witnesses
    ]
    likeness = Likeness(shared, [member.features for member in members])
    groups = dict.fromkeys(group for size in SIZES for group in _groups(witnesses, likeness, size))
    namespaces = [Namespace.of(group, symbols) for group in groups if (symbols := _usages(group, witnesses))]
    return NamespaceTable(shared, members, namespaces)


def save_table(table: NamespaceTable, path: Path) -> None:
    if path.exists() and not is_table(path):
        raise InputError(f"{path} is not a table from `mathtips namespaces`, so it stays. Give --out another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in table_lines(table))
        draft.replace(path)


def _groups(witnesses: Sequence[Witness], likeness: Likeness, size: int) -> Iterator[tuple[int, ...]]:
    """Each group is an article and those most like it. The articles that explain most are taken first."""
    memberships = np.zeros(len(witnesses), dtype=int)
    for centre in sorted(range(len(witnesses)), key=lambda position: -len(witnesses[position].meanings)):
        if memberships[centre] < OVERLAP:
            alike = likeness.to(features(witnesses[centre].profile))
            nearest = np.argsort(-alike, kind="stable")[:size]
            group = nearest[alike[nearest] > 0]
            memberships[group] += 1
            yield tuple(sorted(group.tolist()))


def _usages(group: Sequence[int], witnesses: Sequence[Witness]) -> dict[str, Usage]:
    statements = defaultdict(list)
    for position in group:
        for symbol, text, link in witnesses[position].meanings:
            statements[symbol].append(Statement(position, text, link))
    users = Counter(symbol for position in group for symbol in witnesses[position].profile.symbols)
    symbols = {}
    for symbol, said in sorted(statements.items()):
        fewest = max(FEWEST_SUPPORTERS, LEAST_SHARE_OF_MEMBERS * len(group), LEAST_SHARE_OF_USERS * users[symbol])
        if len(said) >= fewest and (meanings := agreed_meanings(said, fewest)):
            symbols[symbol] = Usage(explained_in=sorted({statement.article for statement in said}), meanings=meanings)
    return symbols
