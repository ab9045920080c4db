"""How well spans match labelled sentences."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from mathtips.article import Sentence, Symbol, spell
from mathtips.definitions import english
from mathtips.definitions.span import DefiningSpan, Relation
from mathtips.training.labels.matching import is_right


def best_f1(
    found: Iterable[DefiningSpan], labelled: Mapping[tuple[Sentence, Symbol], DefiningSpan]
) -> dict[str, float]:
    """Of each symbol's best span in each sentence, at the best threshold. Either phrase may be the fuller one."""
    best = {(span.sentence, span.symbol): span for span in sorted(found, key=lambda span: span.score)}
    ranked = sorted(best.items(), key=lambda pair: -pair[1].score)
    hits = accumulate(key in labelled and _match(_text(span), _text(labelled[key])) for key, span in ranked)
    right, shown = max(((n, shown) for shown, n in enumerate(hits, 1)), key=lambda at: at[0] / (at[1] + len(labelled)))
    figures = {"precision": right / shown, "recall": right / len(labelled), "f1": 2 * right / (shown + len(labelled))}
    return {name: round(value, 3) for name, value in figures.items()}


def _match(one: str, other: str) -> bool:
    return is_right(one, [other]) or is_right(other, [one])


def _text(span: DefiningSpan) -> str:
    words = spell(span.sentence.tokens[at] for at in span.tokens)
    return words if span.relation is Relation.NAME else english.say(span.relation, words)
