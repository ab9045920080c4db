"""The file that holds namespaces, as JSON Lines: a header, then a line for each article and for each namespace.

Articles and features are named once, and then referred to by position.
"""

import zlib
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from mathtips.article import respell
from mathtips.errors import InputError

FORMAT = 1
CREDIT = "Derived from the Wikipedia articles that it names, by Wikipedia's contributors. Licence: CC BY-SA 4.0."


class Meaning(TypedDict):
    text: str
    link: str | None
    articles: list[NonNegativeInt]


class Usage(TypedDict):
    """What a namespace's articles say of one symbol. `meanings` has only those on which several agree."""

    explained_in: list[NonNegativeInt]
    meanings: list[Meaning]


_USAGES = TypeAdapter(dict[str, Usage])


class Member(NamedTuple):
    title: str
    features: Sequence[int]


class Namespace(NamedTuple):
    """Kept compressed: a page needs only a few of thousands, which as objects would take over ten times the memory."""

    articles: Sequence[int]
    packed: bytes

    @classmethod
    def of(cls, articles: Sequence[int], symbols: dict[str, Usage]) -> Self:
        return cls(array("i", articles), zlib.compress(_USAGES.dump_json(symbols), level=1))

    def symbols(self) -> dict[str, Usage]:
        return _USAGES.validate_json(zlib.decompress(self.packed))


class NamespaceTable(NamedTuple):
    features: list[str]
    """The topics, links and symbols that articles share; see `profiles.features`."""
    articles: list[Member]
    namespaces: list[Namespace]


class _Version(BaseModel):
    mathtips_namespaces: int


class _Header(_Version):
    credit: str
    articles: NonNegativeInt
    namespaces: NonNegativeInt
    features: list[str]


class _MemberLine(BaseModel):
    title: str
    features: list[NonNegativeInt]


class _NamespaceLine(BaseModel):
    articles: Annotated[list[NonNegativeInt], Field(min_length=2)]
    symbols: dict[str, Usage]


def table_lines(table: NamespaceTable) -> Iterator[str]:
    counts = {"articles": len(table.articles), "namespaces": len(table.namespaces)}
    yield _Header(mathtips_namespaces=FORMAT, credit=CREDIT, features=table.features, **counts).model_dump_json()
    for member in table.articles:
        yield _MemberLine(title=member.title, features=list(member.features)).model_dump_json()
    for namespace in table.namespaces:
        yield _NamespaceLine(articles=list(namespace.articles), symbols=namespace.symbols()).model_dump_json()


def read_table(path: Path) -> NamespaceTable:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return _read_lines(line for line in file if line.strip())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise InputError(f"Cannot use {path} as a table from `mathtips namespaces`: {_cause(error)}.") from None


def is_table(path: Path) -> bool:
    """Whether `mathtips namespaces` wrote the file, in any format."""
    with path.open("rb") as file:
        return b'"mathtips_namespaces"' in file.read(100)


def _read_lines(lines: Iterator[str]) -> NamespaceTable:
    first = next(lines, "")
    if (version := _Version.model_validate_json(first).mathtips_namespaces) > FORMAT:
        raise ValueError(f"it has format {version}, which needs a newer mathtips")
    header = _Header.model_validate_json(first)
    articles = [_member(line, header) for line in islice(lines, header.articles)]
    namespaces = [_namespace(line, header) for line in lines]
    if (len(articles), len(namespaces)) != (header.articles, header.namespaces):
        raise ValueError("it does not have the number of lines that its header gives")
    return NamespaceTable(header.features, articles, namespaces)


def _member(line: str, header: _Header) -> Member:
    member = _MemberLine.model_validate_json(line)
    if max(member.features, default=-1) >= len(header.features):
        raise ValueError("it cites a feature that it does not list")
    return Member(member.title, array("i", member.features))


def _namespace(line: str, header: _Header) -> Namespace:
    namespace = _NamespaceLine.model_validate_json(line)
    members = set(namespace.articles)
    if len(members) < len(namespace.articles) or max(members) >= header.articles:
        raise ValueError("a namespace has a member twice, or one that is not listed")
    for symbol, usage in namespace.symbols.items():
        witnesses = members.intersection(usage["explained_in"])
        if not all(witnesses.issuperset(meaning["articles"]) for meaning in usage["meanings"]):
            raise ValueError(f"a meaning of {symbol} comes from an article that does not explain it")
    return Namespace.of(namespace.articles, {respell(symbol): usage for symbol, usage in namespace.symbols.items()})


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    fault = error.errors()[0]
    return " at ".join(filter(None, [fault["msg"], ".".join(map(str, fault["loc"]))]))
