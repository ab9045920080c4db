"""Steps and checks that several files of tests share."""

from contextlib import suppress

from selenium.common import TimeoutException
from selenium.webdriver import Keys

from tests.browser.reader import CARD
from tests.browser.wiki import NODE_MODULES

OWN = "<b>inertia</b> & co"
IS_UNTOUCHED = """const served = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
    return served.documentElement.isEqualNode(document.documentElement)"""


def serious_faults(reader, parts):
    reader.driver.execute_script((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    return reader.run(
        """const {violations} = await window.axe.run(arguments[0]);
        return violations.filter(({impact}) => ["serious", "critical"].includes(impact))
            .map(({id, nodes}) => [id, nodes[0].html, nodes[0].failureSummary])""",
        parts,
    )


def expect_state(reader, words, badge):
    """The open sidebar says so in either browser, and in Chromium the toolbar can be read too."""
    with suppress(TimeoutException):
        reader.wait(lambda: words in "".join(reader.texts("aside > .notice")))
    assert words in "".join(reader.texts("aside > .notice"))
    if reader.is_chromium:
        assert reader.wait_for_toolbar(words)["badge"] == badge


def expect_symbol(reader, selector, letter, nth, symbol):
    reader.point_at(selector, letter, nth, until=f'{CARD}[data-symbol="{symbol}"]')
    place, highlight = reader.locate(selector, letter, nth), reader.box(".highlight")
    assert highlight["left"] < place["x"] < highlight["right"]
    assert highlight["top"] < place["y"] < highlight["bottom"]
    reader.rest()


def correct(reader, selector, letter, text=OWN):
    reader.point_at(selector, letter, until=f'{CARD}[data-symbol="{letter}"]')
    reader.click(".card .correct")
    reader.find(".editor input:focus")
    reader.press(text, Keys.ENTER)
    reader.find(".card .undo")
    reader.press(Keys.ESCAPE)
