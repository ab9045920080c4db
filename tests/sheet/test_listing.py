import pytest
from click.testing import CliRunner

from mathtips.article import read_text
from mathtips.article.page.origin import find_origin
from mathtips.cli import main
from mathtips.replies.wordings import listed_wordings
from tests.textrank.test_formulas import OHM

LINKS = """<link rel="canonical" href="https://en.wikipedia.org/wiki/Ohm%27s_law#Power">
    <link rel="license" href="//creativecommons.org/licenses/by-sa/4.0/">"""
PAGE = OHM.replace("</head>", f"{LINKS}</head>")


def rows_for(*meanings, **fields):
    """The rows that a symbol with these meanings gets."""
    definitions = [{"text": text, "source": "article", "borrowed": False, "link": None} | fields for text in meanings]
    formulas = [{"identifiers": [{"symbol": "ρ", "definitions": [definition]}]} for definition in definitions]
    listed = listed_wordings(read_text(""), formulas).get("ρ", {})
    return list(dict.fromkeys(listed.get(text, text) for text in meanings))


@pytest.mark.parametrize(
    "meanings",
    [
        ["electric charge density", "total electric charge density", "charge density", "density"],
        ["fluid velocity", "velocity of the fluid", "Velocity", "velocity vector"],
        ["speed of light", "speed of light in vacuum", "speed of light"],
    ],
)
def test_one_meaning_in_other_words_has_one_row(meanings):
    assert rows_for(*meanings) == meanings[:1]


@pytest.mark.parametrize("meanings", [["mass", "centre of mass"], ["initial speed", "final speed"], ["x", "y"]])
def test_different_meanings_keep_their_rows(meanings):
    assert rows_for(*meanings) == meanings


def test_a_wording_that_links_to_another_shares_its_row():
    assert len(rows_for("vacuum permittivity", "permittivity of free space", link="Vacuum permittivity")) == 1
    assert len(rows_for("initial speed", "final speed", link="Speed")) == 2


def test_two_names_of_one_constant_share_a_row():
    assert len(rows_for("vacuum permeability", "permeability of free space", value={"text": "1.26×10⁻⁶ N/A²"})) == 1


def test_a_vague_wording_does_not_join_two_meanings():
    assert rows_for("mass density", "density", "density", "density", "charge density") == ["density", "charge density"]


def test_a_pages_sheet_has_its_summary_formulas_symbols_and_origin(analyzer):
    sheet = analyzer.sheet(PAGE)
    headings = [line for line in sheet.splitlines() if line.startswith("#")]
    assert headings[:4] == ["# Ohm's law", "## Summary", "## Key formulas", "### Ohm's law"]
    assert "$$V = IR$$\n\n| Symbol | Meaning |\n| --- | --- |\n| $V$ | voltage" in sheet
    assert sheet.partition("## Symbols")[2].count("| $R$ | resistance") == 1
    assert "<https://en.wikipedia.org/wiki/Ohm%27s_law>. Licence: CC BY-SA 4.0" in sheet


def test_a_page_with_a_broken_address_has_none():
    for address in ("http://[", "Ohm's_law.html", "/wiki/Ohm's_law"):
        assert find_origin(f'<link rel="canonical" href="{address}"><p>Words.</p>') == (None, None)


def test_the_command_takes_the_format_from_the_name_and_never_writes_over_the_page(analyzer, tmp_path):
    saved, written = tmp_path / "ohm.html", tmp_path / "ohm.tex"
    saved.write_text(PAGE, "utf-8")
    assert CliRunner().invoke(main, ["sheet", str(saved), "-o", str(written), "--section", "3"]).exit_code == 0
    assert written.read_text("utf-8") == analyzer.sheet(PAGE, "latex", section=3)
    assert "is the page itself" in CliRunner().invoke(main, ["sheet", str(saved), "-o", str(saved)]).output
    assert saved.read_text("utf-8") == PAGE


def test_summarize_prints_the_key_formulas_after_the_opening_sentence():
    printed = CliRunner().invoke(main, ["summarize", "-"], input=PAGE).stdout
    assert "across it.\n\nOhm's law\n  V = IR\n    V: voltage" in printed
