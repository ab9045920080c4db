"""One formula from its `<math>` elements. A paper sets an equation as a table, with a piece of it in each cell."""

from dataclasses import dataclass

from mathtips.article import limits
from mathtips.article.formulas.mathml import QUAD, count_leaves, read_mathml
from mathtips.article.formulas.model import Piece
from mathtips.article.formulas.notation import Node, row
from mathtips.article.formulas.writing import as_unicode
from mathtips.article.page.blocks import MathRows


@dataclass(frozen=True, slots=True)
class Equation:
    index: int
    tree: Node
    parts: tuple[Piece, ...]


def read_equation(rows: MathRows) -> Equation | None:
    """None if any of it cannot be read. Leaves are numbered on from each piece to the next."""
    if len(rows) == 1 and len(rows[0]) == 1 and not isinstance(only := rows[0][0], str):
        tree = read_mathml(only.element)
        return Equation(only.position, tree, ()) if tree else None
    lines: list[list[Node]] = []
    pieces: list[tuple[int, int, Node]] = []
    leaves = 0
    for cells in rows:
        lines.append([])
        for cell in cells:
            if isinstance(cell, str):
                _append(lines[-1], Node("mtext", " ".join(cell.split())))
                continue
            tree = read_mathml(cell.element, leaves)
            if tree is None or leaves > limits.MAX_FORMULA_ELEMENTS:
                return None
            pieces.append((cell.position, leaves, tree))
            leaves += count_leaves(cell.element)
            _append(lines[-1], tree)
    if not pieces:
        return None
    parts = tuple(Piece(index, first, as_unicode(tree)) for index, first, tree in pieces if len(pieces) > 1)
    if len(lines) == 1:
        return Equation(pieces[0][0], row(lines[0]), parts)
    table = Node("mtable", children=[Node("mtr", children=[Node("mtd", children=line)]) for line in lines])
    return Equation(pieces[0][0], table, parts)


def _append(line: list[Node], cell: Node) -> None:
    """Cells meet at a sign, or else hold separate clauses."""
    if line and cell.items and "mo" not in (_last_sign(line), cell.items[0].core.tag):
        line.append(Node("mspace", QUAD))
    line += cell.items


def _last_sign(line: list[Node]) -> str:
    last = line[-1].core
    return "" if last.text in (")", "]", "}", "|") else last.tag
