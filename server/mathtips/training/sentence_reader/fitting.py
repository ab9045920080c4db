"""Fit the network to labelled sentences, and export it for serving."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from mathtips.article import Sentence, Symbol
from mathtips.definitions.sentence_reader.encoding import Flag, Window, as_inputs, batches
from mathtips.definitions.span import DefiningSpan
from mathtips.training.sentence_reader.examples import Batch, as_batch
from mathtips.training.sentence_reader.network import Network

_PIECES_IN_BATCH = 512
_PRETRAINED_RATE, _NEW_RATE, _WARM_UP = 2e-4, 3e-3, 0.06
_WINDOWS_TO_PRUNE_BY = 400
_HIDDEN_SHARE, _MASK_ID = 0.12, 103


def fit(
    pretrained_weights: Path,
    windows: Sequence[Window],
    spans: Mapping[tuple[Sentence, Symbol], DefiningSpan],
    epochs: int,
    report_loss: Callable[[float], None],
    bfloat16: bool = False,
) -> Network:
    torch.manual_seed(0)
    random = Random(0)
    network = Network(pretrained_weights)
    samples = batches(random.sample(windows, min(len(windows), _WINDOWS_TO_PRUNE_BY)), _PIECES_IN_BATCH)
    network.prune([torch.from_numpy(as_inputs(batch)["pieces"]) for batch in samples])
    pretrained = {*network.layers.parameters(), *network.norm.parameters()}
    learned = [parameter for parameter in network.parameters() if parameter.requires_grad]
    groups = [
        {"params": [each for each in learned if each in pretrained], "lr": _PRETRAINED_RATE},
        {"params": [each for each in learned if each not in pretrained], "lr": _NEW_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    steps = epochs * len(list(batches(windows, _PIECES_IN_BATCH)))
    rates = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / (_WARM_UP * steps), 1 - n / steps))
    for _ in range(epochs):
        epoch = list(batches(random.sample(windows, len(windows)), _PIECES_IN_BATCH))
        total = 0.0
        for batch in random.sample(epoch, len(epoch)):
            with torch.autocast("cpu", enabled=bfloat16):
                loss = _loss(network, as_batch(batch, spans))
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(learned, 1.0)
            optimiser.step()
            rates.step()
            total += loss.item()
        report_loss(total / len(epoch))
    return network.eval()


def _loss(network: Network, batch: Batch) -> Tensor:
    pieces, rows, mentions = batch.inputs
    states = network.read(_with_words_hidden(pieces))
    pairs, undefined = network.point_at_nouns(states, pieces, rows, mentions)
    defined = batch.noun >= 0
    noun, first, last = batch.noun[defined], batch.first[defined], batch.last[defined]
    pointing = -undefined[~defined].sum() - pairs[defined].logsumexp(1).gather(1, noun[:, None]).sum()
    found = network.bound(states, pieces, rows[defined], mentions[defined], pairs[defined], noun)
    positions = torch.arange(pieces.shape[1])
    between = (first[:, None] < positions) & (positions < last[:, None])
    targets = (found.first, first), (found.last, last), (found.relation, batch.relation[defined])
    bounding = sum(functional.cross_entropy(logits, target, reduction="sum") for logits, target in targets)
    keeping = functional.binary_cross_entropy_with_logits(found.kept, batch.kept[defined], between, reduction="sum")
    return (pointing + 0.5 * (bounding + keeping)) / _PIECES_IN_BATCH


def _with_words_hidden(pieces: Tensor) -> Tensor:
    """Some nouns and adjectives are masked, so that the network leans on the grammar when a subject is new to it."""
    ids, flags, initials = pieces.unbind(-1)
    is_hidden = (flags & (Flag.NOUN | Flag.PROPN | Flag.ADJ).value > 0) & (torch.rand(ids.shape) < _HIDDEN_SHARE)
    return torch.stack([ids.masked_fill(is_hidden, _MASK_ID), flags, initials], -1)
