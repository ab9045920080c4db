"""Papers, and pages of sites that we do not know."""

import pytest

from mathtips.article import read_html
from tests.pages import wiki


def equation(*rows):
    cells = ("".join(f'<td class="ltx_eqn_cell">{cell}</td>' for cell in row) for row in rows)
    number = '<td class="ltx_eqn_cell ltx_eqn_eqno"><span class="ltx_tag">(4)</span></td>'
    return f'<table class="ltx_eqn_table">{"".join(f"<tbody><tr>{row}{number}</tr></tbody>" for row in cells)}</table>'


def cite(text):
    return f'<cite class="ltx_cite ltx_citemacro_cite">{text}</cite>'


PAPER = wiki(f"""<!DOCTYPE html><title>[1] Kettles</title><div class="modal"><p>Tell us what went wrong.</p></div>
<article class="ltx_document"><h1 class="ltx_title ltx_title_document">On<br>Kettles</h1>
<div class="ltx_authors">A. Writer $a$</div>
<div class="ltx_abstract"><h6 class="ltx_title ltx_title_abstract">Abstract</h6><p class="ltx_p">We boil tea.</p></div>
<section id="S1"><h2 class="ltx_title"><span class="ltx_tag">1 </span>Model</h2>
<div class="ltx_para"><p class="ltx_p">Kettles leak heat {cite("[1]")}. As in {cite("[2]")}, the loss<span
class="ltx_note"><sup class="ltx_note_mark">1</sup><span class="ltx_note_content">Or $W$.</span></span> is</p>
{equation(["$Q$", "$= hA$"], ["", "$= 2hr,$"])}
<p class="ltx_p">where $h$ is the transfer coefficient.</p></div><button>Report</button>
<div class="ltx_theorem ltx_theorem_lemma"><h6 class="ltx_title ltx_title_theorem">Lemma 1.</h6><p>Tea cools.</p></div>
<div class="ltx_proof"><h6 class="ltx_title ltx_title_proof">Proof.</h6><p>Wait.</p></div></section>
<section class="ltx_bibliography"><h2>Sources</h2><ul><li>A book on $z$.</li></ul></section>
<section id="A1"><h2 class="ltx_title_appendix"><span class="ltx_tag">Appendix A </span>Data</h2><p>Few.</p></section>
</article><footer class="ltx_document"><p>Made by a converter.</p></footer>""")


def test_paper_is_read_without_its_furniture():
    article = read_html(PAPER)
    assert (article.site, article.title) == ("latexml", "On Kettles")
    assert [(s.title, s.anchor, s.is_appendix) for s in article.sections[1:]] == [
        ("Model", "S1", False),
        ("Data", "A1", True),
    ]
    assert [(s.section, s.kind, s.setting, s.text) for s in article.sentences] == [
        (0, "prose", "abstract", "We boil tea."),
        (1, "prose", "", "Kettles leak heat."),
        (1, "prose", "", "As in [2], the loss is Q = hA = 2hr, where h is the transfer coefficient."),
        (1, "note", "", "Or W."),
        (1, "prose", "theorem", "Tea cools."),
        (1, "prose", "proof", "Wait."),
        (2, "prose", "", "Few."),
    ]


def test_equation_table_is_one_formula_with_an_entry_for_each_piece(analyzer):
    whole = read_html(PAPER).formulas[0]
    assert (whole.indices, whole.number, whole.display, str(whole.subjects[0].symbol)) == ((2, 3, 4), "4", True, "Q")
    entries = {formula["index"]: formula["identifiers"] for formula in analyzer.tooltips(PAPER)["formulas"]}
    assert [[(found["symbol"], found["occurrences"]) for found in entries[index]] for index in whole.indices] == [
        [("Q", [[0]])],
        [("h", [[1]]), ("A", [[2]])],
        [("h", [[2]]), ("r", [[3]])],
    ]
    assert entries[4][0]["definitions"][0]["text"] == "transfer coefficient"


LESSON = "<p>A lever turns about a pivot, and its arm $r$, with the force on it, gives the torque that we want.</p>" * 3
MENU = '<div class="links"><a href="/a">Home</a> <a href="/b">All the other lessons</a></div>'


@pytest.mark.parametrize(
    "html",
    [
        f"<title>Levers</title>{MENU}<main>{LESSON}</main><p>Small print.</p>",
        f"<title>Levers</title>{MENU}<div><div class='x'>{LESSON}</div></div><footer><p>Small print.</p></footer>",
        f"<nav>Menu</nav><h1>Levers<a class='headerlink'>¶</a></h1>{LESSON}<form><p>Secret</p></form>",
    ],
)
def test_main_text_of_any_page(html):
    article = read_html(wiki(html))
    assert (article.site, article.title) == ("web", "Levers")
    assert [sentence.text[:7] for sentence in article.sentences] == ["A lever"] * 3


def test_tex_that_no_script_has_drawn_is_a_gap():
    article = read_html(r"<p>It costs $5 or $6.</p><p>Take \(x^2\) and $y$.</p>")
    assert [sentence.text for sentence in article.sentences] == ["It costs $5 or $6.", "Take □ and □."]


def test_a_link_in_a_kiwix_page_is_a_bare_title():
    head = '<link rel="stylesheet" href="./mw/site.styles.css">'
    (sentence,) = read_html(f'{head}<main class="mw-body"><p>It has <a href="Rest_mass">mass</a>.</main>').sentences
    assert [token.link for token in sentence.tokens if token.link] == ["Rest mass"]


def test_main_text_is_widened_to_hold_the_formulas():
    article = read_html(wiki(f"<div><div>{LESSON}</div><div><p>So $a$, $b$ and $c$.</p></div></div>"))
    assert len(article.formulas) == 6
