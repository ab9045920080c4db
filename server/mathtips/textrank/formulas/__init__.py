"""The formulas that a passage is about."""

from mathtips.tagging import TaggedArticle
from mathtips.textrank.formulas.evidence import gather_evidence
from mathtips.textrank.formulas.naming import names_for
from mathtips.textrank.formulas.ranking import best_statements
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import KeyFormula


def key_formulas(passage: Passage, tagged: TaggedArticle) -> list[KeyFormula]:
    """Each has the best of its names that no better formula has taken."""
    found: list[KeyFormula] = []
    for statement, score in best_statements(gather_evidence(passage)).items():
        names, taken = names_for(statement, passage, tagged, is_best=not found), {key.name for key in found}
        name = min(names, key=lambda name: name in taken, default="")
        found.append(KeyFormula(statement.formula, statement.sentence, name, score))
    return found
