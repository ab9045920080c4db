"""A formula as a reader parses it: brackets paired, and one term for a sign of several tokens, such as := or ||."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from mathtips.article.formulas.letters import ACCENTS, is_letters
from mathtips.article.formulas.model import Formula, Identifier
from mathtips.article.formulas.notation import FUNCTION_APPLICATION, Node

Kind = Literal["symbol", "number", "word", "label", "sign", "text", "pair", "fraction", "stack", "table", "group"]
"""A word is a name that is no symbol, as sin is; a label belongs to a symbol, as the max of T_max does."""

_SAME_SIGNS = str.maketrans("·∙•*~-–〈〉〈〉◻☐◊⋄⟂⧵⁄", "⋅⋅⋅∗∼−−⟨⟩⟨⟩□□◇◇⊥∖/")
_COMPOUNDS = {
    (":", "="): ":=",
    ("=", ":"): "≕",
    (":", ":="): "::=",
    (":", ":"): "::",
    ("::", "="): "::=",
    ("<", "<"): "≪",
    (">", ">"): "≫",
    ("⊥", "⊥"): "⊥",
    ("!", "!"): "!!",
    ("∃", "!"): "∃!",
    (".", "."): "..",
    ("..", "."): "…",
    ("arg", "max"): "argmax",
    ("arg", "min"): "argmin",
    ("lim", "sup"): "limsup",
    ("lim", "inf"): "liminf",
    ("ess", "sup"): "esssup",
}
_SPELLINGS = {"||": "‖", "=:": "≕", "<<": "≪", ">>": "≫", "...": "…"} | {
    " ".join(words): name for words, name in _COMPOUNDS.items() if name.isalpha()
}
_DEFINING_MARKS = frozenset({"def", "def.", "df", "Δ", "△", "▵"})
_CLOSERS = {"(": ")]", "[": "])", "{": "}", "⟨": "⟩", "⌊": "⌋⌉", "⌈": "⌉⌋", "⟦": "⟧"}
_CLOSING = frozenset("".join(_CLOSERS.values()))
_BARS = {"|": "|", "∣": "|", "‖": "‖", "∥": "‖"}
_VALUE_SIGNS = frozenset("∞∅…⋯!′%") | {"!!"}
_LAYOUTS: dict[str, Kind] = {"mfrac": "fraction", "mtable": "table"}
_MAX_PAIRS = 200  # in one formula, which bounds how deep they nest


@dataclass(slots=True, eq=False)
class Term:
    """One item of a row, with its scripts."""

    kind: Kind
    text: str = ""
    """A token with its accents, or the opening one of a pair."""
    leaves: tuple[int, ...] = ()
    """Those of the token or of both brackets, without scripts or contents."""
    parts: Sequence[Sequence["Term"]] = ()
    """The inside of a pair, the top and bottom of a fraction, or the lines of a table."""
    closer: str = ""
    below: Sequence["Term"] = ()
    above: Sequence["Term"] = ()
    identifier: Identifier | None = None
    upright: bool = False

    @property
    def is_operand(self) -> bool:
        return self.kind not in ("sign", "text") or self.text in _VALUE_SIGNS

    @property
    def rows(self) -> list[Sequence["Term"]]:
        return [row for row in (*self.parts, self.below, self.above) if row]


Row = Sequence[Term]


def read_terms(formula: Formula, names: Container[str] = ()) -> Row:
    """The formula's top row. `names` are the functions to recognise even when typed as a run of italic letters."""
    return _Reader(formula, names).read_row(formula.tree.items)


def all_terms(row: Row) -> Iterator[Term]:
    """The terms of a row and everything in them, in no set order."""
    waiting = list(row)
    while waiting:
        yield (term := waiting.pop())
        for inner in term.rows:
            waiting += inner


