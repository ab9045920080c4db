"""Cards, the sidebar and jumps in MediaWiki's real skins, with their own stylesheets and scripts."""

from string import Template

import pytest

from tests.browser import articles
from tests.browser.mediawiki import FOLDER, HOST, running_mediawiki
from tests.browser.reader import CARD

SKINS = ["vector-2022", "minerva"]
ARTICLE = """<p>Rest energy is the energy that a body has when it does not move. The amount is</p>
<dl><dd id="energy">$energy</dd></dl>
<div style="height: 1500px"></div>

== Symbols ==

<p id="where">Here $E is the energy, and $c is the speed of light.</p>
<div class="mw-collapsible mw-collapsed" id="box"><b>Derivation</b><div class="mw-collapsible-content">
<p id="boxed">In this derivation $m is the mass of the body.</p></div></div>
<div style="height: 1500px"></div>

== Uses ==

<p>Far down the page the energy is still <span id="late">$energy</span>.</p>
<div style="height: 1500px"></div>
<script>RLPAGEMODULES.push("ext.math.mathjax"); RLQ.push(() => mw.loader.using("jquery.makeCollapsible",
  () => jQuery(".mw-collapsible").makeCollapsible()))</script><script async src="/w/load.php"></script>"""


@pytest.fixture(scope="session")
def address(wiki):
    if not FOLDER.is_dir():
        pytest.skip("MediaWiki is not installed")
    formulas = {name: articles.formula(name, "mathjax") for name in articles.FORMULAS}
    with running_mediawiki() as mediawiki:
        wiki.backends[HOST] = mediawiki.fetch
        yield mediawiki.publish("Rest_energy", Template(ARTICLE).substitute(formulas))


def read(reader, address, skin):
    reader.driver.get(f"{address}&useskin={skin}")
    reader.wait_for_tooltips()
    reader.wait(lambda: reader.run("return window.mw?.loader.getState('mediawiki.page.ready') === 'ready'"))


def is_on_top(reader, selector):
    script = """const element = findAll(arguments[0])[0], {x, y, height} = element.getBoundingClientRect();
        const host = element.getRootNode().host ?? element;
        return [2, height - 2].every((down) => host.contains(document.elementFromPoint(x + 12, y + down)))"""
    return reader.run(script, selector)


@pytest.mark.parametrize("skin", SKINS)
def test_card_sidebar_and_jump(reader, address, skin):
    read(reader, address, skin)
    reader.open_sidebar()
    assert reader.box(".mw-parser-output")["right"] <= reader.box("aside")["left"]
    assert reader.run("return document.documentElement.scrollWidth <= innerWidth")
    assert reader.point_at("#late", "c") == "c"
    assert reader.text(".card .meaning") == "speed of light"
    assert is_on_top(reader, CARD)

    reader.click()
    reader.click(".card .jump")
    assert "speed of light" in reader.highlighted_sentence()
    reader.wait(lambda: is_on_top(reader, "#where"))
    reader.driver.back()
    reader.wait(lambda: is_on_top(reader, "#late"))


def test_a_jump_opens_a_collapsed_box(reader, address):
    read(reader, address, "vector-2022")
    reader.wait(lambda: not reader.all("#boxed"))
    reader.point_at("#energy", "m")
    reader.click()
    reader.click(".card .jump")
    assert "mass of the body" in reader.highlighted_sentence()
    reader.wait(lambda: reader.all("#boxed") and is_on_top(reader, "#boxed"))
    assert reader.text("#box .mw-collapsible-text") == "Collapse"


def test_the_sticky_header_hides_neither_a_card_nor_the_sidebar_and_keeps_its_buttons(reader, address):
    read(reader, address, "vector-2022")
    reader.open_sidebar()
    reader.locate("#late", "c")
    reader.find(".vector-sticky-header-visible")
    reader.wait(lambda: reader.box(".vector-sticky-header")["top"] == 0)
    header = reader.box(".vector-sticky-header")
    reader.run("scrollBy(0, arguments[0])", reader.box("#late")["top"] - header["bottom"] - 40)
    reader.point_at("#late", "c")
    assert reader.box(CARD)["top"] >= header["bottom"]
    assert is_on_top(reader, "aside header")
    assert reader.box(".vector-sticky-header-end")["right"] <= reader.box("aside")["left"]


def test_on_a_phone_the_sidebar_is_a_sheet_and_a_jump_lands_above_it(reader, address):
    reader.resize(500, 800)
    read(reader, address, "minerva")
    reader.open_sidebar()
    reader.click("#summary .sentences li:last-child a")
    reader.highlighted_sentence()
    mark = "return [...CSS.highlights.get('mathtips-sentence')][0].getBoundingClientRect().toJSON()"
    assert 0 < reader.run(mark)["top"] < reader.run(mark)["bottom"] < reader.box("aside")["top"]
    assert reader.run("return document.documentElement.scrollWidth <= innerWidth")
