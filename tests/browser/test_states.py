"""The toolbar tells the server's states apart, and the page recovers from each without a reload."""

import json
import os
import signal
import socket
from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys

from mathtips.web.refusals import Refusal
from tests.browser import articles, browsers
from tests.browser.checks import IS_UNTOUCHED, expect_state
from tests.browser.extension import copy_extension
from tests.browser.servers import listening, other_program, staged_server
from tests.serving import free_port, running_server


@pytest.mark.usefixtures("chromium")
def test_with_no_server_the_page_is_untouched_and_the_toolbar_gives_the_command(reader):
    port = free_port()
    reader.configure(port=port)
    reader.visit(articles.rest_energy("native"))
    toolbar = reader.wait_for_toolbar("not running")
    assert toolbar["title"].endswith(f"mathtips serve --port {port}")
    assert toolbar["popup"].endswith("options.html")
    assert reader.run(IS_UNTOUCHED)


def test_from_not_running_to_working(reader, analyzer):
    port = free_port()
    reader.configure(port=port, sidebarOpen=True)
    reader.visit(articles.rest_energy())
    expect_state(reader, "mathtips serve", "off")
    with staged_server(analyzer, port, held=True) as server:
        expect_state(reader, "starting", "wait")
        server.may_load.set()
        expect_state(reader, "Analysing", "…")
        server.may_answer.set()
        reader.wait_for_summary()
        assert not reader.all("aside > .notice")
    assert reader.point_at("#energy", "c") == "c"


@pytest.mark.parametrize(
    ("answer", "words", "badge"),
    [
        ("<h1>It works!</h1>", "Another program is using port", "port"),
        (json.dumps({"name": "mathtips", "version": "9.0.0", "api": 9}), "The server is version 9.0.0", "ver"),
    ],
    ids=["another program", "another version"],
)
def test_a_stranger_on_the_port_is_not_sent_the_article(reader, analyzer, answer, words, badge):
    methods = []
    with listening(other_program(answer, methods)) as port:
        reader.configure(port=port, sidebarOpen=True)
        reader.visit(articles.rest_energy("native"))
        expect_state(reader, words, badge)
    assert set(methods) == {"GET"}
    with staged_server(analyzer, port):
        assert reader.point_at("#energy", "c") == "c"


def test_a_missing_permission(reader, server, wiki, tmp_path):
    with ExitStack() as stack:
        if reader.is_chromium:
            extension = copy_extension(tmp_path, permitted=False, port=server.port, sidebarOpen=True)
            reader = stack.enter_context(browsers.chromium(wiki, extension=extension))
            reader.driver.get(f"{reader.origin}/options/options.html")
            assert reader.text("#allow") == "Allow access to 127.0.0.1"
        else:
            reader.configure(permitted=False, sidebarOpen=True)
        reader.visit(articles.rest_energy("native"))
        expect_state(reader, "A permission is missing", "ask")


def test_a_full_queue_is_waited_out_and_a_refusal_is_explained(reader, analyzer):
    with staged_server(analyzer) as server:
        reader.configure(port=server.port, sidebarOpen=True)
        server.refusals.append(Refusal(413, "over_limit", "The page took over 30 seconds."))
        reader.visit(articles.rest_energy("native"))
        expect_state(reader, "The page took over 30 seconds.", "!")

        server.refusals.append(Refusal(429, "busy", "Try again."))
        reader.click(".notice .retry")
        reader.wait_for_tooltips()
        assert [route for route, _ in server.posts].count("/v1/tooltips") == 3


def test_a_language_that_is_not_supported(reader):
    reader.configure(sidebarOpen=True)
    reader.visit(articles.page(articles.JAPANESE, lang="ja"), host="ja.wikipedia.org")
    expect_state(reader, "language is not supported", "lang")


@pytest.mark.usefixtures("chromium")
def test_tooltips_can_be_switched_off_and_on_in_an_open_page(reader):
    reader.read(articles.rest_energy("native"))
    reader.configure(tooltips=False)
    reader.wait(lambda: reader.run(IS_UNTOUCHED))
    reader.wait_for_toolbar("Tooltips are off")
    reader.configure(tooltips=True)
    reader.wait_for_toolbar("Working")
    assert reader.point_at("#energy", "c") == "c"


