"""A block's formulas. They are first drafted as trees, since naming their symbols takes the whole article."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mathtips.article import limits
from mathtips.article.formulas.habits import learn_habits
from mathtips.article.formulas.identifiers import find_identifiers
from mathtips.article.formulas.model import Formula, FormulaKind, Identifier, Piece, Subject
from mathtips.article.formulas.notation import Node, split_punctuation
from mathtips.article.formulas.subjects import find_subjects, is_statement
from mathtips.article.page.blocks import Block, Span, count_leaves
from mathtips.article.page.equations import read_equation
from mathtips.article.page.text_formulas import find_text_formulas
from mathtips.article.page.text_notation import read_text_notation

_GAP = Node("mtext", "□")


class Draft(NamedTuple):
    start: int
    end: int
    """The formula's extent in its block's text."""
    kind: FormulaKind
    position: int
    tree: Node
    punctuation: str
    display: bool
    is_certain: bool = True
    parts: tuple[Piece, ...] = ()


class Finisher:
    """Makes formulas of an article's drafts. Most are repeats, such as a lone x, and each tree is read only once."""

    def __init__(self, drafts: Iterable[Draft], prose: str) -> None:
        first: dict[Hashable, Node] = {}
        self._originals = {draft: first.setdefault(draft.tree.key(), draft.tree) for draft in drafts}
        self._habits = learn_habits(Counter(self._originals.values()), prose)
        self._read = {tree: self._read_tree(tree) for tree in first.values()}

    def finish(self, draft: Draft, block: Block) -> Formula:
        identifiers, subjects, states = self._read[self._originals[draft]]
        return Formula(
            draft.kind,
            draft.position,
            draft.display,
            # An identifier is a symbol at one place, so each formula has its own.
            tuple(Identifier(each.symbol, each.occurrences, each.roles, each.tree) for each in identifiers),
            subjects,
            states,
            self._originals[draft],
            draft.parts,
            is_unread=draft.tree is _GAP,
            number=block.number if draft.display else "",
            is_boxed=draft.display and block.place.is_boxed,
        )

    def _read_tree(self, tree: Node) -> tuple[tuple[Identifier, ...], tuple[Subject, ...], bool]:
        identifiers, outline = find_identifiers(tree, self._habits)
        if len(identifiers) > limits.MAX_FORMULA_IDENTIFIERS:
            return (), (), False
        return identifiers, find_subjects(outline), is_statement(outline)


def draft_formulas(block: Block, is_english: bool) -> Iterator[Draft]:
    starts = [0, *accumulate(len(span.text) for span in block.spans)]
    text = "".join(span.text for span in block.spans)
    first, last = len(text) - len(text.lstrip()), len(text.rstrip().rstrip(".,;").rstrip())
    may_display = block.place.kind in ("prose", "item", "note") and block.place.in_list != "term"

    def fills_block(start: int, end: int) -> bool:
        return may_display and start <= first and end >= last

    for start, span in zip(starts, block.spans, strict=False):
        if span.math is None:
            continue
        display = fills_block(start, start + 1)
        if equation := read_equation(span.math):
            tree, punctuation = split_punctuation(equation.tree)
            yield Draft(start, start + 1, "math", equation.index, tree, punctuation, display, parts=equation.parts)
        else:
            yield Draft(start, start + 1, "plain", -1, _GAP, "", display)
    cutter = _Cutter(block.spans, starts)
    for start, end, is_certain in find_text_formulas(block.spans, is_english):
        spans = list(cutter.cut(start, end))
        anchor = next((span.style.anchor for span in spans if span.style.anchor), None)
        tree, punctuation = split_punctuation(read_text_notation(spans, anchor))
        kind: FormulaKind = "text" if anchor else "plain"
        position = anchor.position if anchor else -1
        yield Draft(start, end, kind, position, tree, punctuation, fills_block(start, end), is_certain)


class _Cutter:
    """Cuts stretches out of a block, from left to right, counting no leaf twice."""

    def __init__(self, spans: Sequence[Span], starts: list[int]) -> None:
        self.spans, self.starts = spans, starts
        self.number, self.counted, self.leaves = -1, 0, 0

    def cut(self, start: int, end: int) -> Iterator[Span]:
        for number in range(bisect_right(self.starts, start) - 1, bisect_right(self.starts, end - 1)):
            span, skipped = self.spans[number], max(0, start - self.starts[number])
            if number != self.number:
                self.number, self.counted, self.leaves = number, 0, 0
            self.leaves += count_leaves(span.text[self.counted : skipped])
            self.counted = skipped
            yield Span(span.text[skipped : end - self.starts[number]], span.style, span.offset + self.leaves)
