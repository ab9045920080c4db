"""What flows through the job: a page goes in, and comes out as findings or as a failure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from mathtips.errors import InputError


@dataclass(frozen=True, slots=True)
class Page:
    name: str
    """Unique in its source, and enough to find it there: a file's path, or an article's title and revision."""
    content: bytes | str
    """A saved file's bytes, or HTML that is already text."""
    title: str
    """Used if the HTML names none."""
    revision: int = 0


@dataclass(frozen=True, slots=True)
class Failure:
    name: str
    cause: str


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Not among the results, though nothing went wrong."""

    name: str
    cause: str


@dataclass(frozen=True)
class Source:
    pages: Iterator[Page | Failure | LeftOut]
    size: int | None = None
    """The number of pages, if it is known before they are read."""


class DamagedDumpError(InputError):
    """The dump cannot be read past some point."""


class Relation(TypedDict):
    """A row of `relations`."""

    title: str
    lang: str
    symbol: str
    definition: str
    score: float
    source: str
    link: str | None
    section: str
    sentence: str | None
    formulas: int
    borrowed: bool | None
    """None if version 0.1.0 analysed the page, as it did not say."""


class ArticleRow(TypedDict):
    """A row of `articles`."""

    title: str
    lang: str
    page: str
    topics: list[str]
    links: list[str]
    symbols: list[str]
    version: str


class Findings(TypedDict):
    article: ArticleRow
    relations: list[Relation]


class Traits(TypedDict):
    """What tells one copy of an article from another."""

    cut_at: int | None
    """The length of a page that lacks its end."""
    sentences: list[int]
    """Hashes of its first sentences."""
    title_is_unique: bool
    """As in a wiki, where two pages of one title are one article, however much it has been edited."""


def is_stated(row: Relation) -> bool:
    """Whether the article itself says this of this very symbol."""
    return row["source"] == "article" and not row.get("borrowed")
