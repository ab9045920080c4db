"""From a tagged article to its meanings. docs/ranker.md walks one sentence through."""

from collections.abc import Container, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mathtips.article import Formula, Identifier
from mathtips.definitions.candidates.candidate import Candidate
from mathtips.definitions.candidates.context import Context, mentions_in
from mathtips.definitions.conventions.topics import Topics
from mathtips.definitions.definition import Definition, Ranking
from mathtips.definitions.namespaces.offers import Namespaces
from mathtips.definitions.ranking.measuring import Case, Measurer
from mathtips.definitions.ranking.model import Model
from mathtips.definitions.ranking.polishing import Polisher
from mathtips.definitions.sentence_reader.reader import SentenceReader
from mathtips.definitions.spans.finding import sentences_with_symbols
from mathtips.tagging import TaggedArticle

THRESHOLD = 0.55
"""Below this probability of being right, nothing is shown."""
_RIVAL_MARGIN = 0.1
_MAX_ALTERNATIVES, _FAINTEST_ALTERNATIVE = 4, 0.05
_CASES_IN_BATCH = 50


class Scored(NamedTuple):
    score: float
    candidate: Candidate


@dataclass(frozen=True)
class DefaultRanker:
    """The models and tables, which serve every article."""

    namespaces: Namespaces
    reader: SentenceReader = field(default_factory=SentenceReader)
    topics: Topics = field(default_factory=Topics)
    model: Model = field(default_factory=Model.load)


class ArticleRanker:
    """Ranks one article's formulas as they are asked for. A formula's meanings never depend on which others are.

    The sentence reader starts at once, and is first waited for when something is ranked.
    """

    def __init__(self, ranker: DefaultRanker, tagged: TaggedArticle) -> None:
        self._ranker, self._tagged = ranker, tagged
        sentences = sentences_with_symbols(tagged.article)
        self._spans = ranker.reader.read(zip(sentences, tagged.tags(sentences), strict=True))
        self._polisher = Polisher(tagged.article)
        self._definitions: dict[Identifier, list[Definition]] = {}
        self._alternatives: dict[Identifier, list[str]] = {}

    def rank(self, formulas: Iterable[Formula]) -> Ranking:
        """The meanings in these formulas, and in any that were ranked before."""
        new = {each for each in formulas if each.identifiers and each.identifiers[0] not in self._definitions}
        polisher = self._polisher
        for case, scores in self.weigh(new):
            ranked, identifier = best_first(case.candidates, scores), case.mention.identifier
            shown = to_show(ranked)
            others = [each for each in ranked if each not in shown and each.score >= _FAINTEST_ALTERNATIVE]
            self._definitions[identifier] = [polisher.polish(each.definition, score) for score, each in shown]
            self._alternatives[identifier] = [polisher.text(each.definition) for _, each in others[:_MAX_ALTERNATIVES]]
        return Ranking(self._definitions, self._alternatives)

    def weigh(self, formulas: Container[Formula]) -> Iterator[tuple[Case, list[float]]]:
        """Each mention's candidates, with the probability that each is right."""
        measurer = self._measurer
        cases = (
            case
            for sentence in self._tagged.article.sentences
            for mentions in mentions_in(sentence)
            if mentions and mentions[0].formula in formulas
            for case in measurer.cases(mentions)
        )
        # The trees need no interpreter lock, so one batch is scored while the next is measured.
        with ThreadPoolExecutor(1) as scorer:
            scoring = scorer.submit(self._score, [])
            while batch := list(islice(cases, _CASES_IN_BATCH)):
                scored, scoring = scoring, scorer.submit(self._score, batch)
                yield from scored.result()
            yield from scoring.result()

    def _score(self, cases: Sequence[Case]) -> list[tuple[Case, list[float]]]:
        scores = iter(self._ranker.model.score([row for case in cases for row in case.features]))
        return [(case, list(islice(scores, len(case.candidates)))) for case in cases]

    @cached_property
    def _measurer(self) -> Measurer:
        offers = self._ranker.namespaces.offers(self._tagged.article)
        return Measurer(Context(self._tagged, self._spans, self._ranker.topics, offers))


def best_first(candidates: Sequence[Candidate], scores: Sequence[float]) -> list[Scored]:
    return sorted(map(Scored, scores, candidates), key=lambda each: -each.score)


def to_show(ranked: Sequence[Scored], threshold: float = THRESHOLD) -> list[Scored]:
    """The likeliest meaning if it is sure enough, and a second only if the article really gives another."""
    sure = [each for each in ranked if each.score >= threshold]
    return sure[:1] + [each for each in sure[1:] if _is_rival(each, sure[0])][:1]


def _is_rival(other: Scored, best: Scored) -> bool:
    phrase = other.candidate.phrase
    is_another = phrase.words.isdisjoint(best.candidate.phrase.words) and not phrase.is_vague
    return is_another and other.candidate.origin == "own" and best.score - other.score <= _RIVAL_MARGIN
