"""Fit the ranking model: `python -m mathtips.training.ranker CACHE`."""

from pathlib import Path

import click

from mathtips.training.labels.pages import cache_argument
from mathtips.training.labels.store import Tally
from mathtips.training.ranker.examples import examples
from mathtips.training.ranker.fitting import fit
from mathtips.training.ranker.pages import pages_to_learn_from
from mathtips.training.sentence_reader.held_out import HELD_OUT_READERS


@click.command()
@cache_argument
def main(cache: Path) -> None:
    if not all(folder.exists() for folder in HELD_OUT_READERS):
        raise click.ClickException("The held-out sentence readers are missing. Run `make reader` first.")
    tally = Tally()
    found = [example for page in pages_to_learn_from(cache, tally) for example in examples(page)]
    click.echo(f"{tally}\n{len(found):,} candidates")
    fit(found).save()


if __name__ == "__main__":
    main()