class _Reader:
    def __init__(self, formula: Formula, names: Container[str]) -> None:
        self._names = names
        self._pairs_left = _MAX_PAIRS
        occurrences = [(each, leaves) for each in formula.identifiers for leaves in each.occurrences if leaves]
        self._symbols = {leaves[0]: (identifier, leaves) for identifier, leaves in occurrences}
        self._in_symbols = {leaf for _, leaves in occurrences for leaf in leaves}

    def read_row(self, items: Sequence[Node]) -> Row:
        terms: list[Term] = []
        for item in items:
            if item.tag != "mspace" and item.text != FUNCTION_APPLICATION:
                for term in self._read_item(item):
                    self._append(terms, term)
        return self._pair_brackets(self._join_names(terms)) if len(terms) > 1 else terms

    def _read_item(self, item: Node) -> Row:
        core = item.core
        terms = self._read_core(core)
        if core is item:
            return terms
        is_split = len(terms) > 1 and core.tag != "mrow"
        last = terms[-1] if len(terms) == 1 or is_split else Term("group", parts=[terms] if terms else ())
        for place, script in item.scripts():
            if place == "over" and script.text in ACCENTS:
                last.text += "" if last.text == "∇" else ACCENTS[script.text]
            elif last.text == "=" and script.spelling() in _DEFINING_MARKS:
                last.text = "≝"
                last.leaves += tuple(leaf for token in script.tokens() for leaf in token.leaves)
            elif place in ("sub", "under"):
                last.below = [*last.below, *self.read_row(script.items)]
            else:
                last.above = [*last.above, *self.read_row(script.items)]
        return terms if is_split else [last]

    def _read_core(self, core: Node) -> Row:
        if core.text:
            return self._read_token(core)
        if core.tag == "mrow":
            return self.read_row(core.children)
        if core.tag == "mtable":
            rows = [[item for cell in line.children for item in cell.children] for line in core.children]
        else:
            rows = [list(part.items) for part in core.children] if core.tag != "msqrt" else [list(core.children)]
        kind = "stack" if core.tag == "mfrac" and core.attributes else _LAYOUTS.get(core.tag, "group")
        text = {"fraction": "/", "group": "√"}.get(kind, "")
        return [Term(kind, text, parts=[self.read_row(row) for row in rows])]

    def _read_token(self, token: Node) -> Row:
        text, leaves = " ".join(token.text.split()), token.leaves
        text = _SPELLINGS.get(text, text)
        if not text or not leaves:
            return []
        if leaves[0] in self._symbols:
            return [Term("symbol", text, leaves, identifier=self._symbols[leaves[0]][0], upright=token.upright)]
        if text[0] == "d" and len(leaves) == 2 and leaves[1] in self._symbols:  # \mathrm{dx}
            return [Term("word", "d", leaves[:1]), *self._read_token(Node("mi", text[1:], leaves=leaves[1:]))]
        kind: Kind
        if token.tag == "mn" and text != "∞":
            kind = "number"
        elif is_letters(text):
            is_prose = token.tag == "mtext" and len(text) > 1 and text not in self._names
            kind = "text" if is_prose else "label" if leaves[0] in self._in_symbols else "word"
        elif len(text) > 1 and any(map(str.isalnum, text)):
            kind = "word" if text in self._names else "text"
        else:
            kind, text = "sign", text.translate(_SAME_SIGNS)
        return [Term(kind, text, leaves, upright=token.upright or token.tag != "mi")]

    def _append(self, terms: list[Term], term: Term) -> None:
        last = terms[-1] if terms else None
        if last and (last.text, term.text) in _COMPOUNDS and not (last.below or last.above):
            term.text, term.leaves = _COMPOUNDS[last.text, term.text], last.leaves + term.leaves
            terms[-1] = term
        elif last and last.identifier and term.kind == "label" and term.leaves[0] in self._symbols[last.leaves[0]][1]:
            last.text, last.leaves = last.text + term.text, last.leaves + term.leaves  # Δx, or an italic Re
            last.below, last.above = [*last.below, *term.below], [*last.above, *term.above]
        elif last and term.kind == "group" and not term.parts:  # scripts on an empty base, as in 90{}^∘
            last.below, last.above = [*last.below, *term.below], [*last.above, *term.above]
        else:
            terms.append(term)

    def _join_names(self, terms: list[Term]) -> list[Term]:
        joined: list[Term] = []
        run: list[Term] = []
        for position, term in enumerate(terms):
            if not (len(term.text) == 1 and term.text.isascii() and term.text.isalpha()):
                joined += [*self._as_name(run, is_called=term.text in ("(", "[")), term]
                run = []
                continue
            run.append(term)
            if term.below or term.above or position + 1 == len(terms):
                joined += self._as_name(run, is_called=False)
                run = []
        return joined

    def _as_name(self, letters: list[Term], is_called: bool) -> list[Term]:
        if len(letters) < 2:
            return letters
        name = "".join(letter.text for letter in letters)
        if name not in self._names or not (is_called or all(letter.kind == "word" for letter in letters)):
            return letters
        leaves = tuple(leaf for letter in letters for leaf in letter.leaves)
        return [Term("word", name, leaves, below=letters[-1].below, above=letters[-1].above)]

    def _pair_brackets(self, terms: list[Term]) -> Row:
        rows: list[list[Term]] = [[]]
        """The row so far, then what each open bracket holds, starting with the bracket."""
        for term in terms:
            if term.kind != "sign":
                rows[-1].append(term)
            elif term.text in _CLOSERS and self._pairs_left > 0:
                self._pairs_left -= 1
                rows.append([term])
            elif term.text in _CLOSING:
                self._close(rows, term)
            else:
                rows[-1].append(term)
        while len(rows) > 1:
            self._abandon(rows)
        return self._pair_bars(rows[0])

    def _close(self, rows: list[list[Term]], closer: Term) -> None:
        while len(rows) > 1 and rows[-1][0].text == "⟨" and closer.text != "⟩":
            self._abandon(rows)
        row = rows[-1]
        if len(rows) > 1 and closer.text in _CLOSERS[row[0].text]:
            opener, *inside = rows.pop()
            is_bra_ket = opener.text == "⟨" and bool(inside) and inside[0].text not in _BARS
            rows[-1].append(_pair(opener, inside if is_bra_ket else self._pair_bars(inside), closer))
        elif closer.text == "⟩" and self._pairs_left > 0:
            self._pairs_left -= 1
            bar = next((n for n in reversed(range(len(row))) if _is_bar(row[n])), None)
            if bar is not None:
                row[bar:] = [_pair(row[bar], row[bar + 1 :], closer)]  # a ket
        else:
            row.append(closer)

    def _abandon(self, rows: list[list[Term]]) -> None:
        """A bracket that never closes is a bra, the brace of a list of cases, or a slip."""
        row = rows.pop()
        bar = next((n for n, term in enumerate(row) if _is_bar(term)), None) if row[0].text == "⟨" else None
        rows[-1] += row if bar is None else [_pair(row[0], row[1:bar], row[bar]), *row[bar + 1 :]]

    def _pair_bars(self, terms: list[Term]) -> Row:
        """A bar after an operand closes an open one; else it opens only if the bars to come leave it a partner."""
        if not any(map(_is_bar, terms)):
            return terms
        terms = _join_double_bars(terms)
        to_come = {shape: sum(_is_bar(term) and _BARS[term.text] == shape for term in terms) for shape in "|‖"}
        rows: list[list[Term]] = [[]]
        for term in terms:
            if not _is_bar(term):
                rows[-1].append(term)
                continue
            shape = _BARS[term.text]
            to_come[shape] -= 1
            is_open = len(rows) > 1 and _BARS[rows[-1][0].text] == shape
            last = rows[-1][-1] if rows[-1] else None
            if is_open and last and (last.is_operand or last.text in ("⋅", ".") or not to_come[shape]):
                opener, *inside = rows.pop()
                rows[-1].append(_pair(opener, inside, term))
            elif self._pairs_left > 0 and not term.below and (to_come[shape] % 2 or (is_open and to_come[shape])):
                self._pairs_left -= 1
                rows.append([term])
            else:
                rows[-1].append(term)
        return [term for row in rows for term in row]


