"""The labelled pages. The project lists them, and a cache folder holds their text."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import click

from mathtips.article import Article, decode_page, read_html

LABELS = Path(__file__).parents[3] / "labels"
"""Beside the package, so in a clone and not in the wheel."""

cache_argument = click.argument("cache", type=click.Path(exists=True, file_okay=False, path_type=Path))


class Page(NamedTuple):
    title: str
    revision: str
    """Wikipedia's revision number, or arXiv's identifier. The gold standard's articles are listed without one."""
    use: str
    """"fit" or "score"."""
    file: str

    @property
    def key(self) -> str:
        return f"{self.title}@{self.revision}"

    @property
    def is_paper(self) -> bool:
        return "." in self.revision

    def path(self, cache: Path) -> Path:
        return cache / "corpus" / self.file

    def read(self, cache: Path) -> Article | None:
        """None if the page has not been fetched."""
        path = self.path(cache)
        return read_html(decode_page(path.read_bytes())) if path.exists() else None


@cache
def all_pages() -> dict[str, Page]:
    """By key."""
    with (LABELS / "pages.tsv").open(encoding="utf-8", newline="") as file:
        pages = [Page(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    return {page.key: page for page in pages}


@cache
def pages_to_fit() -> list[Page]:
    """The only pages that a bundled model or table may learn from. No revision of a scored title is among them."""
    scored = {page.title.casefold() for page in all_pages().values() if page.use == "score"}
    return [page for page in all_pages().values() if page.title.casefold() not in scored]
