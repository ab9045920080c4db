"""The reply of the summary route."""

import re

from mathtips.article import Formula
from mathtips.article.formulas.writing import as_mathml
from mathtips.replies.quotes import article_reply, quote
from mathtips.replies.shapes import KeyFormulaReply, KeyphraseReply, SummaryReply
from mathtips.tagging import TaggedArticle
from mathtips.textrank import KeyFormula, summarize

_DIGITS = 3
_LEAF_END = re.compile("</(?:mi|mn|mo|mtext)>")


def summary_reply(
    tagged: TaggedArticle, *, words: int | None = None, section: int | None = None, method: str | None = None
) -> SummaryReply:
    summary = summarize(tagged, words=words, section=section, method=method)
    return {
        **article_reply(tagged.article),
        "summary": [{**quote(ranked.sentence), "score": round(ranked.score, _DIGITS)} for ranked in summary.sentences],
        "formulas": [_key_formula(key) for key in summary.formulas],
        "keyphrases": [
            KeyphraseReply(text=phrase.text, score=round(phrase.score, _DIGITS), link=phrase.link)
            for phrase in summary.keyphrases
        ],
        "scopes": list(summary.scopes),
    }


def _key_formula(key: KeyFormula) -> KeyFormulaReply:
    formula = key.formula
    return {
        "kind": "math" if formula.kind == "math" else "text",
        "index": formula.index,
        "name": key.name,
        "text": formula.text,
        "mathml": formula.mathml,
        "places": _places(formula),
        "section": key.sentence.section,
        "score": round(key.score, _DIGITS),
    }


def _places(formula: Formula) -> list[list[int] | None]:
    places: list[list[int] | None] = []
    for token in formula.tree.tokens():
        drawn = len(_LEAF_END.findall(as_mathml(token)))  # a word in italics is drawn letter by letter
        places += [_place(formula, token.leaves[0]) if token.leaves else None for _ in range(drawn)]
    return places


def _place(formula: Formula, leaf: int) -> list[int]:
    part = next((part for part in reversed(formula.parts) if part.first_leaf <= leaf), None)
    return [part.index, leaf - part.first_leaf] if part else [formula.index, leaf]
