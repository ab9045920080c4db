import pytest

from tests.pages import page
from tests.textrank.articles import PENDULUM


def test_the_subject_comes_first_and_scores_fall(analyzer):
    found = analyzer.summary(PENDULUM)["keyphrases"]
    assert found[0]["text"] == "pendulum"
    assert [k["score"] for k in found] == sorted((k["score"] for k in found), reverse=True)


def test_a_linked_phrase_stays_whole_and_carries_its_link(keyphrases):
    found = keyphrases(page("Nothing outruns the [[speed of light]], as [[Albert Einstein|Einstein]] saw."))
    assert found == {"speed of light": "Speed of light", "Einstein": "Albert Einstein"}


def test_a_section_keeps_a_link_that_was_made_earlier(keyphrases):
    html = page("A spring stores [[potential energy]].", "<h2>Dams</h2>", "A dam holds potential energy.")
    assert keyphrases(html, section=1)["potential energy"] == "Potential energy"


def test_a_word_does_not_borrow_the_link_of_another_with_its_stem(keyphrases):
    html = page("An [[operator]] is rare. The operation is fast. The operation is safe. The operation is cheap.")
    assert keyphrases(html) == {"operation": None}


def test_a_bold_subject_with_a_preposition_stays_whole(keyphrases):
    html = page("The <b>equation of time</b> corrects a sundial.", title="Equation of time")
    assert list(keyphrases(html)) == ["equation of time", "sundial"]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("A self-adjoint operator has real spectrum.", "self-adjoint operator"),
        ("The Cauchy–Schwarz inequality bounds a self-adjoint operator.", "Cauchy–Schwarz inequality"),
        ("Stochastic matrices describe stationary distributions.", "Stochastic matrices"),
        ("Stochastic matrices describe stationary distributions.", "stationary distributions"),
        ("The current follows from Ohm's law.", "Ohm's law"),
        ("Most computers follow IEEE 754 today.", "IEEE 754"),
        ("We give a new sorting algorithm.", "sorting algorithm"),
        ("Prime numbers are rare. Euclid counted the prime numbers.", "prime numbers"),
    ],
)
def test_phrases_are_whole_and_spelt_as_on_the_page(keyphrases, text, phrase):
    assert phrase in keyphrases(text=text)


def test_near_duplicates_are_left_out(keyphrases):
    text = (
        "A partial differential equation (PDE) is hard. Most partial differential equations are hard."
        " A linear partial differential equation is easier. The equation is a PDE."
    )
    assert list(keyphrases(text=text)) == ["partial differential equation"]


def test_an_acronym_inside_a_phrase_is_a_duplicate_too(keyphrases):
    found = keyphrases(text="The Wentzel–Kramers–Brillouin approximation is old. The WKB approximation is short.")
    assert len(found) == 1


def test_words_that_only_end_alike_are_no_duplicates(keyphrases):
    assert set(keyphrases(text="The ions are in the reactions.")) == {"ions", "reactions"}


def test_symbols_and_vague_words_are_no_topics(keyphrases):
    html = page("In this paper the $n$th root of the radius $r$ is $x$, and a new method gives good results for y.")
    assert sorted(keyphrases(html)) == ["radius", "root"]


def test_the_list_stays_short(keyphrases):
    metals = "iron gold zinc lead tin copper silver nickel cobalt radium sodium lithium barium cerium erbium osmium"
    text = " ".join(f"The {one} is heavier than the {other}ite." for one in metals.split() for other in metals.split())
    assert 4 <= len(keyphrases(text=text)) <= 12


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Old bones hold little carbon-14. Plants take up carbon-14 with other carbon.", "carbon-14"),
        ("The liver needs vitamin K. Spinach is rich in vitamin K and poor in vitamin D.", "vitamin K"),
    ],
)
def test_a_name_keeps_its_number_or_letter(keyphrases, text, phrase):
    assert phrase in keyphrases(text=text)


def test_a_reference_to_an_equation_or_figure_is_no_topic(keyphrases):
    phrases = keyphrases(text="Lift is a force (Eq. 2). A wing gives lift (Fig. 1). Lift needs speed (Eq. 3, Fig. 2).")
    assert phrases and not any("Eq" in phrase or "Fig" in phrase for phrase in phrases)
