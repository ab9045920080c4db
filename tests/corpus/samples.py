"""Small corpora, and ways to run the job on them."""

import io
import json
import subprocess
import sys
import tarfile
from contextlib import contextmanager

import pandas
from click.testing import CliRunner

from mathtips.cli import main
from tests.pages import page


def article(title, mass="mass", lang="en"):
    """A page that states two meanings: one for q in its lead, and one for w under a heading."""
    return page(
        f"The push is $q w$, where $q$ is the [[Mass|{mass}]].",
        "<h2>Motion</h2>",
        "Here $w$ is the acceleration.",
        title=title,
        lang=lang,
    )


def save_articles(folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (folder / f"{number:03}.html").write_text(article(f"Article {number:03}"), encoding="utf-8")
    return folder


def dump_line(title, html=None, revision=1):
    record = {
        "name": title,
        "identifier": 7,
        "version": {"identifier": revision},
        "in_language": {"identifier": "en"},
        "article_body": {"html": html or article(title), "wikitext": "unused"},
    }
    return json.dumps(record).encode() + b"\n"


def save_dump(path, members):
    with tarfile.open(path, "w:gz") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path


def mathtips(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@contextmanager
def dask_running(folder, *arguments):
    """`dask scheduler` or `dask worker`, on loopback as the manual starts them."""
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    command = [sys.executable, "-m", "dask", *arguments, *loopback]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def listed(file):
    """The causes in failures.jsonl or left-out.jsonl, by page."""
    rows = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    causes = {row["page"]: row["cause"] for row in rows}
    assert len(causes) == len(rows)
    return causes


def stated(out):
    rows = pandas.read_parquet(out / "relations").query("source == 'article'")
    return sorted(zip(rows.title, rows.symbol, rows.definition, strict=True))


def stated_in_articles(count):
    meanings = [("q", "mass"), ("w", "acceleration")]
    return [(f"Article {number:03}", *meaning) for number in range(count) for meaning in meanings]


def relation(title, symbol, definition, **more):
    return {"title": title, "lang": "en", "symbol": symbol, "definition": definition, "source": "article"} | more


def save_rows(table, out, rows):
    (out / table.file).parent.mkdir(parents=True, exist_ok=True)
    table.write(rows, out / table.file)
