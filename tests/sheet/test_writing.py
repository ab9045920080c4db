import random
import re
import unicodedata
from html import escape

import lxml.html
import pytest
from markdown_it import MarkdownIt
from pylatexenc.latexencode import get_builtin_uni2latex_dict

from mathtips import InputError
from mathtips.article import read_html
from mathtips.article.formulas.latex import as_latex
from mathtips.sheet import write_sheet
from tests.pages import math
from tests.sheet.pdflatex import typeset

HOSTILE = r"\input{nowhere} 5% of a|b & c_d #1 $x$ ^^5c ~ {open [a](b) <img src=x> *bold* `code` \end{document}"
FORMULAS = [
    r"M_☉ = x″ + Ω ℝ ħ ℓ",
    r"f(x) = \begin{cases} 1 & x > 0 \\ [a] & \text{50\% of the rest} \end{cases}",
    r"\begin{pmatrix}" + " & ".join("abcdefghijklm") + r"\end{pmatrix}^{-1}",
    r"{x^2}^3 + {\hat{\dot{y}}}_{i_j}' + \sqrt[n]{\binom{n}{k}} + \underbrace{a + b}_{c} + \overline{z w}",
    r"\left(\frac{a}{b}\right]^2 + \left|\frac{a}{b}\right|_{0} + \mathcal{l} \mathbb{1} \boldsymbol{\alpha}",
    " + ".join(rf"\frac{{a_{{{n}}}}}{{b}}" for n in range(60)),
]


def row(symbol, text="mass", **meaning):
    mathml = f"<math><mi>{escape(symbol)}</mi></math>"
    return {"symbol": {"text": symbol, "mathml": mathml}, "meaning": {"text": text, "source": "article", **meaning}}


def key(mathml):
    return {"name": "", "formula": {"text": "", "mathml": mathml}, "legend": []}


def sheet(**content):
    empty = {"summary": [], "formulas": [], "symbols": [], "unexplained": []}
    return {"title": "Mass", "lang": "en", "address": None, "licence": None, **empty, **content}


def hostile_sheet():
    formula = key(f"<math><mi>x</mi><mo>=</mo><mtext>{escape(HOSTILE)}</mtext></math>") | {"name": HOSTILE}
    return sheet(
        title=HOSTILE,
        lang='"><img src=x>',
        address="https://example.org/a_b%20c#d}\\input{nowhere}^^5c>",
        licence="javascript:alert(1)",
        summary=[[{"text": HOSTILE}], [{"text": "[1] and "}, {"text": "y", "mathml": "<img src=x onerror=y>"}]],
        formulas=[formula],
        symbols=[row("x", HOSTILE), row(HOSTILE), row("|")],
    )


@pytest.mark.parametrize(
    ("tex", "latex"),
    [
        (r"E = mc^2", "E = mc^{2}"),
        (r"\left(\frac{a}{b}\right)^2", r"{\left(\frac{a}{b}\right)}^{2}"),
        (r"\sum_{i=1}^n x_i", r"\sum _{i = 1}^{n}x_{i}"),
        (r"\sin \theta \le \sqrt{2}", r"\sin \theta \leq \sqrt{2}"),
        (r"M_☉", r"M_{\odot }"),
    ],
)
def test_a_formula_as_latex(tex, latex):
    assert " ".join(as_latex(read_html(f"<p>{math(tex)}</p>").formulas[0].tree).split()) == latex


def test_awkward_formulas_and_a_long_table_compile_and_stay_on_the_page():
    rows = [row("x", f"meaning {number}: " + "Ω ℝ 5″ ☉ x̂ масса " * 8) for number in range(60)]
    errors, log, text = typeset(
        write_sheet(sheet(formulas=[key(math(tex)) for tex in FORMULAS], symbols=rows), "latex")
    )
    assert errors == []
    assert "Overfull" not in log
    assert "meaning 59" in text and "massa" in text
    assert len(re.findall(r"Symbol +Meaning", text)) > 1


def test_every_character_compiles_in_text_and_in_a_formula():
    ranges = [(0, 0x530), (0x1D00, 0x2C00), (0x4E00, 0x4E10), (0x1D400, 0x1D800)]
    codes = sorted({*get_builtin_uni2latex_dict(), *(code for start, end in ranges for code in range(start, end))})
    characters = [chr(code) for code in codes if unicodedata.category(chr(code)) != "Cn"]
    runs = ["x".join(characters[start : start + 20]) + "x" for start in range(0, len(characters), 20)]
    assert typeset(write_sheet(sheet(symbols=[row(run, run) for run in runs]), "latex")).errors == []


def test_any_tree_of_mathml_compiles():
    chance = random.Random(0)
    tokens = [f"<mo>{escape(sign)}</mo>" for sign in "()[]{}|‖^_¯→⏟∑=′*²&"] + [
        "<mi>x</mi>",
        "<mi>lim</mi>",
        "<mrow></mrow>",
    ]
    tokens += ['<mspace width="1em"></mspace>', "<mtext>a $ b</mtext>", "<mo>\u2061</mo>", "<mi>Var</mi>", "<mo>°</mo>"]
    arities = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "mover": 2, "munder": 2, "msubsup": 3, "munderover": 3}

    def tree(depth):
        if depth == 0 or chance.random() < 0.3:
            return chance.choice(tokens)
        tag = chance.choice([*arities, "mrow", "mrow", "mrow", "msqrt", "mtable", "mtr", "mtd"])
        return f"<{tag}>{''.join(tree(depth - 1) for _ in range(arities.get(tag, chance.randrange(5))))}</{tag}>"

    formulas = [key(f"<math>{tree(3)}{tree(3)}{tree(3)}</math>") for _ in range(300)]
    assert typeset(write_sheet(sheet(formulas=formulas), "latex")).errors == []


def test_page_text_stays_text_in_latex():
    errors, _, text = typeset(write_sheet(hostile_sheet(), "latex"))
    assert errors == []
    assert " ".join(text.split()).count(r"\input{nowhere} 5% of a|b & c_d #1 $x$") >= 4
    assert "The page names no licence" in " ".join(text.split())


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_page_text_stays_text_in_markup(format):
    written = write_sheet(hostile_sheet(), format)
    page = lxml.html.fromstring(MarkdownIt().enable("table").render(written) if format == "markdown" else written)
    assert page.xpath("//img | //code | //script") == []
    assert [link.get("href")[:20] for link in page.iter("a")] == ["https://example.org/"]
    assert [[cell.text_content() for cell in line][1:] for line in page.iter("tr")][1:] == [
        [HOSTILE],
        ["mass"],
        ["mass"],
    ]


def test_a_meaning_says_how_sure_it_is_and_whose_it_is():
    rows = [
        row("m", score=0.5),
        row("m", source="reader", topic="optics"),
        row("n", "refractive index", source="convention", topic="optics"),
        row("c", "speed of light", source="convention", value={"text": "3 m/s", "source": "codata"}),
    ]
    assert [line for line in write_sheet(sheet(symbols=rows), "markdown").splitlines() if line.startswith("| $")] == [
        "| $m$ | probably mass |",
        "| $m$ | mass (my correction) |",
        "| $n$ | refractive index (by convention in optics) |",
        "| $c$ | speed of light (by convention); 3 m/s (CODATA, not the article's) |",
    ]


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="no format"):
        write_sheet(sheet(), "pdf")
