"""The summary and the symbols beside the article."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from tests.browser import articles
from tests.browser.servers import staged_server


@pytest.fixture
def sidebar(reader):
    reader.read(articles.sample())
    reader.open_sidebar()
    return reader


def test_it_shows_summary_and_keyphrases_beside_the_text(sidebar):
    assert sidebar.text(".sentences a").startswith("Escape velocity is the lowest speed")
    assert any("energy" in phrase for phrase in sidebar.texts(".keyphrases li"))
    assert sidebar.box(".mw-parser-output")["right"] <= sidebar.box("aside")["left"]
    assert not sidebar.all(".notice")


def test_opening_it_keeps_the_readers_place(reader):
    filler = f"<p>{'Every body with mass has rest energy, and a small body has a great deal. ' * 12}</p>" * 10
    reader.read(articles.page(f'{filler}<p id="here">So $energy holds.</p>{filler}', "native"))
    reader.run("scrollBy(0, document.querySelector('#here').getBoundingClientRect().top - 20)")
    height = reader.box(".mw-parser-output")["height"]
    reader.open_sidebar()
    assert reader.box(".mw-parser-output")["height"] > height
    assert reader.box("#here")["top"] == pytest.approx(20, abs=2)


def test_a_sentence_scrolls_to_its_place(sidebar):
    last = sidebar.all(".sentences a:not(:has(math))")[-1]
    words = last.text
    last.click()
    assert sidebar.highlighted_sentence() == words
    assert sidebar.run("return scrollY") > 0


def test_the_length_can_be_changed_and_is_kept(sidebar):
    before = len(sidebar.texts(".sentences a"))
    sidebar.find("[type=range]").send_keys(Keys.HOME)
    sidebar.wait(lambda: 0 < len(sidebar.texts(".sentences a")) < before)
    sidebar.read(articles.sample())
    assert sidebar.text("#summary .count") == "50 words"


def test_one_section_can_be_summarised(sidebar):
    Select(sidebar.find("select")).select_by_visible_text("Black holes")
    sidebar.wait(lambda: set(sidebar.texts("#summary h3:has(+ .sentences)")) == {"Black holes"})
    assert "black hole" in sidebar.text(".sentences a")


def test_symbols_follow_the_section_in_view_and_can_be_searched(sidebar):
    sidebar.click("[aria-controls=symbols]")
    assert sidebar.symbols(".symbols.here li") == ["v_e", "G", "M", "r"]
    sidebar.scroll_to("#Rockets", "start")
    sidebar.wait(lambda: "m_0" in sidebar.symbols(".symbols.here li"))
    assert sidebar.all(".symbols [data-symbol=m_0] math msub")

    sidebar.find("[type=search]").send_keys("light")
    assert sidebar.symbols(".symbols li") == ["c"]
    sidebar.click(".symbols .jump")
    assert sidebar.highlighted_sentence().endswith("speed of light.")


def clipboard(reader):
    field = reader.run("return document.querySelector('main').appendChild(document.createElement('textarea'))")
    field.click()
    ActionChains(reader.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    return reader.wait(lambda: field.get_property("value"))


def take_sheet(reader, button, outcome="Copied"):
    reader.click(button)
    reader.wait(lambda: reader.texts("footer [role=status]") == [outcome])


def test_a_key_formula_follows_the_opening_with_a_live_legend_and_leads_to_its_place(sidebar):
    assert sidebar.box(".sentences")["bottom"] <= sidebar.box(".formulas")["top"]
    assert "velocity" in sidebar.text(".formulas .name").lower()
    assert {"G", "M", "r"} < set(sidebar.symbols(".formulas > :first-child .where li"))

    letter = sidebar.run("return findAll('.drawing mi').find((mi) => mi.textContent === 'G').getBoundingClientRect()")
    sidebar.move_to(letter["x"] + letter["width"] / 2, letter["y"] + letter["height"] / 2)
    sidebar.wait(lambda: sidebar.symbols(".where .pointed") == ["G"])
    assert "gravitational constant" in sidebar.text(".formulas .hint")

    sidebar.run("scrollTo(0, document.body.scrollHeight)")
    far = sidebar.run("return scrollY")
    sidebar.click(".formulas .name")
    sidebar.wait(lambda: sidebar.run("return scrollY") < far)


def test_the_scope_offers_only_sections_that_have_a_summary(reader):
    body = '<p>Rest energy is the energy of a still body.</p><h2 id="Steps">Steps</h2><p>Thus $energy.</p>'
    reader.read(articles.page(body))
    reader.open_sidebar()
    assert [option.text for option in Select(reader.find("select")).options] == ["Whole article", "Introduction"]


def test_a_scrolled_list_keeps_its_place_while_the_article_scrolls(sidebar):
    sidebar.resize(1280, 500)
    sidebar.click("[aria-controls=symbols]")
    sidebar.move_to(1, 1)
    sidebar.run("findAll('#symbols .scroller')[0].scrollTop = 40")
    before = sidebar.symbols(".symbols li")
    sidebar.scroll_to("#Rockets", "start")
    sidebar.run("await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert sidebar.symbols(".symbols li") == before
    assert sidebar.run("return findAll('#symbols .scroller')[0].scrollTop") == 40


def test_in_a_low_window_the_list_has_room_and_the_sheet_is_one_tab_away(sidebar):
    sidebar.resize(700, 330 + sidebar.run("return outerHeight - innerHeight"))
    sidebar.wait(lambda: sidebar.box("aside")["left"] == 0)
    sidebar.click("[aria-controls=symbols]")
    assert sidebar.box("#symbols .scroller")["height"] > 120
    sidebar.press(Keys.TAB)
    assert sidebar.texts("footer :focus") == ["Markdown"]


@pytest.mark.parametrize(("button", "format"), [(".markdown", "markdown"), (".latex", "latex")])
def test_the_copied_sheet_is_the_command_lines(sidebar, analyzer, button, format):
    take_sheet(sidebar, button)
    address = sidebar.driver.current_url
    assert clipboard(sidebar) == analyzer.sheet(articles.sample(), format, words=150, address=address)


def test_a_search_is_copied_as_listed_and_an_empty_one_leaves_the_clipboard_alone(sidebar):
    sidebar.click("[aria-controls=symbols]")
    sidebar.find("[type=search]").send_keys("light speed")
    take_sheet(sidebar, ".markdown")
    sidebar.find("[type=search]").send_keys(" of porridge")
    take_sheet(sidebar, ".latex", "Nothing is listed")
    copied = clipboard(sidebar)
    assert [line[:22] for line in copied.splitlines() if line.startswith("| $")] == ["| $c$ | speed of light"]
    assert "Summary" not in copied


def test_a_fields_convention_names_its_topic_in_the_list_and_the_copy(reader, analyzer):
    def as_convention(response):
        if "symbols" in (reply := response.get_json(silent=True) or {}):
            for entry in (entry for formula in reply["formulas"] for entry in formula["identifiers"]):
                for definition in entry["definitions"]:
                    definition.update(source="convention", topic="orbital mechanics")
            response.set_data(json.dumps(reply))
        return response

    with staged_server(analyzer) as server:
        server.app.after_request(as_convention)
        reader.configure(port=server.port)
        reader.read(articles.sample())
        reader.open_sidebar()
        reader.click("[aria-controls=symbols]")
        assert reader.text(".symbols [data-symbol=G] .provenance").startswith("By convention in orbital mechanics")
        take_sheet(reader, ".markdown")
    assert "| $G$ | gravitational constant (by convention in orbital mechanics)" in clipboard(reader)


def test_a_correction_shows_in_a_key_formulas_legend_and_in_the_copy(sidebar):
    sidebar.point_at('mjx-container[display="true"]', "G")
    sidebar.click(".card .correct")
    sidebar.find(".editor input:focus")
    sidebar.press("big G", Keys.ENTER)
    sidebar.wait(lambda: sidebar.text(".where [data-symbol=G] div") == "big GYour correction")
    take_sheet(sidebar, ".latex")
    legends, _, symbols = clipboard(sidebar).partition("{Symbols}")
    assert "big G (my correction)" in legends and "big G (my correction)" in symbols


@pytest.mark.usefixtures("chromium")
def test_the_sheet_is_printed_by_itself(sidebar):
    sidebar.run("""findAll("footer")[0].addEventListener("load", ({target}) => {
        const paper = target.contentWindow;
        paper.addEventListener("beforeprint", () => { window.printed = paper.document.body.innerText; });
    }, true)""")
    sidebar.click(".print")
    printed = sidebar.wait(lambda: sidebar.run("return window.printed"))
    assert printed.startswith("Escape velocity") and "Key formulas" in printed and "Extracted by mathtips" in printed


def test_it_remembers_whether_it_was_open(sidebar):
    sidebar.read(articles.sample())
    sidebar.wait_for_summary()
    sidebar.click("aside .close")
    sidebar.read(articles.sample())
    assert not sidebar.all("aside")


@pytest.mark.usefixtures("chromium")
def test_the_toolbar_button_opens_it_and_escape_closes_it(reader):
    reader.read(articles.sample())
    assert reader.wait_for_toolbar("Working")["popup"] == ""
    # No driver can press the button itself. With no popup set, this is the message that a press sends.
    reader.run_in_extension("await chrome.tabs.sendMessage(tabId, 'toggle-sidebar')")
    reader.wait_for_summary()
    reader.press(Keys.ESCAPE)
    assert not reader.all("aside")


def test_a_sentence_in_a_folded_section_is_unfolded(reader):
    body = '<section hidden="until-found"><p>Rest energy is the energy that a body has when it is still.</p></section>'
    reader.configure(sidebarOpen=True)
    reader.visit(articles.page(body))
    reader.click(".sentences a")
    assert reader.text("section p") == reader.highlighted_sentence()


def test_a_right_to_left_page_has_it_on_the_left_with_a_notice_of_partial_support(reader):
    reader.read(articles.page(articles.ARABIC, lang="ar", title="طاقة السكون"), host="ar.wikipedia.org")
    reader.open_sidebar()
    assert reader.box("aside")["right"] <= reader.box(".mw-parser-output")["left"]
    assert reader.find(".sentences").value_of_css_property("direction") == "rtl"
    assert "partial" in reader.text(".notice.partial")
    assert reader.point_at("#energy", "c") == "c"


def test_on_a_narrow_window_it_is_a_sheet_below_the_text(sidebar):
    sidebar.resize(500, 800)
    sidebar.wait(lambda: sidebar.box("aside")["left"] == 0)
    assert sidebar.box("aside")["top"] > 200
