import pytest

from mathtips import InputError
from tests.pages import page
from tests.textrank.articles import DEFINITION, LEAD, PENDULUM


def sections_of(reply):
    return [reply["sections"][sentence["section"]]["title"] for sentence in reply["summary"]]


def test_it_opens_with_the_definition_and_then_leaves_the_lead(analyzer):
    reply = analyzer.summary(PENDULUM, words=60)
    assert reply["summary"][0]["text"] == DEFINITION
    assert sections_of(reply) == ["", "Period", "History", "Uses"]


def test_one_word_asked_for_gives_the_definition_alone(sentences):
    assert sentences(PENDULUM, words=1) == [DEFINITION]


def test_even_a_long_summary_takes_nothing_unfit(sentences):
    whole = " ".join(sentences(PENDULUM, words=5000))
    for unfit in ("This makes", "Thus", "three parts", "museum", "repeats each swing", "double pendulum"):
        assert unfit not in whole


def test_nothing_is_said_twice_and_the_lead_fills_what_the_body_cannot(sentences):
    summary = sentences(PENDULUM, words=5000)
    assert sum("depends on the length" in sentence for sentence in summary) == 1
    assert [sentence for sentence in summary if "timekeepers" in sentence] == [LEAD]


def test_each_sentence_has_its_place_and_its_formulas(analyzer):
    summary = analyzer.summary(PENDULUM, words=5000)["summary"]
    assert [sentence["block"] for sentence in summary] == sorted(sentence["block"] for sentence in summary)
    (amplitude,) = (sentence for sentence in summary if sentence["section"] == 2)
    assert amplitude["text"].startswith("A pendulum with a large amplitude θ₀ takes")
    assert [segment["text"] for segment in amplitude["segments"] if "mathml" in segment] == ["θ₀"]


def test_a_section_is_summarised_with_its_subsections(analyzer):
    assert set(sections_of(analyzer.summary(PENDULUM, section=1, words=500))) == {"Period", "Large swings"}
    assert sections_of(analyzer.summary(PENDULUM, section=2)) == ["Large swings"]


def test_the_lead_is_a_section_without_subsections(sentences):
    assert sentences(page(DEFINITION, LEAD, "<h3>Period</h3>", "A long string is slow."), section=0) == [
        DEFINITION,
        LEAD,
    ]


def test_a_section_with_nothing_fit_to_show_has_an_empty_summary(sentences):
    html = page(DEFINITION, "<h2>Empty</h2>", "<h2>Steps</h2>", "Thus it swings.")
    assert sentences(html, section=1) == sentences(html, section=2) == []


@pytest.mark.parametrize("options", [{"section": 99}, {"section": -1}, {"words": 0}, {"method": "lexrank"}])
def test_what_cannot_be_done_is_refused(analyzer, options):
    with pytest.raises(InputError):
        analyzer.summary(PENDULUM, **options)


@pytest.mark.parametrize(
    ("lead", "opening"),
    [
        (["Clocks need a steady beat. The <b>pendulum</b> is a hanging weight."], "The pendulum is a hanging weight."),
        (["$$T = 2$$", "A pendulum is a hanging weight."], "A pendulum is a hanging weight."),
        (
            ["A pendulum obeys", "$$T = kL$$", "where $L$ is its length."],
            "A pendulum obeys T = kL where L is its length.",
        ),
        (["This is a list of pendulums. Note that <b>bold</b> marks a clock."], "This is a list of pendulums."),
    ],
)
def test_the_opening_is_the_sentence_that_names_the_subject(sentences, lead, opening):
    assert sentences(page(*lead, title="Pendulum (mechanics)"), words=1) == [opening]


def test_the_sentence_that_others_echo_beats_an_aside(sentences):
    body = (
        "My aunt keeps bees. Railway porters enjoyed marmalade sandwiches during long winter evenings."
        " Heat flows from hot metal into cold water until both share one temperature."
        " Hot metal glows. Cold water is dense. Heat raises temperature."
    )
    assert sentences(page("<h2>Notes on things</h2>", body), words=1)[0].startswith("Heat flows")


def test_the_opening_defines_the_title_and_not_a_part_of_it(sentences):
    lead = "A <b>simple pendulum</b> is a hanging weight. A <b>simple double pendulum</b> hangs from another."
    assert sentences(page(lead, title="Simple double pendulum"), words=1)[0].startswith("A simple double pendulum")


def test_a_definition_beats_a_sentence_that_only_promises_one(sentences):
    promise = "Various pendulums with different periods and many amplitudes swing in clocks, labs and museums."
    definition = "The angle of the widest swing of a pendulum away from the vertical is called the amplitude."
    assert sentences(page("<h2>Swing</h2>", promise, definition, title="Pendulum"), words=1) == [definition]


def test_the_scopes_are_the_sections_that_have_a_summary(analyzer, sentences):
    reply = analyzer.summary(PENDULUM)
    titles = [reply["sections"][section]["title"] for section in reply["scopes"]]
    assert titles == ["", "Period", "Large swings", "History", "Uses"]
    assert all(sentences(PENDULUM, section=section) for section in reply["scopes"])


def test_a_list_of_literature_is_no_part_of_the_text(sentences, keyphrases):
    html = page(DEFINITION, "<h2>Textbooks</h2>", "<ul><li>Zhukov wrote on the swings of a heavy pendulum.</li></ul>")
    assert sentences(html, words=500) == [DEFINITION]
    assert "Zhukov" not in keyphrases(html)


@pytest.mark.parametrize(
    "claim",
    [
        "We show that a rusty pivot halves the life of a clock.",
        "In this paper, we first derive the drag on a rusty pivot.",
        "This letter presents a pivot that does not rust.",
        "It is proved that every iron pivot rusts.",
        "Our results suggest that brass pivots last longer.",
    ],
)
def test_a_paper_opens_with_what_it_claims(sentences, claim):
    abstract = f"Pendulum clocks are old. We address this problem. Then we test oil. {claim} Oil does not help."
    html = f"""<html lang="en"><body><div class="ltx_page_main"><article class="ltx_document">
        <h1 class="ltx_title ltx_title_document">Pendulum clocks</h1>
        <div class="ltx_abstract"><h6 class="ltx_title">Abstract</h6><p class="ltx_p">{abstract}</p></div>
        </article></div></body></html>"""
    assert sentences(html, words=1) == [claim]
