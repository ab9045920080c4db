"""A jump lands on its sentence, and there is a way back."""

import pytest
from selenium.webdriver import Keys

from tests import pages
from tests.browser import articles
from tests.browser.reader import CARD, NUDGE_MATHJAX

GAP = '<div style="height: 3000px"></div>'
ITEMS = [
    ("p", "absolute pressure of the gas in the closed vessel"),
    ("V", "volume that the gas takes up at that moment"),
    ("n", "amount of substance that the vessel was filled with"),
    ("R", "gas constant"),
    ("k", "Boltzmann constant"),
    ("T", "temperature"),
]
WHERE_LIST = (
    "<p>The two usual forms of the law for a thin gas are:</p><dl><dd>$pV=nRT=kT$</dd></dl><p>where:</p><ul>"
    + "".join(f"<li>${letter}$ is the {meaning},</li>" for letter, meaning in ITEMS)
    + "<li><i>N</i><sub>A</sub> is the Avogadro constant.</li></ul>"
)
TALL = r"<p>So $\frac{\frac{a}{b}}{\frac{a}{\frac{b}{a}}}$ holds.</p>"
MARK = "[...CSS.highlights.get('mathtips-sentence')][0].getBoundingClientRect()"


def page(body, rendering="mathjax"):
    return articles.page(pages.wiki(body), rendering)


def jump_from(reader, selector, letter):
    reader.point_at(selector, letter)
    reader.click()
    reader.click(".card .jump")


def jump_from_sidebar(reader, symbol):
    reader.open_sidebar()
    reader.click("[aria-controls=symbols]")
    reader.click(f'aside [data-symbol="{symbol}"] button')


def settle(reader):
    """Wait until MathJax has drawn all that is in the window or just above it."""
    script = f"""{NUDGE_MATHJAX}
        return findAll("mjx-lazy").map((stub) => stub.getBoundingClientRect().top)
            .every((top) => top < -300 || top > innerHeight)"""
    reader.wait(lambda: reader.run(script))


def marked_words(reader):
    """Without formulas, which MathJax may or may not have replaced yet."""
    script = """const ranges = [...CSS.highlights.get("mathtips-sentence") ?? []];
        const parts = ranges.map((range) => range.cloneContents());
        for (const part of parts) for (const math of part.querySelectorAll("math")) math.remove();
        return parts.map((part) => part.textContent).join("")"""
    return " ".join(reader.wait(lambda: reader.run(script), "no sentence is marked").split())


def covers(outer, inner):
    x, y = inner["x"] + inner["width"] / 2, inner["y"] + inner["height"] / 2
    return outer["left"] < x < outer["right"] and outer["top"] < y < outer["bottom"]


@pytest.mark.parametrize(
    ("letter", "words"), [("k", "is the Boltzmann constant,"), ("N", "NA is the Avogadro constant.")]
)
def test_an_item_of_a_long_list_is_marked_alone(reader, letter, words):
    reader.read(page(f'{WHERE_LIST}{GAP}<p id="late">Later we use $R=kN_A$ again.</p>'))
    jump_from(reader, "#late", letter)
    settle(reader)
    assert marked_words(reader) == words
    assert 0 < reader.run(f"return {MARK}.top") < 400


def test_a_picture_in_the_middle_of_the_sentence_is_not_marked(reader):
    figure = f"<figure><figcaption>{'The charge and the tank. ' * 40}</figcaption></figure>"
    body = f"<p>It holds that</p><dl><dd>$q=2a$</dd></dl>{figure}<p>for a charge $q$.</p>"
    reader.read(page(f'{body}{GAP}<p id="late">So $2q+a$ is large.</p>'))
    jump_from(reader, "#late", "q")
    settle(reader)
    assert marked_words(reader) == "It holds thatfor a charge ."


def test_a_sentence_with_no_formula_is_marked_to_its_end(reader):
    words = "A rest energy of 10<sup>17</sup> joules<sup class='reference'>[1]</sup> is the energy of one kilogram."
    reader.configure(sidebarOpen=True)
    reader.visit(articles.page(f"<p>{words}</p>"))
    reader.click(".sentences a")
    assert marked_words(reader) == "A rest energy of 1017 joules[1] is the energy of one kilogram."


