"""A formula is one place on the page, wherever MathJax leaves its MathML and whenever it does so."""

import pytest

from tests.browser import articles
from tests.browser.checks import expect_state
from tests.browser.servers import staged_server

BODY = """<p>A body at rest has energy.<sup class="reference"><a href="#note">[1]</a></sup> The amount is</p>
<dl><dd id="energy">$energy</dd></dl>
<p>where $E is the energy, <span id="pair">$m$c</span> is a product, $m is the mass, and $c is the speed of light.</p>
<div style="height: 3000px"></div>
<p>Far down the page, the weighted average is <span id="late">$mean</span></p>
<ol class="references"><li id="note"><span class="mw-cite-backlink"><b><a href="#">^</a></b></span>
<span class="reference-text"><cite class="citation">A <i>Book</i>.</cite> It has <span id="noted">$energy</span>
for a mass <i id="italic">m</i>.</span></li></ol>"""


@pytest.mark.parametrize("first", ["MathJax", "snapshot"])
@pytest.mark.parametrize("hidden_copy", articles.HIDDEN_COPIES)
def test_the_reply_is_that_of_the_page_as_served_and_every_symbol_answers(reader, analyzer, hidden_copy, first):
    with staged_server(analyzer) as server:
        reader.configure(port=server.port)
        reader.read(articles.staged(articles.page(BODY), hidden_copy, first))
        if first == "snapshot":
            reader.run("startMathJax()")
        for place, letters in {"#energy": "Emc", "#pair": "mc", "#late": "w"}.items():
            for letter in letters:
                reader.point_at(place, letter, until=f'.card[data-symbol^="{letter}"]')
                reader.rest()
        copies = reader.run("return document.querySelectorAll('math').length")
        assert copies == (0 if hidden_copy == "none" else BODY.count("$"))
        [(_, sent)] = server.posts

    def meanings(html):
        formulas = analyzer.tooltips(html)["formulas"]
        return [(formula["index"], formula["identifiers"]) for formula in formulas if formula["kind"] == "math"]

    assert meanings(sent["html"]) == meanings(articles.page(BODY))


def test_formulas_in_a_footnote_answer(reader):
    reader.read(articles.page(BODY))
    assert reader.point_at("#italic", "m") == "m"
    reader.rest()
    assert reader.point_at("#noted", "c") == "c"
    assert reader.text(".card .meaning") == "speed of light"


def test_hidden_mathml_is_paired_with_a_drawing_that_we_did_not_see_made(reader):
    reader.read(articles.page(BODY))
    reader.locate("#energy", "c")
    drawn = reader.run("return document.querySelector('.mw-parser-output').innerHTML")
    reader.read(articles.page(drawn.replace("$", "$$"), "native"))
    assert reader.point_at("#energy", "c") == "c"
    assert reader.text(".card blockquote").count("mass") == 1


def test_drawings_with_no_mathml_are_reported_and_the_rest_answers(reader):
    reader.configure(sidebarOpen=True)
    orphans = "<p>So <mjx-container><svg></svg></mjx-container> and <mjx-container></mjx-container> hold.</p>"
    reader.read(articles.page(orphans + BODY, "native"))
    reader.wait_for_summary()
    expect_state(reader, "2 formulas cannot be read", "?")
    assert reader.point_at("#energy", "c") == "c"


def test_a_formula_that_a_script_adds_later_answers(reader):
    reader.read(articles.page(BODY, "native"))
    added = f'<p id="added">Again {articles.formula("energy", "native")}.</p>'
    reader.run("document.querySelector('dl').insertAdjacentHTML('beforebegin', arguments[0])", added)
    assert reader.point_at("#added", "m") == "m"
