"""Why a symbol got its meaning: each candidate, its origin, and the features that counted most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathtips.definitions.candidates.candidate import Candidate, Mention
from mathtips.definitions.ranking.measuring import Case
from mathtips.definitions.ranking.model import Model
from mathtips.definitions.ranking.ranker import THRESHOLD, ArticleRanker, DefaultRanker, best_first, to_show
from mathtips.errors import InputError
from mathtips.tagging import TaggedArticle

_REASONS = 3


class Verdict(NamedTuple):
    candidate: Candidate
    score: float
    outcome: str
    reasons_for: Sequence[str]
    reasons_against: Sequence[str]


class Trace(NamedTuple):
    mention: Mention
    verdicts: Sequence[Verdict]


def trace(ranker: DefaultRanker, tagged: TaggedArticle, symbol: str) -> list[Trace]:
    """For each formula with the symbol, which is spelt as in a reply."""
    symbols = {str(each.symbol): None for formula in tagged.article.formulas for each in formula.identifiers}
    if symbol not in symbols:
        known = f" Its symbols are: {', '.join(symbols)}" if symbols else ""
        raise InputError(f"The page has no symbol {symbol}.{known}")
    formulas = {each for each in tagged.article.formulas if any(str(one.symbol) == symbol for one in each.identifiers)}
    return [
        Trace(case.mention, list(_verdicts(case, scores, ranker.model)) if scores else [])
        for case, scores in ArticleRanker(ranker, tagged).weigh(formulas)
        if str(case.mention.symbol) == symbol
    ]


def _verdicts(case: Case, scores: Sequence[float], model: Model) -> Iterator[Verdict]:
    ranked = best_first(case.candidates, scores)
    contributions = dict(zip(case.candidates, model.contributions(case.features), strict=True))
    for each in ranked:
        if each in to_show(ranked):
            outcome = "shown"
        else:
            outcome = "outscored" if each.score >= THRESHOLD else f"below the threshold of {THRESHOLD}"
        ordered = sorted(contributions[each.candidate].items(), key=lambda pair: -abs(pair[1]))
        reasons = ([name for name, effect in ordered if effect * sign > 0][:_REASONS] for sign in (1, -1))
        yield Verdict(each.candidate, each.score, outcome, *reasons)
