"""Place, silence, conventions and what a definition carries."""

import pytest

from tests.pages import page

REUSED_LETTER = [
    "<h2>Heat</h2>",
    "The energy is $$U = aT$$ where $T$ is the temperature.",
    "Doubling gives $$U = 2aT$$",
    "<h2>Swings</h2>",
    "The frequency is $$f = 1/T$$ where $T$ is the period.",
    "Doubling gives $$f = 2/T$$",
]


@pytest.mark.parametrize(("formula", "meaning"), [(0, "temperature"), (2, "temperature"), (3, "period"), (5, "period")])
def test_meaning_belongs_to_a_place(meanings, formula, meaning):
    assert meanings(*REUSED_LETTER, at=formula)["T"] == meaning


def test_another_sections_modifier_is_not_added(meanings):
    blocks = [
        "The body obeys $$F = ma$$",
        "It rests on a table.",
        "The law multiplies mass ($m$) by acceleration.",
        "<h2>Orbits</h2>",
        *["One has $$E = mw$$ where $m$ is the reduced mass."] * 3,
    ]
    assert meanings(*blocks, at=0)["m"] == "mass"


def test_styles_keep_their_own_meanings(meanings):
    found = meanings(r"Here $\mathbf{F}$ is the force, $F$ is the free energy and $F_1$ is the first focus.")
    assert found == {"𝐅": "force", "F": "free energy", "F_1": "first focus"}


def test_unexplained_symbol_gets_nothing(meanings):
    assert meanings(r"It follows that $$\xi = b + w$$") == {"ξ": None, "b": None, "w": None}


@pytest.mark.parametrize(
    ("tex", "symbol", "meaning"),
    [
        (r"S = \sum_{k=1}^{9} a_k", "k", "summation index"),
        (r"S = \prod_{k=1}^{9} a_k", "k", "product index"),
    ],
)
def test_bound_index_borrows_no_meaning(shown, tex, symbol, meaning):
    (definition,) = shown("Here $k$ is the spring stiffness.", f"Next, $${tex}$$")[symbol]
    assert (definition["text"], definition["source"]) == (meaning, "convention")


def test_quantity_keeps_its_meaning_under_an_integral(meanings):
    assert meanings("Here $z$ is the depth.", r"Next, $$M = \int_0^1 g(z)\,dz$$")["z"] == "depth"


@pytest.mark.parametrize(
    ("tex", "symbol", "meaning"),
    [
        (r"A = \pi r^2", "π", "pi"),
        (r"y = e^{-x}", "e", "Euler's number"),
        (r"z = e^{i\theta}", "i", "imaginary unit"),
        (r"E = \hbar\omega", "ħ", "reduced Planck constant"),
        (r"x \in \mathbb{R}", "ℝ", "real numbers"),
        (r"v = \frac{dx}{dt}", "t", "time"),
    ],
)
def test_convention(shown, tex, symbol, meaning):
    (definition,) = shown(f"One has $${tex}$$")[symbol]
    assert (definition["text"], definition["source"], definition["sentence"]) == (meaning, "convention", None)


def test_convention_needs_its_context(meanings):
    found = meanings("One has $$y = a_i + e$$")
    assert found["i"] != "imaginary unit"
    assert found["e"] != "Euler's number"


@pytest.mark.parametrize(
    ("text", "tex", "symbol", "meaning"),
    [
        (r"Here $\pi$ is the inflation rate.", r"r = n - \pi", "π", "inflation rate"),
        ("Here $i$ is the interest rate.", "A = P(1 + i)", "i", "interest rate"),
        ("Here $t$ is the plate thickness.", r"s = \frac{dw}{dt}", "t", "plate thickness"),
    ],
)
def test_article_overrides_convention(shown, text, tex, symbol, meaning):
    (definition,) = shown(text, f"Then $${tex}$$")[symbol]
    assert (definition["text"], definition["source"]) == (meaning, "article")


def test_convention_completes_but_does_not_replace_the_articles_words(meanings):
    blocks = [
        "In relativity $$E = mc^2$$",
        *["Nothing outruns the speed of light."] * 30,
        "<h2>Past</h2>",
        "Waves move at speed $c$.",
    ]
    assert meanings(*blocks, at=0)["c"] == "speed of light"


def test_exponential_is_not_taken_for_the_articles_other_e(meanings):
    assert meanings("Here $e$ is the charge.", "The decay follows $$n = e^{-x}$$")["e"] in ("Euler's number", None)


