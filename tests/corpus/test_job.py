"""The job's output, and what it does when run again."""

import sqlite3
from contextlib import closing

import duckdb
import lxml.html
import pandas
import pyarrow.parquet
import pytest

from mathtips.corpus.ledger import open_ledger
from tests.corpus.samples import (
    article,
    dump_line,
    listed,
    mathtips,
    save_articles,
    save_dump,
    stated,
    stated_in_articles,
)
from tests.pages import page


@pytest.fixture
def pages(tmp_path):
    return save_articles(tmp_path / "pages", 3)


def failures(out):
    return listed(out / "failures.jsonl")


def test_rows_hold_what_the_server_would_say(corpus, pages, out, analyzer):
    result = corpus(pages)

    assert result.exit_code == 0
    assert "3/3" in result.stderr
    assert stated(out) == stated_in_articles(3)
    mass, acceleration = pandas.read_parquet(out / "relations").query("source == 'article'").head(2).itertuples()
    assert (mass.link, mass.section, mass.lang, mass.formulas) == ("Mass", "", "en", 2)
    assert (acceleration.section, acceleration.sentence) == ("Motion", "Here w is the acceleration.")
    served = analyzer.tooltips(article("Article 000"))["formulas"]
    scores = [each["definitions"][0]["score"] for f in served for each in f["identifiers"] if each["symbol"] == "q"]
    assert mass.score == pytest.approx(max(scores), abs=1e-3)


def test_duckdb_opens_the_tables_and_they_carry_a_format_version(corpus, pages, out):
    corpus(pages)

    query = f"SELECT symbol, count(*) FROM '{out}/relations/*.parquet' WHERE source = 'article' GROUP BY 1 ORDER BY 1"
    assert duckdb.sql(query).fetchall() == [("q", 3), ("w", 3)]
    first = duckdb.sql(f"SELECT page, links, symbols, topics FROM '{out}/articles/*.parquet'").fetchall()[0]
    assert first[:3] == ("000.html", ["Mass"], ["q", "w"])
    assert "acceleration" in first[3]
    assert pyarrow.parquet.read_table(out / "relations").schema.metadata[b"mathtips.format"] == b"1"


def test_a_corpus_without_symbols_still_opens(corpus, tmp_path, out):
    assert corpus(save_dump(tmp_path / "dump.tar.gz", {"0.ndjson": dump_line("Plain", page("Words."))})).exit_code == 0
    assert stated(out) == []
    assert "No article explains a symbol." in (out / "report.html").read_text("utf-8")


def test_a_dump_gives_the_same_rows_and_only_an_articles_latest_revision(corpus, tmp_path, out):
    older = [dump_line("Article 001", article("Article 001", mass="weight"), revision) for revision in (4, 5)]
    members = {
        "enwiki_namespace_0_0.ndjson": dump_line("Article 000") + older[0] + dump_line("Article 001", revision=9),
        "enwiki_namespace_0_1.ndjson": older[1] + dump_line("Article 002") * 2,
    }
    assert corpus(save_dump(tmp_path / "enwiki_namespace_0.tar.gz", members)).exit_code == 0
    assert stated(out) == stated_in_articles(3)


