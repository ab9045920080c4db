"""Labelled meanings: the phrases that are accepted for one symbol of one formula."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathtips.article import Article, Identifier
from mathtips.training.labels.matching import fold_symbol
from mathtips.training.labels.pages import Page
from mathtips.training.labels.store import read_rows


class MeaningLabel(NamedTuple):
    formula: int
    """Position among the page's `<math>` elements."""
    symbol: str
    kind: str
    """"stated" in the article, "unstated" but definite, "dummy", or "none" for what is no symbol."""
    accept: list[str]
    spelt: str | None = None
    field: str | None = None

    @property
    def is_meaningful(self) -> bool:
        return self.kind in ("stated", "unstated")


def read_meanings(name: str) -> dict[Page, list[MeaningLabel]]:
    return {page: [MeaningLabel(**row) for row in rows] for page, rows in read_rows(f"meanings/{name}").items()}


def locate(labels: Sequence[MeaningLabel], article: Article) -> Iterator[tuple[MeaningLabel, list[Identifier]]]:
    """Each label with its identifier. Where style and accents are left off, it may be any of several, or none."""
    formulas = {index: formula for formula in article.formulas if formula.kind == "math" for index in formula.indices}
    alike = Counter((label.formula, fold_symbol(label.symbol)) for label in labels)
    for label in labels:
        identifiers = formulas[label.formula].identifiers if label.formula in formulas else ()
        exact = [each for each in identifiers if str(each.symbol) == label.spelt]
        folded = fold_symbol(label.symbol)
        loose = _folding_to(folded, identifiers)[: alike[label.formula, folded]] if label.kind != "none" else []
        yield label, exact or loose


def _folding_to(symbol: str, identifiers: Sequence[Identifier]) -> list[Identifier]:
    spellings = {each: fold_symbol(str(each.symbol)) for each in identifiers}
    for wanted in (symbol, symbol.partition("_")[0], symbol.lstrip("Δδ")):
        if found := [each for each, spelling in spellings.items() if spelling == wanted]:
            return found
    return [each for each, spelling in spellings.items() if spelling.lstrip("Δδ") == symbol]
