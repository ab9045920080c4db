"""Which of several pages counts, and how the others are accounted for."""

import shutil

import pandas
import pytest

from tests.corpus.samples import article, listed, save_articles, stated, stated_in_articles


@pytest.fixture
def pages(tmp_path):
    return save_articles(tmp_path / "pages", 3)


def lecture(topic):
    return f"""<html><title>Physics 101</title><body><h1>Physics 101</h1><p>Welcome to the course.</p>
        <p>Here <math><mi>q</mi></math> is the {topic}.</p><p>Exercises on the {topic} follow.</p></body></html>"""


def test_a_half_downloaded_copy_does_not_displace_a_whole_one(corpus, pages, out):
    whole = article("Article 001")
    (pages / "0 first by name.html").write_text(whole[: whole.index("<h2>")])
    (pages / "again.html").write_text(whole)
    (pages / "paper.pdf").touch()

    assert "Left out in all: 3" in corpus(pages).stdout
    assert stated(out) == stated_in_articles(3)
    left_out = listed(out / "left-out.jsonl")
    assert "does not end in .html" in left_out.pop("paper.pdf")
    assert left_out == {
        "0 first by name.html": "It is an incomplete copy of 001.html.",
        "again.html": "It is another copy of 001.html.",
    }


def test_different_pages_under_one_banner_all_count_but_a_copy_of_one_does_not(corpus, tmp_path, out):
    (pages := tmp_path / "course").mkdir()
    for name, topic in {"a": "charge", "b": "heat", "c": "position", "c again": "position"}.items():
        (pages / f"{name}.html").write_text(lecture(topic))
    (pages / "a half.html").write_text(lecture("charge").partition(" on the")[0])

    corpus(pages)
    assert stated(out) == [
        ("Physics 101 (a.html)", "q", "charge"),
        ("Physics 101 (b.html)", "q", "heat"),
        ("Physics 101 (c again.html)", "q", "position"),
    ]
    assert sorted(listed(out / "left-out.jsonl")) == ["a half.html", "c.html"]


def test_two_revisions_of_a_wikipedia_article_are_one_however_they_differ(corpus, pages, out):
    (pages / "older.html").write_text(article("Article 000", mass="weight").replace("Here", "Then"))
    corpus(pages)
    assert stated(out) == stated_in_articles(3)


def test_a_renamed_folder_is_the_same_source(corpus, pages, out):
    (pages / "empty.html").touch()
    (pages / "mended.html").touch()
    corpus(pages)
    renamed = pages.rename(pages.with_name("renamed"))
    (renamed / "002.html").unlink()
    (renamed / "mended.html").unlink()

    assert "2 already done, 1 failed" in corpus(renamed).stdout
    assert stated(out) == stated_in_articles(2)
    assert (list(listed(out / "failures.jsonl")), listed(out / "left-out.jsonl")) == (["empty.html"], {})


def test_a_source_that_was_deleted_once_done_keeps_its_pages(corpus, pages, tmp_path, out):
    corpus(pages)
    shutil.rmtree(pages)
    following = save_articles(tmp_path / "following", 5)
    for name in ("000.html", "001.html"):
        (following / name).unlink()

    corpus(following)
    assert len(pandas.read_parquet(out / "articles")) == 5