def _is_bar(term: Term) -> bool:
    return term.kind == "sign" and term.text in _BARS


def _pair(opener: Term, inside: Row, closer: Term) -> Term:
    return Term("pair", opener.text, opener.leaves + closer.leaves, [inside], closer.text, closer.below, closer.above)


def _join_double_bars(terms: list[Term]) -> list[Term]:
    """Authors type a norm as ||x||, but the middle of |a||b| and the ends of ||a| − |b|| are single bars."""
    runs = [(is_bars, list(run)) for is_bars, run in groupby(terms, lambda t: _is_bar(t) and _BARS[t.text] == "|")]
    lengths = [len(run) for is_bars, run in runs if is_bars]
    joined: list[Term] = []
    open_bar = ""
    seen = 0
    for is_bars, run in runs:
        seen += is_bars
        closes_singly = not open_bar and lengths[seen : seen + 1] == [1]
        if is_bars and len(run) % 2 == 0 and open_bar != "|" and not closes_singly:
            for first, second in zip(run[::2], run[1::2], strict=True):
                joined.append(Term("sign", "‖", first.leaves + second.leaves, below=second.below, above=second.above))
                open_bar = "" if open_bar else "‖"
        else:
            joined += run
            if is_bars and (len(run) % 2 or closes_singly):
                open_bar = "" if open_bar == "|" and len(run) % 2 else "|"
    return joined
