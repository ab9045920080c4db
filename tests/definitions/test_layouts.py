"""The rules for tables, lists and renamings, each by itself."""

import pytest

from mathtips.article import read_html
from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.layouts import infobox_spans, list_spans, table_spans
from mathtips.definitions.spans.renaming import renamed
from mathtips.definitions.spans.wording import worded
from tests.pages import page


def found_by(rule, *blocks):
    spans = (span for sentence in read_html(page(*blocks)).sentences for span in rule(sentence))
    return {str(span.symbol): span.wording for span in worded(spans)}


def table(headings, *rows):
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f'<table class="wikitable">{f"<tr>{head}</tr>" * bool(head)}{body}</table>'


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (table(["Symbol", "Meaning"], ["$w$", "The beam width, at rest"]), {"w": "beam width"}),
        (table(["Quantity", "Symbol", "Unit"], ["torque", "$M$", "newton metre"]), {"M": "torque"}),
        (table(["Symbol", "Unit", "Description"], ["$d$", "metre", "depth (mean)"]), {"d": "depth"}),
        (table(["Part", "Symbol", "Name"], ["Hull", "$b$, $B$", "breadths"]), {"b": "breadth", "B": "breadth"}),
        (table([], ["$s$", "span"], ["$c$", "chord"]), {"s": "span", "c": "chord"}),
        (table(["Symbol", "Unit"], ["$d$", "metre"]), {}),
        (table(["Name", "Formula"], ["parabola", "$y = x^2$"]), {}),
        (table(["Name", "Value"], ["upper bound", "$n$"]), {}),
        (table(["Size", "Remark"], ["$n$", "too slow"]), {}),
    ],
)
def test_table(block, expected):
    assert found_by(table_spans, block) == expected


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (
            "<ul><li>$a$: field area</li><li>$B$ – crop density, in kg</li></ul>",
            {"a": "field area", "B": "crop density"},
        ),
        ("<dl><dd>$a$ = field area (m²)</dd></dl>", {"a": "field area"}),
        ("<dl><dt>$k$</dt><dd>The gear ratio. It is fixed.</dd></dl>", {"k": "gear ratio"}),
        ("<ul><li>$a = 0$: nothing grows</li></ul>", {}),
        ("<ul><li>$a$: if the field is wet</li></ul>", {}),
        ("<ul><li>$a$ = 12 acres</li></ul>", {}),
        ("<ul><li>Raise $a$: yields grow</li></ul>", {}),
        ("The yield is $$Y$$ whatever the weather.", {}),
    ],
)
def test_list(block, expected):
    assert found_by(list_spans, block) == expected


def test_infobox_names_only_its_row_of_symbols():
    rows = "<tr><th>Common symbols</th><td>$J$, $I$</td></tr><tr><th>Dimension</th><td>$M$</td></tr>"
    found = found_by(lambda row: infobox_spans(row, "Impulse (physics)"), f'<table class="infobox">{rows}</table>')
    assert found == {"J": "Impulse", "I": "Impulse"}


@pytest.mark.parametrize(
    ("following", "names"),
    [
        ("This constant is called the drag factor.", ["drag factor"]),
        ("It is often referred to as Hale's number in books.", ["Hale's number"]),
        ("This law is called the drag law.", []),
        ("This constant is not known.", []),
        ("This constant is not called the drag factor.", []),
    ],
)
def test_renaming(following, names):
    sentences = read_html(page(f"Here $b$ is a constant. {following}")).sentences
    constant = DefiningSpan(sentences[0].formulas[0].identifiers[0].symbol, sentences[0], (4,), 4, 0.9)
    assert [span.wording for span in worded(renamed([constant], sentences))] == names
