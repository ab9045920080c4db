import lxml.html
import pytest

from tests.pages import math, page

OHM = page(
    "<b>Ohm's law</b> says that the current through a conductor is proportional to the voltage across it.",
    "<h2>Background</h2>",
    "For example, a lamp on a small battery draws",
    "$$I = 9 / 450 = 0.02.$$",
    "<h2>Statement</h2>",
    "Ohm's law is written as",
    "$$V = I R$$",
    "where $V$ is the voltage, $I$ is the current and $R$ is the resistance.",
    "<h2>Power</h2>",
    "The power lost in a resistor is given by",
    "$$P = I^2 R$$",
    "where $P$ is the power.",
    "<h2>Derivation</h2>",
    "Substituting the drift speed gives",
    r"$$I = n q^2 \tau A V / (m L)$$",
    "and so $V = I R$ holds in a metal.",
    title="Ohm's law",
)


def key_formulas(analyzer, html, **options):
    return [(formula["name"], formula["text"]) for formula in analyzer.summary(html, **options)["formulas"]]


def test_the_law_comes_first_and_once_and_examples_and_steps_are_left_out(analyzer):
    assert key_formulas(analyzer, OHM) == [("Ohm's law", "V = IR"), ("Power lost in a resistor", "P = I²R")]


def test_the_summary_does_not_repeat_a_key_formula(sentences):
    assert not [sentence for sentence in sentences(OHM, words=500) if "V = IR" in sentence or "I²R" in sentence]


def test_a_section_has_its_own(analyzer):
    assert key_formulas(analyzer, OHM, section=3) == [("Power lost in a resistor", "P = I²R")]


def test_the_published_method_and_plain_text_have_none(analyzer):
    assert key_formulas(analyzer, OHM, method="paper") == []
    assert analyzer.summary(text="Ohm's law is V = IR.")["formulas"] == []


def test_a_survey_has_none(analyzer):
    chapters = [f"Scholars of the {n}th century wrote on ships, stars and trade." for n in range(60)]
    html = page(*chapters, "<h2>Tables</h2>", "A clerk might check that", "$$a + b = b + a.$$", title="Arithmetic")
    assert key_formulas(analyzer, html) == []


def test_a_worked_example_is_no_key_formula_even_where_there_is_no_other(analyzer):
    html = page("A <b>lamp</b> turns current into light.", "For example, a small one takes", "$$P = 2 V I.$$")
    assert key_formulas(analyzer, html) == []


def test_a_second_formula_under_one_heading_is_named_for_the_symbol_that_it_gives(analyzer):
    html = page(
        "<h2>(a) Falling spheres</h2>",
        "Stokes wrote down the <b>drag</b> in",
        r"$$F = 6 \pi \mu r v$$",
        "where $r$ is the radius. A sphere soon reaches the terminal speed $u$. In still water,",
        r"$$u = \frac{2 g r^2 (\rho - \sigma)}{9 \mu}$$",
        r"where $\rho$ is the density.",
    )
    assert [name for name, _ in key_formulas(analyzer, html)] == ["Falling spheres", "Terminal speed"]


def test_each_drawn_letter_leads_to_its_symbol_in_the_tooltips(analyzer):
    key = analyzer.summary(OHM)["formulas"][1]
    [entry] = (f for f in analyzer.tooltips(OHM)["formulas"] if (f["kind"], f["index"]) == (key["kind"], key["index"]))
    symbols = {(key["index"], i["occurrences"][0][0]): i["symbol"] for i in entry["identifiers"]}
    drawn = lxml.html.fromstring(key["mathml"]).iter("mi", "mn", "mo", "mtext")
    pairs = [(leaf.text, symbols.get(tuple(place))) for leaf, place in zip(drawn, key["places"], strict=True)]
    assert pairs == [("P", "P"), ("=", None), ("I", "I"), ("2", None), ("R", "R")]


def test_an_equation_cut_into_cells_is_one_formula_with_places_in_each(analyzer):
    cells = "".join(f'<td class="ltx_td ltx_eqn_cell">{math(tex)}</td>' for tex in ("F", "= m a"))
    html = f"""<html lang="en"><body><article class="ltx_document"><h1 class="ltx_title">The force law</h1>
        <p class="ltx_p">The force law is</p><table class="ltx_equationgroup ltx_eqn_table">
        <tr class="ltx_equation ltx_eqn_row">{cells}</tr></table></article></body></html>"""
    [key] = analyzer.summary(html)["formulas"]
    assert (key["text"], key["places"]) == ("F = ma", [[0, 0], [1, 0], [1, 1], [1, 2]])


@pytest.mark.parametrize(
    ("lead_in", "name"),
    [
        ("<b>Wave law</b> (in a string)", "Wave law (in a string)"),
        ("The pitch follows from the tension, by Mersenne's law:", "Mersenne's law"),
        ("Using Mersenne's law, the speed of the wave is", "Speed of the wave"),
        ("One then defines the phase speed", "Phase speed"),
        ("This quantity is given by", "Strings"),
    ],
)
def test_a_formula_is_named_in_the_articles_words(analyzer, lead_in, name):
    html = page("<h2>Strings</h2>", lead_in, r"$$v = \sqrt{T / \mu} = f L$$", "where $T$ is the tension.", title="Wave")
    assert key_formulas(analyzer, html)[0][0] == name
