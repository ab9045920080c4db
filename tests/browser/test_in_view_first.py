"""On a long page the formulas in view answer first, and the rest follow without disturbing them."""

import json

import pytest
from flask import request
from selenium.webdriver import Keys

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


def open_abridged(reader, staged, rendering="native", fragment="", body=BODY):
    """Gives the positions of the `<math>` elements that were asked for first."""
    staged.may_answer_whole.clear()
    reader.driver.get(reader.wiki.publish(articles.page(body, rendering)) + fragment)
    reader.wait_for_tooltips(SOME_ANSWER)
    [only] = [fields["only"] for _, fields in staged.posts if fields.get("only")]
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


@pytest.mark.parametrize("letter", ["m", "c"], ids=["gains a unit", "stays as it is"])
def test_the_focus_stays_on_its_control_in_a_card(reader, staged, letter):
    open_abridged(reader, staged)
    reader.point_at("#first", letter)
    reader.click()
    reader.run("arguments[0].focus()", reader.find(".card.pinned .correct"))
    complete(reader, staged)
    reader.press(Keys.ENTER)
    assert reader.find(".editor input:focus")


def test_what_is_folded_away_is_not_asked_for_first(reader, staged):
    assert open_abridged(reader, staged, body=f"{DEFINITION.format('first')}<div hidden>{FILLER}</div>") == [0]


def test_a_page_that_changes_keeps_its_answers_until_the_new_ones_are_all_in(reader, staged):
    reader.read(articles.page(BODY, "native"))
    staged.posts.clear()
    staged.may_answer_whole.clear()
    reader.run("document.querySelector('#End').insertAdjacentHTML('afterend', '<p><math><mi>q</mi></math></p>')")
    reader.wait(lambda: staged.posts)
    assert reader.point_at("#last", "m") == "m"
    assert [list(body) for _, body in staged.posts] == [["html"]]


def test_a_whole_reply_with_other_symbols_replaces_the_abridged_one(reader, analyzer):
    def as_another_version(response):
        if request.method == "POST" and not (reply := response.get_json())["abridged"]:
            for formula in reply["formulas"]:
                del formula["identifiers"][:1]
            response.set_data(json.dumps(reply))
        return response

    with staged_server(analyzer) as server:
        server.app.after_request(as_another_version)
        reader.configure(port=server.port)
        open_abridged(reader, server)
        complete(reader, server)
    assert reader.point_at("#first", "m") == "m"
    assert reader.text(".headline .meaning") == "mass"
    assert [list(body) for _, body in server.posts].count(["html"]) == 2


def test_when_the_server_stops_meanwhile_only_an_unanswered_formula_shows_the_hint(reader, staged):
    open_abridged(reader, staged)
    staged.refusals += [Refusal(503, "stopping", "The server is stopping.")] * 20
    staged.may_answer_whole.set()
    reader.wait(lambda: len(staged.refusals) < 19)
    assert reader.point_at("#first", "c") == "c"
    assert not reader.all(".hint")

    def point_at_the_last():
        reader.move_to(1, 1)
        reader.move_to(**reader.locate("#last", "m", 0))
        return reader.all(".hint")

    reader.wait(point_at_the_last, "no hint")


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
