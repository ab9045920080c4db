"""From the job's output to the offers for an article that the job never saw."""

import codecs

import pytest

from mathtips import InputError
from mathtips.article import read_html
from mathtips.corpus import namespaces as building
from mathtips.corpus.tables import ARTICLES, RELATIONS
from mathtips.definitions.namespaces.offers import Namespaces
from mathtips.training.labels.pages import all_pages, pages_to_fit
from mathtips.training.namespaces import collect_witnesses
from tests.corpus.samples import article, mathtips, relation, save_rows
from tests.pages import page

FLUIDS = {"topics": ["fluid", "pipe", "viscous"], "links": ["Turbulence"], "symbols": ["ρ", "ν"]}
CIRCUITS = {"topics": ["wire", "voltage", "copper"], "links": ["Ohm's law"], "symbols": ["ρ", "J"]}
ARTICLE_MEANINGS = [
    ("Pipe flow", FLUIDS, "fluid density"),
    ("Drag", FLUIDS, "density of the fluid"),
    ("Lift", FLUIDS, "density"),
    ("Vortex", FLUIDS, "radius"),
    ("Wire", CIRCUITS, "resistivity"),
    ("Resistor", CIRCUITS, "electrical resistivity"),
    ("Fuse", CIRCUITS, "resistivity"),
    ("Cable", CIRCUITS, "resistivity of the metal"),
]
ABOUT_FLUIDS = r"A viscous fluid in a pipe obeys $\rho \nu = 1$."


@pytest.fixture
def table(out, tmp_path, monkeypatch):
    monkeypatch.setattr(building, "SIZES", (4,))
    borrowed = [relation(title, "ν", "viscosity", source="convention") for title, _, _ in ARTICLE_MEANINGS]
    save_rows(RELATIONS, out, [relation(title, "ρ", meaning) for title, _, meaning in ARTICLE_MEANINGS] + borrowed)
    save_rows(ARTICLES, out, [{"title": title, "lang": "en", **about} for title, about, _ in ARTICLE_MEANINGS])
    assert mathtips("namespaces", out, "--out", tmp_path / "table.jsonl").exit_code == 0
    return tmp_path / "table.jsonl"


def offers(table, text, **options):
    return Namespaces.load(table).offers(read_html(page(text, **options)))


def test_related_articles_lend_the_meaning_that_they_agree_on(table):
    offer = offers(table, ABOUT_FLUIDS)["ρ"][0]
    assert (offer.text, offer.articles, offer.agreement) == ("density", ("Pipe flow", "Drag", "Lift"), 0.75)
    assert 0.5 < offer.closeness <= 1


@pytest.mark.parametrize(
    "text",
    [r"A copper wire has $\rho$.", r"By [[Ohm's law|a rule]] we have $\rho$.", r"We have $\rho J$."],
    ids=["topics", "links", "notation"],
)
def test_each_kind_of_likeness_finds_the_namespace(table, text):
    best, other = offers(table, text)["ρ"]
    assert (best.text, other.text) == ("resistivity", "density")
    assert best.closeness > other.closeness


def test_only_what_articles_state_is_lent(table):
    assert list(offers(table, ABOUT_FLUIDS)) == ["ρ"]


def test_an_article_is_no_witness_for_itself(table):
    offer = offers(table, ABOUT_FLUIDS, title="Drag")["ρ"][0]
    assert (offer.articles, offer.agreement) == (("Pipe flow", "Lift"), pytest.approx(2 / 3))


def test_nothing_is_offered_in_another_language_or_without_symbols(table):
    assert offers(table, ABOUT_FLUIDS, lang="de") == offers(table, "Only words.") == {}


def test_a_table_saved_again_on_windows_still_loads(table):
    before = offers(table, ABOUT_FLUIDS)
    table.write_bytes(codecs.BOM_UTF8 + table.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert offers(table, ABOUT_FLUIDS) == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "Invalid JSON"),
        (lambda text: '{"name": "another file"}', "Field required at mathtips_namespaces"),
        (lambda text: '{"mathtips_namespaces": 2}', "needs a newer mathtips"),
        (lambda text: text[:-20], "Invalid JSON"),
        (lambda text: "\n".join(text.splitlines()[:-1]), "number of lines"),
        (lambda text: text.replace('{"articles":[0,', '{"articles":[99,'), "not listed"),
        (lambda text: text.replace('"explained_in":[0,', '"explained_in":['), "does not explain it"),
        (lambda text: text.replace('"Drag","features":[', '"Drag","features":[99,'), "feature that it does not list"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(table, damage, cause):
    table.write_text(damage(table.read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=cause):
        Namespaces.load(table)


def test_a_missing_table_is_named(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*nowhere"):
        Namespaces.load(tmp_path / "nowhere")


def test_the_command_replaces_its_own_file_and_no_other(table, out):
    built = table.read_bytes()
    assert mathtips("namespaces", out, "--out", table).exit_code == 0
    assert table.read_bytes() == built

    table.write_text("My notes")
    assert mathtips("namespaces", out, "--out", table).exit_code == 1
    assert table.read_text() == "My notes"


def test_a_corpus_without_agreement_gives_no_table(table, out, tmp_path):
    save_rows(RELATIONS, out, [relation("Drag", "ρ", "density")])
    assert "Add more pages" in mathtips("namespaces", out, "--out", tmp_path / "none.jsonl").stderr
    assert not (tmp_path / "none.jsonl").exists()


def test_the_bundled_table_knows_the_notation_of_fluid_dynamics():
    text = r"In [[fluid dynamics]], the incompressible viscous flow in a pipe has $\rho \nu u = p t$."
    found = offers(None, text)
    assert "density" in found["ρ"][0].text
    assert found["t"][0].text == "time"


def test_the_bundled_table_is_built_without_the_scored_articles(tmp_path):
    kept = [each for each in pages_to_fit() if not each.is_paper][:2]
    scored = next(each for each in all_pages().values() if each.use == "score" and not each.is_paper)
    for each in (*kept, scored):
        each.path(tmp_path).parent.mkdir(parents=True, exist_ok=True)
        each.path(tmp_path).write_text(article(each.title), "utf-8")
    assert {witness.title for witness in collect_witnesses(tmp_path, workers=1)} == {each.title for each in kept}
