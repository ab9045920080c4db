"""Labelled sentences as the network's inputs and targets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from mathtips.article import Sentence, Symbol
from mathtips.definitions.sentence_reader.decoding import RELATIONS
from mathtips.definitions.sentence_reader.encoding import Flag, Window, as_inputs
from mathtips.definitions.span import DefiningSpan
from mathtips.tagging import Tag
from mathtips.training.labels.sentences import LabelledSentence

_ENDS_NOUN_GROUP = ("ADP", "SCONJ", "PRON", "AUX")


class Batch(NamedTuple):
    """The targets have a row for each symbol. Its `noun` is -1 where it is not defined."""

    inputs: tuple[Tensor, ...]
    noun: Tensor
    first: Tensor
    last: Tensor
    relation: Tensor
    kept: Tensor


def labelled_spans(labelled: LabelledSentence, tags: Sequence[Tag]) -> Iterator[DefiningSpan]:
    for symbol, (tokens, relation) in labelled.definitions.items():
        if (head := _main_noun(labelled.sentence, tokens, tags)) is not None:
            yield DefiningSpan(symbol, labelled.sentence, tokens, head, 1.0, relation, "label")


def as_batch(windows: Sequence[Window], spans: Mapping[tuple[Sentence, Symbol], DefiningSpan]) -> Batch:
    inputs = as_inputs(windows)
    targets: list[tuple[int, ...]] = []
    kept = torch.zeros(len(inputs["rows"]), inputs["pieces"].shape[1])
    for window in windows:
        places = {piece.token: at for at, piece in enumerate(window.pieces) if piece.flags & Flag.OPENS_TOKEN}
        for symbol in window.mentions:
            span = spans.get((window.sentence, symbol))
            if span and places.keys() >= set(span.tokens):
                kept[len(targets), [at for at, piece in enumerate(window.pieces) if piece.token in span.tokens]] = 1
                ends = places[span.tokens[0]], places[span.tokens[-1]]
                targets.append((places[span.head], *ends, RELATIONS.index(span.relation)))
            else:
                targets.append((-1, 0, 0, 0))
    noun, first, last, relation = torch.tensor(targets).T
    return Batch(tuple(map(torch.from_numpy, inputs.values())), noun, first, last, relation, kept)


def _main_noun(sentence: Sentence, tokens: Sequence[int], tags: Sequence[Tag]) -> int | None:
    """Labels mark no main noun. It is the last word before the first preposition, clause or trailing participle."""
    head = None
    for position in tokens:
        token, tag = sentence.tokens[position], tags[position]
        after_noun = head is not None and tags[head].universal == "NOUN"
        is_last = position == tokens[-1]
        opens_tail = (
            tag.universal in _ENDS_NOUN_GROUP
            or token.text in ("to", "that", "(")
            or (after_noun and tag.penn in ("VBN", "VBD", "RB", "DT"))
            or (after_noun and not is_last and tag.penn in ("VBG", "JJ") and tags[position + 1].penn in ("DT", "TO"))
        )
        if head is not None and opens_tail:
            break
        if not token.formula and any(map(str.isalpha, token.text)):
            head = position
    return head