def test_with_no_server_a_formula_shows_one_hint_which_can_be_dismissed_for_good(reader):
    def point_at_formulas():
        for letter in "Ec":
            reader.move_to(**reader.locate("#energy", letter))
        return reader.all(".hint")

    reader.configure(port=free_port())
    reader.visit(articles.rest_energy("native"))
    reader.wait(point_at_formulas, "no hint")
    assert "mathtips serve" in reader.text(".hint")
    assert reader.box(".hint")["top"] >= reader.box("#energy math")["bottom"]
    reader.press(Keys.ESCAPE)
    reader.wait(lambda: not reader.all(".hint"))
    assert not point_at_formulas()

    reader.visit(articles.rest_energy("native"))
    reader.wait(point_at_formulas, "no hint")
    reader.click(".hint button:last-child")
    reader.visit(articles.rest_energy("native"))
    # With no server, nothing on the page shows when the extension has started to listen.
    reader.wait(lambda: reader.press_sidebar_shortcut() or reader.all("mathtips-sidebar"))
    expect_state(reader, "not running", "off")
    reader.press_sidebar_shortcut()
    assert not point_at_formulas()


def test_with_the_server_gone_the_sidebar_promises_nothing_and_the_button_closes_it(reader, analyzer):
    with staged_server(analyzer) as server:
        reader.configure(port=server.port)
        reader.read(articles.rest_energy("native"))
    reader.press_sidebar_shortcut()
    expect_state(reader, "not running", "off")
    assert reader.run("return getComputedStyle(findAll('#summary .scroller')[0], '::before').content") == "none"
    reader.click_toolbar()
    reader.wait(lambda: not reader.all("aside"))


def test_a_failed_summary_is_not_blamed_on_the_article_and_is_tried_again(reader, analyzer):
    with staged_server(analyzer) as server:
        reader.configure(port=server.port)
        reader.read(articles.rest_energy("native"))
        server.refusals.append(Refusal(500, "internal_error", "mathtips failed on this request."))
        reader.press_sidebar_shortcut()
        expect_state(reader, "The summary could not be made", "!")
        assert reader.point_at("#energy", "c") == "c"
        reader.click(".notice .retry")
        reader.find("#summary .sentences")
        assert not reader.all("aside > .notice")


@pytest.mark.usefixtures("chromium")
def test_a_stalled_request_is_given_up_when_the_port_changes(reader, analyzer, server):
    with staged_server(analyzer, held=True) as stalled:
        stalled.may_load.set()
        reader.configure(port=stalled.port)
        reader.visit(articles.rest_energy("native"))
        reader.wait(lambda: stalled.posts)
        reader.configure(port=server.port)
        assert reader.point_at("#energy", "c") == "c"


@pytest.mark.usefixtures("chromium")
def test_a_suspended_server_is_not_called_another_program(reader, analyzer):
    # As after Ctrl+Z, the system accepts connections and nobody reads them.
    with socket.create_server(("127.0.0.1", 0)) as suspended:
        port = suspended.getsockname()[1]
        reader.configure(port=port, sidebarOpen=True)
        reader.visit(articles.rest_energy("native"))
        expect_state(reader, "may be suspended", "off")
    with staged_server(analyzer, port):
        assert reader.point_at("#energy", "c") == "c"


@pytest.mark.usefixtures("chromium")
def test_after_ctrl_c_in_the_middle_of_a_page_the_tab_says_off_and_recovers(reader, analyzer):
    with running_server() as server:
        # The page stays in hand, however fast the machine is.
        server.family[-1].suspend()
        reader.configure(port=server.port)
        reader.visit(articles.rest_energy("native"))
        reader.wait_for_toolbar("Analysing")
        os.kill(server.pid, signal.SIGINT)
        assert reader.wait_for_toolbar("not running")["badge"] == "off"
    with staged_server(analyzer, server.port):
        reader.wait_for_toolbar("Working")


@pytest.mark.usefixtures("chromium")
def test_after_the_extension_is_switched_off_and_on_the_tab_asks_for_a_reload(reader):
    reader.read(articles.rest_energy("native"))
    reader.switch_off_and_on()
    reader.press_sidebar_shortcut()
    assert "Reload the page" in reader.text(".hint")
    assert not reader.run("return document.querySelector('mathtips-overlay, mathtips-sidebar')")
    reader.click(".hint button:last-child")
    reader.wait_for_tooltips()
