"""The formulas that a passage is about."""

from mathtips.tagging import TaggedArticle
from mathtips.textrank.formulas.evidence import gather_evidence
from mathtips.textrank.formulas.naming import name_of
from mathtips.textrank.formulas.ranking import best_statements
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import KeyFormula


def key_formulas(passage: Passage, tagged: TaggedArticle) -> list[KeyFormula]:
    best = best_statements(gather_evidence(passage))
    return [
        KeyFormula(statement.formula, statement.sentence, name_of(statement, passage, tagged, is_best=not rank), score)
        for rank, (statement, score) in enumerate(best.items())
    ]
