"""On a long page the formulas in view answer first, and the rest follow without disturbing them."""

import pytest
from flask import request

from mathtips.web.refusals import Refusal
from tests.browser import articles
from tests.browser.checks import OWN, correct
from tests.browser.reader import CARD, SOME_ANSWER
from tests.browser.servers import staged_server

STEPS = 60
DEFINITION = """<p>The rest energy is <span id="{}">$energy</span>, where <i>m</i> is the mass in kilograms
    and <i>c</i> is the speed of light.</p>"""
FILLER = '<p style="margin: 150px 0">It follows once more that $energy holds.</p>' * STEPS
BODY = f"""<p>A body has the temperature <i>T</i>.</p>{DEFINITION.format("first")}{FILLER}
    <h2 id="End">End</h2>{DEFINITION.format("last").replace("The rest", "In the end the")}"""
LAST = STEPS + 1


def open_abridged(reader, staged, rendering="native", fragment=""):
    """Gives the positions of the `<math>` elements that were asked for first."""
    staged.may_answer_whole.clear()
    reader.driver.get(reader.wiki.publish(articles.page(BODY, rendering)) + fragment)
    reader.wait_for_tooltips(SOME_ANSWER)
    [only] = [body["only"] for _, body in staged.posts if body.get("only")]
    return only["math"]


def complete(reader, staged):
    staged.may_answer_whole.set()
    reader.wait_for_tooltips()


@pytest.mark.parametrize("rendering", ["mathjax", "image"])
def test_the_formulas_in_view_answer_before_the_rest(reader, staged, rendering):
    assert open_abridged(reader, staged, rendering) == list(range(12))
    assert reader.point_at("#first", "c") == "c"
    reader.rest()
    complete(reader, staged)
    assert reader.point_at("#last", "m") == "m"
    assert len(reader.all(".mathtips-legend-button")) == LAST + 1


def test_a_page_opened_at_a_heading_answers_there_first(reader, staged):
    asked = open_abridged(reader, staged, fragment="#End")
    assert LAST in asked and 0 not in asked
    assert reader.point_at("#last", "m") == "m"


def test_a_pinned_card_stays_with_its_meaning_and_sentence_and_gains_its_unit(reader, staged):
    open_abridged(reader, staged, fragment="#End")
    reader.point_at("#last", "m")
    reader.click()
    card, before = reader.find(f"{CARD}.pinned"), reader.texts(".card .meaning, .card blockquote")
    assert before[0] == "mass" and before[1].startswith("In the end")
    assert "Unit" not in reader.text(CARD)
    complete(reader, staged)
    assert reader.find(f"{CARD}.pinned") == card
    assert reader.texts(".card .meaning, .card blockquote") == before
    assert "Unit: kilograms" in reader.text(CARD)


def test_a_correction_made_meanwhile_reaches_the_rest_of_its_section(reader, staged):
    open_abridged(reader, staged)
    correct(reader, "#first", "m")
    complete(reader, staged)
    for place in ("#first", "p:nth-of-type(50)"):
        reader.point_at(place, "m", until=f'{CARD}[data-symbol="m"]')
        assert reader.text(".headline .meaning") == OWN
        reader.rest()


def test_the_sidebar_waits_for_the_whole_page(reader, staged):
    open_abridged(reader, staged)
    reader.press_sidebar_shortcut()
    assert "Analysing" in reader.text("aside")
    complete(reader, staged)
    reader.wait_for_summary()


def test_a_server_that_does_not_know_the_option_is_asked_for_the_whole_page(reader, analyzer):
    def refuse_the_option():
        if "only" in (request.get_json(silent=True) or {}):
            raise Refusal(400, "bad_request", "only: Extra inputs are not permitted.")

    with staged_server(analyzer) as server:
        server.app.before_request(refuse_the_option)
        reader.configure(port=server.port)
        reader.read(articles.page(BODY, "native"))
    assert reader.point_at("#last", "m") == "m"


def test_a_reload_asks_for_the_whole_page_which_the_server_has_at_hand(reader, staged):
    reader.read(articles.page(BODY, "native"))
    staged.posts.clear()
    reader.driver.refresh()
    reader.wait_for_tooltips()
    assert [list(body) for _, body in staged.posts] == [["html"]]
