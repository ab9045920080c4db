import pytest

from mathtips.article import read_html
from mathtips.tagging import TaggedArticle
from mathtips.textrank.blemishes import blemishes_of_grammar, blemishes_of_wording
from mathtips.textrank.passage import Passage
from mathtips.textrank.standalone import stands_alone
from tests.pages import page


def last_stands_alone(*blocks, lang="en"):
    passage = Passage(read_html(page(*blocks, lang=lang)))
    return stands_alone(passage.sentences[-1], passage)


@pytest.mark.parametrize(
    "text",
    [
        "A pendulum swings more slowly on the Moon.",
        "The period $T$ grows with the length $L$ of the string.",
        "Clocks such as the regulator keep time with a pendulum.",
        "A cubic has three roots, and these roots may be complex.",
        "Water boils above 100 degrees under pressure.",
        "The period on the Moon is longer than that of the same clock on Earth.",
        "A pendulum hangs below its pivot.",
        "Set theory is the study of collections.",
        "Adding is the simplest operation.",
        "A type I superconductor expels every weak field.",
        'Galileo wrote that "I have found the swings to be equal."',
        "Huygens (1673) found the period of a compound pendulum.",
        "The current $I$ is proportional to the voltage.",
        "A filter passes those waves that match its period.",
    ],
)
def test_sentences_that_stand_alone(text):
    assert last_stands_alone(text)


@pytest.mark.parametrize(
    "text",
    [
        # continues another sentence
        "This makes the period longer.",
        "Thus the period is longer.",
        "where $L$ is the length of the string.",
        "It swings more slowly on the Moon.",
        "However, the string may stretch.",
        "On the other hand, the string may stretch.",
        "The second kind of clock has no pendulum.",
        "In this case the period is longer.",
        "A museum of clocks was opened on this site.",
        "Errors of such a size are rare.",
        "$L$ is the length of the string.",
        # is unfinished
        "The period depends on three things:",
        "The period of a simple pendulum",
        "What is the period of a pendulum?",
        "(The string is taken to have no mass.)",
        # points elsewhere
        "The period is given by the formula above.",
        "The period is derived in the next subsection.",
        "The relation above between period and length holds for small swings.",
        "The solution described above holds for small swings.",
        "The latter is easier to measure.",
        "The forces are drawn in Figure 2.",
        "The period follows from Eq. 3 by integration.",
        "The period follows from (2.1) by integration.",
        "The left-hand side is a torque.",
        "Large swings take longer (see elliptic integral).",
        "For large swings see the article on elliptic integrals.",
        "The diagram below illustrates the swing.",
        "The intuition can be illustrated by a child on a swing.",
        "The program below computes the period.",
        "For springs a similar law holds.",
        "Until that day no clock had a pendulum.",
        "A clock is accurate when those parts are oiled.",
        "If the string is slack, that bob falls freely.",
        "Springs are slow, since the same law applies.",
        "In each case the period is longer.",
        "In the same paper Huygens found the period.",
        "Case 2: the string is slack.",
        "A good example is the metronome.",
        'The swings are all equal."',
        # is a step of a proof
        "The mass cancels from both sides.",
        "Let the string have no mass.",
        "Substituting gives the equation of motion.",
        "Dividing by $m$ removes the mass.",
        "For small swings we obtain $T = 2$.",
        # is someone's words, or a wall of signs
        "I am satisfied that the swings are equal.",
        "The series is $" + " + ".join(f"a_{n} x^{n}" for n in range(10)) + "$.",
    ],
)
def test_sentences_that_do_not(text):
    assert not last_stands_alone(text)


def test_nothing_in_a_proof_stands_alone_and_no_formula_in_a_derivation():
    assert not last_stands_alone("<h2>Proof</h2>", "<h3>First half</h3>", "The angle is small.")
    assert not last_stands_alone("<h2>Derivation</h2>", "The angle $x$ is small.")
    assert last_stands_alone("<h2>Derivation</h2>", "The law follows from the conservation of energy.")


@pytest.mark.parametrize(
    ("lang", "sequel", "statement"),
    [
        ("ru", "Поэтому период маятника растёт.", "Период маятника растёт с длиной."),
        ("de", "Daher wächst die Periode des Pendels.", "Die Periode des Pendels wächst."),
        ("ar", "لذلك يزداد زمن دورة البندول.", "يزداد زمن دورة البندول."),
    ],
)
def test_other_languages_have_their_own_sequels(lang, sequel, statement):
    assert not last_stands_alone(sequel, lang=lang)
    assert last_stands_alone(statement, lang=lang)


@pytest.mark.parametrize(
    "worse",
    [
        "The second weight of a pendulum is held by a short brass rod against gravity.",
        "The task is to time a pendulum against a brass clock over a whole day and night.",
        "After timing a pendulum against a brass clock for days, he found the law of its period.",
        "The set of all pendulums that swing in step with a brass clock under gravity.",
        "The period $T$ of a swinging clock grows with $L$ and falls under strong gravity.",
        "The period of a swinging clock therefore grows with length and falls under strong gravity.",
        "For long strings its period grows with length and falls under strong gravity.",
        "Pendulums have many uses.",
        "Various kinds of pendulum keep time in different clocks, metronomes and swings.",
        "The Latin name for a pendulum bob or hanging weight is not used anymore.",
        "The rod expands under summer heat and slows the brass escapement.",
        "Measure the period of a pendulum with a stopwatch and a steel ruler.",
    ],
)
def test_blemishes(tagger, worse):
    clean = "The period $T$ of a pendulum grows with the length $L$ and falls under strong gravity."
    tagged = TaggedArticle(read_html(page(clean, worse, title="Pendulum")), tagger)
    passage = Passage(tagged.article)
    counts = [
        blemishes_of_wording(sentence, passage) + blemishes_of_grammar(sentence, tags, passage)
        for sentence, tags in zip(passage.sentences, tagged.tags(passage.sentences), strict=True)
    ]
    assert counts[0] == 0 < counts[1]


def test_an_entry_of_a_bibliography_does_not_stand_alone():
    assert not last_stands_alone("<ul><li>Baker, Gregory (2005) The pendulum as a case study in physics.</li></ul>")
    assert not last_stands_alone("The pendulum is treated by Baker, vol. 2, pp. 59 and on.")