def test_a_dump_cut_short_keeps_its_first_pages_and_is_finished_by_the_whole_one(corpus, tmp_path, out):
    # Each page is longer than gzip's buffers, whose content is lost with the damage.
    padding = [f"<!-- {[number * 7919 % 10007 + seed for number in range(90_000)]} -->" for seed in range(6)]
    lines = [dump_line(f"Article {n:03}", article(f"Article {n:03}") + padding[n]) for n in range(6)]
    dump = save_dump(tmp_path / "dump.tar.gz", {"0.ndjson": b"".join(lines)})
    whole = dump.read_bytes()
    dump.write_bytes(whole[: len(whole) * 3 // 5])

    result = corpus(dump)
    assert result.exit_code == 1
    assert "cut short or damaged" in result.stderr
    assert stated(out) == stated_in_articles(3)

    dump.write_bytes(whole)
    assert "3 already done, 3 analysed" in corpus(dump).stdout
    assert stated(out) == stated_in_articles(6)


def test_bad_pages_are_listed_with_their_causes_and_stop_nothing(corpus, pages, out):
    (pages / "empty.html").touch()
    (pages / "picture.html").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (pages / "blank.html").write_text("<html><body></body></html>")
    (pages / "deep.html").write_text("<div>" * 5000 + "<p>Lost.</p>")
    (pages / "gone.html").symlink_to("nowhere.html")

    result = corpus(pages)
    assert result.exit_code == 0
    assert stated(out) == stated_in_articles(3)
    causes = failures(out)
    assert "nested" in causes.pop("deep.html")
    assert causes.pop("picture.html").startswith("It is a binary file, not an HTML page.")
    assert causes == {
        "blank.html": "It has no article text.",
        "empty.html": "It is empty.",
        "gone.html": "It cannot be read: No such file or directory.",
    }
    assert "empty.html: It is empty." in result.stderr


def test_a_job_in_which_every_page_fails_is_a_failure(corpus, tmp_path):
    result = corpus(save_dump(tmp_path / "dump.tar.gz", {"0.ndjson": b'{"name": "Structured", "sections": []}'}))
    assert result.exit_code == 1
    assert "article_body.html" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_page_saved_in_another_encoding_gives_the_same_rows(corpus, tmp_path, out, encoding):
    html = article("Ampère’s law").replace("utf-8", encoding.removesuffix("-sig"))
    (tmp_path / "saved.HTM").write_bytes(html.encode(encoding))

    corpus(tmp_path, "--math-only")
    assert stated(out) == [("Ampère’s law", "q", "mass"), ("Ampère’s law", "w", "acceleration")]


def test_math_only_passes_over_other_pages(corpus, pages, out):
    (pages / "prose.html").write_text(page("No formula here."))
    assert "3 analysed, 1 without <math>" in corpus(pages, "--math-only").stdout
    assert listed(out / "left-out.jsonl") == {"prose.html": "It has no <math>."}


def test_a_second_run_does_only_what_changed(corpus, pages, out):
    (pages / "003.html").touch()
    corpus(pages)
    (pages / "000.html").unlink()
    (pages / "001.html").write_text(article("Article 001", mass="charge"))
    (pages / "003.html").write_text(article("Article 003"))

    assert "1 already done, 2 analysed" in corpus(pages).stdout
    assert stated(out) == [("Article 001", "q", "charge"), *stated_in_articles(4)[3:]]
    assert failures(out) == {}


def test_a_finished_job_needs_no_workers_to_write_a_deleted_file_again(corpus, pages, out, monkeypatch):
    corpus(pages)
    (out / "relations/part-0.parquet").unlink()
    monkeypatch.delattr("mathtips.corpus.job.connect")

    assert "3 already done" in mathtips("corpus", pages, "--out", out).stdout
    assert stated(out) == stated_in_articles(3)


def test_another_source_adds_to_the_output_without_doubling_an_article(corpus, pages, tmp_path, out):
    corpus(pages)
    result = corpus(
        save_dump(tmp_path / "chunk.tar.gz", {"0.ndjson": dump_line("Article 002") + dump_line("Article 003")})
    )

    assert stated(out) == stated_in_articles(4)
    assert "repeats of an article: 1" in result.stdout


@pytest.mark.parametrize("name", ["report.html", "notes.txt", "progress.sqlite"])
def test_a_folder_with_other_files_is_refused_and_left_alone(corpus, pages, out, name):
    out.mkdir()
    (out / name).write_text("A year of my own notes, in a file of my own.")

    result = corpus(pages)
    assert result.exit_code == 1
    assert str(out) in result.stderr
    assert {file.name: file.read_text() for file in out.iterdir()} == {
        name: "A year of my own notes, in a file of my own."
    }


def test_a_file_that_was_edited_or_added_is_never_overwritten(corpus, pages, out):
    corpus(pages)
    (out / "relations/mine.txt").write_text("mine")
    assert corpus(pages).exit_code == 0
    (out / "report.html").write_text("edited")

    assert "report.html is not as `mathtips corpus` wrote it" in corpus(pages).stderr
    assert [(out / name).read_text() for name in ("relations/mine.txt", "report.html")] == ["mine", "edited"]


def test_two_jobs_cannot_share_a_folder(corpus, pages, out):
    with open_ledger(out, "the first job"):
        assert "Another job is writing" in corpus(pages).stderr


@pytest.mark.parametrize(
    ("pragma", "cause"), [("user_version = 99", "newer mathtips"), ("application_id = 0", "not write")]
)
def test_a_newer_or_foreign_ledger_is_refused(corpus, pages, out, pragma, cause):
    corpus(pages)
    with closing(sqlite3.connect(out / "progress.sqlite")) as database:
        database.execute(f"PRAGMA {pragma}")
    assert cause in corpus(pages).stderr


def test_the_report_counts_articles_for_each_pair(corpus, pages, out):
    (pages / "000.html").write_text(article("Article 000", mass="charge"))
    corpus(pages)

    report = lxml.html.parse(out / "report.html")
    assert [[cell.text_content() for cell in row] for row in report.xpath("//table[@id='pairs']/tbody/tr")] == [
        ["w", "acceleration", "3", "100%"],
        ["q", "mass", "2", "67%"],
        ["q", "charge", "1", "33%"],
    ]
    assert report.xpath("//*[@class='bar']/@style") == ["width: 100.0%", "width: 66.7%", "width: 33.3%"]
