"""A passage's topics: whole phrases, ranked by their words' TextRank and by how the article uses them."""

import math
import re

from mathtips.article.model import Sentence
from mathtips.tagging import TaggedArticle
from mathtips.textrank.candidates import Candidate, find_candidates
from mathtips.textrank.paper import keyword_scores
from mathtips.textrank.passage import Passage
from mathtips.textrank.results import Keyphrase

MOST = 12
FEWEST = 4
WORDS_PER_KEYPHRASE = 3
"""The paper keeps a third of the graph's vertices."""
READ_TOKENS = 2500
"""Of a longer passage, only the most central sentences are tagged and searched for phrases."""
SCORED_WORDS = 3
"""A phrase gains nothing by being longer than this."""
SENTENCES_PER_CHANCE_USE = 50
"""One use marks a topic in an abstract, but not in a long article: a phrase used this seldom loses half its score."""

# Each multiplies a phrase's score.
LINKED = 1.5
IS_HEADING = 1.3
IN_OPENING = 1.3
SINGLE_WORD = 0.7
PER_SHARED_WORD = 0.85
UNTAGGED = 0.5
"""Without a tagger, a phrase that nobody linked may hold a verb."""

_INITIALS = range(2, 9)
_ARABIC_ARTICLE = "ال"
"""Written as part of its noun, and not always taken off by the stemmer."""


def keyphrases(passage: Passage, tagged: TaggedArticle, sentence_scores: dict[Sentence, float]) -> list[Keyphrase]:
    sentences = _most_central(passage, sentence_scores)
    candidates, texts = find_candidates(passage, sentences, tagged.tags(sentences))
    word_scores = keyword_scores(texts)
    headings = {passage.terms.of_name(section.title) for section in passage.article.sections}
    subject = None if passage.section else passage.subject_name
    chance_uses = len(passage.sentences) / SENTENCES_PER_CHANCE_USE

    def score(candidate: Candidate) -> float:
        # The root keeps one very common word, such as "equation", from lifting every phrase that holds it.
        words = [math.sqrt(word_scores.get(term, 0)) for term in candidate.terms]
        return (
            sum(words)
            * min(1, SCORED_WORDS / len(words))
            * (1 + math.log(candidate.uses))
            * (candidate.uses / (candidate.uses + chance_uses))
            * (LINKED if candidate.link else 1 if passage.article.is_english else UNTAGGED)
            * (IS_HEADING if candidate.terms in headings else 1)
            * (IN_OPENING if candidate.first_use is passage.sentences[0] else 1)
            * (SINGLE_WORD if len(words) == 1 else 1)
        )

    scores = {candidate: score(candidate) for candidate in candidates}
    for candidate in candidates:
        if candidate.terms == subject:
            scores[candidate] += max(scores.values())  # The subject always comes first.
    return _varied(scores, wanted=min(MOST, max(FEWEST, len(word_scores) // WORDS_PER_KEYPHRASE)))


def _varied(scores: dict[Candidate, float], wanted: int) -> list[Keyphrase]:
    """The best phrases, each counting against those that share a word with it."""
    chosen: list[Keyphrase] = []
    while scores and len(chosen) < wanted:
        best = max(scores, key=scores.__getitem__)
        chosen.append(Keyphrase(best.text, scores[best], best.link))
        scores = {
            candidate: score * (1 if set(best.terms).isdisjoint(candidate.terms) else PER_SHARED_WORD)
            for candidate, score in scores.items()
            if not _repeats(candidate, best)
        }
    return chosen


def _most_central(passage: Passage, scores: dict[Sentence, float]) -> list[Sentence]:
    sentences, tokens = [], 0
    for sentence in sorted(passage.sentences, key=lambda sentence: -scores[sentence]):
        if tokens < READ_TOKENS:
            sentences.append(sentence)
            tokens += len(sentence.tokens)
    return sorted(sentences, key=lambda sentence: sentence.index)


def _repeats(phrase: Candidate, better: Candidate) -> bool:
    ours, theirs = set(phrase.terms), set(better.terms)
    is_same_article = phrase.link is not None and phrase.link == better.link
    if ours == theirs or is_same_article or _abbreviates(phrase, better) or _abbreviates(better, phrase):
        return True
    if phrase.text.removeprefix(_ARABIC_ARTICLE) == better.text.removeprefix(_ARABIC_ARTICLE):
        return True
    if phrase.link and better.link and len(ours) > 1:
        return False  # Two articles are two topics, as "differential equation" and "partial differential equation" are.
    return ours < theirs or (theirs < ours and len(theirs) > 1)


def _abbreviates(short: Candidate, long: Candidate) -> bool:
    """As "KdV equation" does "Korteweg–De Vries equation", and "PRNG" does "pseudorandom number generator"."""
    if sum(map(str.isupper, short.text)) < 2:
        return False
    acronym = [term for term in short.terms if term not in long.terms]
    initials = [term[0] for term in long.terms if term not in short.terms]
    return (
        len(acronym) == 1 and len(initials) in _INITIALS and bool(re.fullmatch(".?".join(initials) + "s?", acronym[0]))
    )
