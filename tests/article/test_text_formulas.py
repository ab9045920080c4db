"""Symbols and formulas that are written as text."""

import pytest

from mathtips.article import read_html
from tests.pages import page


def fraction(above, below):
    parts = f'<span class="num">{above}</span><span class="sr-only">/</span><span class="den">{below}</span>'
    return f'<span class="sfrac">&#8288;<span class="tion">{parts}</span>&#8288;</span>'


def found(html, *more):
    formulas = read_html(page(html, *more)).sentences[0].formulas
    return [(formula.text, " ".join(str(each.symbol) for each in formula.identifiers)) for formula in formulas]


@pytest.mark.parametrize(
    ("html", "text", "symbols"),
    [
        ("<i>m</i>", "m", "m"),
        ("<var>n</var>", "n", "n"),
        ("<b>F</b>", "𝐅", "𝐅"),
        ("<i><b>v</b></i>", "𝒗", "𝒗"),
        ('<span class="texhtml mvar">ρ</span>', "ρ", "ρ"),
        ("<i>k</i><sub>B</sub>", "k_B", "k_B"),
        ("<i>x<sub>i</sub></i>", "xᵢ", "x_i i"),
        ("<i>f</i>′", "f′", "f′"),
        ("Δ<i>x</i>", "Δx", "Δx"),
        ("<i>ẋ</i>", "ẋ", "ẋ"),
        ('<span class="texhtml"><i>E</i> = <i>mc</i><sup>2</sup></span>', "E = mc²", "E m c"),
        ("<i>E</i> = <i>mc</i><sup>2</sup>", "E = mc²", "E m c"),
        ('<span class="texhtml">sin(<i>x</i>)</span>', "sin(x)", "x"),
        ("<i>f</i>(<i>x</i>, <i>t</i>)", "f(x, t)", "f x t"),
        ('<span class="texhtml"><i>g</i> = 9.8 m/s<sup>2</sup></span>', "g = 9.8 m/s²", "g"),
        ("<i>x</i> ∈ <i>A</i>", "x ∈ A", "x A"),
        ("‖<i>v</i>‖", "‖v‖", "v"),
        ("<i>P</i>(<i>A</i>|<i>B</i>)", "P(A|B)", "P A B"),
        (fraction("<i>p</i> − <i>q</i>", "2<i>n</i>"), "(p − q)/(2n)", "p q n"),
        (f'<span class="texhtml">{fraction("1", "2")}<i>m</i></span>', "(1/2)m", "m"),
        ('<span class="frac"><sup><i>h</i> + 1</sup>⁄<sub>2</sub></span>', "(h + 1)/2", "h"),
        ('√<span style="border-top:1px solid"><i>t</i> + 4</span>', "√(t + 4)", "t"),
        ('<sup>3</sup>√<span style="text-decoration:overline"><i>V</i></span>', "V^(1/3)", "V"),
    ],
)
def test_formula_in_prose(html, text, symbols):
    assert found(f"We use {html} below.") == [(text, symbols)]


def test_words_are_not_symbols_but_italic_letters_are():
    assert found("A cat and I saw a dog.", "$a + A + I$") == []
    assert found("Take <i>a</i>, <i>A</i> and <i>I</i>.") == [("a", "a"), ("A", "A"), ("I", "I")]


@pytest.mark.parametrize(
    "html", ["<i>A Theory of Heat</i>", "<i>not</i>", "<b>P</b>age", "<b>PP</b>", "<i>et al.</i>", "<i>i.e.</i>"]
)
def test_stressed_words_are_not_symbols(html):
    assert found(f"See {html} here.", "$n + o + t + P + e + i$") == []


def test_bare_letter_counts_only_if_a_formula_uses_it():
    assert found("Here R is the radius of plan B today.", "$2R$") == [("R", "R")]


def test_brackets_of_an_aside_stay_in_the_sentence():
    assert found("The pressure (<i>p</i>) falls.") == [("p", "p")]


def test_index_and_leaves_find_the_formula_again():
    html = '<b>Title</b> has Δ<i>x</i> and <span class="texhtml"><i>V</i><sub>0</sub> + <i>y</i></span>.'
    increment, expression = read_html(page(html)).formulas
    assert (increment.kind, increment.index, increment.identifiers[0].occurrences) == ("text", 1, ((-1, 0),))
    assert (expression.index, [each.occurrences for each in expression.identifiers]) == (2, [((0, 1),), ((3,),)])


def test_leaves_of_a_fraction_count_its_hidden_bar():
    (formula,) = read_html(page(f"Take {fraction('<i>a</i>', '<i>b</i>')}.")).formulas
    assert [each.occurrences for each in formula.identifiers] == [((0,),), ((2,),)]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("10<sup>3</sup>", "10³"),
        ("3<sup>k</sup>", "3^k"),
        ("10<sup>−2.5</sup>", "10^(−2.5)"),
        ("the 20<sup>th</sup>", "the 20th"),
        ('7<span style="display:inline-block">+4<br>−1</span>', "7⁺⁴₋₁"),
        (f"2{fraction('1', '4')}", "2 1/4"),
    ],
)
def test_quoted_text_keeps_its_meaning(html, text):
    assert [s.text for s in read_html(page(f"It holds {html} litres.")).sentences] == [f"It holds {text} litres."]


@pytest.mark.parametrize(
    ("html", "formulas"),
    [
        ("Here $d$ is the depth (m) of the well.", ["d"]),
        ("The depth $d$ (m) and the speed (m/s) matter.", ["d"]),
        ("It is given in seconds (s), and depth (in m).", []),
        ("Here $d$ is the drift in m/s.", ["d"]),
        ("A body has a mass (m) and a speed.", ["m"]),
        ("Let Ω be a region of 5 Ω resistors.", ["Ω"]),
        ("Call <code>f(m)</code> twice.", []),
    ],
)
def test_bare_letter_may_be_a_unit(html, formulas):
    assert [text for text, _ in found(html, r"$m + s + f + \Omega$")] == formulas
