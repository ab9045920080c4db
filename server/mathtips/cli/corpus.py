"""`mathtips corpus`, `lookup` and `namespaces`. Each imports what it needs, so that `--help` answers at once."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import click

from mathtips.cli.options import time_limit_option
from mathtips.cli.printing import plain
from mathtips.limits import SECONDS_FOR_A_CORPUS_PAGE
from mathtips.replies.notes import source_note

LISTED_ARTICLES = 5

_EXTRA = ("dask", "distributed", "libzim", "pyarrow", "tqdm")
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        from importlib.metadata import requires

        extra = (line.partition(";")[0].strip() for line in requires("mathtips") or () if "== 'corpus'" in line)
        command = shlex.join([sys.executable, "-m", "pip", "install", *extra])
        raise click.ClickException(f"This command needs {error.name}, of the corpus extra. Run: {command}") from None
    except OSError as error:
        raise click.ClickException(plain(str(error))) from None


@click.command()
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write.")
@click.option("--workers", type=click.IntRange(min=1), help="Local processes.  [default: one for each core]")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://127.0.0.1:8786.")
@click.option("--math-only", is_flag=True, help="Pass over pages without <math>, as most of Wikipedia is.")
@click.option("--redo-older", is_flag=True, help="Analyse again the pages that another version of mathtips did.")
@time_limit_option(SECONDS_FOR_A_CORPUS_PAGE)
@_plain_errors()
def corpus(
    source: Path,
    out: Path,
    workers: int | None,
    scheduler: str | None,
    math_only: bool,
    redo_older: bool,
    time_limit: float,
) -> None:
    """Find what the symbols of many articles mean.

    SOURCE is a folder of saved pages, a Kiwix .zim file, or a Wikimedia Enterprise HTML dump (.tar.gz). If the job is
    stopped, the same command goes on from where it was.
    """
    if workers and scheduler:
        raise click.UsageError("--workers counts local processes, so it does not go with --scheduler.")
    from mathtips.corpus.cluster import workers_that_fit
    from mathtips.corpus.job import run_job
    from mathtips.corpus.output import FAILURES, LEFT_OUT, REPORT

    if workers and workers > (room := workers_that_fit()):
        click.echo(f"Memory has room for about {room} workers, so {workers} may be slow, or fail pages.", err=True)
    try:
        result = run_job(
            source,
            out,
            scheduler=scheduler,
            workers=workers,
            math_only=math_only,
            redo_older=redo_older,
            seconds=time_limit,
        )
    except KeyboardInterrupt:
        click.echo("Stopped. Run the same command again to go on.", err=True)
        raise click.exceptions.Exit(130) from None
    totals = result.totals
    for failure in result.first_failures:
        click.echo(plain(f"{failure.name}: {failure.cause}"), err=True)
    click.echo("Pages: " + ", ".join(f"{count:,} {fate}" for fate, count in sorted(result.pages.items())))
    if totals.repeats:
        click.echo(f"Left out, as repeats of an article: {totals.repeats:,}")
    if totals.left_out:
        click.echo(f"Left out in all: {totals.left_out:,}, listed in {out / LEFT_OUT}")
    if totals.older:
        click.echo(f"Analysed by another version of mathtips: {totals.older:,}. --redo-older does them again.")
    if totals.failures:
        click.echo(f"Failures: {totals.failures:,}, listed in {out / FAILURES}")
    click.echo(f"Articles: {totals.articles:,}\nRelations: {totals.relations:,}\nReport: {out / REPORT}")
    if result.has_only_failures:
        raise click.ClickException(f"No page of {source} could be read.")


@click.command()
@click.argument("symbol")
@click.option("--out", "--corpus", type=_FOLDER, help="The job's folder.  [default: this one, or the only one in it]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every article.")
@_plain_errors()
def lookup(symbol: str, out: Path | None, as_json: bool) -> None:
    """List what a symbol means across a corpus.

    SYMBOL is written as in E, k_B, ρ or rho.
    """
    from mathtips.corpus.lookup import find_output, look_up

    meanings = look_up(symbol, out or find_output(Path()))
    if as_json:
        click.echo(json.dumps(meanings))
        return
    if not meanings:
        click.echo(plain(f"No article of this corpus gives {symbol} a meaning."))
    for found, group in groupby(meanings, key=lambda meaning: meaning["symbol"]):
        click.secho(plain(found), fg="cyan", bold=True)
        for meaning in group:
            titles = meaning["articles"]
            more = f"; and {len(titles) - LISTED_ARTICLES:,} more" if len(titles) > LISTED_ARTICLES else ""
            note = source_note(meaning["source"], meaning["borrowed"])
            click.echo(plain(f"{len(titles):>6,}  {meaning['definition']}{note}"))
            click.secho(plain(f"{'':8}{'; '.join(titles[:LISTED_ARTICLES])}{more}"), dim=True)


@click.command()
@click.argument("folder", metavar="OUT", type=_FOLDER)
@click.option(
    "--out", "file", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The file to write."
)
@_plain_errors()
def namespaces(folder: Path, file: Path) -> None:
    """Build a namespace table for `serve --namespaces`.

    OUT is the folder that `mathtips corpus` wrote.
    """
    from mathtips.corpus.namespaces import build_table, read_witnesses, save_table

    table = build_table(read_witnesses(folder))
    if not table.namespaces:
        raise click.ClickException(f"No two related English articles in {folder} agree on a symbol. Add more pages.")
    save_table(table, file)
    click.echo(f"Namespaces: {len(table.namespaces):,}, of {len(table.articles):,} articles, in {file}")
