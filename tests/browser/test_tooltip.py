"""What a card says, where it sits, and how it opens and closes."""

import re

from selenium.webdriver import Keys

from tests.browser import articles
from tests.browser.reader import CARD


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def test_it_shows_the_meaning_its_sentence_and_a_link(reader):
    reader.read(articles.rest_energy())
    reader.point_at("#energy", "c")
    assert reader.text(".card mark") == "speed of light"
    assert reader.text(".card blockquote").startswith("The amount is E=mc2 where E is the energy, m is the mass")
    assert reader.all(".card blockquote math msup")
    assert reader.find(".card a.meaning").get_attribute("href") == "https://en.wikipedia.org/wiki/Speed_of_light"


def test_its_link_scrolls_to_the_sentence(reader):
    reader.read(articles.rest_energy())
    reader.point_at("#late", "m")
    reader.click(".card .jump")
    assert reader.highlighted_sentence().startswith("The amount is")
    assert reader.highlighted_sentence().endswith("speed of light.")
    assert 0 < reader.box("#where")["top"] < reader.run("return innerHeight")
    assert not reader.all(".card")


def test_an_index_is_explained_with_its_symbol(reader):
    reader.read(articles.rest_energy())
    assert reader.point_at("#mean", "w") == "w_i"
    assert reader.text(".card .headline .meaning") == "weight"
    assert reader.symbols(".card .legend li") == ["i"]


def test_it_says_when_there_is_no_meaning(reader):
    reader.read(articles.page("<p>So <math><mi>Ξ</mi><mo>=</mo><mn>2</mn></math> holds.</p>", "native"))
    reader.point_at("p", "Ξ")
    assert reader.text(".card .unknown") == "No meaning found in this article"


def test_a_convention_says_that_it_is_one(reader):
    reader.read(
        articles.page('<p>So <math id="area"><mi>A</mi><mo>=</mo><mi>π</mi><mi>r</mi></math> holds.</p>', "native")
    )
    reader.point_at("p", "π")
    assert re.fullmatch("By convention( in .+)?, not from this article", reader.text(".card .provenance"))


def test_a_meaning_from_a_namespace_names_its_articles(reader, server):
    # When the ranker borrows a meaning is its own affair, so the note is drawn here from a definition as sent.
    reader.driver.get(server.url)
    text, link = reader.run(
        """const {provenance} = await import(location.origin + "/extension/content/ui/meaning.js");
        const note = provenance({urlOf: (title) => "/wiki/" + title}, {source: "namespace", articles: arguments[0]});
        return [note.textContent, note.querySelector("a").pathname]""",
        ["Drag", "Lift", "Wake", "Vortex", "Eddy"],
    )
    assert (text, link) == ("From related articles: Drag, Lift, Wake and 2 more", "/wiki/Drag")


def test_only_occurrences_with_the_same_meaning_are_tinted(reader):
    body = """<p>The energy is <span id="energy">$energy</span>, where <i id="same">c</i> is the speed of light.</p>
        <h2 id="Heat">Heat</h2><p>The heat is <span class="texhtml"><i>Q</i> = <i>cT</i></span>,
        where <i id="other">c</i> is the heat capacity.</p>"""
    reader.read(articles.page(body))
    reader.point_at("#energy", "c")
    tints = reader.run("return findAll('.tint').map((tint) => tint.getBoundingClientRect().toJSON())")
    assert any(overlap(tint, reader.box("#same")) for tint in tints)
    assert not any(overlap(tint, reader.box("#other")) for tint in tints)


def test_the_highlight_comes_first_and_neighbours_need_no_dwell(reader):
    reader.read(articles.rest_energy())
    places = [reader.locate("#energy", letter) for letter in "Em"]
    reader.run(
        """const root = document.querySelector("mathtips-overlay").shadowRoot;
        window.seen = [];
        addEventListener("pointermove", () => seen.push(
            [Boolean(root.querySelector(".highlight")), root.querySelector(".card")?.dataset.symbol ?? null]))"""
    )
    reader.move_to(**places[0])
    reader.find(CARD)
    reader.move_to(**places[1])
    seen = reader.run("return seen")
    assert (seen[0], seen[-1]) == ([True, None], [True, "m"])


def test_the_pointer_can_enter_it_and_leaving_closes_it(reader):
    reader.read(articles.rest_energy())
    reader.point_at("#energy", "c")
    card = reader.box(CARD)
    reader.move_to(card["left"] + 8, card["bottom"] - 4)
    # The page's timers fire in order, so this one outlasts the wait on leaving however slow the machine is.
    reader.run("await new Promise((resolve) => setTimeout(resolve, 500))")
    assert reader.symbols(CARD) == ["c"]
    reader.move_to(1, 1)
    reader.wait(lambda: not reader.all(".card, .highlight, .tint"))


def test_a_click_pins_it_and_escape_closes_it(reader):
    reader.read(articles.rest_energy())
    reader.point_at("#energy", "c")
    reader.click()
    reader.move_to(**reader.locate("#energy", "E"))
    assert reader.symbols(".card.pinned") == ["c"]
    reader.press(Keys.ESCAPE)
    assert not reader.all(".card")


def test_it_leaves_all_lines_of_a_formula_in_view_and_stays_in_the_window(reader):
    reader.resize(500, 700)
    reader.read(articles.rest_energy())
    for edge in ("start", "end"):
        reader.locate("#motion", "s")
        reader.scroll_to("#motion", edge)
        reader.point_at("#motion", "s")
        card, (width, height) = reader.box(CARD), reader.run("return [innerWidth, innerHeight]")
        assert not overlap(card, reader.box("#motion svg"))
        assert 0 <= card["left"] < card["right"] <= width
        assert 0 <= card["top"] < card["bottom"] <= height


def test_it_makes_way_for_wikipedias_own_popup(reader):
    reader.read(articles.rest_energy().replace('id="energy"', 'id="energy" data-qid="Q1"'))
    reader.point_at("#energy", "c")
    popup = reader.box(".mwe-popups")
    assert not overlap(reader.box(CARD), popup)


def test_the_keyboard_reaches_the_legend_and_comes_back(reader):
    reader.read(articles.rest_energy())
    reader.locate("#energy", "c")
    reader.run("document.querySelector('.reference a').focus()")
    reader.press(Keys.TAB)
    assert reader.driver.switch_to.active_element.accessible_name == "Symbols of E = mc²"
    reader.find(CARD)
    assert reader.texts(".legend .meaning") == ["energy", "mass", "speed of light"]

    reader.press(Keys.ENTER, Keys.TAB, Keys.TAB)
    assert reader.symbols(".legend li:focus-within") == ["E"]
    reader.press(Keys.ESCAPE)
    assert not reader.all(".card")
    assert reader.all("#energy button:focus")

    reader.press(Keys.ENTER)
    reader.press(Keys.TAB * (len(reader.all(".card :is(a, button)")) + 1))
    assert reader.texts("a:focus") == ["speed of light"]


def test_a_tap_opens_the_legend(reader, devtools):
    reader.read(articles.rest_energy("mobile"), host="en.m.wikipedia.org")
    devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[reader.locate("#energy", "m")])
    devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    reader.find(".card.pinned")
    assert reader.symbols(".legend li") == ["E", "m", "c"]


def test_a_symbol_in_a_link_still_follows_the_link(reader):
    reader.read(articles.page('<p>The energy <a href="#Target" id="link">$energy</a> is large.</p>'))
    reader.point_at("#link", "m")
    reader.click()
    reader.wait(lambda: reader.driver.current_url.endswith("#Target"))
    assert not reader.all(".card.pinned")
