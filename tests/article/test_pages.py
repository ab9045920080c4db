"""Wikipedia's markups, and what is read of a page."""

import pytest

from mathtips import LimitError
from mathtips.article import decode_page, limits, read_html, read_text
from tests.pages import page

MATHML = "<math{}><semantics><mi>{letter}</mi><annotation>{{\\displaystyle {letter}}}</annotation></semantics></math>"
MARKUPS = {
    "native": '<math class="mwe-math-element"{}><mrow><mstyle><mi>{letter}</mi></mstyle></mrow></math>',
    "image": f'<span class="mwe-math-element"><span style="display: none;">{MATHML}</span>'
    '<img class="mwe-math-fallback-image-inline" aria-hidden="true" alt="{letter}"></span>',
    "mobile": f'<span class="mwe-math-element"><span style="display: none;">{MATHML}</span>'
    '<noscript><img alt="{letter}"></noscript><span class="lazy-image-placeholder">&nbsp;</span></span>',
}


def texts(html):
    return [sentence.text for sentence in read_html(html).sentences]


@pytest.mark.parametrize("markup", MARKUPS.values(), ids=MARKUPS)
def test_formulas_keep_their_place_in_every_markup(markup):
    width, height = (markup.format("", letter=letter) for letter in "ab")
    assert texts(page(f"Here {width} is the width and {height} is the height.")) == [
        "Here a is the width and b is the height."
    ]


def test_inline_display_and_bare_formulas_on_one_page():
    inline, display = MARKUPS["image"].format("", letter="a"), MARKUPS["image"].format(' display="block"', letter="b")
    article = read_html(page(f"Take {inline} with {display} and <math><mi>c</mi></math> too."))
    assert [(f.index, f.text, f.display) for f in article.formulas] == [
        (0, "a", False),
        (1, "b", True),
        (2, "c", False),
    ]


def test_body_alone_reads_like_the_whole_page():
    assert texts("<p>Here <i>x</i> is small.</p>") == texts(page("Here <i>x</i> is small."))


def test_navigation_and_references_are_not_read_but_their_formulas_are_counted():
    article = read_html(
        page(
            '<div class="hatnote">For $q$, see elsewhere.</div>',
            '<div class="mw-heading"><h2 id="Uses">Uses</h2><span class="mw-editsection">[edit]</span></div>',
            "<p>Take $x$.<style>p{}</style></p>",
            '<ol class="references"><li>A book.</li></ol>',
            '<h2><span class="mw-headline" id="See_also">See also</span></h2><ul><li>Another topic</li></ul>',
            '<div class="navbox">More topics</div>',
        )
    )
    assert [sentence.text for sentence in article.sentences] == ["Take x."]
    assert [formula.index for formula in article.formulas] == [1]
    assert [(section.title, section.anchor) for section in article.sections] == [("", None), ("Uses", "Uses")]


def test_title_and_language():
    article = read_html('<html lang="en"><title>Круг — Википедия</title><div class="mw-parser-output" lang="ru"><p>Да.')
    assert (article.title, article.lang) == ("Круг", "ru")


@pytest.mark.parametrize(
    ("attributes", "title"),
    [
        ('href="/wiki/Young%27s_modulus#Use"', "Young's modulus"),
        ('href="./Mass"', "Mass"),
        ('href="//en.wikipedia.org/wiki/Mass"', "Mass"),
        ('href="/wiki/File:Mass.png"', None),
        ('href="./Unwritten?action=edit" class="new"', None),
        ('href="https://example.org/wiki/Mass"', None),
    ],
)
def test_links(attributes, title):
    assert read_html(page(f"<a {attributes}>word</a>")).sentences[0].tokens[0].link == title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_saved_file_in_its_declared_encoding(encoding):
    html = page("Schrödinger’s cat.").replace("utf-8", encoding.removesuffix("-sig"))
    assert texts(decode_page(html.encode(encoding))) == ["Schrödinger’s cat."]


def test_stray_byte_spoils_only_itself():
    assert texts(decode_page(page("Take ρ @ here.").encode().replace(b"@", b"\xe9"))) == ["Take ρ \ufffd here."]


@pytest.mark.parametrize(("label", "encoding"), [("iso-8859-1", "cp1252"), ("utf-16", "utf-8"), ("nonsense", "utf-8")])
def test_label_is_taken_as_a_browser_takes_it(label, encoding):
    assert texts(decode_page(page("It’s 5 €.").replace("utf-8", label).encode(encoding))) == ["It’s 5 €."]