@pytest.mark.parametrize("way", ["browser", "button"])
def test_back_returns_to_the_formula_though_the_page_has_grown(reader, way):
    reader.read(articles.rest_energy())
    reader.point_at("#late", "m")
    address, top = reader.driver.current_url, reader.box("#late svg")["top"]
    jump_from(reader, "#late", "m")
    assert reader.text(".way-back") == "Back to the formula"
    assert reader.run("return document.activeElement.matches('p')")
    reader.run("document.querySelector('#prose').style.height = '900px'")

    reader.driver.back() if way == "browser" else reader.click(".way-back .back")
    reader.wait(lambda: reader.all("#late button:focus"))
    assert reader.box("#late svg")["top"] == pytest.approx(top, abs=2)
    assert covers(reader.box(".ring"), reader.locate("#late", "m") | {"width": 0, "height": 0})
    assert reader.driver.current_url == address
    assert not reader.all(".way-back")


def test_each_jump_from_the_sidebar_is_undone_in_turn(reader):
    reader.read(articles.rest_energy("native"))
    reader.scroll_to("#late")
    jump_from_sidebar(reader, "T")
    first = reader.run("return scrollY")
    reader.click('aside [data-symbol="s"] button')
    assert reader.run("return scrollY") > first
    reader.click(".way-back .back")
    reader.wait(lambda: abs(reader.run("return scrollY") - first) < 2)
    reader.click(".way-back .back")
    reader.wait(lambda: 0 < reader.box("#late")["top"] < 900)


def test_it_stays_above_the_sheet_while_formulas_are_drawn_and_then_lets_go(reader):
    reader.resize(683, 768)
    reader.read(page(f'<p>Start.</p>{GAP}{TALL * 14}<p id="said">Here $q$ is the charge.</p>{GAP}'))
    jump_from_sidebar(reader, "q")
    settle(reader)
    assert 0 < reader.box("#said")["top"] < reader.box("#said")["bottom"] < reader.box("aside")["top"]
    reader.run("scrollTo(0, 0); await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    reader.run("document.querySelector('#said').append(' More.'); await new Promise(requestAnimationFrame)")
    assert reader.run("return scrollY") == 0


def test_a_first_use_is_marked_under_mathjax(reader):
    reader.read(page(f'<p>Start.</p>{GAP}<p id="use">So $Ξ+Ψ=2$ holds.</p>'))
    jump_from_sidebar(reader, "Ψ")
    place = reader.locate("#use", "Ψ") | {"width": 0, "height": 0}
    reader.wait(lambda: covers(reader.box(".ring"), place))
    assert covers(reader.box(".marked"), reader.box("#use svg"))


def test_a_folded_box_is_opened_by_its_own_toggle(reader):
    box = """<style>.mw-collapsed p { display: none }</style><div class="mw-collapsible mw-collapsed">
        <button class="mw-collapsible-toggle" onclick="this.parentNode.classList.toggle('mw-collapsed')"></button>
        <p id="said">Here $q$ is the charge.</p></div>"""
    reader.read(page(f'{box}{GAP}<p id="late">So $q=2a$ holds.</p>'))
    jump_from(reader, "#late", "q")
    assert 0 < reader.box("#said")["top"] < 400
    assert marked_words(reader).endswith("is the charge.")


def test_the_focus_follows_a_jump_and_close_returns_it_to_the_formula(reader):
    reader.read(articles.rest_energy())
    reader.point_at("#late", "m")
    reader.click()
    reader.click(".card .close")
    assert reader.all("#late button:focus")
    assert not reader.all(CARD)

    reader.press(Keys.ENTER)
    reader.find(".legend [data-symbol=m] .jump").send_keys(Keys.ENTER)
    assert reader.text("p:focus").startswith("Nuclear reactions")
    reader.press(Keys.TAB)
    assert reader.all("#energy button:focus")
