"""The reader changes or hides a meaning, and it stays so."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser import articles, browsers
from tests.browser.checks import OWN, correct, serious_faults
from tests.browser.extension import copy_extension
from tests.browser.reader import CARD


def meaning_of(reader, selector, letter):
    reader.point_at(selector, letter, until=f'{CARD}[data-symbol="{letter}"]')
    meaning = reader.text(".headline :is(.meaning, .unknown)")
    reader.press(Keys.ESCAPE)
    reader.move_to(1, 1)
    return meaning


def test_it_holds_in_its_section_and_shows_in_legend_sidebar_and_copy(reader):
    reader.read(articles.rest_energy("native"))
    reader.open_sidebar()
    reader.click("[aria-controls=symbols]")
    correct(reader, "#energy", "m")
    assert meaning_of(reader, "#texhtml", "m") == OWN
    assert meaning_of(reader, "#late", "m") == "mass"

    reader.point_at("#energy", "c")
    reader.click(".card .all")
    assert reader.text(".legend [data-symbol=m] div") == f"{OWN}Your correction"
    assert f"{OWN}Your correction" in " ".join(reader.texts("aside [data-symbol=m]"))
    reader.click(".markdown")
    reader.wait(lambda: "Copied" in "".join(reader.texts("aside [role=status]")))
    field = reader.run("return document.querySelector('main').appendChild(document.createElement('textarea'))")
    field.click()
    ActionChains(reader.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    assert "co (my correction)" in reader.wait(lambda: field.get_property("value"))


def test_it_outlasts_the_visit_and_edits_and_stays_out_of_other_articles(reader):
    reader.read(articles.rest_energy("native"))
    correct(reader, "#late", "m")
    correct(reader, "#motion", "s")
    opening = "<p><b>Rest energy</b>"
    added = articles.rest_energy("native").replace(opening, f'<h2 id="New">New</h2><p>Let <i>z</i> be.</p>{opening}')
    reader.read(added, host="en.m.wikipedia.org")
    assert (meaning_of(reader, "#late", "m"), meaning_of(reader, "#energy", "m")) == (OWN, "mass")

    reader.read(added.replace('id="Motion">Motion', 'id="Laws">Laws'))
    assert meaning_of(reader, "#motion", "s") == OWN
    reader.read(articles.rest_energy("native", title="Another article"))
    assert meaning_of(reader, "#late", "m") == "mass"


def test_it_outlasts_a_restart_of_the_browser(wiki, server, tmp_path):
    extension, profile = copy_extension(tmp_path, port=server.port), f"--user-data-dir={tmp_path / 'profile'}"
    with browsers.chromium(wiki, profile, extension=extension) as reader:
        reader.read(articles.rest_energy("native"))
        correct(reader, "#energy", "m")
    with browsers.chromium(wiki, profile, extension=extension) as reader:
        reader.read(articles.rest_energy("native"))
        assert meaning_of(reader, "#energy", "m") == OWN


def test_the_keyboard_can_hide_a_meaning_and_undo_that(reader):
    reader.read(articles.rest_energy("native"))
    reader.find("#energy button").send_keys(Keys.ENTER)
    for control in (".legend [data-symbol=m] .open", ".card .correct", ".card .hide"):
        reader.find(control).send_keys(Keys.ENTER)
        assert serious_faults(reader, "mathtips-overlay") == []
    assert reader.text(".card .unknown") == "Hidden by you"
    assert not reader.all(".card blockquote")
    reader.find(".card .undo").send_keys(Keys.ENTER)
    assert reader.text(".card .meaning") == "mass"
    reader.press(Keys.ESCAPE)
    assert reader.all("#energy button:focus")

    reader.read(articles.rest_energy("native"))
    assert meaning_of(reader, "#energy", "m") == "mass"


@pytest.mark.usefixtures("chromium")
def test_the_options_list_export_remove_and_import_them(reader, devtools, tmp_path):
    reader.read(articles.rest_energy("native"))
    correct(reader, "#energy", "m")
    reader.driver.get(f"{reader.origin}/options/options.html")
    assert reader.text("#corrections li") == f"m{OWN}Introduction, in place of massRemove"
    assert reader.find("#corrections a").get_attribute("href") == "https://en.wikipedia.org/wiki/Rest_energy"
    assert serious_faults(reader, "#corrections") == []

    devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    reader.click("#corrections .export")
    exported = tmp_path / "mathtips-corrections.json"
    reader.wait(lambda: exported.exists() and exported.stat().st_size)
    assert json.loads(exported.read_bytes())["version"] == 1
    reader.click("#corrections .remove")
    reader.wait(lambda: not reader.all("#corrections li"))

    def import_file(path, outcome):
        reader.run("return document.querySelector('[type=file]')").send_keys(str(path))
        reader.wait(lambda: outcome in reader.text("#corrections [role=status]"))

    (tmp_path / "cut.json").write_bytes(exported.read_bytes()[:-20])
    import_file(tmp_path / "cut.json", "Nothing was imported. The file is not complete JSON")
    import_file(exported, "Imported 1.")
    reader.read(articles.rest_energy("native"))
    assert meaning_of(reader, "#energy", "m") == OWN


@pytest.mark.usefixtures("chromium")
def test_an_open_article_follows_a_removal_made_elsewhere(reader):
    reader.read(articles.rest_energy("native"))
    correct(reader, "#energy", "m")
    [key] = [key for key in reader.stored() if key.startswith("correction")]
    reader.run_in_extension("await chrome.storage.local.remove(arguments[0])", key)
    reader.wait(lambda: meaning_of(reader, "#texhtml", "m") == "mass")
