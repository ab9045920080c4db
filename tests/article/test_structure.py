"""Tables, footnotes, boxes and what a sentence is part of."""

from mathtips.article import read_html
from tests.pages import page


def table(*rows, kind="wikitable"):
    """A cell is its content, or a whole element."""
    cells = ("".join(cell if cell.startswith("<t") else f"<td>{cell}</td>" for cell in row) for row in rows)
    return f'<table class="{kind}">{"".join(f"<tr>{row}</tr>" for row in cells)}</table>'


def rows(html):
    return [[(token.text, *token.cell) for token in sentence.tokens] for sentence in read_html(page(html)).sentences]


def test_tokens_know_their_column_past_a_cell_that_spans_rows():
    header = ["<th>Part</th>", "<th>Symbol</th>", "<th>Meaning</th>"]
    html = table(header, ['<td rowspan="2">Wing</td>', "$b$", "span"], ["$c$", "chord"])
    assert rows(html)[1:] == [
        [("Wing", 0, "Part"), ("b", 1, "Symbol"), ("span", 2, "Meaning")],
        [("c", 1, "Symbol"), ("chord", 2, "Meaning")],
    ]
    assert {sentence.setting for sentence in read_html(page(html)).sentences} == {"notation"}


def test_table_whose_symbols_run_along_a_row_is_turned():
    html = table(["<th>Symbol</th>", "$b$", "$c$"], ["<th>Meaning</th>", "span", "chord"])
    assert rows(html)[1:] == [
        [("b", 0, "Symbol"), ("span", 1, "Meaning")],
        [("c", 0, "Symbol"), ("chord", 1, "Meaning")],
    ]


def test_table_of_results_is_not_turned():
    found = read_html(page(table(["<th>$x$</th>", "<th>$y$</th>"], ["1", "2"]))).sentences
    assert [(sentence.text, sentence.setting) for sentence in found] == [("x y", ""), ("1 2", "")]


def test_lists_in_neighbouring_cells_are_paired_off():
    found = read_html(page(table(["<ul><li>$b$</li><li>$c$</li></ul>", "span<br>chord"]))).sentences
    assert [sentence.text for sentence in found] == ["b span", "c chord"]


def test_infobox_row_has_only_the_words_of_the_page():
    (row,) = read_html(page(table(["<th>Common symbols</th>", "$F$"], kind="infobox"), title="Force")).sentences
    assert (row.text, row.setting) == ("Common symbols F", "infobox symbol")


def test_footnote_with_a_formula_is_read_where_it_is_cited():
    mark = '<sup class="reference"><a href="#cite_note-{0}">[{0}]</a></sup>'.format
    notes = ['<span class="mw-cite-backlink"><b>^</b></span> Some write $k$.', "A book.", "Never cited: $q$."]
    article = read_html(
        page(
            "<h2>Law</h2>",
            f"The force{mark(0)} is{mark(1)}",
            "$$F$$",
            f"where all is still.{mark(0)}",
            "<h2>References</h2>",
            '<ol class="references">' + "".join(f'<li id="cite_note-{n}">{note}</li>' for n, note in enumerate(notes)),
        )
    )
    assert [(s.kind, s.section, s.text) for s in article.sentences] == [
        ("prose", 1, "The force is F where all is still."),
        ("note", 1, "Some write k."),
        ("note", 1, "Never cited: q."),
    ]


def test_setting_comes_from_the_section_the_box_or_the_label():
    article = read_html(
        page(
            "<h2>Worked examples</h2><h3>A coin</h3><p>One.</p>",
            "<h2>Theory</h2><p>Two.</p>",
            '<div class="math_proof"><p>Three.</p></div>',
            "<b>Lemma 2.</b> Four",
            "<h2>Notation</h2><p>Five.</p><h2>Proof theory</h2><p>Six.</p>",
        )
    )
    assert [s.setting for s in article.sentences] == ["example", "", "proof", "theorem", "theorem", "notation", ""]


def test_equation_has_its_number_and_its_box():
    numbered = table(["$E=K$", "(<b>2.1</b>)"], kind="numblk")
    found = read_html(page(numbered, '<div class="equation-box">$$p=q$$</div>', "$$a=b$$")).formulas
    assert [(formula.number, formula.is_boxed) for formula in found] == [("2.1", False), ("", True), ("", False)]
