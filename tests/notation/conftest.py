import pytest

from mathtips.article import read_html
from mathtips.definitions.definition import Definition, Phrase, Ranking
from mathtips.notation.explain import Notation
from mathtips.replies.tooltips import tooltips_reply
from mathtips.tagging import TaggedArticle
from tests.pages import page


def _definition(article, meaning):
    words = meaning.split()
    for sentence in article.sentences:
        texts = [token.text for token in sentence.tokens]
        for start in range(len(texts)):
            if texts[start : start + len(words)] == words:
                return Definition(meaning, 0.9, phrase=Phrase(sentence, start, start + len(words)))
    return Definition(meaning, 0.9, "convention")


@pytest.fixture
def explain(tagger):
    """The reply for a page whose symbols mean what the keywords say, whatever the ranker would make of them."""

    def reply(*blocks, lang="en", **meanings):
        article = read_html(page(*blocks, lang=lang))
        identifiers = [each for formula in article.formulas for each in formula.identifiers]
        known = {i: [_definition(article, meanings[str(i.symbol)])] for i in identifiers if str(i.symbol) in meanings}
        explanation = Notation(TaggedArticle(article, tagger)).explain(known)
        return tooltips_reply(article, Ranking(explanation.definitions, {}), explanation)

    return reply
