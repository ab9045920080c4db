"""From a tagged article to its meanings. docs/ranker.md walks one sentence through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from mathtips.definitions.candidates.candidate import Candidate
from mathtips.definitions.candidates.context import Context, mentions_in
from mathtips.definitions.conventions.topics import Topics
from mathtips.definitions.definition import Ranking
from mathtips.definitions.namespaces.offers import Namespaces
from mathtips.definitions.ranking.measuring import Case, Measurer
from mathtips.definitions.ranking.model import Model
from mathtips.definitions.ranking.polishing import Polisher
from mathtips.definitions.sentence_reader.reader import SentenceReader
from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.finding import sentences_with_symbols
from mathtips.tagging import TaggedArticle

THRESHOLD = 0.55
"""Below this probability of being right, nothing is shown."""
_RIVAL_MARGIN = 0.1
_MAX_ALTERNATIVES, _FAINTEST_ALTERNATIVE = 4, 0.05
_CASES_IN_BATCH = 500  # a long article's features would not fit in memory at once


class Scored(NamedTuple):
    score: float
    candidate: Candidate


@dataclass(frozen=True)
class DefaultRanker:
    namespaces: Namespaces
    reader: SentenceReader = field(default_factory=SentenceReader)
    topics: Topics = field(default_factory=Topics)
    model: Model = field(default_factory=Model.load)

    def rank(self, tagged: TaggedArticle) -> Ranking:
        spans = self._read(tagged)
        polisher, definitions, alternatives = Polisher(tagged.article), {}, {}
        for case, scores in self._weigh(tagged, spans):
            ranked, identifier = best_first(case.candidates, scores), case.mention.identifier
            shown = to_show(ranked)
            others = [each for each in ranked if each not in shown and each.score >= _FAINTEST_ALTERNATIVE]
            definitions[identifier] = [polisher.polish(each.definition, score) for score, each in shown]
            alternatives[identifier] = [polisher.text(each.definition) for _, each in others[:_MAX_ALTERNATIVES]]
        return Ranking(definitions, alternatives)

    def weigh(self, tagged: TaggedArticle) -> Iterator[tuple[Case, list[float]]]:
        """Each mention's candidates, with the probability that each is right."""
        return self._weigh(tagged, self._read(tagged))

    def _read(self, tagged: TaggedArticle) -> Iterator[DefiningSpan]:
        sentences = sentences_with_symbols(tagged.article)
        return self.reader.read(zip(sentences, tagged.tags(sentences), strict=True))

    def _weigh(self, tagged: TaggedArticle, spans: Iterator[DefiningSpan]) -> Iterator[tuple[Case, list[float]]]:
        measurer = Measurer(Context(tagged, spans, self.topics, self.namespaces.offers(tagged.article)))
        cases = (
            case
            for each in tagged.article.sentences
            for mentions in mentions_in(each)
            for case in measurer.cases(mentions)
        )
        while batch := list(islice(cases, _CASES_IN_BATCH)):
            scores = iter(self.model.score([row for case in batch for row in case.features]))
            yield from ((case, list(islice(scores, len(case.candidates)))) for case in batch)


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
