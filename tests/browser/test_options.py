"""The options page, which is also the toolbar's panel, and the page that opens on install."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.browser import articles
from tests.browser.checks import serious_faults
from tests.serving import free_port

pytestmark = pytest.mark.usefixtures("chromium")


def open_page(reader, name="options"):
    reader.driver.get(f"{reader.origin}/options/{name}.html")
    reader.find("#site-list li")


def enter_port(reader, port):
    """All at once, so that a slow machine tries no part of the number as a port."""
    reader.find("[name=port]").send_keys(Keys.CONTROL, "a")
    reader.driver.execute_cdp_cmd("Input.insertText", {"text": str(port)})


def test_a_port_is_saved_as_it_is_typed_and_the_page_says_so(reader, server):
    reader.configure(port=free_port())
    open_page(reader)
    assert reader.text("#status strong") == "The server is not running"
    enter_port(reader, server.port)
    reader.wait(lambda: reader.text("#saved") == "Saved")
    reader.wait(lambda: reader.text("#status strong") == "Working")
    reader.click("[name=tooltips]")
    reader.wait(lambda: reader.text("#status strong") == "Tooltips are off")
    assert reader.stored() == {"version": 1, "port": server.port, "tooltips": False}


@pytest.mark.parametrize(("port", "reason"), [(6666, "Browsers block port 6666. Try 6670."), (99999, "65535")])
def test_a_port_that_cannot_work_is_refused_with_the_reason(reader, server, port, reason):
    open_page(reader)
    enter_port(reader, port)
    assert reader.text("#saved").startswith("Not saved.")
    assert reason in reader.text("#saved")
    reader.find("[name=summaryWords]").send_keys(Keys.ARROW_UP)
    reader.wait(lambda: reader.stored().get("summaryWords") == 200)
    assert reader.stored()["port"] == server.port


def test_a_port_typed_in_the_panel_outlives_the_panel(reader, server):
    reader.configure(port=free_port())
    reader.visit(articles.rest_energy("native"))
    reader.wait_for_toolbar("not running")
    reader.click_toolbar()
    reader.wait(lambda: reader.run_in_panel("document.querySelector('#status strong') !== null"))
    reader.run_in_panel(f"settings.port.select(); document.execCommand('insertText', false, '{server.port}'); close()")
    assert reader.point_at("#energy", "c") == "c"


def test_an_open_page_follows_changes_made_elsewhere(reader):
    open_page(reader)
    reader.configure(summaryWords=300, signs=False)
    reader.wait(lambda: reader.find("[name=summaryWords]").get_property("value") == "300")
    assert not reader.find("[name=signs]").is_selected()


def test_the_settings_that_the_first_release_stored_are_shown_and_kept(reader, server):
    released = json.loads((Path(__file__).parents[1] / "released" / "0.1.0" / "settings.json").read_bytes())
    stored = released | {"port": server.port}
    reader.configure(**stored)
    open_page(reader)
    reader.wait(lambda: reader.text("#status strong") == "Tooltips are off")
    assert reader.find("[name=summaryWords]").get_property("value") == "250"
    reader.click("[name=signs]")
    reader.wait(lambda: reader.stored() == stored | {"signs": False})


def test_the_welcome_page_opens_on_install_checks_the_server_and_switches_arxiv_on(reader):
    assert reader.greeted_with == [f"{reader.origin}/options/welcome.html"]
    reader.agree_to("https://*.arxiv.org/*")
    open_page(reader, "welcome")
    assert all(words in reader.text("main") for words in ("make run", "Pin the button"))
    reader.click("#check")
    assert reader.text("#status strong") == "Working"
    assert serious_faults(reader, "html") == []
    reader.click("#arxiv")
    reader.wait_for_sites(["https://*.arxiv.org/*"])
    reader.find('[aria-label="Switch off for arxiv.org"]')