def test_letter_alone_in_prose_is_the_index_beside_it(meanings):
    assert meanings("The entry $a_{ij}$ grows with $i$.")["i"] != "imaginary unit"


def test_declaration_ends_with_its_section(meanings):
    assert meanings(r"Let $w \in \mathbb{Q}$.", "<h2>Other</h2>", "Then $$b = w$$")["w"] is None


@pytest.mark.parametrize("label", ["Example", "Proof"])
def test_meaning_from_an_example_or_a_proof_ends_with_it(meanings, label):
    blocks = [
        f"<h2>{label}</h2>",
        "Let $w$ be the price of a loaf.",
        "Then $$b = 2w$$",
        "<h2>Uses</h2>",
        "So $$w > 0$$",
    ]
    assert meanings(*blocks, at=1)["w"] == "price of a loaf"
    assert meanings(*blocks, at=2)["w"] is None


def test_telling_meaning_beats_a_nearer_vague_one(meanings):
    blocks = ["Here $w$ is the learning rate.", *["Training goes on."] * 60, "For a parameter $w$, $$b = 2w$$"]
    assert meanings(*blocks)["w"] == "learning rate"


@pytest.mark.parametrize(
    ("text", "symbol"),
    [
        ("The work is $$W = pV$$ where $V$ is not to be taken for the volume.", "V"),
        ("We find $$E = kT$$ but $T$ is unrelated to the temperature.", "T"),
    ],
)
def test_denied_meaning_is_not_shown(meanings, text, symbol):
    assert meanings(text)[symbol] not in ("volume", "temperature")


def test_synonym_is_no_rival(shown):
    assert len(shown("Here $m$ is the mass.", "The particle mass $m$ is small.")["m"]) == 1


def test_link_comes_from_the_phrase_or_from_its_first_use(shown):
    found = shown("[[Entropy]] never falls.", "Here $S$ is the entropy and $k$ is the [[Boltzmann constant]].")
    assert (found["S"][0]["link"], found["k"][0]["link"]) == ("Entropy", "Boltzmann constant")


@pytest.mark.parametrize(
    ("meaning", "link"),
    [
        ("kinetic energy", "Kinetic energy"),
        ("positive integer", "Integer"),
        ("mass of the cart", "Mass"),
        ("steady velocity field", "Velocity field"),
        ("pore radius", "Radius"),
        ("seat capacity", None),
        ("height of a velocity field", None),
    ],
)
def test_familiar_term_is_linked_though_the_article_does_not(shown, meaning, link):
    assert shown(f"Here $w$ is the {meaning}.")["w"][0]["link"] == link


def test_meaning_is_not_linked_to_the_article_itself(shown):
    assert shown("Here $w$ is the kinetic energy.", title="Kinetic energy")["w"][0]["link"] is None


def test_loosely_piped_word_lends_its_link_to_no_other_sentence(shown):
    found = shown("It acts on [[Function space|functions]].", "Here $f$ is a function.")
    assert found["f"][0]["link"] == "Function (mathematics)"


def test_evidence_marks_the_phrase_in_its_sentence(analyzer):
    reply = analyzer.tooltips(page("An opening.", r"With $\mathbf{F}$ the net force, the body speeds up."))
    definition = reply["formulas"][0]["identifiers"][0]["definitions"][0]
    evidence = definition["evidence"]
    quote = reply["sentences"][evidence["sentence"]]
    assert quote["text"] == definition["sentence"] == "With 𝐅 the net force, the body speeds up."
    assert quote["text"][evidence["start"] : evidence["end"]] == "net force"
    assert "".join(segment["text"] for segment in quote["segments"]) == quote["text"]
    assert quote["block"] == 2  # after the body's div and the first paragraph
    assert 0.5 <= definition["score"] <= 1


def test_long_where_list_is_quoted_by_its_item(shown):
    items = "".join(f"<li>$x_{n}$ is the length of the rope in the box,</li>" for n in range(6))
    found = shown("The sum is $$s = w$$ where", f"<ul>{items}<li>$w$ is the weight.</li></ul>")
    assert found["w"][0]["sentence"] == "w is the weight."


def test_repeated_sentence_is_quoted_where_it_stands(analyzer):
    reply = analyzer.tooltips(page("Here $w$ is the weight.", "<h2>Again</h2>", "Here $w$ is the weight."))
    quoted = [formula["identifiers"][0]["definitions"][0]["evidence"]["sentence"] for formula in reply["formulas"]]
    assert quoted == [0, 1]
