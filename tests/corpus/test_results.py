"""`mathtips lookup` and the report."""

import json
import subprocess
import sys

import lxml.html
import pyarrow.parquet
import pytest

from mathtips.corpus.records import Failure
from mathtips.corpus.report import render_report
from mathtips.corpus.tables import RELATIONS
from tests.corpus.samples import mathtips, relation, save_rows

ROWS = [
    relation("Spring", "F", "Helmholtz energy"),
    relation("Lever", "F", "force"),
    relation("Pulley", "F", "force"),
    relation("Wedge", "F", "Force"),
    relation("Screw", "F", "force", source="convention"),
    relation("Field", "𝐅", "force vector"),
    relation("Wave", "f", "frequency"),
    relation("Wave", "λ", "wavelength"),
    relation("Gas", "ρ_max", "greatest density"),
    relation("Flow", "Re", "Reynolds number"),
    relation("Evil \x1b[2J", "z", "bell \a"),
]


@pytest.fixture(autouse=True)
def relations(out):
    save_rows(RELATIONS, out, ROWS)


def test_lookup_lists_meanings_commonest_first_with_their_articles(out):
    assert mathtips("lookup", "F", "--out", out).stdout.splitlines() == [
        "F",
        "     3  force",
        "        Lever; Pulley; Wedge",
        "     1  Helmholtz energy",
        "        Spring",
        "     1  force (by convention)",
        "        Screw",
        "𝐅",
        "     1  force vector",
        "        Field",
    ]


@pytest.mark.parametrize(
    ("typed", "symbol"), [("lambda", "λ"), ("λ", "λ"), (r"\rho_{max}", "ρ_max"), ("Re", "Re"), ("𝐅", "𝐅")]
)
def test_a_symbol_can_be_typed_on_any_keyboard(out, typed, symbol):
    assert json.loads(mathtips("lookup", typed, "--out", out, "--json").stdout)[0]["symbol"] == symbol


def test_lookup_says_so_when_nothing_is_known(out):
    assert mathtips("lookup", "Q", "--out", out).stdout == "No article of this corpus gives Q a meaning.\n"


def test_lookup_finds_the_only_corpus_at_hand(out, monkeypatch):
    for folder in (out, out.parent):
        monkeypatch.chdir(folder)
        assert "frequency" in mathtips("lookup", "f").stdout
    save_rows(RELATIONS, out.parent / "other", [])
    assert "several corpora" in mathtips("lookup", "f").stderr
    monkeypatch.chdir(out / "relations")
    assert "no corpus here" in mathtips("lookup", "f").stderr


def test_a_newer_or_damaged_table_is_refused_with_the_cause(out):
    file = out / RELATIONS.file
    table = pyarrow.parquet.read_table(file)
    pyarrow.parquet.write_table(table.replace_schema_metadata({"mathtips.format": "2"}), file)
    assert "needs a newer mathtips" in mathtips("lookup", "f", "--out", out).stderr
    file.write_bytes(file.read_bytes()[:100])
    assert "Cannot read" in mathtips("lookup", "f", "--out", out).stderr


def test_without_the_extra_the_message_says_what_to_install(out):
    code = "import sys; sys.modules['pyarrow'] = None; from mathtips.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", code, "lookup", "f"], capture_output=True, text=True, cwd=out)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "corpus extra" in result.stderr
    assert "-m pip install" in result.stderr


def test_a_pages_text_cannot_command_the_terminal(out):
    assert mathtips("lookup", "z", "--out", out).stdout.split() == ["z", "1", "bell", "Evil", "[2J"]


def test_a_meaning_borrowed_from_a_relative_is_not_the_articles_own_word(out):
    rows = [relation("Gas", "x", "position", borrowed=False), relation("Gas", "x_i", "position", borrowed=True)]
    report = lxml.html.fromstring(render_report(rows, 1, iter([])))
    assert [row[0].text_content() for row in report.xpath("//table[@id='pairs']/tbody/tr")] == ["x"]
    assert report.xpath("//dt[.='Stated in the article']/../dd/text()") == ["1"]
    save_rows(RELATIONS, out, rows)
    assert "position (from a related symbol)" in mathtips("lookup", "x_i", "--out", out).stdout


def test_a_pages_text_stays_text_in_the_report():
    markup = "<script>alert(1)</script>"
    html = render_report([relation("T", f"<u>_{markup}", markup)], 1, iter([Failure(markup, markup)]))

    report = lxml.html.fromstring(html)
    assert report.xpath("//script | //u") == []
    assert [cell.text_content() for cell in report.xpath("//td")] == [
        f"<u>{markup}",
        markup,
        "1",
        "100%",
        markup,
        markup,
    ]
