"""A reply grows in step with its page, though each use of a symbol repeats its meaning."""

import json

from mathtips.article import read_html
from mathtips.definitions.definition import Definition, Phrase, Ranking
from mathtips.notation.model import Explanation
from mathtips.replies.tooltips import MAX_MEANING_CHARACTERS, MAX_SENTENCE_CHARACTERS, tooltips_reply
from tests.pages import page

SUM = "$" + "+".join(f"{letter}_{{{n}}}" for letter in "abuvw" for n in range(20)) + "$"


def reply_with(meaning, text):
    """The reply if the word `meaning` defined every symbol of the sentence."""
    article = read_html(page(text))
    (sentence,) = article.sentences
    at = [token.text for token in sentence.tokens].index(meaning)
    definition = Definition(meaning, 0.9, phrase=Phrase(sentence, at, at + 1))
    definitions = {each: [definition] for formula in sentence.formulas for each in formula.identifiers}
    return tooltips_reply(article, Ranking(definitions, {}), Explanation(definitions, {}, {}, {}))


def first_definition(reply):
    return reply["formulas"][0]["identifiers"][0]["definitions"][0]


def test_twice_the_formulas_in_a_sentence_give_twice_the_reply():
    short, long = (reply_with("mass", f"Here {' and '.join([SUM] * count)} is the mass.") for count in (10, 20))
    assert len(json.dumps(long)) < 2.1 * len(json.dumps(short))


def test_a_long_sentence_is_cut_around_the_meaning_and_the_evidence_keeps_it_whole():
    sums = " and ".join([SUM] * 4)
    reply = reply_with("mass", f"Here {sums} is the mass, unlike {sums}.")
    sentence, evidence = (first_definition(reply)[field] for field in ("sentence", "evidence"))
    assert (len(sentence), sentence[0], sentence[-1]) == (MAX_SENTENCE_CHARACTERS, "…", "…")
    assert "is the mass, unlike" in sentence
    assert reply["sentences"][evidence["sentence"]]["text"][evidence["start"] : evidence["end"]] == "mass"


def test_an_endless_meaning_is_cut():
    word = "-".join(["long" * 10] * 10)
    definition = first_definition(reply_with(word, f"Here $x$ is {word}."))
    assert definition["text"] == f"{word[: MAX_MEANING_CHARACTERS - 1]}…"
