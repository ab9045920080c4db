"""Labelled mentions with their candidates, and which of those are right."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathtips.article import Identifier
from mathtips.definitions.candidates.candidate import Candidate
from mathtips.definitions.candidates.context import Context, mentions_in
from mathtips.definitions.ranking.features import Features
from mathtips.definitions.ranking.measuring import Case, Measurer
from mathtips.training.labels.matching import is_right
from mathtips.training.labels.meanings import MeaningLabel, locate
from mathtips.training.labels.store import Tally

LabelledCases = Sequence[tuple[MeaningLabel, list[Case]]]
"""A label that leaves off style and accents may speak of several mentions."""


class LabelledPage(NamedTuple):
    number: int
    labels: LabelledCases
    only_to_fit: LabelledCases = ()
    """Those of excerpts and templates, which count in no figure."""


class Example(NamedTuple):
    page: int
    features: Features
    is_wanted: bool


def label_cases(labels: Sequence[MeaningLabel], context: Context, tally: Tally) -> LabelledCases:
    located = list(locate(labels, context.article))
    wanted, measurer = {each for _, identifiers in located for each in identifiers}, Measurer(context)
    formulas = (mentions for sentence in context.article.sentences for mentions in mentions_in(sentence))
    labelled = (mentions for mentions in formulas if any(mention.identifier in wanted for mention in mentions))
    cases = {case.mention.identifier: case for mentions in labelled for case in measurer.cases(mentions)}
    for label, identifiers in located:
        tally.count(bool(identifiers) or label.kind == "none")
    return [(label, [cases[each] for each in identifiers]) for label, identifiers in located]


def examples(page: LabelledPage) -> Iterator[Example]:
    return (Example(page.number, *each) for labels in (page.labels, page.only_to_fit) for each in _judged(labels))


def _judged(labels: LabelledCases) -> Iterator[tuple[Features, bool]]:
    """Labels accept "parameter" beside "learning rate". The model learns to want it only for lack of the other."""
    accepted: dict[Identifier, list[str]] = defaultdict(list)
    for label, cases in labels:
        for case in cases:
            accepted[case.mention.identifier] += label.accept
    for identifier, case in {case.mention.identifier: case for _, cases in labels for case in cases}.items():
        right = [each for each in case.candidates if is_right(each.definition.text, accepted[identifier])]
        wanted = right if not any(map(_is_telling, right)) else [each for each in right if not each.phrase.is_vague]
        yield from ((row, each in wanted) for each, row in zip(case.candidates, case.features, strict=True))


def _is_telling(candidate: Candidate) -> bool:
    return candidate.origin == "own" and not candidate.phrase.is_vague
