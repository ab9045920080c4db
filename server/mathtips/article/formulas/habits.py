"""What only the whole article can tell about its notation: whether PR is a name or a product, and so on."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from mathtips.article import vocabulary
from mathtips.article.formulas.letters import unstyle
from mathtips.article.formulas.notation import RELATIONS, SCRIPT_PLACES, Node
from mathtips.article.formulas.spelling import is_pronounceable

INCREMENTS = ("Δ", "δ")
_SHORTEST_WORD = 4
_OFTEN = 3
_WORD = re.compile(r"[A-Za-z]{2,}")


@dataclass(frozen=True, slots=True)
class Habits:
    names: frozenset[str] = frozenset()
    """Runs of italic letters that are one symbol."""
    letters: frozenset[str] = frozenset()
    """Letters used outside subscripts. In a subscript, such a letter is a variable and not a label."""
    operators: frozenset[str] = frozenset()
    """Those of Δ and δ that the article names alone, so that Δu is two symbols."""


def learn_habits(trees: Mapping[Node, int], prose: str) -> Habits:
    """`trees` has each distinct formula, with how often it occurs."""
    runs = Counter(run for tree, count in trees.items() for run in [*letter_runs(tree)] * count)
    rows = [[item for item in tree.items if item.tag != "mspace"] for tree in trees]
    usage = _Usage(
        runs,
        named={run for items in rows for run, is_whole in _runs_set_apart(items) if is_whole},
        set_apart={run for items in rows for run, _ in _runs_set_apart(items)},
        words=set(_WORD.findall(prose)),
    )
    names = frozenset(run for run in runs if len(run) > 1 and usage.is_name(run))
    lone = (items[0].text for items in rows if len(items) == 1 or (items and items[1].text in RELATIONS))
    return Habits(names, frozenset("".join(runs.keys() - names)), frozenset(lone).intersection(INCREMENTS))


class _Usage(NamedTuple):
    runs: Counter[str]
    named: set[str]
    """Runs that are a whole formula, as in "where PR is…"."""
    set_apart: set[str]
    """Those, and runs that are the left side of an equation."""
    words: set[str]

    def is_name(self, run: str) -> bool:
        if run in self.words and len(run) >= _SHORTEST_WORD:
            return True
        if run in vocabulary.NAMES:
            return run in self.set_apart or run in self.words
        if run.lower() in ascii_lowercase:  # the triangle ABC
            return False
        # A product's letters also turn up alone; a name has some that never do.
        bound_letters = sum(letter not in self.runs for letter in run)
        is_long_enough = len(run) >= _SHORTEST_WORD or (len(run) == 3 and run.lower() in self.words)
        if is_long_enough and bound_letters >= 2 and set(run[::2]) != {"d"} and is_pronounceable(run):
            return True
        if run[0] == "d":  # a differential
            return False
        is_acronym = run.isupper() and (run in self.words or (self.runs[run] >= _OFTEN and bound_letters == len(run)))
        if run in self.named or is_acronym:
            return bound_letters > 0 or (run in self.named and run in self.words and run.isupper())
        if run in self.set_apart and run.isupper():
            return bound_letters >= 2 if len(run) > 2 else self.runs[run] >= _OFTEN and bound_letters > 0
        return False


def _runs_set_apart(items: Sequence[Node]) -> Iterator[tuple[str, bool]]:
    """The runs that open a formula or one of its clauses and are followed by no factor, and whether each is all."""
    for start in (0, *(position + 1 for position, item in enumerate(items) if item.text == ",")):
        end = run_end(items, start)
        follower = items[end].text if end < len(items) else None
        if end - start > 1 and (follower in RELATIONS or follower in (None, "(")):
            is_power = items[end - 1].tag == "msup"
            is_whole = start == 0 and not is_power and not any(item.text in RELATIONS for item in items[end:])
            yield "".join(item.core.text for item in items[start:end]), is_whole


def run_end(items: Sequence[Node], start: int) -> int:
    """The end of the italic Latin letters from `start`. Only the last may carry scripts, as in Re_0."""
    end = start
    while end < len(items) and _is_italic_latin(items[end].core):
        end += 1
        if items[end - 1].tag != "mi":
            break
    return end


def _is_italic_latin(node: Node) -> bool:
    return node.tag == "mi" and not node.upright and len(node.text) == 1 and node.text.isascii() and node.text.isalpha()


def letter_runs(node: Node, in_scripts: bool = True) -> Iterator[str]:
    items = node.children if node.children and node.tag not in SCRIPT_PLACES else (node,)
    position = 0
    while position < len(items):
        if items[position].tag in ("mo", "mn", "mspace"):
            position += 1
            continue
        end = position + 1 if node.tag in ("mfrac", "mroot") else max(run_end(items, position), position + 1)
        last = items[end - 1]
        if last.core.is_letters and not (last.core.upright and len(last.core.text) > 1):
            yield unstyle("".join(item.core.text for item in items[position:end]))
        elif last.core.children:
            yield from letter_runs(last.core, in_scripts)
        for place, script in last.scripts() if in_scripts else ():
            if place != "sub" or not last.core.is_letters:
                yield from letter_runs(script)
        position = end
