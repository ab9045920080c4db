"""A card can be reached, pinned, scrolled and left, in windows of any size."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from tests import pages
from tests.browser import articles
from tests.browser.reader import CARD

FRAMES = "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# The page's timers fire in order, so this one outlasts the wait on leaving however slow the machine is.
OUTLAST_LEAVING = "await new Promise((done) => setTimeout(done, 450))"


def page(body):
    return articles.page(pages.wiki(body), "native")


def test_a_long_legend_stays_where_it_is_scrolled(reader):
    reader.resize(900, 600)
    reader.read(page('<p>So <span id="long">$' + "+".join("abcfghjklmnpqrstuvwxyzABCD") + "$</span> holds.</p>"))
    reader.point_at("#long", "m")
    reader.click(".card .all")
    card = reader.find(".card.pinned:has(h2)")

    def turn_wheel():
        """A browser scrolls only what it has painted."""
        reader.run(FRAMES)
        ActionChains(reader.driver).scroll_from_origin(ScrollOrigin.from_element(card), 0, 150).perform()
        return card.get_property("scrollTop") > 100

    reader.wait(turn_wheel)
    box = reader.box(CARD)
    reader.move_to(box["left"] + 60, box["top"] + 100)
    reader.run(f"dispatchEvent(new Event('resize')); {FRAMES}")
    assert card.get_property("scrollTop") > 100

    reader.press(Keys.TAB * 26)
    row = reader.box(".legend li:focus-within")
    assert box["top"] < row["top"] + row["height"] / 2 < box["bottom"]


def test_a_pinned_card_out_of_view_gives_way(reader):
    reader.read(articles.rest_energy("native"))
    reader.point_at("#energy", "c")
    reader.click()
    assert reader.point_at("#late", "m") == "m"


def test_a_letter_answers_again_after_a_click_on_blank_space(reader):
    reader.read(articles.rest_energy("native"))
    reader.point_at("#energy", "c")
    reader.click()
    reader.move_to(5, 500)
    reader.click()
    assert not reader.all(".card")
    reader.move_to(**reader.locate("#energy", "c"))
    assert reader.find(CARD).get_attribute("data-symbol") == "c"


@pytest.mark.parametrize(("selector", "letter"), [("#energy", "c"), ("#italic", "T")])
def test_a_double_click_pins(reader, selector, letter):
    reader.read(articles.rest_energy("native"))
    reader.point_at(selector, letter)
    ActionChains(reader.driver).double_click().perform()
    assert reader.symbols(".card.pinned") == [letter]


def test_an_image_is_pinned_while_text_is_selected_but_selecting_pins_nothing(reader):
    reader.read(articles.rest_energy("image"))
    start, end = reader.locate("#texhtml", "E"), reader.locate("#texhtml", "c")
    reader.move_to(**start)
    ActionChains(reader.driver).click_and_hold().move_by_offset(round(end["x"] - start["x"]), 0).release().perform()
    assert reader.run("return getSelection().toString()")
    assert not reader.all(".card.pinned")
    reader.point_at("#energy", "m", until=f"{CARD}[data-symbol=m]")
    reader.click()
    assert reader.symbols(".card.pinned") == ["m"]


def test_the_card_of_a_tall_formula_waits_for_the_pointer_and_says_how_to_pin_it(reader):
    rows = r"\\".join(["a=1", *["2=2"] * 6, "z=3"])
    reader.read(page(rf'<p style="margin-top: 250px" id="tall">$$\begin{{matrix}}{rows}\end{{matrix}}$$</p>'))
    reader.point_at("#tall", "z")
    assert reader.text(".pin-hint") == "Click to pin"
    start, card = reader.locate("#tall", "z"), reader.box(CARD)
    for y in (start["y"] - 30, start["y"] - 80, card["bottom"] + 4, card["bottom"] - 3):
        reader.move_to(start["x"], y)
        reader.run(OUTLAST_LEAVING)
        assert reader.symbols(CARD) == ["z"]
    reader.click()
    assert reader.symbols(".card.pinned") == ["z"]
    assert not reader.all(".pin-hint")


def test_a_pointer_that_rests_on_the_way_gets_that_symbols_card(reader):
    reader.read(page(r'<p style="margin-top: 250px" id="tall">$$\begin{matrix}a\\2\\2\\2\\z\end{matrix}$$</p>'))
    reader.point_at("#tall", "z")
    reader.move_to(**reader.locate("#tall", "a"))
    reader.wait(lambda: reader.symbols(CARD) == ["a"])


def test_it_goes_with_its_symbol_when_the_sidebar_opens(reader):
    reader.read(articles.rest_energy("native"))
    reader.point_at("#italic", "T")
    reader.click()
    before = reader.locate("#italic", "T")
    reader.open_sidebar()
    place, highlight, card = reader.locate("#italic", "T"), reader.box(".highlight"), reader.box(CARD)
    assert place != before
    assert highlight["left"] < place["x"] < highlight["right"]
    assert card["left"] < place["x"] < card["right"]
    assert 0 < place["y"] - card["bottom"] < 30


def test_it_has_a_place_at_a_zoom_of_400_percent(reader):
    if not reader.is_chromium:
        pytest.skip("only Chromium lets a driver do this")
    reader.resize(1280, 720)
    reader.read(articles.rest_energy("native"))
    reader.run_in_extension("await chrome.tabs.setZoom(tabId, 4)")
    try:
        reader.wait(lambda: reader.run("return devicePixelRatio") == 4)
        reader.point_at("#energy", "c")
        card, meaning = reader.box(CARD), reader.box(".card .meaning")
        assert (
            0 <= card["top"] < meaning["top"] < meaning["bottom"] < card["bottom"] <= reader.run("return innerHeight")
        )
    finally:
        reader.run_in_extension("await chrome.tabs.setZoom(tabId, 0)")


def test_keyboard_stops_in_a_wide_table_do_not_widen_the_page(reader):
    reader.resize(500, 700)
    reader.read(page(f'<div style="overflow: auto"><table><tr>{"<td>$a+b+c+x$</td>" * 14}</tr></table></div>'))
    assert len(reader.all(".mathtips-legend-button")) == 14
    assert reader.run("return document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def test_the_end_of_a_formula_that_overflows_its_box_answers(reader):
    reader.read(page('<div id="narrow" style="width: 60px">$$a+b+c+x+y+z$$</div>'))
    assert reader.point_at("#narrow", "z") == "z"
