"""`report.html`: the MLP paper's table of the commonest symbol–meaning pairs, as one page that loads nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from mathtips.corpus.records import Failure, Relation, is_stated
from mathtips.version import __version__

PAIRS_IN_TABLE = 50
LISTED_FAILURES = 50
_TEMPLATE = Path(__file__).with_name("report.html.jinja")


class Pair(NamedTuple):
    symbol: str
    meaning: str
    articles: int
    share: float
    """Of all the meanings that articles give this symbol."""


def commonest_pairs(relations: Iterable[Relation]) -> list[Pair]:
    """Meanings that differ only in capitals count as one, under their commonest spelling."""
    spellings: dict[tuple[str, str], list[str]] = defaultdict(list)
    symbols: Counter[str] = Counter()
    for row in relations:
        spellings[row["symbol"], row["definition"].lower()].append(row["definition"])
        symbols[row["symbol"]] += 1
    commonest = sorted(spellings.items(), key=lambda item: (-len(item[1]), item[0]))[:PAIRS_IN_TABLE]
    return [
        Pair(symbol, Counter(spelt).most_common(1)[0][0], len(spelt), len(spelt) / symbols[symbol])
        for (symbol, _), spelt in commonest
    ]


def render_report(relations: Iterable[Relation], articles: int, failures: Iterator[Failure], left_out: int = 0) -> str:
    kinds: Counter[bool] = Counter()

    def stated() -> Iterator[Relation]:
        for row in relations:
            kinds[is_stated(row)] += 1
            if is_stated(row):
                yield row

    pairs = commonest_pairs(stated())
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        pairs=pairs,
        articles=articles,
        relations=kinds.total(),
        stated=kinds[True],
        failures=list(islice(failures, LISTED_FAILURES)),
        more_failures=sum(1 for _ in failures),
        left_out=left_out,
        version=__version__,
    )
