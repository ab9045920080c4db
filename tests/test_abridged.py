"""A reply for some formulas says of them what the whole reply says."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathtips import analysis
from tests.pages import math, page

HTML = page(
    "A cart of mass <i>m</i> rolls along a track at the speed <i>v</i>.",
    r"Its energy is $$E = \frac{1}{2} m v^2 + U$$ where $U$ is the potential energy.",
    "<h2>Energy</h2>",
    r"The term $\frac{1}{2} m v^2$ is called the kinetic energy, and $m$ is measured in kilograms.",
    r"The force is $$\mathbf{F} = -\nabla U$$ where $\nabla$ is the gradient.",
    "<h2>Forecasts</h2>",
    r"Let $m$ be the number of trials and $v$ the share of votes, so that $\frac{1}{2} m v^2 < 1$ holds.",
    r"Here $P(H|D)$ is the posterior probability, and $P(H)$ is the prior probability.",
    r"The forecast is $$y = \sum_{i=1}^{m} P(H|D) x_i$$ where $x_i$ is the observation.",
)
FORMULAS = HTML.count("<math")


def meanings(reply):
    """Each formula's entry with its sentences written out, less what only the whole page can give."""

    def written_out(definition):
        kept = {name: value for name, value in definition.items() if name not in ("unit", "value")}
        evidence = definition["evidence"]
        return kept | {"evidence": evidence and evidence | {"sentence": reply["sentences"][evidence["sentence"]]}}

    return {
        (formula["kind"], formula["index"]): {
            part: [entry | {"definitions": list(map(written_out, entry["definitions"]))} for entry in formula[part]]
            for part in ("identifiers", "notation", "expressions")
            if part in formula
        }
        for formula in reply["formulas"]
    }


@pytest.fixture(scope="module")
def whole(analyzer):
    return analyzer.tooltips(HTML)


@settings(max_examples=40)
@given(math=st.sets(st.integers(0, FORMULAS - 1), max_size=3), text=st.sets(st.integers(0, 1)))
def test_a_meaning_never_changes_from_a_part_to_the_whole(analyzer, whole, math, text):
    part = analyzer.tooltips(HTML, only={"math": list(math), "text": list(text)})
    asked = {("math", index) for index in math} | {("text", index) for index in text}
    assert meanings(part) == {key: entry for key, entry in meanings(whole).items() if key in asked}
    assert (part["abridged"], whole["abridged"]) == (True, False)
    assert analyzer.tooltips(HTML) == whole


def test_an_expression_keeps_a_name_that_was_given_out_of_view_unless_its_letters_have_changed(analyzer):
    first, reused = (analyzer.tooltips(HTML, only={"math": [index]})["formulas"][0] for index in (0, 8))
    assert [each["definitions"][0]["text"] for each in first["expressions"]] == ["kinetic energy"]
    assert "<" in reused["text"] and "expressions" not in reused


def test_units_wait_for_the_whole_page(analyzer, whole):
    mass, abridged = (reply["formulas"][0] for reply in (whole, analyzer.tooltips(HTML, only={"text": [0]})))
    assert mass["identifiers"][0]["definitions"][0]["unit"]["text"] == "kilograms"
    assert "unit" not in abridged["identifiers"][0]["definitions"][0]


@pytest.mark.parametrize("only", [{}, {"math": [-1, 10**6]}])
def test_positions_that_hold_no_formula_give_none(analyzer, only):
    assert analyzer.tooltips(HTML, only=only)["formulas"] == []


@pytest.mark.parametrize(("html", "ranker"), [(HTML, "mlp"), (HTML.replace('lang="en"', 'lang="de"'), None)])
def test_other_rankers_and_languages_are_abridged_alike(analyzer, html, ranker):
    part, full = (meanings(analyzer.tooltips(html, ranker, only=only)) for only in ({"math": [0]}, None))
    assert part == {("math", 0): full["math", 0]}


def test_work_begun_on_one_page_is_not_taken_for_another(analyzer):
    analyzer.tooltips(HTML, only={"math": [0]})
    [formula] = analyzer.tooltips(page("Here $q$ is the charge."))["formulas"]
    assert formula["identifiers"][0]["definitions"][0]["text"] == "charge"


def test_a_page_too_large_to_keep_is_still_read_once_for_all_its_parts(analyzer):
    html = f"{HTML}<!--{' ' * 4_000_000}-->"
    with patch.object(analysis, "read_html", wraps=analysis.read_html) as reading:
        for only in ({}, {"math": [0]}, None):
            analyzer.tooltips(html, only=only)
    assert reading.call_count == 1


def test_one_cell_of_an_equation_brings_the_others(analyzer):
    cells = "".join(f'<td class="ltx_eqn_cell">{math(tex)}</td>' for tex in ("F", "= m a"))
    table = f'<table class="ltx_equationgroup ltx_eqn_table"><tr class="ltx_equation ltx_eqn_row">{cells}</tr></table>'
    paper = f'<article class="ltx_document"><p>The force is</p>{table}<p>where {math("m")} is the mass.</p></article>'
    assert [each["index"] for each in analyzer.tooltips(paper, only={"math": [1]})["formulas"]] == [0, 1]
