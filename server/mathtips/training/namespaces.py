"""Builds the bundled namespace table: `python -m mathtips.training.namespaces CACHE`."""

from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

import click

from mathtips.corpus.job import run_job
from mathtips.corpus.namespaces import Witness, build_table, read_witnesses, save_table
from mathtips.definitions.namespaces.offers import BUNDLED_TABLE
from mathtips.training.labels.pages import cache_argument, pages_to_fit


def collect_witnesses(cache: Path, workers: int | None = None) -> list[Witness]:
    """Runs the corpus job over the articles to fit on. Papers are left out, as a card cannot link to them."""
    with TemporaryDirectory() as scratch:
        pages, out = Path(scratch, "pages"), Path(scratch, "out")
        pages.mkdir()
        for path in (page.path(cache) for page in pages_to_fit() if not page.is_paper):
            if path.exists():
                copyfile(path, pages / f"{path.parent.name}-{path.name}")
        run_job(pages, out, workers=workers)
        return list(read_witnesses(out))


@click.command()
@cache_argument
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=BUNDLED_TABLE)
@click.option("--workers", type=click.IntRange(min=1))
def main(cache: Path, out: Path, workers: int | None) -> None:
    """Build the namespace table from the pages to fit on."""
    witnesses = sorted(collect_witnesses(cache, workers), key=lambda witness: witness.title)
    save_table(build_table(witnesses), out)
    click.echo(f"{out}: the namespaces of {len(witnesses)} articles")


if __name__ == "__main__":
    main()
