"""The way in: checks what was asked, and joins the stages."""

from mathtips.errors import InputError
from mathtips.tagging import TaggedArticle
from mathtips.textrank import paper
from mathtips.textrank.centrality import sentence_scores
from mathtips.textrank.formulas import key_formulas
from mathtips.textrank.keyphrases import keyphrases
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import RankedSentence, Summary, word_count
from mathtips.textrank.selection import choose_sentences, sections_with_summary

# Unless a length is asked for, a summary has a third of the passage's words, within these bounds.
FEWEST_WORDS = 40
MOST_WORDS = 150


def summarize(
    tagged: TaggedArticle, *, words: int | None = None, section: int | None = None, method: str | None = None
) -> Summary:
    """Summarise the article, or one section with its subsections. `method="paper"` is TextRank as published.

    Sentences are added until they hold `words` words, or until none that is fit to show is left.
    """
    if method not in (None, "paper"):
        raise InputError(f"There is no method {method!r}: the only one besides the default is 'paper'.")
    if words is not None and words < 1:
        raise InputError("A summary needs at least one word.")
    passage = Passage(tagged.article, section)
    if not passage.sentences or tagged.article.support == "none":
        return Summary((), ())
    words = words or min(MOST_WORDS, max(FEWEST_WORDS, sum(map(word_count, passage.sentences)) // 3))

    if method == "paper":
        formulas = []
        chosen = paper.best_sentences(passage.sentences, words)
        phrases = paper.keyphrases(passage.sentences, tagged.tags(passage.sentences), passage.terms)
    else:
        scores = sentence_scores(passage)
        phrases = keyphrases(passage, tagged, scores)
        formulas = key_formulas(passage, tagged)
        shown = {key.sentence for key in formulas if key.formula.display}
        chosen = [RankedSentence(s, scores[s]) for s in choose_sentences(passage, tagged, scores, words, shown)]
    return Summary(
        tuple(sorted(chosen, key=lambda ranked: ranked.sentence.index)),
        tuple(phrases),
        tuple(formulas),
        sections_with_summary(passage),
    )
