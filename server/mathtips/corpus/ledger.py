"""The job's memory between runs: an SQLite file with a row for each page that is done.

A page's rows are stored in one transaction, so a job killed at any moment has all of them or none.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path

from mathtips.corpus.copies import Copy, sort_out
from mathtips.corpus.records import Failure, Findings, LeftOut, Page, Traits
from mathtips.errors import InputError
from mathtips.version import __version__

LEDGER = "progress.sqlite"
_APPLICATION_ID = int.from_bytes(b"MTIP")

# Each step leads to the next format, so a new ledger and an old one go the same way.
_STEPS = (
    f"""
    PRAGMA application_id = {_APPLICATION_ID};
    CREATE TABLE runs (run INTEGER PRIMARY KEY, source TEXT NOT NULL);
    CREATE TABLE pages (
        source TEXT, name TEXT, run INTEGER, digest BLOB, revision INTEGER, title TEXT, lang TEXT, cause TEXT,
        findings TEXT, PRIMARY KEY (source, name)
    );
    CREATE INDEX best_copy_first ON pages (title, lang, revision DESC, run DESC, name) WHERE cause IS NULL;
    CREATE TABLE written (digest BLOB PRIMARY KEY);
    """,
    """
    ALTER TABLE pages ADD version TEXT DEFAULT '0.1.0';
    ALTER TABLE pages ADD traits TEXT;
    ALTER TABLE pages ADD is_fault INTEGER DEFAULT 1;
    CREATE INDEX by_name ON pages (name, digest);
    """,
)
FORMAT = len(_STEPS)

_RESULT = "digest, revision, title, lang, findings, version, traits"
_SAME_PAGE = "name = :name AND digest = :digest AND (version = :version OR NOT :redo)"
_TRAITS_UNKNOWN = Traits(cut_at=None, sentences=[], title_is_unique=True)


class Ledger:
    """One run over one source. Pages that earlier runs took from other sources stay."""

    def __init__(self, database: sqlite3.Connection, source: str) -> None:
        self._database = database
        self._source = source
        self._run = database.execute("INSERT INTO runs (source) VALUES (?)", [source]).lastrowid

    def reuse(self, page: Page, redo_older: bool = False) -> bool:
        """Whether the page, as it is now, is already done, here or in another source. If so, it counts as seen."""
        seen = {"source": self._source, "run": self._run, "name": page.name, "digest": _digest(page)}
        statements = (
            f"UPDATE pages SET run = :run WHERE source = :source AND {_SAME_PAGE}",
            f"REPLACE INTO pages (source, name, run, {_RESULT})"
            f" SELECT :source, name, :run, {_RESULT} FROM pages WHERE {_SAME_PAGE} LIMIT 1",
        )
        values = seen | {"version": __version__, "redo": redo_older}
        return any(self._database.execute(statement, values).rowcount for statement in statements)

    def add(self, page: Page, findings: Findings, traits: Traits) -> None:
        article = findings["article"]
        result = [_digest(page), page.revision, article["title"], article["lang"], json.dumps(findings), __version__]
        self._database.execute(
            f"REPLACE INTO pages (source, name, run, {_RESULT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [self._source, page.name, self._run, *result, json.dumps(traits)],
        )

    def add_unread(self, page: Failure | LeftOut) -> None:
        """It has no digest, so the next run looks at it again."""
        self._database.execute(
            "REPLACE INTO pages (source, name, run, cause, is_fault) VALUES (?, ?, ?, ?, ?)",
            [self._source, page.name, self._run, page.cause, isinstance(page, Failure)],
        )

    def forget_unseen(self) -> None:
        """After a whole pass: drops the pages that the source no longer has, and what it left under a former name."""
        self._database.execute("DELETE FROM pages WHERE source = ? AND run < ?", [self._source, self._run])
        sizes = dict(self._database.execute("SELECT source, count(*) FROM pages GROUP BY source"))
        shared = self._database.execute(
            "SELECT other.source, count(*) FROM pages own JOIN pages other"
            " ON other.name = own.name AND other.digest IS own.digest AND other.source != own.source"
            " WHERE own.source = ? GROUP BY other.source",
            [self._source],
        ).fetchall()
        for other, count in shared:
            # A source that is merely gone stays: a dump's chunks are deleted as they are done.
            if 2 * count > min(sizes[other], sizes[self._source]) and not Path(other).exists():
                self._database.execute("DELETE FROM pages WHERE source = ?", [other])

    def findings(self) -> Iterator[Findings]:
        """By title, and each article once. Different pages of one title get their names added to it."""
        for namesakes in self._namesakes():
            kept = [copy for copy, best in namesakes if copy is best]
            for copy in kept:
                query = "SELECT findings, version FROM pages WHERE rowid = ?"
                stored, version = self._database.execute(query, [copy.row]).fetchone()
                findings: Findings = json.loads(stored)
                findings["article"]["version"] = version
                if len(kept) > 1:
                    for row in (findings["article"], *findings["relations"]):
                        row["title"] += f" ({copy.name})"
                yield findings

    def failures(self) -> Iterator[Failure]:
        return (Failure(*row) for row in self._unread(is_fault=True))

    def passed_over(self) -> Iterator[LeftOut]:
        return (LeftOut(*row) for row in self._unread(is_fault=False))

    def repeats(self) -> Iterator[LeftOut]:
        for namesakes in self._namesakes():
            for copy, best in namesakes:
                if copy is not best:
                    is_cut = copy.traits["cut_at"] not in (None, best.traits["cut_at"])
                    yield LeftOut(copy.name, f"It is {'an incomplete' if is_cut else 'another'} copy of {best.name}.")

    def note_written(self, file: Path) -> None:
        self._database.execute("REPLACE INTO written VALUES (?)", [_file_digest(file)])

    def wrote(self, file: Path) -> bool:
        """Whether the file holds just what some run put there."""
        query = "SELECT 1 FROM written WHERE digest = ?"
        return file.is_file() and bool(self._database.execute(query, [_file_digest(file)]).fetchone())

    def _unread(self, is_fault: bool) -> sqlite3.Cursor:
        query = "SELECT DISTINCT name, cause FROM pages WHERE cause NOT NULL AND is_fault = ? ORDER BY name"
        return self._database.execute(query, [is_fault])

    def _namesakes(self) -> Iterator[list[tuple[Copy, Copy]]]:
        rows = self._database.execute(
            "SELECT title, lang, rowid, name, revision, run, traits FROM pages WHERE cause IS NULL ORDER BY title, lang"
        )
        for _, group in groupby(rows, key=lambda row: row[:2]):
            copies = (Copy._make((*row[2:-1], json.loads(row[-1] or "null") or _TRAITS_UNKNOWN)) for row in group)
            yield list(sort_out(copies))


@contextmanager
def open_ledger(out: Path, source: str) -> Iterator[Ledger]:
    """Creates or reopens the ledger of a folder, and keeps other jobs out meanwhile."""
    path = out / LEDGER
    out.mkdir(parents=True, exist_ok=True)
    if not path.exists() and any(not entry.name.startswith(".") for entry in out.iterdir()):
        raise InputError(f"{out} holds files that `mathtips corpus` did not write. Give --out a new or empty folder.")
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
            _prepare(database, path)
            yield Ledger(database, source)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(f"Another job is writing to {out}.") from None
        raise InputError(f"Cannot use {path}: {error}.") from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    # The lock is taken at the first write and lasts until the process ends, however it ends.
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != _APPLICATION_ID:
        raise InputError(f"`mathtips corpus` did not write {path}. Give --out a new or empty folder.")
    if version > FORMAT:
        raise InputError(f"{path} has format {version}, which needs a newer mathtips.")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    for reached, step in enumerate(_STEPS[version:], start=version + 1):
        database.executescript(f"BEGIN; {step} PRAGMA user_version = {reached}; COMMIT;")


def _digest(page: Page) -> bytes:
    return hashlib.sha256(page.content.encode() if isinstance(page.content, str) else page.content).digest()


def _file_digest(file: Path) -> bytes:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").digest()
