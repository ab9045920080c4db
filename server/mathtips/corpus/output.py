"""The job's reduce step: from the ledger to the files that people open."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from mathtips.corpus.ledger import LEDGER, Ledger
from mathtips.corpus.records import ArticleRow, Failure, LeftOut
from mathtips.corpus.report import render_report
from mathtips.corpus.tables import ARTICLES, RELATIONS
from mathtips.errors import InputError
from mathtips.version import __version__

REPORT = Path("report.html")
FAILURES = Path("failures.jsonl")
LEFT_OUT = Path("left-out.jsonl")


@dataclass(frozen=True)
class Totals:
    articles: int
    relations: int
    repeats: int
    """Pages left out because another holds the same article."""
    failures: int
    left_out: int
    """Repeats included."""
    older: int
    """Articles that another version of mathtips analysed."""


class Output:
    def __init__(self, folder: Path, ledger: Ledger) -> None:
        self._folder = folder
        self._ledger = ledger
        # Checked now as well as later, so that nobody waits hours for a refusal.
        for file in (RELATIONS.file, ARTICLES.file, FAILURES, LEFT_OUT, REPORT):
            self._check_ours(folder / file)

    def write(self) -> Totals:
        ledger, versions = self._ledger, Counter[str]()

        def article_rows() -> Iterator[ArticleRow]:
            for found in ledger.findings():
                versions[found["article"]["version"]] += 1
                yield found["article"]

        with self._replacing(RELATIONS.file) as draft:
            relations = RELATIONS.write((row for found in ledger.findings() for row in found["relations"]), draft)
        with self._replacing(ARTICLES.file) as draft:
            articles = ARTICLES.write(article_rows(), draft)
        failures = self._list(FAILURES, ledger.failures())
        left_out = self._list(LEFT_OUT, chain(ledger.repeats(), ledger.passed_over()))
        with self._replacing(REPORT) as draft:
            rows = RELATIONS.read(self._folder, ["symbol", "definition", "source", "borrowed"])
            draft.write_text(render_report(rows, articles, ledger.failures(), left_out), encoding="utf-8")
        repeats = sum(1 for _ in ledger.repeats())
        return Totals(articles, relations, repeats, failures, left_out, older=articles - versions[__version__])

    def _list(self, file: Path, pages: Iterable[Failure | LeftOut]) -> int:
        count = 0
        with self._replacing(file) as draft, draft.open("w", encoding="utf-8") as lines:
            for page in pages:
                print(json.dumps({"page": page.name, "cause": page.cause}, ensure_ascii=False), file=lines)
                count += 1
        return count

    @contextmanager
    def _replacing(self, file: Path) -> Iterator[Path]:
        """A draft to write, which then takes the file's place in one step."""
        draft, path = self._folder / f".{LEDGER}.draft", self._folder / file
        yield draft
        self._check_ours(path)
        self._ledger.note_written(draft)
        path.parent.mkdir(exist_ok=True)
        draft.replace(path)

    def _check_ours(self, path: Path) -> None:
        if path.exists() and not self._ledger.wrote(path):
            raise InputError(f"{path} is not as `mathtips corpus` wrote it. Move it away, and run the job again.")
