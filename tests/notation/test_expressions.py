"""The parts of formulas that the article names."""

from importlib.resources import files

import pytest

BAYES = (
    "$$P(H|E) = \\frac{P(E|H) P(H)}{P(E)}.$$",
    "The posterior $P(H|E)$ is what we seek. Here $P(E|H)$ is the likelihood, and $P(H)$ is the prior.",
)


def named(reply, formula=0):
    entries = reply["formulas"][formula].get("expressions", [])
    return {entry["definitions"][0]["text"]: entry["occurrences"] for entry in entries}


def test_each_probability_of_bayes_rule_has_its_own_name(explain):
    assert named(explain(*BAYES)) == {
        "posterior": [[0, 1, 2, 3, 4, 5]],
        "likelihood": [[7, 8, 9, 10, 11, 12]],
        "prior": [[13, 14, 15, 16]],
    }


def test_the_letter_of_a_density_is_one_too(explain):
    letter = explain("The posterior density $p(x|y)$ is wide.", p="posterior density")["formulas"][0]["identifiers"][0]
    assert letter["definitions"][0]["text"] == "probability density"


def test_the_letter_keeps_a_meaning_of_its_own(explain):
    letter = explain(*BAYES, P="prior")["formulas"][0]["identifiers"][0]
    assert [definition["text"] for definition in letter["definitions"]] == ["probability"]


@pytest.mark.parametrize(
    ("tex", "sentence", "name"),
    [
        (r"E = \frac{1}{2} m v^2 + U", "The kinetic energy $mv^2/2$ grows.", "kinetic energy"),
        (r"E = \frac{m v^2}{2}", r"The term $\frac{1}{2}mv^2$ is called the kinetic energy.", "kinetic energy"),
        (r"t = \frac{s^2}{n}", "Here $s^2$ is the sample variance.", "sample variance"),
        ("c = |V| + 1", "Here $|V|$ is the number of vertices.", "number of vertices"),
        (
            "y = 1 + a/b",
            "Here $a/b$ is the change of basis for a frame turning along with the whole rigid body.",
            "change of basis",
        ),
        ("y = 1 + a/b", "We call $a/b$ the aspect ratio.", "aspect ratio"),
        ("y = 1 + a/b", "Here $a/b$ is the width over the height, and is called the aspect ratio.", "aspect ratio"),
        ("y = 1 + a/b", "The aspect ratio, denoted by $a/b$, is fixed.", "aspect ratio"),
    ],
)
def test_a_named_expression_is_found_however_it_is_written(explain, tex, sentence, name):
    assert list(named(explain(f"$${tex}.$$", sentence))) == [name]


@pytest.mark.parametrize(
    "sentence",
    [
        "The second term $a/b$ is small.",
        "Here $a/b$ is a fraction.",
        "The logarithm of $a/b$ is the gain.",
        "The energy of the particle $a/b$ is small.",
        "Then add the edge $a/b$ to it.",
        "Vary the model inputs, $a/b$, slowly.",
        "Here $c$ and $a/b$ means element-wise multiplication.",
        "Here $a/b$ is the largest integer below it.",
        "It obeys the Laplace equation $a/b = 0$ there.",
    ],
)
def test_a_phrase_that_does_not_name_the_expression_is_not_shown(explain, sentence):
    assert named(explain("$$y = 1 + a/b.$$", sentence)) == {}


def test_a_functions_name_is_not_its_calls(explain):
    assert named(explain("$$y = f(x).$$", "The wave function $f(x)$ is smooth.")) == {}


def test_the_front_pages_sample_shows_signs_expressions_and_measures(analyzer):
    reply = analyzer.tooltips((files("mathtips.web") / "front/index.html").read_text("utf-8"))
    entries = [
        e for f in reply["formulas"] for key in ("identifiers", "notation", "expressions") for e in f.get(key, ())
    ]
    meanings = [(entry["symbol"], each) for entry in entries for each in entry["definitions"][:1]]
    shown = {(symbol, each["text"], each["source"]) for symbol, each in meanings}
    assert {
        ("∇", "gradient", "article"),
        ("|", "magnitude", "convention"),
        ("mv²/2", "kinetic energy", "article"),
    } <= shown
    assert any(entry.get("operands", "").startswith("rate of change of speed") for entry in entries)
    sources = {each[key]["source"] for _, each in meanings for key in ("unit", "value") if key in each}
    assert sources == {"article", "codata", "si"}
