"""Fetch the labelled revisions and papers into a cache: `python -m mathtips.training.labels.fetch CACHE`."""

import time
from collections.abc import Iterable
from pathlib import Path

import click
import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from mathtips.training.labels.pages import Page, all_pages
from mathtips.version import __version__

WIKIPEDIA = "https://en.wikipedia.org/w/index.php?oldid={}"
AR5IV = "https://ar5iv.labs.arxiv.org/html/{}"
PAUSE = 3.0
"""Seconds between requests, which is what arXiv asks of a program."""
_TIMEOUT = 60


def fetch(
    pages: Iterable[Page],
    cache: Path,
    contact: str,
    wikipedia: str = WIKIPEDIA,
    papers: str = AR5IV,
    pause: float = PAUSE,
) -> dict[Page, str]:
    """Fetches one page at a time, and none twice. Gives the pages that could not be had, and why."""
    failures = {}
    with requests.Session() as session:
        session.headers["User-Agent"] = f"mathtips/{__version__} (training data; {contact})"
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=Retry(3, backoff_factor=pause, status_forcelist=(429, 503))))
        for page in (page for page in pages if not page.path(cache).exists()):
            try:
                reply = session.get((papers if page.is_paper else wikipedia).format(page.revision), timeout=_TIMEOUT)
                reply.raise_for_status()
            except requests.RequestException as error:
                failures[page] = str(error)
            else:
                _save(reply.content, page.path(cache))
            time.sleep(pause)
    return failures


def _save(content: bytes, path: Path) -> None:
    """Whole or not at all, as a file that exists is never fetched again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    partial.write_bytes(content)
    partial.replace(path)


@click.command()
@click.argument("cache", type=click.Path(file_okay=False, path_type=Path))
@click.option("--contact", default="", help="Your e-mail or web address, which Wikimedia asks for in each request.")
def main(cache: Path, contact: str) -> None:
    """Fetch the labelled pages that CACHE lacks."""
    pages = [page for page in all_pages().values() if page.revision]
    missing = [page for page in pages if not page.path(cache).exists()]
    if missing and not contact:
        raise click.UsageError(f"{len(missing)} pages must be fetched. Give --contact (CONTACT= with make).")
    failures = fetch(missing, cache, contact)
    for page, reason in failures.items():
        click.echo(f"{page.key}: {reason}", err=True)
    click.echo(f"{len(pages) - len(failures)} of {len(pages)} pages are in {cache}")


if __name__ == "__main__":
    main()
