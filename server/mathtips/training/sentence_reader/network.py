"""The sentence reader's network: the lower layers of MiniLM, two BiLSTMs, and pointers from symbols to words.

A symbol first points at the main noun of its definition, or at none. Labels differ much more over where a phrase ends
than over its noun, so that probability is the span's score. Given the noun, it points at the first and last words.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, TypeVar

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from mathtips.definitions.sentence_reader.decoding import RELATIONS
from mathtips.definitions.sentence_reader.encoding import MAX_PIECES, Flag

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
SPANS_FOR_SYMBOL = 2
_WIDTH, _ATTENTION_HEADS, _POINTER_WIDTH = 384, 12, 96
_LAYERS, _KEPT_NEURONS, _LSTM_WIDTH = 3, 768, 160
"""Half of MiniLM's layers, with half of their feed-forward neurons."""
_FARTHEST = 24
_NEVER = -1e4
_Module = TypeVar("_Module", bound=nn.Module)


class Boundaries(NamedTuple):
    """Logits, given a symbol and its noun."""

    first: Tensor
    last: Tensor
    kept: Tensor
    relation: Tensor


class _BertLayer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], number: int) -> None:
        super().__init__()

        def pretrained(module: _Module, *names: str) -> _Module:
            for part, parameter in module.named_parameters():
                parameter.data = torch.cat([weights[f"encoder.layer.{number}.{name}.{part}"] for name in names])
            return module

        projections = (f"attention.self.{name}" for name in ("query", "key", "value"))
        self.project = pretrained(nn.Linear(_WIDTH, 3 * _WIDTH), *projections)
        self.join = pretrained(nn.Linear(_WIDTH, _WIDTH), "attention.output.dense")
        self.attention_norm = pretrained(nn.LayerNorm(_WIDTH), "attention.output.LayerNorm")
        self.widen = pretrained(nn.Linear(_WIDTH, 4 * _WIDTH), "intermediate.dense")
        self.narrow = pretrained(nn.Linear(4 * _WIDTH, _WIDTH), "output.dense")
        self.output_norm = pretrained(nn.LayerNorm(_WIDTH), "output.LayerNorm")

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        rows, length, _ = states.shape
        query, key, value = self.project(states).view(rows, length, 3, _ATTENTION_HEADS, -1).permute(2, 0, 3, 1, 4)
        with _full_precision():
            affinity = query.float() @ key.float().transpose(2, 3) / (_WIDTH // _ATTENTION_HEADS) ** 0.5
            attended = (affinity + padding[:, None, None]).softmax(-1) @ value.float()
        states = self.attention_norm(states + self.join(attended.transpose(1, 2).flatten(2)))
        return torch.as_tensor(self.output_norm(states + self.narrow(functional.gelu(self.widen(states)))))

    def prune(self, activity: Tensor) -> None:
        """Keeps the neurons that vary the output most. The mean effect of the others moves into the bias."""
        order = (activity.std(0) * self.narrow.weight.norm(dim=0)).argsort(descending=True)
        kept, dropped = order[:_KEPT_NEURONS], order[_KEPT_NEURONS:]
        self.narrow.bias.data += self.narrow.weight[:, dropped] @ activity.mean(0)[dropped]
        self.narrow.weight = nn.Parameter(self.narrow.weight[:, kept].contiguous())
        self.widen.weight, self.widen.bias = (nn.Parameter(each[kept]) for each in (self.widen.weight, self.widen.bias))


class _BiLstm(nn.Module):
    """Reverses each row within its own length, so that padding never reaches a word."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.onwards, self.backwards = (nn.LSTM(inputs, width, batch_first=True) for _ in range(2))

    def forward(self, states: Tensor, mirror: Tensor) -> Tensor:
        with _full_precision():
            return torch.cat([self.onwards(states)[0], _at(self.backwards(_at(states, mirror))[0], mirror)], -1)


class _Distance(nn.Embedding):
    def __init__(self) -> None:
        super().__init__(2 * _FARTHEST + 1, _POINTER_WIDTH)
        nn.init.normal_(self.weight, std=0.2)

    def between(self, origins: Tensor, positions: Tensor) -> Tensor:
        return self.forward((positions - origins[..., None]).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST)


class Network(nn.Module):
    def __init__(self, pretrained_weights: Path) -> None:
        super().__init__()
        weights, width = load_file(pretrained_weights), 2 * _LSTM_WIDTH
        self.words = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])  # type: ignore[no-untyped-call]
        # Position 0 belongs to a start token, which we do without.
        places = weights["embeddings.position_embeddings.weight"][1 : MAX_PIECES + 1]
        self.places = nn.Parameter(places + weights["embeddings.token_type_embeddings.weight"][0], requires_grad=False)
        self.norm = nn.LayerNorm(_WIDTH)
        self.norm.load_state_dict({part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")})
        self.layers = nn.ModuleList(_BertLayer(weights, number) for number in range(_LAYERS))
        self.flags = nn.Linear(len(Flag), _WIDTH, bias=False)
        nn.init.zeros_(self.flags.weight)
        self.lstms = nn.ModuleList(_BiLstm(inputs + len(Flag), _LSTM_WIDTH) for inputs in (_WIDTH, width))
        self.shortcut = nn.Linear(_WIDTH, width)
        self.dropout = nn.Dropout1d(0.2)

        self.as_mention, self.as_noun = nn.Linear(width, 2 * _POINTER_WIDTH), nn.Linear(width, 2 * _POINTER_WIDTH)
        self.noun_distance, self.same_initial = _Distance(), nn.Parameter(torch.zeros(_POINTER_WIDTH))
        self.noun, self.no_noun = nn.Linear(_POINTER_WIDTH, 1), nn.Linear(width, 1)

        self.as_pair, self.as_boundary = (nn.Linear(n * width, 2 * _POINTER_WIDTH) for n in (2, 1))
        self.from_noun, self.from_mention = _Distance(), _Distance()
        self.boundary, self.relation = nn.Linear(2 * _POINTER_WIDTH, 3), nn.Linear(2 * width, len(RELATIONS))

    def forward(self, pieces: Tensor, rows: Tensor, mentions: Tensor) -> tuple[Tensor, ...]:
        """The fields of `decoding.Outputs`."""
        states = self.read(pieces)
        pairs, _ = self.point_at_nouns(states, pieces, rows, mentions)
        scores, nouns = pairs.exp().sum(1).topk(SPANS_FOR_SYMBOL)
        found = [self.bound(states, pieces, rows, mentions, pairs, nouns[:, rank]) for rank in range(SPANS_FOR_SYMBOL)]
        first, last, kept, relation = (torch.stack(logits, 1) for logits in zip(*found, strict=True))
        return scores, nouns, first.argmax(-1), last.argmax(-1), relation.argmax(-1), kept > 0

    @torch.no_grad()
    def prune(self, samples: Sequence[Tensor]) -> None:
        """By how the pretrained neurons answer to these batches of pieces."""
        activity: dict[nn.Module, list[Tensor]] = defaultdict(list)
        layers = [layer for layer in self.layers if isinstance(layer, _BertLayer)]
        with ExitStack() as hooks:
            for layer in layers:
                hooks.enter_context(
                    layer.narrow.register_forward_pre_hook(
                        lambda at, inputs: activity[at].append(inputs[0].flatten(0, 1))
                    )
                )
            for pieces in samples:
                self.read(pieces)
        for layer in layers:
            layer.prune(torch.cat(activity[layer.narrow]))

    def read(self, pieces: Tensor) -> Tensor:
        """A vector for each piece, in its context."""
        ids, positions = pieces[..., 0], torch.arange(pieces.shape[1])
        flags = (pieces[..., 1, None] // torch.tensor([flag.value for flag in Flag]) % 2).float()
        states = self.norm(self.words(ids) + self.places[positions]) + self.flags(flags)
        padding = (ids == 0) * _NEVER
        for layer in self.layers:
            states = layer(states, padding)
        lengths = (ids != 0).sum(1, keepdim=True)
        mirror = torch.where(positions < lengths, lengths - 1 - positions, positions)
        states = self._drop(states)
        total: Tensor = self.shortcut(states)
        for lstm in self.lstms:
            states = 2 * self._drop(lstm(torch.cat([states, 2 * flags], -1), mirror))
            total = total + states
        return total

    def _drop(self, states: Tensor) -> Tensor:
        """The same features all along a sentence, as an LSTM would fill in any that come and go."""
        return torch.as_tensor(self.dropout(states.mT).mT) if self.training else states

    def point_at_nouns(self, states: Tensor, pieces: Tensor, rows: Tensor, mentions: Tensor) -> tuple[Tensor, Tensor]:
        """Each symbol's log probability of each pair of a mention and a noun, and of having no definition here."""
        places, is_missing = mentions.clamp(min=0), mentions < 0
        mentioned, initials = states[rows[:, None], places], pieces[rows, :, 2]
        mention_sum, mention_product = self.as_mention(mentioned).chunk(2, -1)
        noun_sum, noun_product = self.as_noun(states)[rows].chunk(2, -1)
        distance = self.noun_distance.between(places, torch.arange(pieces.shape[1]))
        is_same_initial = initials.gather(1, places)[..., None] == initials[:, None]
        hidden = mention_sum[:, :, None] + noun_sum[:, None] + distance + is_same_initial[..., None] * self.same_initial
        logits = self.noun(hidden.relu())[..., 0] + mention_product @ noun_product.transpose(1, 2) / _POINTER_WIDTH**0.5
        is_word = _has(pieces, Flag.WORD) & _has(pieces, Flag.OPENS_TOKEN)
        logits = logits.masked_fill(is_missing[..., None] | ~is_word[rows, None], _NEVER)
        undefined = self.no_noun(mentioned[:, 0])
        chances = torch.cat([undefined, logits.flatten(1)], 1).log_softmax(1)
        return chances[:, 1:].view_as(logits), chances[:, 0]

    def bound(
        self, states: Tensor, pieces: Tensor, rows: Tensor, mentions: Tensor, pairs: Tensor, nouns: Tensor
    ) -> Boundaries:
        """Where each symbol's phrase lies around its noun, seen from the mention that points at the noun most."""
        positions, symbols = torch.arange(pieces.shape[1]), torch.arange(rows.shape[0])
        mention = mentions[symbols, pairs.transpose(1, 2)[symbols, nouns].argmax(1)].clamp(min=0)
        pair = torch.cat([states[rows, mention], states[rows, nouns]], -1)
        distances = [self.from_noun.between(nouns, positions), self.from_mention.between(mention, positions)]
        hidden = self.as_pair(pair)[:, None] + self.as_boundary(states)[rows] + torch.cat(distances, -1)
        first, last, kept = self.boundary(hidden.relu()).unbind(-1)
        is_inner = ~_has(pieces, Flag.OPENS_TOKEN)[rows]
        return Boundaries(
            first.masked_fill(is_inner | (positions > nouns[:, None]), _NEVER),
            last.masked_fill(is_inner | (positions < nouns[:, None]), _NEVER),
            kept,
            self.relation(pair),
        )


def _full_precision() -> torch.autocast:
    """For the parts that are slower in bfloat16."""
    return torch.autocast("cpu", enabled=False)


def _has(pieces: Tensor, flag: Flag) -> Tensor:
    return pieces[..., 1] // flag.value % 2 == 1


def _at(states: Tensor, positions: Tensor) -> Tensor:
    return states.gather(1, positions[..., None].expand(-1, -1, states.shape[2]))
