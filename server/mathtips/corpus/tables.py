"""The job's two Parquet data sets, written and read a batch of rows at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq

from mathtips.corpus.records import ArticleRow, Relation
from mathtips.errors import InputError
from mathtips.version import __version__

FORMAT = 1
ROWS_IN_BATCH = 10_000

Row = TypeVar("Row")


@dataclass(frozen=True)
class Table(Generic[Row]):
    name: str
    columns: dict[str, Any]

    @property
    def file(self) -> Path:
        """Its place in the job's folder."""
        return Path(self.name, "part-0.parquet")

    def write(self, rows: Iterable[Row], file: Path) -> int:
        schema = pa.schema(self.columns, metadata={"mathtips.format": str(FORMAT), "mathtips.version": __version__})
        remaining, written = iter(rows), 0
        with file.open("wb") as sink, pq.ParquetWriter(sink, schema, compression="zstd") as writer:
            while batch := list(islice(remaining, ROWS_IN_BATCH)):
                writer.write_table(pa.Table.from_pylist(batch, schema))
                written += len(batch)
        return written

    def read(self, out: Path, columns: Sequence[str] | None = None) -> Iterator[Row]:
        """The rows in the job's folder `out`, with all their columns or only those named.

        A column that was added after the file was written reads as None.
        """
        path = out / self.file
        if not path.is_file():
            raise InputError(f"{out} has no {self.file}. Give the --out folder of a finished `mathtips corpus`.")
        try:
            with path.open("rb") as source, pq.ParquetFile(source) as file:
                _check_format(path, file.schema_arrow.metadata or {})
                wanted = dict.fromkeys(columns or self.columns)
                stored = [column for column in wanted if column in file.schema_arrow.names]
                for batch in file.iter_batches(ROWS_IN_BATCH, columns=stored):
                    yield from (wanted | row for row in batch.to_pylist())
        except (pa.ArrowException, OSError) as error:
            raise InputError(f"Cannot read {path}: {error}") from None


def _check_format(path: Path, metadata: dict[bytes, bytes]) -> None:
    version = metadata.get(b"mathtips.format", b"")
    if not version.isdigit():
        raise InputError(f"`mathtips corpus` did not write {path}: it has no format version.")
    if int(version) > FORMAT:
        raise InputError(f"{path} has format {int(version)}, which needs a newer mathtips.")


_TEXT, _TEXTS = pa.string(), pa.list_(pa.string())

RELATIONS = Table[Relation](
    "relations",
    {
        "title": _TEXT,
        "lang": _TEXT,
        "symbol": _TEXT,
        "definition": _TEXT,
        "score": pa.float64(),
        "source": _TEXT,
        "link": _TEXT,
        "section": _TEXT,
        "sentence": _TEXT,
        "formulas": pa.int32(),
        "borrowed": pa.bool_(),
    },
)
ARTICLES = Table[ArticleRow](
    "articles",
    {
        "title": _TEXT,
        "lang": _TEXT,
        "page": _TEXT,
        "topics": _TEXTS,
        "links": _TEXTS,
        "symbols": _TEXTS,
        "version": _TEXT,
    },
)
