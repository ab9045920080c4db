"""Put a table's cells into rows that each say one thing, and give every token its column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mathtips.article import limits
from mathtips.article.model import Cell, Token, spell
from mathtips.article.page.blocks import Block, Slot

Line = tuple[Block, list[Token]]

_SYMBOL_HEADING = re.compile(r"(?:symbol|notation|variable|parameter|quantity|term)s?", re.IGNORECASE)
_MAX_TURNED_ROWS = 6
_FEWEST_ENTRIES = 3


class _Entry(NamedTuple):
    slot: Slot
    lines: list[Line]

    @property
    def tokens(self) -> list[Token]:
        return [token for _, tokens in self.lines for token in tokens]

    @property
    def is_symbol(self) -> bool:
        return all(_names_symbols(tokens) for _, tokens in self.lines)

    @property
    def is_words(self) -> bool:
        return any(not token.formula and len(token.text) > 2 and token.text.isalpha() for token in self.tokens)


def arrange_tables(lines: Iterable[Line]) -> Iterator[Line]:
    """Each table's lines come together, where its first stood."""
    order: list[Line | dict[Slot, list[Line]]] = []
    tables: dict[object, dict[Slot, list[Line]]] = {}
    for block, tokens in lines:
        if not (slot := block.place.slot):
            order.append((block, tokens))
        elif tokens:
            if slot.table not in tables:
                order.append(tables.setdefault(slot.table, defaultdict(list)))
            tables[slot.table][slot].append((block, tokens))
    for item in order:
        yield from _arrange([_Entry(*cell) for cell in item.items()]) if isinstance(item, dict) else [item]


def _arrange(entries: list[_Entry]) -> Iterator[Line]:
    symbols = [entry.slot for entry in entries if entry.is_symbol]
    if _runs_along_a_row(symbols, entries):
        entries = sorted((_Entry(_turned(slot), lines) for slot, lines in entries), key=lambda entry: entry.slot[1:3])
    rows: dict[int, list[_Entry]] = defaultdict(list)
    for entry in entries:
        rows[entry.slot.row].append(entry)
    is_notation = _is_notation(list(rows.values()))
    headings: dict[int, str] = {}
    for number, cells in enumerate(rows.values()):
        is_header = _is_header(cells, is_first=number == 0)
        for part in _pair_off(cells):
            row = object()
            for slot, lines in part:
                cell = Cell(slot.column, "" if is_header else headings.get(slot.column, ""))
                for block, tokens in lines:
                    setting = (
                        "notation" if is_notation and "infobox" not in block.place.setting else block.place.setting
                    )
                    place = block.place._replace(slot=slot._replace(table=row), setting=setting)
                    yield Block(place, block.section), [replace(token, cell=cell) for token in tokens]
        for entry in cells if is_header else ():
            columns = range(entry.slot.column, entry.slot.column + entry.slot.width)
            headings |= dict.fromkeys(columns, spell(entry.tokens)[: limits.MAX_TITLE_CHARACTERS])


def _names_symbols(tokens: list[Token]) -> bool:
    named = [token for token in tokens if token.text not in (",", ";", ":", "and", "or")]
    return bool(named) and all(t.formula and t.formula.subjects and not t.formula.is_statement for t in named)


def _runs_along_a_row(symbols: list[Slot], entries: list[_Entry]) -> bool:
    """Whether one row lists symbols side by side, and another has words for each."""
    if len(symbols) < 2 or len({entry.slot.row for entry in entries}) > _MAX_TURNED_ROWS:
        return False
    ((row, count),) = Counter(slot.row for slot in symbols).most_common(1)
    columns = {slot.column for slot in symbols if slot.row == row}
    is_side_by_side = max(columns) - min(columns) < count
    if count <= max(Counter(slot.column for slot in symbols).values()) or not is_side_by_side:
        return False
    worded = Counter(entry.slot.row for entry in entries if entry.slot.column in columns and entry.is_words)
    return count in worded.values()


def _turned(slot: Slot) -> Slot:
    return slot._replace(row=slot.column, column=slot.row - 1, width=1, is_header=False)


def _is_header(cells: list[_Entry], is_first: bool) -> bool:
    if len(cells) < 2:
        return False
    if all(cell.slot.is_header for cell in cells):
        return True
    if not is_first or any(cell.is_symbol for cell in cells):
        return False
    is_bold = all(token.emphasised for cell in cells for token in cell.tokens)
    return is_bold or any(_SYMBOL_HEADING.fullmatch(spell(cell.tokens)) for cell in cells)


def _is_notation(rows: list[list[_Entry]]) -> bool:
    """Whether most rows give one column's symbol with words beside it."""
    explained = (cells for cells in rows if any(cell.is_words for cell in cells))
    columns = Counter(cell.slot.column for cells in explained for cell in cells if cell.is_symbol)
    most = max(columns.values(), default=0)
    is_headed = any(_SYMBOL_HEADING.fullmatch(spell(cell.tokens)) for cell in rows[0])
    return most >= (1 if is_headed else _FEWEST_ENTRIES) and 2 * most >= len(rows)


def _pair_off(cells: list[_Entry]) -> list[list[_Entry]]:
    """A list of symbols beside a list of meanings of the same length is several rows."""
    count = next((len(cell.lines) for cell in cells if len(cell.lines) > 1 and cell.is_symbol), 0)
    if not any(len(cell.lines) == count and cell.is_words for cell in cells):
        return [cells]
    return [
        [
            _Entry(slot, lines[number : number + 1] if len(lines) == count else lines)
            for slot, lines in cells
            if len(lines) == count or number == 0
        ]
        for number in range(count)
    ]
