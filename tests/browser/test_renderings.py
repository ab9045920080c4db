"""Every symbol answers, however its formula is put on the page."""

import pytest

from tests.browser import articles
from tests.browser.checks import expect_symbol
from tests.browser.reader import CARD

# Where, which letter, which of its occurrences from the left, and the symbol that it belongs to.
LETTERS = [
    ("#energy", "E", 0, "E"),
    ("#energy", "m", 0, "m"),
    ("#lone", "c", 0, "c"),
    ("#mean", "x", 0, "x̄"),
    ("#mean", "w", 0, "w_i"),
    ("#mean", "i", 2, "x_i"),
    ("#mean", "k", 0, "k"),
    ("#root", "q", 0, "q"),
    ("#root", "p", 0, "p"),
    ("#root", "a", 0, "a"),
    ("#root", "b", 0, "b"),
    ("#force", "F", 0, "𝐅"),
    ("#force", "F", 1, "F"),
    ("#force", "y", 0, "y′"),
    ("#motion", "P", 0, "P"),
    ("#motion", "v", 0, "v"),
]


@pytest.mark.parametrize("rendering", ["mathjax", "native", "image"])
def test_each_letter_shows_its_own_symbol(reader, rendering):
    reader.read(articles.rest_energy(rendering))
    for case in LETTERS:
        expect_symbol(reader, *case)


@pytest.mark.parametrize("rendering", articles.RENDERINGS)
def test_a_formula_that_is_late_folded_or_scrolled_answers_too(reader, rendering):
    reader.read(
        articles.rest_energy(rendering), host="en.m.wikipedia.org" if rendering == "mobile" else "en.wikipedia.org"
    )
    assert reader.point_at("#energy", "c") == "c"
    assert reader.text(".card .meaning") == "speed of light"

    # A real click could miss: formulas that are drawn late keep moving the heading.
    reader.run("document.querySelector('#folded summary').click()")
    expect_symbol(reader, "#inside", "m", 0, "m")
    reader.locate("#wide", "L")
    reader.run("for (const part of document.querySelectorAll('#wide, #wide *')) part.scrollLeft = 9999")
    expect_symbol(reader, "#wide", "ω", 0, "ω")
    expect_symbol(reader, "#late", "E", 0, "E")


def test_symbols_written_as_text(reader):
    reader.read(articles.rest_energy())
    for case in [
        ("#texhtml", "m", 0, "m"),
        ("#texhtml", "c", 0, "c"),
        ("#italic", "T", 0, "T"),
        ("#bold", "B", 0, "𝐁"),
        ("#indexed", "0", 0, "V_0"),
        ("#step", "Δ", 0, "Δτ"),
    ]:
        expect_symbol(reader, *case)


def test_an_accent_is_inside_the_highlight(reader):
    reader.read(articles.rest_energy("image"))
    reader.point_at("#force", "F", 1)
    plain = reader.box(".highlight")
    reader.point_at("#force", "u", until=f'{CARD}[data-symbol="û"]')
    assert reader.box(".highlight")["top"] <= plain["top"] + 1


def test_one_page_may_mix_every_markup(reader):
    parts = {
        "bare": '<img class="mwe-math-fallback-image-inline" src="a.svg">',
        "inline": articles.formula("energy", "image"),
        "display": articles.formula("motion", "image"),
        "native": articles.formula("force", "native"),
    }
    reader.read(
        articles.page("".join(f'<p id="{name}">So {part} holds.</p>' for name, part in parts.items()), "native")
    )
    expect_symbol(reader, "#inline", "m", 0, "m")
    expect_symbol(reader, "#display", "h", 0, "h")
    expect_symbol(reader, "#native", "y", 0, "y′")


def test_an_image_that_differs_from_its_mathml_gets_the_legend(reader):
    body = f'<p>First $m.</p><p id="odd">So {articles.formula("energy", "image", image="force")} holds.</p>'
    reader.read(articles.page(body, "image"))
    reader.point_at("#odd", "u", until=f"{CARD}:not([data-symbol])")
    assert reader.symbols(".legend li") == ["E", "m", "c"]
    assert not reader.all(".highlight")


def test_the_image_itself_is_left_alone_even_when_squeezed(reader):
    reader.read(articles.rest_energy("image"))
    reader.run("document.querySelector('#mean img').style.width = '12ex'")
    before = reader.run("return document.querySelector('#mean .mwe-math-element').outerHTML")
    expect_symbol(reader, "#mean", "w", 0, "w_i")
    assert reader.run("return document.querySelector('#mean .mwe-math-element').outerHTML") == before


@pytest.mark.parametrize("rendering", ["mathjax", "image"])
@pytest.mark.usefixtures("chromium")
def test_under_zoom(reader, rendering):
    reader.read(articles.rest_energy(rendering))
    expect_symbol(reader, "#energy", "m", 0, "m")
    reader.run_in_extension("await chrome.tabs.setZoom(tabId, 1.5)")
    try:
        reader.wait(lambda: reader.run("return devicePixelRatio") == 1.5)
        expect_symbol(reader, "#energy", "c", 0, "c")
    finally:
        reader.run_in_extension("await chrome.tabs.setZoom(tabId, 0)")


def test_mathjax_from_the_cache_does_not_outrun_the_capture(reader):
    reader.read(articles.rest_energy())
    reader.locate("#energy", "c")
    reader.wiki.requests.clear()
    reader.read(articles.rest_energy())
    assert reader.point_at("#energy", "c") == "c"
    assert not reader.all("#energy math")
    assert "/npm/mathjax/startup.js" not in reader.wiki.requests


def test_after_going_back(reader):
    reader.read(articles.rest_energy())
    reader.visit(articles.page("<p>Another page.</p>"))
    reader.driver.back()
    assert reader.point_at("#energy", "m") == "m"
    if reader.is_chromium:
        reader.wait_for_toolbar("Working")


def test_after_an_edit_is_saved_without_a_reload(reader):
    reader.read(articles.rest_energy("native"))
    reader.run(
        """const body = document.querySelector(".mw-parser-output"), edited = body.cloneNode();
        edited.innerHTML = '<p>The law is <span class="texhtml"><i>Q</i> = <i>CU</i></span>,'
            + ' where <i id="new">Q</i> is the charge.</p>';
        body.replaceWith(edited)"""
    )
    assert reader.point_at("#new", "Q") == "Q"
    assert reader.text(".card .meaning") == "charge"
