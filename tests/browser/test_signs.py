"""Signs, named expressions, values and units, from the real server's reply to the card."""

import pytest

from tests import pages
from tests.browser import articles
from tests.browser.checks import correct, serious_faults
from tests.browser.reader import CARD

SIGNS = """<p style="margin-top: 200px">A flow has the velocity <b>v</b> and the pressure <i>p</i>. Then</p>
    <dl><dd id="signs">$signs</dd></dl>
    <p>In prose it reads <span class="texhtml" id="prose"><i>x</i> ∈ <i>A</i></span>, for a set <i>A</i>.</p>"""


def point_at_sign(reader, selector, drawn, symbol, nth=0):
    reader.rest()
    reader.point_at(selector, drawn, nth, until=f'{CARD}[data-symbol="{symbol}"]')


def boxes(reader, selector):
    script = "return findAll(arguments[0]).map((part) => part.getBoundingClientRect().toJSON())"
    return sorted(reader.run(script, selector), key=lambda box: (box["left"], box["top"]))


@pytest.mark.parametrize("rendering", ["mathjax", "native", "image"])
def test_each_sign_shows_its_own_card_and_a_tall_pair_lights_up_whole(reader, rendering):
    reader.read(articles.page(SIGNS, rendering))
    for drawn, symbol in [("∇", "∇"), ("∑", "∑"), ("∞", "∞"), ("≤", "≤")]:
        point_at_sign(reader, "#signs", drawn, symbol)
    point_at_sign(reader, "#prose", "∈", "∈")

    point_at_sign(reader, "#signs", "‖" if rendering == "native" else "∥", "‖")
    left, right = boxes(reader, ".highlight")
    top, bottom = (reader.locate("#signs", letter) for letter in "ad")
    assert left["right"] < top["x"] < right["left"]
    for half in (left, right):
        assert top["y"] - 25 < half["top"] < top["y"] < bottom["y"] < half["bottom"] < bottom["y"] + 25
    reader.rest()
    reader.move_to(right["x"] + right["width"] / 2, bottom["y"])
    assert reader.find(CARD).get_attribute("data-symbol") == "‖"


def test_a_signs_card_and_its_row_say_what_it_does(reader):
    body = r"""<p style="margin-top: 250px">So <span id="rate">$\frac{\partial p}{\partial t}=0$</span>,
        where $p$ is the pressure and $t$ is the time.</p>"""
    reader.read(articles.page(pages.wiki(body), "native"))
    point_at_sign(reader, "#rate", "∂", "∂")
    assert reader.text(".card .meaning") == "partial derivative"
    assert reader.find(".card a.meaning").get_attribute("href").endswith("/wiki/Partial_derivative")
    assert reader.text(".card .operands") == "rate of change of pressure with time"
    assert reader.text(".card .explanation")
    assert reader.text(".card .reading").startswith("Read aloud: ")
    reader.click(".card .all")
    assert (reader.symbols(".legend li"), reader.symbols(".signs li")) == (["p", "t"], ["∂"])
    assert serious_faults(reader, "mathtips-overlay") == []

    reader.rest()
    correct(reader, "#rate", "p", "momentum")
    point_at_sign(reader, "#rate", "∂", "∂")
    assert not reader.all(".card .operands")


def test_signs_can_be_switched_off(reader):
    reader.configure(signs=False)
    reader.read(articles.page(SIGNS, "native"))
    reader.move_to(**reader.locate("#signs", "∑"))
    reader.click()
    assert reader.symbols(".card.pinned .legend li")
    assert not reader.all(".signs li")


def test_a_named_expression_is_outlined_wherever_it_recurs(reader):
    body = """<p style="margin-top: 250px">So <span id="rule">$P(H|E)=2P(H)$</span>, where $H$ is the hypothesis and
        <span id="named">$P(H|E)$</span> is the posterior.</p>"""
    reader.read(articles.page(pages.wiki(body), "native"))
    reader.point_at("#rule", "H")
    assert reader.text(".headline .meaning") == "hypothesis"
    assert reader.text(".expressions .meaning") == "posterior"
    outlines = boxes(reader, ".named")
    assert len(outlines) == 2
    assert outlines[0]["right"] < reader.locate("#rule", "2")["x"]
    assert (
        outlines[0]["left"] < reader.locate("#rule", "P")["x"] < reader.locate("#rule", "E")["x"] < outlines[0]["right"]
    )


def test_a_unit_or_value_says_whether_it_is_the_articles(reader):
    body = """<p>So <span id="law">$pV=kT$</span>, where $p$ is the pressure in pascals
        and $k$ is the Boltzmann constant.</p>"""
    reader.read(articles.page(pages.wiki(body), "native"))
    reader.point_at("#law", "p")
    assert reader.text(".quantity").startswith("Unit: pascals")
    assert not reader.all(".quantity .source")
    point_at_sign(reader, "#law", "k", "k")
    assert reader.text(".quantity").startswith("Value: 1.380649")
    assert reader.text(".quantity .source") == "(CODATA, not from this article)"
