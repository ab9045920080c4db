"""A formula as flat rows of atoms, for the rules that read its shape."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathtips.article import Formula, Symbol
from mathtips.article.formulas.notation import FUNCTION_APPLICATION, Node


class Atom(NamedTuple):
    """A sign, a number or a symbol, with the rows below and above it. A fraction or a table has no text."""

    text: str
    symbol: Symbol | None
    below: "Row"
    above: "Row"


Row = Sequence[Atom]


def rows_of(formula: Formula) -> list[Row]:
    """The formula's own row, and that of each script, fraction, root and cell."""
    symbols = {min(leaves): each.symbol for each in formula.identifiers for leaves in each.occurrences if leaves}
    rows: list[Row] = []

    def read(nodes: Sequence[Node]) -> Row:
        rows.append(row := [atom(item) for item in _flattened(nodes)])
        return row

    def atom(node: Node) -> Atom:
        core, scripts = node.core, {place: read([script]) for place, script in node.scripts()}
        for child in core.children:
            read([child])
        symbol = symbols.get(core.leaves[0]) if core.leaves else None
        return Atom(
            core.text.strip(),
            symbol,
            scripts.get("sub") or scripts.get("under", ()),
            scripts.get("sup") or scripts.get("over", ()),
        )

    read([formula.tree])
    return rows


def lone_symbol(row: Row) -> Symbol | None:
    return row[0].symbol if len(row) == 1 else None


def _flattened(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.tag in ("mrow", "mtd", "mtr"):
            yield from _flattened(node.children)
        elif node.children or node.text.strip() not in ("", FUNCTION_APPLICATION):
            yield node
