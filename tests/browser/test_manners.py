"""What the extension must not do to the page, the reader or the server."""

import pytest

from tests.browser import articles
from tests.browser.checks import serious_faults
from tests.browser.reader import CARD

PLACES = """return [document.documentElement.scrollHeight, document.documentElement.scrollWidth,
    ...findAll("#mw-content-text :is(p, dd, img)").map((part) => part.getBoundingClientRect().toJSON())]"""


@pytest.mark.parametrize(("theme", "paper"), [("day", "255, 255, 255"), ("night", "16, 20, 24")])
def test_our_parts_follow_the_theme_and_pass_axe(reader, theme, paper):
    ours = "mathtips-overlay, mathtips-sidebar, .mathtips-legend-button"
    reader.read(articles.rest_energy(theme=theme))
    reader.open_sidebar()
    reader.point_at("#mean", "w")
    reader.click()
    assert all(paper in reader.find(part).value_of_css_property("background-color") for part in (CARD, "aside"))
    assert serious_faults(reader, ours) == []

    reader.click("[aria-controls=symbols]")
    reader.point_at("#energy", "c")
    reader.click(".card .all")
    reader.find(".card.pinned .legend")
    assert serious_faults(reader, ours) == []


@pytest.mark.usefixtures("chromium")
def test_the_options_page_passes_axe(reader):
    reader.driver.get(f"{reader.origin}/options/options.html")
    reader.find("#status strong")
    assert serious_faults(reader, "html") == []


def test_reduced_motion_leaves_no_transition(reader, devtools):
    reader.read(articles.rest_energy("native"))
    reader.open_sidebar()
    moving = """findAll(".scroller")[0].ariaBusy = "true";
        return findAll("*").map((part) => getComputedStyle(part))
            .some((style) => style.transitionDuration !== "0s" || style.animationName !== "none")"""
    assert reader.run(moving)
    devtools("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
    assert not reader.run(moving)


@pytest.mark.usefixtures("chromium")
def test_nothing_on_the_page_moves(reader):
    reader.configure(tooltips=False)
    reader.visit(articles.rest_energy("image"))
    before = reader.run(PLACES)
    reader.configure(tooltips=True)
    reader.point_at("#energy", "c")
    assert reader.run(PLACES) == before


@pytest.mark.usefixtures("chromium")
def test_a_sidebar_left_open_does_not_shift_the_next_page(reader):
    reader.read(articles.rest_energy("native"))
    reader.open_sidebar()
    reader.read(articles.rest_energy("native"))
    reader.wait_for_summary()
    shifted = """const observer = new PerformanceObserver(() => {});
        observer.observe({type: "layout-shift", buffered: true});
        return observer.takeRecords().flatMap(({sources}) => sources).some(({node}) => node?.closest?.("main"))"""
    assert not reader.run(shifted)


def test_only_the_article_is_sent_with_its_formulas_restored(reader, staged):
    reader.read(articles.rest_energy())
    [(route, body)] = staged.posts
    assert (route, list(body)) == ("/v1/tooltips", ["html"])
    assert "<mi>c</mi>" in body["html"]
    assert all(
        unwanted not in body["html"] for unwanted in (articles.ACCOUNT, "action=edit", "mjx-container", "<script")
    )


def test_a_hover_makes_no_request(reader, staged):
    reader.read(articles.page('<p>The energy is <span id="energy">$energy</span> in all.</p>', "image"))
    places = [reader.locate("#energy", letter) for letter in "Emc"]
    reader.point_at("#energy", "c")
    before = (len(staged.posts), len(reader.wiki.requests))
    for place, letter in zip(places, "Emc", strict=True):
        reader.move_to(**place)
        reader.find(f"{CARD}[data-symbol={letter}]")
    assert (len(staged.posts), len(reader.wiki.requests)) == before


def test_pointer_moves_are_not_listened_to_away_from_formulas(reader, devtools, server):
    def listens():
        document = devtools("Runtime.evaluate", expression="document")["result"]["objectId"]
        listeners = devtools("DOMDebugger.getEventListeners", objectId=document)["listeners"]
        return any(listener["type"] == "pointermove" for listener in listeners)

    # DevTools lists the listeners of the page's own world, which is where the front page runs the same modules.
    reader.driver.get(server.url)
    reader.point_at("math[display]", "G")
    assert listens()
    reader.move_to(1, 1)
    assert not listens()


@pytest.mark.parametrize("kind", ["ns-0 action-edit", "ns--1 action-view", "ns-1 action-view"])
def test_it_stays_out_of_editors_special_pages_and_talk(reader, staged, kind):
    reader.configure(sidebarOpen=True)
    reader.visit(articles.rest_energy("native", kind=kind))
    reader.wait(lambda: not reader.all("[data-mathtips-sidebar]"))
    assert not reader.all("aside, .mathtips-legend-button")
    reader.configure(sidebarOpen=False)
    reader.read(articles.page("<p>The energy is $energy in all.</p>", "native", title="Next"))
    assert ["<title>Next" in body["html"] for _, body in staged.posts] == [True]


@pytest.mark.usefixtures("chromium")
def test_a_background_tab_waits_its_turn(reader, staged):
    hidden = reader.wiki.publish(articles.rest_energy("native", title="Behind"))
    tab = reader.run_in_extension(
        """const {windowId} = await chrome.tabs.get(tabId);
        return (await chrome.tabs.create({url: arguments[0], active: false, windowId})).id""",
        hidden,
    )
    try:
        reader.wait(lambda: reader.run_in_extension(f"return (await chrome.tabs.get({tab})).status") == "complete")
        reader.read(articles.rest_energy("native"))
        assert len(staged.posts) == 1
        reader.run_in_extension(
            f"""await chrome.tabs.update({tab}, {{active: true}});
            const title = () => chrome.action.getTitle({{tabId: {tab}}});
            while (!(await title()).includes("Working")) await new Promise((resolve) => setTimeout(resolve, 50))"""
        )
        assert "<title>Behind" in staged.posts[1][1]["html"]
    finally:
        reader.run_in_extension(f"await chrome.tabs.remove({tab})")


def test_markup_in_the_articles_text_stays_text(reader):
    body = """<p>Rest energy is the energy that &lt;img src=x&gt; shows in <span id="energy">$energy</span>,
        where $c is the <a href="https://example.org/wiki/Light">speed of light</a>.</p>"""
    reader.read(articles.page(body, "native"))
    reader.open_sidebar()
    reader.point_at("#energy", "c")
    assert "<img src=x>" in reader.text(".card blockquote")
    assert not reader.all(":is(.card, .scroller) img")
    assert reader.run("return findAll('.card a').map((link) => link.hostname)") == ["en.wikipedia.org"]


def test_mathml_is_built_from_an_allow_list(reader, server):
    reader.driver.get(server.url)
    built = reader.run(
        """const {mathml} = await import(location.origin + "/extension/content/ui/math.js");
        return arguments[0].map((source) => mathml({text: "x", mathml: source}))
            .map((math) => math.outerHTML ?? math)""",
        [
            '<math onclick="f()"><mi href="/away" style="color: red" mathvariant="normal">x</mi></math>',
            "<math><mtext>a<img/><script>f()</script></mtext><maction><mi>b</mi></maction></math>",
            "<p>not a formula</p>",
            "<math><mi>",
        ],
    )
    assert built == ['<math><mi mathvariant="normal">x</mi></math>', "<math><mtext>a</mtext></math>", "x", "x"]