@pytest.mark.parametrize(("declared", "lang"), [("français", "und"), ("en_GB", "en-gb"), (" DE ", "de")])
def test_language_is_a_valid_tag(declared, lang):
    assert read_html(page("Oui.", lang=declared)).lang == lang


@pytest.mark.parametrize(
    "before",
    [
        "<title>T</title><main>",
        "<body></body></html>",
        "<template><p><i>a</i><math></math></p></template>",
        "<noscript><p><i>a</i></p></noscript>",
        "<svg><title>An <tspan>icon</tspan></title></svg>",
        "<wbr>" * 300,
        '<o:p xmlns="urn:x" a"b=1></o:p>',
    ],
    ids=lambda before: before[:12],
)
def test_tree_and_positions_are_the_browsers(before):
    (sentence,) = read_html(f"{before}<p>Take <i>x</i> and <math><mi>y</mi></math>.</p>").sentences
    assert (sentence.text, sentence.block, [f.index for f in sentence.formulas]) == ("Take x and y.", 0, [0, 0])


@pytest.mark.parametrize("html", ["", " ", "<!-- -->", "<html></html>", "<math></math>", "<math><msub></msub></math>"])
def test_empty_pages(html):
    assert read_html(html).sentences == ()


def test_odd_characters_and_an_xml_declaration():
    assert texts('<?xml version="1.0" encoding="latin-1"?><p>Café \ud800 is\0 open.</p>')[0].startswith("Café")


@pytest.mark.parametrize("depth", [limits.MAX_FORMULA_DEPTH + 10, 5000])
def test_too_deep_formula_costs_the_rest_nothing(depth):
    deep = f"<math>{'<mrow>' * depth}<mi>q</mi>{'</mrow>' * depth}</math>"
    assert [(formula.index, formula.text) for formula in read_html(page(deep, "Take $x$.")).formulas] == [
        (-1, "□"),
        (1, "x"),
    ]


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: "<div>" * 300, "nested"),
        (lambda: "<div>" * 5000, "nested"),
        (lambda: "a" * (limits.MAX_PAGE_CHARACTERS + 1), "page is longer"),
        (lambda: "<p>" + "a" * (limits.MAX_PROSE_CHARACTERS + 1), "text is longer"),
        (lambda: "<img>" * (limits.MAX_PAGE_ELEMENTS + 1), "elements"),
        (lambda: "<p>Go." * (limits.MAX_SENTENCES + 1), "sentences"),
        (lambda: "<h2>A</h2>" * limits.MAX_SECTIONS, "sections"),
        (lambda: "<math></math>" * (limits.MAX_FORMULAS + 1), "formulas"),
    ],
)
def test_page_past_a_limit_is_refused(build, cause):
    with pytest.raises(LimitError, match=cause):
        read_html(build())


def test_text_past_the_limit_is_refused():
    with pytest.raises(LimitError):
        read_text("a" * (limits.MAX_PROSE_CHARACTERS + 1))


def test_page_that_speaks_of_depth_is_not_too_deep():
    assert texts('<p id="depth">One.</p><p id="depth">Two.</depth></p>') == ["One.", "Two."]


@pytest.mark.parametrize(
    "heading", ["Case <math> <mi>x</mi> </math> large", "Case <mark>x</mark> large", "Case<meta> x large"]
)
def test_heading_keeps_all_its_text(heading):
    assert read_html(page(f"<h2>{heading}</h2>")).sections[1].title == "Case x large"


@pytest.mark.parametrize(
    "odd",
    [
        f"<math><mi>T</mi>{'<msub><mrow></mrow><mi>a</mi></msub>' * 1200}</math>",
        f"<math>{''.join(f'<msub><mi>y</mi><mn>{n}</mn></msub>' for n in range(400))}</math>",
        "<i>y</i> " + "(" * 8000,
    ],
    ids=["staggered indices", "many symbols", "open brackets"],
)
def test_odd_formula_costs_the_rest_nothing(odd):
    *others, last = read_html(page(odd, "Take $x$.")).formulas
    assert last.text == "x"
    assert all(len(other.identifiers) <= limits.MAX_FORMULA_IDENTIFIERS for other in others)
