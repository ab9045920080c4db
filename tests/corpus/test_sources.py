import bz2
import codecs
import gzip
import os
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mathtips.corpus import sources
from mathtips.corpus.records import Failure, LeftOut, Page
from mathtips.errors import InputError
from tests.corpus.samples import article, dump_line, mathtips, save_dump

LINES = dump_line("Wave") + dump_line("Ampère", revision=8)
PAGES = [
    Page("Wave (revision 1)", article("Wave"), "Wave", 1),
    Page("Ampère (revision 8)", article("Ampère"), "Ampère", 8),
]


def read(path):
    return list(sources.open_source(path, without=path / "out").pages)


def test_a_folder_gives_its_pages_but_not_what_is_saved_beside_them(tmp_path):
    names = ["a.html", "a_files/frame.html", "._a.html", ".git/x.html", "b.txt", "old_files/c.HTM", "out/report.html"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("<p>Text.</p>")
    (tmp_path / "link").symlink_to("old_files")
    first, text, link, last = read(tmp_path)
    assert [(page.name, page.title) for page in (first, last)] == [("a.html", "a"), ("old_files/c.HTM", "old_files/c")]
    assert [(type(other), other.name) for other in (text, link)] == [(LeftOut, "b.txt"), (LeftOut, "link")]


def test_a_folder_that_cannot_be_listed_and_a_huge_file_are_failures(tmp_path, monkeypatch):
    (tmp_path / "huge.html").write_text("<p>Too much.</p>")
    (tmp_path / "vanishing").mkdir()
    monkeypatch.setattr(sources, "MAX_INPUT_BYTES", 10)
    pages = sources.open_source(tmp_path, without=tmp_path / "out").pages

    assert "larger than the limit" in next(pages).cause
    (tmp_path / "vanishing").rmdir()
    assert list(pages) == [Failure("vanishing", "It cannot be read: No such file or directory.")]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf8_can_still_be_stored(tmp_path):
    (tmp_path / os.fsdecode(b"amp\xe8re.html")).write_text("<p>Text.</p>")
    assert read(tmp_path)[0].name == r"amp\udce8re.html"


@pytest.mark.parametrize(
    "lines",
    [LINES, LINES.rstrip(), codecs.BOM_UTF8 + LINES, LINES.replace(b"}\n", b"}\r\n\r\n")],
    ids=["clean", "no last newline", "byte order mark", "Windows and blank lines"],
)
def test_a_dump_is_read_packed_or_unpacked(tmp_path, lines):
    packed = save_dump(tmp_path / "d.json.tar.gz", {"._0.ndjson": b"\0\5", "README": b"Hello", "d/0.ndjson": lines})
    (tmp_path / "d.tar").write_bytes(gzip.decompress(packed.read_bytes()))
    (tmp_path / "0.ndjson").write_bytes(lines)
    assert read(packed) == read(tmp_path / "d.tar") == read(tmp_path / "0.ndjson") == PAGES


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"name": "Half', "Invalid JSON"),
        (b"[1]", "should be an object"),
        (b'{"name": "Only text", "article_body": {"wikitext": "x"}}', "article_body.html"),
        (b"x" * 12_000, "larger than the limit"),
    ],
    ids=["cut", "list", "no html", "huge"],
)
def test_a_bad_line_is_named_and_the_next_is_read(tmp_path, monkeypatch, line, cause):
    monkeypatch.setattr(sources, "MAX_INPUT_BYTES", 5000)
    failure, *rest = read(save_dump(tmp_path / "d.tar.gz", {"0.ndjson": line + b"\n" + LINES}))
    assert (failure.name, rest) == ("0.ndjson, line 1", PAGES)
    assert cause in failure.cause


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 1, exclude_max=True), st.binary(max_size=3))
def test_a_dump_cut_anywhere_is_never_taken_for_a_whole_one(tmp_path, share, litter):
    dump = save_dump(tmp_path / "d.tar.gz", {"0.ndjson": LINES, "1.ndjson": LINES})
    whole = dump.read_bytes()
    dump.write_bytes(whole[: int(share * (len(whole) - 4))] + litter)
    with pytest.raises(InputError, match=r"cut short|not a tar archive"):
        read(dump)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary())
def test_any_bytes_before_good_lines_cost_only_failures(tmp_path, litter):
    (tmp_path / "0.ndjson").write_bytes(litter + b"\n" + LINES)
    assert [page for page in read(tmp_path / "0.ndjson") if not isinstance(page, Failure)] == PAGES


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("enwiki-latest-pages-articles.xml.bz2", "wikitext dump"),
        ("enwiki-20260101-pages-articles1.xml-p1p41242.bz2", "wikitext dump"),
        ("download.tar.gz", "not a tar archive"),
        (".", "holds no .html file"),
    ],
)
def test_the_wrong_kind_of_source_is_told_which_dump_to_use(tmp_path, out, name, cause):
    if name != ".":
        (tmp_path / name).write_bytes(bz2.compress(b"<mediawiki><page><title>Wave</title></page></mediawiki>"))
    result = mathtips("corpus", tmp_path / name, "--out", out)

    assert result.exit_code == 1
    assert cause in result.stderr
    assert "Wikimedia Enterprise HTML dump" in result.stderr
    assert not out.exists()
