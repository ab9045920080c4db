"""Each folder here holds what a release wrote, and what it offered to programs. All of it must keep working."""

import json
import shutil
from pathlib import Path

import pandas
import pytest

from mathtips import __version__
from mathtips.article import read_html
from mathtips.definitions.namespaces.offers import Namespaces
from tests.corpus.samples import listed, mathtips
from tests.pages import page
from tests.released.surface import surface

FIRST = Path(__file__).with_name("0.1.0")


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(FIRST, tmp_path / "stored")


def table(folder, name):
    return pandas.read_parquet(folder / "results" / name)


def test_every_function_flag_route_and_field_is_still_there():
    assert set(json.loads((FIRST / "surface.json").read_bytes())) - set(surface()) == set()


def test_its_tables_are_looked_up_and_made_into_namespaces(stored):
    (meaning,) = json.loads(mathtips("lookup", "rho", "--out", stored / "results", "--json").stdout)
    assert (meaning["definition"], meaning["articles"]) == ("density", ["Drag", "Lift", "Pipe flow"])
    assert mathtips("namespaces", stored / "results", "--out", stored / "namespaces.jsonl").exit_code == 0
    assert "density" in (stored / "namespaces.jsonl").read_text("utf-8")


def test_its_namespace_file_still_offers_meanings():
    article = read_html(page(r"A viscous fluid in a pipe obeys $\rho v = 1$."))
    (offer,) = Namespaces.load(FIRST / "namespaces.jsonl").offers(article)["ρ"]
    assert (offer.text, sorted(offer.articles)) == ("density", ["Drag", "Lift", "Pipe flow"])


def test_its_job_goes_on_with_every_row_kept(stored):
    printed = mathtips("corpus", stored / "pages", "--out", stored / "results").stdout

    assert "3 already done, 1 failed" in printed
    assert "another version of mathtips: 3" in printed
    for name in ("relations", "articles"):
        before = table(FIRST, name)
        pandas.testing.assert_frame_equal(table(stored, name)[before.columns], before)
    assert set(table(stored, "articles").version) == {"0.1.0"}
    assert listed(stored / "results/failures.jsonl") == listed(FIRST / "results/failures.jsonl")


def test_its_pages_are_redone_on_request(stored):
    printed = mathtips("corpus", stored / "pages", "--out", stored / "results", "--redo-older", "--workers", 1).stdout

    assert "3 analysed" in printed
    assert "another version" not in printed
    assert set(table(stored, "articles").version) == {__version__}
    assert "3 already done" in mathtips("corpus", stored / "pages", "--out", stored / "results", "--redo-older").stdout
