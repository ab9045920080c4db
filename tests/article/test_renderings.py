"""However a page holds a formula, it is read once; and one that cannot be read leaves a gap."""

import pytest

from mathtips import InputError
from mathtips.article import read_html, require_formulas
from tests.pages import page

MATH = "<math><mi>{0}</mi></math>"
COPY = f'<span class="mwe-math-mathml-a11y" style="display:none">{MATH}</span>'
DRAWING = '<mjx-container class="MathJax"><svg><g><text>{0}</text></g></svg></mjx-container>'
STUB = "<mjx-container><mjx-lazy></mjx-lazy></mjx-container>"
ASSISTED = f"<mjx-container><mjx-math>{{0}}</mjx-math><mjx-assistive-mml>{MATH}</mjx-assistive-mml></mjx-container>"
READABLE = {
    "copy, drawing": COPY + DRAWING,
    "drawing, copy": DRAWING + COPY,
    "copy, stub": COPY + STUB,
    "copy, original": COPY + MATH,
    "original, stub": MATH + STUB,
    "copy, assistive": COPY + ASSISTED,
    "assistive": ASSISTED,
    "KaTeX": f'<span class="katex"><span class="katex-mathml">{MATH}</span><span>{{0}}</span></span>',
    "MathJax 2": f'<span class="MathJax"><nobr>{{0}}</nobr>{MATH}</span><script type="math/tex">{{0}}</script>',
}
UNREADABLE = [
    DRAWING.format("k"),
    STUB,
    '<span class="mwe-math-element"><img class="mwe-math-fallback-image-inline" src="k.svg"></span>',
    '<strong class="texerror">Failed to parse</strong>',
    "<math><merror><mtext>Missing brace</mtext></merror></math>",
]


@pytest.mark.parametrize("markup", READABLE.values(), ids=READABLE)
def test_formula_is_read_once(markup):
    article = read_html(page(f"Take {markup.format('a')} {markup.format('a')} and {markup.format('b')}."))
    assert [sentence.text for sentence in article.sentences] == ["Take a a and b."]
    assert [formula.index for formula in article.formulas] == [n * markup.count("<math") for n in range(3)]


@pytest.mark.parametrize("markup", UNREADABLE)
def test_sentence_with_an_unreadable_formula_is_not_quoted(analyzer, markup):
    html = page("A spring stores energy.", f"Here $m$ is the mass, and {markup} is the stiffness of the spring.")
    assert [sentence.has_gap for sentence in read_html(html).sentences] == [False, True]
    reply = analyzer.tooltips(html)
    assert (reply["unread_formulas"], reply["sentences"]) == (1, [])


def test_page_that_has_lost_most_of_its_formulas_is_refused():
    require_formulas(read_html(page(f"Take $x$ and $y$, not {STUB}.")))
    with pytest.raises(InputError, match="HTML only"):
        require_formulas(read_html(page(f"Take {STUB} and {STUB}, with <i>x</i>.")))
