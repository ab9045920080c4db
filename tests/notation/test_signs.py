"""A sign's sense, the article's own name for it, and the line that says it with its operands."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathtips.article import read_html
from mathtips.article.formulas.terms import all_terms, read_terms
from mathtips.notation.forms import FORMS, SPELLINGS
from mathtips.notation.kinds import SHAPES
from mathtips.notation.operands import Operands
from mathtips.notation.senses import OPERANDS
from mathtips.notation.vocabulary import KINDS, SENSES, TOPICS
from tests.pages import page

LOGIC = "In logic, a proposition follows from a premise by inference."
GRAMMARS = "A grammar has one production for each nonterminal."
GROUPS = "A subgroup of an abelian group gives a quotient and a homomorphism."
NUMBERS = "Every integer has a prime divisor."
QUANTUM = "A qubit is a quantum system, such as a spin."


def signs(reply, formula=0):
    return [(entry["symbol"], entry["definitions"][0]["text"]) for entry in reply["formulas"][formula]["notation"]]


@pytest.mark.parametrize(
    ("tex", "topic", "sign", "name"),
    [
        ("P(A|B)", "", "|", "given"),
        (r"\{x | x > 0\}", "", "|", "such that"),
        ("a | b", NUMBERS, "|", "divides"),
        ("2|x - y|", "", "|", "absolute value"),
        ("|a||b|", "", "|", "absolute value"),
        (r"|A \cup B|", "", "|", "cardinality"),
        (r"|\mathbf{v}|", "", "|", "magnitude"),
        (r"|\psi\rangle", QUANTUM, "|", "ket"),
        ("||x|| = 1", "", "‖", "norm"),
        (r"\|W\|_F", "", "‖", "Frobenius norm"),
        (r"D(p \| q)", "", "‖", "divergence from"),
        (r"f : X \to Y", "", "→", "maps to"),
        (r"\lim_{x \to a} f(x)", "", "→", "tends to"),
        (r"p \to q", LOGIC, "→", "implies"),
        (r"A \to aB", GRAMMARS, "→", "rewrites to"),
        (r"\mathbf{a} \times \mathbf{b}", "", "×", "cross product"),
        (r"f : S \times A \to S", "", "×", "Cartesian product"),
        (r"W \in \mathbb{R}^{m \times n}", "", "×", "matrix dimensions"),
        (r"\nabla \cdot \mathbf{u}", "", "∇", "divergence"),
        (r"\nabla^2 u", "", "∇", "Laplacian"),
        (r"x \sim N(0, 1)", "", "∼", "distributed as"),
        (r"a \equiv b \mod n", "", "≡", "congruent to"),
        (r"\operatorname{arg}\max_x f(x)", "", "argmax", "argument of the maximum"),
        (r"\sin^{-1} x", "", "sin", "inverse sine"),
        (r"\mathbf{x}^T \mathbf{y}", "", "T", "transpose"),
        (r"\int f(x) dx", "", "d", "differential"),
        (r"\binom{n}{k}", "", "(", "binomial coefficient"),
        (r"x \in [0, 1]", "", "[", "closed interval"),
        ("[A, B] = 0", QUANTUM, "[", "commutator"),
        (r"|\nabla f|", "", "|", "magnitude"),
        (r"\left. \frac{dy}{dx} \right|_{x=0}", "", "|", "evaluated at"),
        (r"\langle a | a^2 \rangle", GROUPS, "|", "with relations"),
        (r"[a, b] \times [c, d]", "", "×", "Cartesian product"),
        (r"3 \times 10^8", "", "×", "multiplication"),
        (r"\frac{d^3 y}{dx^3}", "", "d", "higher derivative"),
        (r"dx^1 \wedge \cdots \wedge dx^n", "", "∧", "wedge product"),
        (r"0 \to A \to B \to 0", GROUPS, "→", "maps to"),
        (r"x \to x_0", "", "→", "tends to"),
        (r"Pr[X = 1]", "", "Pr", "probability"),
        (r"y = \begin{cases} 1 & x > 0 \\ 0 & x < 0 \end{cases}", "", "{", "definition by cases"),
        (r"\begin{cases} x + y = 1 \\ x - y = 0 \end{cases}", "", "{", "system of equations"),
    ],
)
def test_the_sense_fits_the_formula_and_the_topic(explain, tex, topic, sign, name):
    assert (sign, name) in signs(explain(f"$${tex}$$", topic))


@pytest.mark.parametrize(
    "tex", ["a + b - c = (d + 1)[e + f] < 2", r"T_{max} = \vec{v}", r"a \diamond b", "(1 - q)^T", r"\sim"]
)
def test_plain_signs_grouping_labels_and_unclear_signs_get_nothing(explain, tex):
    assert signs(explain(f"$${tex}$$")) == []


@pytest.mark.parametrize(
    ("tex", "name"),
    [("|A|", "determinant"), ("|Ax|", "magnitude"), (r"\|A\|_2", "operator norm"), (r"\|Ax\|_2", "Euclidean norm")],
)
def test_the_sense_fits_what_the_operands_mean(explain, tex, name):
    assert signs(explain(f"$${tex}$$", A="design matrix", x="vector"))[0][1] == name


def test_an_upper_limit_is_no_transpose(explain):
    assert signs(explain(r"$$\sum_{t=1}^{T} x_t$$")) == [("∑", "sum")]


def test_one_sign_has_an_entry_for_each_sense_and_a_pair_has_both_halves(explain):
    reply = explain(r"$$\{x | |x| < 1\}$$")
    found = {e["definitions"][0]["text"]: e["occurrences"] for e in reply["formulas"][0]["notation"]}
    assert found == {"set of all": [[0, 8]], "such that": [[2]], "absolute value": [[3, 5]]}
    assert all(reply["senses"][entry["sense"]]["explanation"] for entry in reply["formulas"][0]["notation"])


def test_signs_are_explained_on_a_page_in_another_language(explain):
    assert signs(explain(r"Es gilt $x \in A$.", lang="de")) == [("∈", "element of")]


@pytest.mark.parametrize(
    ("tex", "sentence", "name"),
    [
        (r"c = a \odot b", r"Here $\odot$ denotes the Hadamard product.", "Hadamard product"),
        (r"c = a \oplus b", r"The $\oplus$ symbol stands for vector concatenation.", "vector concatenation"),
        (r"L = K \ast P", r"It uses the revision operator $\ast$ twice.", "revision operator"),
        (r"q = \iint f", r"Here $\iint$ denotes the surface integral.", "surface integral"),
        (r"c = a \oplus b", r"It holds with $\oplus$ denoting concatenation.", "concatenation"),
        (r"c = a \ast b", r"We denote by $\ast$ the circular convolution.", "circular convolution"),
        (r"c = \|W\|", r"We write $\|\cdot\|$ for the spectral norm.", "spectral norm"),
        (r"g = \nabla f", r"Here $\nabla$ is the gradient.", "gradient"),
        ("c = |M|", "Here $|M|$ is the determinant of $M$.", "determinant"),
    ],
)
def test_the_articles_own_name_comes_first_with_its_sentence(explain, tex, sentence, name):
    (definition,) = explain(f"$${tex}.$$", sentence)["formulas"][0]["notation"][0]["definitions"]
    assert (definition["text"], definition["source"]) == (name, "article")
    assert name in definition["sentence"]


def test_a_name_yields_to_the_structure_of_another_use(explain):
    reply = explain(r"$$\nabla \times \mathbf{u} = 0.$$", r"Here $\nabla$ is the gradient.")
    assert signs(reply)[0] == ("∇", "curl")


def test_the_name_of_one_application_is_not_the_signs(explain):
    assert signs(explain("$$y = |x|.$$", "Here $|v|$ is the speed.")) == [("|", "absolute value")]


@pytest.mark.parametrize(
    ("tex", "meanings", "line"),
    [
        (r"\frac{\partial p}{\partial t}", {"p": "pressure", "t": "time"}, "rate of change of pressure with time"),
        ("dp/dt", {"p": "pressure", "t": "time"}, "rate of change of pressure with time"),
        (r"\sum_{i=1}^{n} x_i", {"n": "number of observations"}, "sum over the n observations"),
        ("|E|", {"E": "set of edges"}, "number of edges"),
        ("p(y|x)", {"y": "label", "x": "image"}, "label given the image"),
        ("p(w, y|x)", {"y": "label", "x": "image"}, None),
        ("d^3 p/dt^3", {"p": "pressure", "t": "time"}, None),
        ("dp/dt", {"p": "pressure", "t": "independent variable"}, None),
        ("dp/dt", {"p": "pressure applied", "t": "time"}, "rate of change of pressure with time"),
        (r"\sum_{n=0} x_n", {"n": "polytropic index"}, None),
        (r"\ln p/q", {"p": "pressure"}, None),
        (r"\frac{\partial p}{\partial t}", {"t": "time"}, None),
        (r"\frac{\partial (p + q)}{\partial t}", {"p": "pressure", "t": "time"}, None),
    ],
)
def test_a_sign_is_said_with_its_operands_only_if_all_are_known(explain, tex, meanings, line):
    (entry,) = explain(f"$${tex}$$", **meanings)["formulas"][0]["notation"]
    assert entry.get("operands") == line


def test_every_line_of_the_vocabulary_uses_known_conditions_and_slots():
    senses = {sense for listed in SENSES.values() for sense in listed}
    assert len({sense.key for sense in senses}) == len(senses)
    for sense in senses:
        assert set(re.findall(r"\{(\w+)\}", sense.operands or "")) <= Operands({}).slots.keys(), sense.key
        for subject, relation, values, _ in (condition for each in sense.when for condition in each):
            if not relation:
                assert subject in FORMS, sense.key
            elif relation == "=":
                assert subject in {*SPELLINGS, "with", "with-symbol"}, sense.key
            elif subject == "topic":
                assert values <= TOPICS.keys(), sense.key
            elif subject not in ("says", "next"):
                assert subject in {*OPERANDS, "both"} and values <= SHAPES | KINDS.keys(), sense.key


def _formula(tokens):
    return "<math>" + "".join(f"<mi>{t}</mi>" if t.isalpha() else f"<mo>{t}</mo>" for t in tokens) + "</math>"


@given(st.lists(st.sampled_from("xyd|‖()[]{}⟨⟩:=,/∂→"), min_size=1, max_size=14))
def test_no_leaf_belongs_to_two_terms(tokens):
    for formula in read_html(page(f"So {_formula(tokens)} holds.")).formulas:
        leaves = [leaf for term in all_terms(read_terms(formula)) for leaf in term.leaves]
        assert len(leaves) == len(set(leaves))


def test_deeply_nested_brackets_are_answered(explain):
    reply = explain(f"The energy {_formula('(' * 2000 + '|x|' + ')' * 2000)} and the norm {_formula('|x|')} are small.")
    assert signs(reply, 1) == [("|", "absolute value")]
