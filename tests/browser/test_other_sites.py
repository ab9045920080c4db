"""Any other page: the real libraries' drawings, running on request, and what a site is never given."""

import json

import pytest

from tests.browser import articles, papers
from tests.browser.checks import IS_UNTOUCHED, expect_state, expect_symbol
from tests.browser.papers import NOTES

PATTERN = f"https://{NOTES}/*"
# One of each construct whose glyphs a library lists in its own order.
LETTERS = [
    ("#energy", "m", 0, "m"),
    ("#mean", "x", 0, "x̄"),
    ("#mean", "n", 0, "n"),
    ("#mean", "w", 0, "w_i"),
    ("#root", "q", 0, "q"),
    ("#root", "b", 0, "b"),
    ("#force", "F", 0, "𝐅"),
    ("#motion", "P", 0, "P"),
]
NATIVE = f"""<p>The energy is <span id="energy">{articles.formula("energy", "native")}</span>,
where {articles.formula("c", "native")} is the speed of light.</p>"""


@pytest.mark.parametrize("library", [*papers.LIBRARIES, "KaTeX as MathML"])
def test_each_letter_that_a_library_draws_shows_its_own_symbol(reader, library):
    reader.choose_site(PATTERN)
    reader.read(papers.notes(library), NOTES)
    assert reader.point_at("#energy", "c") == "c"
    assert reader.text(".card .meaning") == "speed of light"
    assert reader.text(".card blockquote").count("E is the energy") == 1
    reader.rest()
    for case in LETTERS:
        expect_symbol(reader, *case)


@pytest.mark.parametrize("setup", ["KaTeX without MathML", "MathJax 4 without MathML"])
def test_formulas_that_cannot_be_read_are_said_to_be_so(reader, setup):
    reader.configure(sidebarOpen=True)
    reader.choose_site(PATTERN)
    reader.visit(papers.site_page(f"<p>The energy of a body at rest is {papers.tex('E = mc^2')}.</p>", setup), NOTES)
    expect_state(reader, "One formula cannot be read", "?")


def test_the_button_reads_one_page_once_and_no_form_is_sent(reader, staged):
    page = papers.site_page(NATIVE, "no library")
    reader.visit(papers.paper(), papers.ARXIV)
    reader.visit(page, NOTES)
    assert reader.run(IS_UNTOUCHED)
    reader.click_toolbar()
    reader.wait_for_tooltips()
    reader.close_panel()
    assert reader.point_at("#energy", "c") == "c"
    reader.visit(page, NOTES)
    reader.read(articles.rest_energy("native", title="Last"))

    [asked, last] = [body["html"] for _, body in staged.posts]
    assert "<title>Rest energy</title>" in asked
    assert "<title>Last" in last
    assert all(private not in asked for private in (papers.SECRET, articles.ACCOUNT))


@pytest.mark.usefixtures("chromium")
def test_always_on_this_site_is_offered_and_the_options_take_it_back(reader, staged):
    page = papers.site_page(NATIVE, "no library")
    reader.agree_to(PATTERN)
    reader.visit(page, NOTES)
    reader.click_toolbar()
    reader.wait(lambda: reader.run_in_panel("document.querySelector('#always').click() ?? true"))
    reader.wait_for_sites([PATTERN])
    reader.close_panel()
    reader.read(page, NOTES)
    assert reader.wait_for_toolbar("Working")["popup"] == ""

    reader.driver.get(f"{reader.origin}/options/options.html")
    reader.click(f'[aria-label="Switch off for {NOTES}"]')
    reader.wait_for_sites([])
    staged.posts.clear()
    reader.visit(page, NOTES)
    reader.read(articles.rest_energy("native", title="Last"))
    assert ["<title>Last" in body["html"] for _, body in staged.posts] == [True]


@pytest.mark.usefixtures("chromium")
def test_a_page_without_formulas_is_read_only_on_request_and_says_so(reader, staged):
    reader.choose_site(PATTERN)
    reader.visit(papers.site_page("<p>Your account was opened last spring.</p>", "no library"), NOTES)
    reader.wait(lambda: reader.run_in_extension("return chrome.tabs.sendMessage(tabId, 'state').then(() => true)"))
    assert staged.posts == []
    reader.click_toolbar()
    reader.wait(lambda: "No formulas were found" in (reader.run_in_panel("document.body.innerText") or ""))
    reader.run_in_panel("document.querySelector('#sidebar').click()")
    reader.wait_for_summary()


def test_a_site_that_changes_its_page_without_loading_is_followed(reader):
    reader.choose_site(PATTERN)
    reader.read(papers.site_page(NATIVE, "no library"), NOTES)
    following = NATIVE.replace("speed of light", "speed of sound").replace('id="energy"', 'id="next"')
    reader.run("history.pushState({}, '', '/next'); document.querySelector('main').innerHTML = arguments[0]", following)
    assert reader.point_at("#next", "c") == "c"
    assert reader.text(".card .meaning") == "speed of sound"
    assert reader.run("return document.querySelectorAll('mathtips-overlay').length") == 1


def test_positions_hold_in_a_tree_that_no_parser_would_build(reader):
    reader.choose_site(PATTERN)
    build = """<p id="odd"></p><script>odd.append(document.createElement("div"))</script>
        <template><p><i>x</i></p></template>"""
    reader.read(papers.site_page(build + NATIVE + "<p>Other words end the page.</p>", "no library"), NOTES)
    reader.open_sidebar()
    reader.click("#summary .sentences li:last-child a")
    assert reader.highlighted_sentence() == reader.texts("#summary .sentences li")[-1]


def test_it_works_under_a_strict_content_security_policy(reader):
    reader.choose_site(PATTERN)
    policy = """<head><meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""
    reader.read(papers.site_page(NATIVE, "no library").replace("<head>", policy), NOTES)
    assert reader.point_at("#energy", "c") == "c"
    assert reader.find(".card").value_of_css_property("border-top-style") == "solid"


def test_a_pages_scripts_cannot_work_our_controls_or_reach_the_extension(reader, staged):
    reader.choose_site(PATTERN)
    reader.read(papers.site_page(NATIVE, "no library"), NOTES)
    shortcut = json.dumps({"code": "KeyS", "altKey": True, "shiftKey": True, "bubbles": True})
    reader.run(f"document.body.dispatchEvent(new KeyboardEvent('keydown', {shortcut}))")
    assert not reader.run("return document.querySelector('mathtips-sidebar')")
    reader.open_sidebar()
    reader.run("findAll('aside .close')[0].click()")
    assert reader.all("aside")
    assert reader.run("return [typeof window.chrome?.runtime, localStorage.length]") == ["undefined", 0]
