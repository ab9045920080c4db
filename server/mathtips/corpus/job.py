"""The job from end to end: skip what is done, analyse the rest, and write the results."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Never

from tqdm import tqdm

from mathtips.corpus.cluster import connect, outcomes
from mathtips.corpus.extraction import extract
from mathtips.corpus.ledger import Ledger, open_ledger
from mathtips.corpus.output import Output, Totals
from mathtips.corpus.records import DamagedDumpError, Failure, LeftOut, Page, Source
from mathtips.corpus.sources import open_source, storable
from mathtips.errors import InputError
from mathtips.limits import SECONDS_FOR_A_CORPUS_PAGE

FAILED, NOT_PAGES = "failed", "other files"


@dataclass(frozen=True)
class JobResult:
    pages: Counter[str]
    """This run's pages by what became of them, such as "analysed", "already done" or "without <math>"."""
    totals: Totals
    first_failures: list[Failure]

    @property
    def has_only_failures(self) -> bool:
        return self.pages.keys() <= {FAILED, NOT_PAGES}


def run_job(
    source: Path,
    out: Path,
    *,
    scheduler: str | None = None,
    workers: int | None = None,
    math_only: bool = False,
    redo_older: bool = False,
    seconds: float = SECONDS_FOR_A_CORPUS_PAGE,
    quiet: bool = False,
) -> JobResult:
    pages = open_source(source, without=out)
    with open_ledger(out, storable(str(source.resolve()))) as ledger:
        output = Output(out, ledger)
        with tqdm(total=pages.size, unit=" pages", mininterval=1, smoothing=0.05, disable=quiet) as bar:
            run = _Run(ledger, bar)
            run.analyse(run.pending(pages, math_only, redo_older), scheduler, workers, seconds)
        if run.damage:
            output.write()
            raise DamagedDumpError(f"{run.damage} {out} has the pages before the damage. Download it and run again.")
        if not run.counts:
            raise InputError(f"{source} holds no articles: no HTML page, and no .ndjson file with a line for each.")
        ledger.forget_unseen()
        return JobResult(run.counts, output.write(), run.first_failures)


class _Run:
    LISTED_FAILURES = 10

    def __init__(self, ledger: Ledger, bar: "tqdm[Never]") -> None:
        self.counts: Counter[str] = Counter()
        self.first_failures: list[Failure] = []
        self.damage: DamagedDumpError | None = None
        self._ledger = ledger
        self._bar = bar

    def pending(self, source: Source, math_only: bool, redo_older: bool) -> Iterator[Page]:
        """The pages to analyse. The others are dealt with on the way."""
        try:
            for page in source.pages:
                if isinstance(page, Failure):
                    self._fail(page)
                elif isinstance(page, LeftOut):
                    self._leave_out(page, NOT_PAGES)
                elif self._ledger.reuse(page, redo_older):
                    self._count("already done")
                elif math_only and not _has_math(page):
                    self._leave_out(LeftOut(page.name, "It has no <math>."), "without <math>")
                else:
                    yield page
        except DamagedDumpError as error:
            # The pages in flight are still worth finishing.
            self.damage = error

    def analyse(self, pending: Iterator[Page], scheduler: str | None, workers: int | None, seconds: float) -> None:
        if (first := next(pending, None)) is None:
            return
        with connect(scheduler, workers) as client:
            self._bar.set_postfix_str("loading the models")
            task = partial(extract, seconds=seconds)
            for page, outcome in outcomes(client, chain([first], pending), task, self._bar.set_postfix_str):
                if isinstance(outcome, Failure):
                    self._fail(outcome)
                else:
                    self._ledger.add(page, *outcome)
                    self._count("analysed")

    def _fail(self, failure: Failure) -> None:
        self._ledger.add_unread(failure)
        if len(self.first_failures) < self.LISTED_FAILURES:
            self.first_failures.append(failure)
        self._count(FAILED)

    def _leave_out(self, page: LeftOut, fate: str) -> None:
        self._ledger.add_unread(page)
        self._count(fate)

    def _count(self, fate: str) -> None:
        self.counts[fate] += 1
        self._bar.set_postfix_str(f"{self.counts[FAILED]} failed", refresh=False)
        self._bar.update()


def _has_math(page: Page) -> bool:
    # Without its NULs, UTF-16 spells a tag as ASCII does.
    return "<math" in page.content if isinstance(page.content, str) else b"<math" in page.content.replace(b"\0", b"")
