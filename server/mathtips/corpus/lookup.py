"""What a symbol means across the job's output, and in which articles."""

import re
import unicodedata
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from mathtips.article import respell
from mathtips.corpus.records import Relation
from mathtips.corpus.tables import RELATIONS
from mathtips.errors import InputError


class Meaning(TypedDict):
    symbol: str
    definition: str
    source: str
    borrowed: bool
    articles: list[str]


def look_up(symbol: str, out: Path) -> list[Meaning]:
    """The symbol as typed comes first, then its bold and other styles. Within each, stated meanings lead."""
    typed = re.sub(r"\\?([A-Za-z]{2,})", _greek, re.sub("[{}]", "", symbol.strip()))
    wanted = {_unstyled(typed), _unstyled(symbol)}
    rows: dict[tuple[str, str, str, bool], list[Relation]] = defaultdict(list)
    for row in RELATIONS.read(out, ["title", "symbol", "definition", "source", "borrowed"]):
        if _unstyled(row["symbol"]) in wanted:
            rows[row["symbol"], row["definition"].lower(), row["source"], bool(row["borrowed"])].append(row)
    meanings = [
        Meaning(
            symbol=found,
            definition=Counter(row["definition"] for row in group).most_common(1)[0][0],
            source=source,
            borrowed=borrowed,
            articles=[row["title"] for row in group],
        )
        for (found, _, source, borrowed), group in sorted(rows.items())
    ]
    return sorted(
        meanings,
        key=lambda m: (m["symbol"] != typed, m["symbol"], m["source"] != "article", m["borrowed"], -len(m["articles"])),
    )


def find_output(folder: Path) -> Path:
    """The folder itself if a job wrote it, or else the only such folder in it."""
    if (folder / RELATIONS.file).exists():
        return folder
    found = sorted(file.parents[1] for file in folder.glob(f"*/{RELATIONS.file.as_posix()}"))
    if len(found) != 1:
        cause = f"There are several corpora here: {', '.join(map(str, found))}" if found else "There is no corpus here"
        raise InputError(f"{cause}. Give --out the folder that `mathtips corpus` wrote.")
    return found[0]


def _unstyled(symbol: str) -> str:
    return unicodedata.normalize("NFKC", respell(symbol))


def _greek(name: re.Match[str]) -> str:
    """`rho` or `\\rho` as ρ, and any other word as it is."""
    case = "CAPITAL" if name[1][0].isupper() else "SMALL"
    with suppress(KeyError):
        return unicodedata.lookup(f"GREEK {case} LETTER {name[1].upper().replace('LAMBDA', 'LAMDA')}")
    return name[1]
