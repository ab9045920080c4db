"""A paper on arXiv, once the reader has switched that site on."""

from urllib.parse import urlsplit

import pytest

from tests.browser import papers
from tests.browser.checks import correct, serious_faults
from tests.browser.reader import CARD

LIGHT, DARK = "255, 255, 255", "16, 20, 24"


@pytest.fixture
def reader(reader):
    reader.choose_site("https://*.arxiv.org/*")
    return reader


@pytest.mark.parametrize("host", [papers.ARXIV, "ar5iv.labs.arxiv.org"])
def test_a_card_far_from_the_definition_leads_to_it_and_back(reader, host):
    reader.read(papers.paper(), host)
    address = reader.driver.current_url
    assert reader.point_at("#late", "η") == "η"
    assert reader.text(".card .meaning") == "learning rate"
    assert set(reader.run("return findAll('.card a[href]').map((link) => link.hostname)")) <= {"en.wikipedia.org"}
    reader.click()
    reader.click(".card .jump")
    assert "is the learning rate" in reader.highlighted_sentence()
    assert reader.box(".desktop_header")["bottom"] < reader.box("#where")["top"] < 900
    reader.driver.back()
    reader.wait(lambda: 0 < reader.box("#late")["top"] < 900)
    assert reader.driver.current_url == address


def test_each_cell_of_an_equation_answers_and_has_a_legend(reader):
    reader.read(papers.paper(), papers.ARXIV)
    for row, letter, nth, symbol in [("#velocity", "v", 0, "v"), ("#velocity", "t", 0, "g_t"), ("#step", "θ", 1, "θ")]:
        assert reader.point_at(row, letter, nth) == symbol
        reader.rest()
    reader.point_at("#step", "η")
    assert reader.box(CARD)["bottom"] <= reader.box("#velocity")["top"]
    reader.click(".card .all")
    reader.find(".legend")
    assert {"θ", "η", "t", "v"} <= set(reader.symbols(".legend li"))


def test_the_sidebar_has_room_and_follows_the_theme_as_it_is_switched(reader):
    reader.read(papers.paper("dark"), papers.ARXIV)
    reader.open_sidebar()
    assert reader.box("article")["right"] <= reader.box("aside")["left"]
    assert reader.text("#summary .sentences li").startswith("We show that gradient descent")
    assert reader.text("#summary h3") == "Abstract"
    assert "rendering errors" not in reader.text("#summary")
    for theme, paper in (("dark", DARK), ("light", LIGHT)):
        reader.run("document.documentElement.dataset.theme = arguments[0]", theme)
        reader.point_at("#step", "η")
        assert all(paper in reader.find(part).value_of_css_property("background-color") for part in (CARD, "aside"))
        assert serious_faults(reader, "mathtips-overlay, mathtips-sidebar") == []


def test_a_correction_holds_in_a_later_version_and_on_ar5iv_but_not_in_another_paper(reader):
    def open_at(address):
        reader.wiki.pages[urlsplit(address).path] = papers.paper()
        reader.driver.get(address)
        reader.wait_for_tooltips()

    open_at("https://arxiv.org/html/0000.00001v1")
    correct(reader, "#late", "η", "step size")
    for address, meaning in {
        "https://arxiv.org/html/0000.00001v2/": "step size",
        "https://ar5iv.labs.arxiv.org/html/0000.00001": "step size",
        "https://arxiv.org/html/0000.00002v1": "learning rate",
    }.items():
        open_at(address)
        reader.point_at("#late", "η")
        assert reader.text(".card .meaning") == meaning
