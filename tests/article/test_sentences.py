"""Where sentences end, and where they run on."""

import pytest

from mathtips.article import limits, read_html, read_text
from tests.pages import page


def sentences(*blocks, **options):
    return [sentence.text for sentence in read_html(page(*blocks, **options)).sentences]


@pytest.mark.parametrize(
    "sentence",
    [
        "Some groups (e.g. Lie groups, cf. Eq. 3) are smooth.",
        "Rings, e.g. Noetherian ones, appear in Fig. 2 and Vol. 3.",
        "The Type II Error rate of Algorithm X Search is small.",
        "It was found by J. W. Gibbs and by Smith et al. in 1901.",
        "It was noted by V. A. Fock.",
        "The value is 3.14 or so.",
        "The sermon of Rev. Price was printed in Phil. Trans. 53 that year.",
        "Light metals [esp. Lithium] float, as Prop. 4 shows.",
        'Her lecture "Is Space Curved?" (1921) drew a crowd.',
        "The portal Yahoo! Answers closed.",
        "The physicist L. Meitner and John C. Slater agreed in 1924.",
    ],
)
def test_one_sentence_stays_whole(sentence):
    assert sentences(f"{sentence} Next comes this.") == [sentence, "Next comes this."]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Rickets follows from a lack of vitamin D.", "Children are most at risk."),
        ("Helium boils at 4 K.", "Magnets are cooled with it."),
        ("The proof is in Appendix B.", "Readers may skip it."),
        ("Cells copy their genes.", "tRNA brings the amino acids."),
        ("The test was run twice.", "p-values were small."),
        ("It lies in (0, 1].", "Nothing lies in [2, 3) at all."),
        ("The unit is named after Newton.", "Forces are given in it."),
        ("They studied at the college of Mass.", "Energy came next."),
        ("It holds for rings, fields, etc.", "Groups need more."),
        ("The short answer is no.", "Proofs follow in No. 4."),
        ('She asked "Why?"', "Nobody knew."),
    ],
)
def test_two_sentences_stay_apart(first, second):
    assert sentences(f"{first} {second}") == [first, second]


def test_ordinals_written_with_a_full_stop():
    expected = [
        "Im 19. Jahrhundert galt der 1. Hauptsatz.",
        "Er steht in Band 3.",
        "Der Rest folgt.",
        "Am 3. Mai war es so.",
    ]
    assert sentences(" ".join(expected), lang="de") == expected


def test_footnote_marks_in_pasted_text_are_dropped():
    text = "Stars shine.[4][a] Planets do not.[clarification needed] Take v[1] first."
    assert [s.text for s in read_text(text).sentences] == ["Stars shine.", "Planets do not.", "Take v[1] first."]


def test_term_and_its_description_are_one_sentence():
    found = read_html(page("Take $$c/v$$", "<dl><dt>$c$</dt><dd>Cost</dd><dt>$v$</dt><dd>Volume sold.</dd></dl>"))
    assert [sentence.text for sentence in found.sentences] == ["Take c/v", "c Cost", "v Volume sold."]
    assert not found.formulas[1].display


def test_source_line_break_is_no_end():
    expected = ["The energy of a body is proportional to its mass."]
    assert sentences("The energy of a body\nis proportional  to its mass.") == expected
    assert [s.text for s in read_text("The energy of a body\nis proportional to its mass.").sentences] == expected


def test_paragraphs_do_not_fuse():
    assert sentences("<p>Mass is conserved.</p><p>Charge is conserved.</p>") == [
        "Mass is conserved.",
        "Charge is conserved.",
    ]


@pytest.mark.parametrize("volume", ["$V$.", "$V.$", "<i>V</i>."])
def test_formula_is_no_initial(volume):
    assert sentences(f"The volume is {volume} Pressure then falls.") == ["The volume is V.", "Pressure then falls."]


def test_footnote_marks_and_entity_spans_are_invisible():
    html = 'It is 5<span typeof="mw:Entity">&nbsp;</span>km long.<sup class="mw-ref reference">[1]</sup> It is wide.'
    assert sentences(html) == ["It is 5 km long.", "It is wide."]


@pytest.mark.parametrize(
    "blocks",
    [
        ["The force is", "<dl><dd>$F=ma$</dd></dl>", "where $m$ is mass."],
        ["The force is $$F=ma$$ where $m$ is mass."],
        ["The force is", "$$F=ma$$", "where", "<ul><li>$m$ is mass.</li></ul>"],
        [
            "The force is",
            '<table role="presentation" class="numblk"><tr><td>$F=ma$</td><td>(<b>1</b>)</td></tr></table>',
            "where $m$ is mass.",
        ],
    ],
)
def test_sentence_runs_on_through_a_display_formula(blocks):
    assert sentences(*blocks, "Next comes this.") == ["The force is F = ma where m is mass.", "Next comes this."]


def test_figure_does_not_break_the_run():
    found = sentences(
        "The force is $$F=ma$$", "<figure><figcaption>A cart.</figcaption></figure>", "where $m$ is mass."
    )
    assert found == ["The force is F = ma where m is mass.", "A cart."]


def test_full_stop_in_a_display_formula_ends_the_sentence():
    assert sentences("The force is $$F=ma.$$ Mass resists.") == ["The force is F = ma.", "Mass resists."]


def test_ordinary_list_items_are_sentences_of_their_own():
    assert sentences("Examples:", "<ul><li>Rings</li><li>Fields</li></ul>") == ["Examples:", "Rings", "Fields"]


def test_other_scripts():
    assert sentences("Это круг, т.е. фигура. Он плоский.", lang="ru") == ["Это круг, т.е. фигура.", "Он плоский."]
    assert len(sentences("ما هذا؟ هذا مثلث.", lang="ar")) == 2


def test_tokens_keep_hyphenated_words_and_split_possessives():
    (sentence,) = read_html(page("Young's self-adjoint $n$-dimensional case")).sentences
    assert [token.text for token in sentence.tokens] == ["Young", "'s", "self-adjoint", "n", "-dimensional", "case"]


def test_endless_sentence_is_cut_and_loses_nothing():
    found = read_text("and so on, " * 1000).sentences
    assert max(len(sentence.tokens) for sentence in found) == limits.MAX_SENTENCE_TOKENS
    assert sum(len(sentence.tokens) for sentence in found) == 4000
