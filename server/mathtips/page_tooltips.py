"""One page's way from its tagged article to the tooltips reply, for all of its formulas or for some."""

from collections.abc import Callable, Iterable

from mathtips.article import Article, Formula
from mathtips.definitions.definition import Definitions, Ranking
from mathtips.definitions.other_languages import read_glossary
from mathtips.definitions.paper.mlp import rank_by_mlp
from mathtips.definitions.paper.patterns import rank_by_patterns
from mathtips.definitions.ranking.ranker import ArticleRanker, DefaultRanker
from mathtips.notation.explain import Notation
from mathtips.replies.shapes import Ranker, Selection, TooltipsReply
from mathtips.replies.tooltips import tooltips_reply
from mathtips.tagging import TaggedArticle

PAPER_RANKERS: dict[str, Callable[[TaggedArticle], Definitions]] = {"mlp": rank_by_mlp, "patterns": rank_by_patterns}


class PageTooltips:
    """Keeps what it has worked out, so that a reply for more formulas pays only for those. For one thread."""

    def __init__(self, tagged: TaggedArticle, default: DefaultRanker, baseline: Ranker | None) -> None:
        self._article, self._is_baseline = tagged.article, baseline is not None
        self._rank = _start_ranking(tagged, default, baseline)
        self._notation = Notation(tagged)  # while the sentence reader is at work

    def reply(self, only: Selection | None) -> TooltipsReply:
        wanted = None if only is None else _selected(self._article, only)
        ranking = self._rank(self._article.formulas if wanted is None else self._notation.needed_for(wanted))
        explanation = self._notation.explain(ranking.definitions, wanted)
        # The paper's methods are baselines, so their meanings stand as published.
        settled = ranking if self._is_baseline else ranking._replace(definitions=explanation.definitions)
        return tooltips_reply(self._article, settled, explanation, wanted)


def _start_ranking(
    tagged: TaggedArticle, default: DefaultRanker, baseline: Ranker | None
) -> Callable[[Iterable[Formula]], Ranking]:
    """Only the default ranker is slow enough to be worth asking for some formulas at a time."""
    if not tagged.article.is_english:
        whole = read_glossary(tagged.article)
    elif baseline:
        whole = PAPER_RANKERS[baseline](tagged)
    else:
        return ArticleRanker(default, tagged).rank
    return lambda _: Ranking(whole, {})


def _selected(article: Article, only: Selection) -> set[Formula]:
    """An equation that is cut into cells is chosen by any of them."""
    indices = {"math": set(only.get("math", ())), "text": set(only.get("text", ())), "plain": set()}
    return {formula for formula in article.formulas if not indices[formula.kind].isdisjoint(formula.indices)}
