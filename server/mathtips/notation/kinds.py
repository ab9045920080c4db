"""What kind of thing an operand is: by its shape, by its meaning, and by what the article's formulas do with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mathtips.article import Symbol
from mathtips.article.formulas.terms import Row, Term
from mathtips.definitions.definition import Definitions
from mathtips.notation.forms import COMMAS, is_call
from mathtips.notation.page import ParsedFormula, meaning_of
from mathtips.notation.places import Place, spelling, split
from mathtips.notation.vocabulary import KINDS, SENSES, head_words

SHAPES = frozenset(
    "none number unit name brackets call capital lower bold blackboard structure sequence entry type interval".split()  # noqa: SIM905
)
"""The kinds that no word of cues.toml gives."""

_SET_OPERATIONS = frozenset("⊂⊆⊃⊇∪∩∖")
_DISTRIBUTION_LETTERS = frozenset({"N", "U", "χ"})
_KINDS_OF_HEAD = {word: {kind for kind in KINDS if word in KINDS[kind]} for words in KINDS.values() for word in words}


class Kinds:
    def __init__(self, formulas: Iterable[ParsedFormula], definitions: Definitions) -> None:
        self._definitions = definitions
        self._by_use: dict[Symbol, set[str]] = defaultdict(set)
        self._known: dict[Term, frozenset[str]] = {}
        for parsed in formulas:
            for place in parsed.places:
                for term, kind in _uses(place) if place.term.kind != "symbol" else ():
                    if term and term.identifier:
                        self._by_use[term.identifier.symbol].add(kind)

    def of(self, place: Place | None) -> frozenset[str]:
        """The kinds of an operand. Those of a call are its function's."""
        if place is None:
            return frozenset({"none"})
        if place.caller:
            place = place.moved(-1)
        kinds = self._of_term(place.term)
        if place.term.kind in ("symbol", "word", "text") and is_call(place):
            is_distribution = spelling([place.term]) in _DISTRIBUTION_LETTERS
            return kinds | ({"call", "distribution"} if is_distribution else {"call"})
        return kinds

    def within(self, row: Row) -> frozenset[str]:
        """The kinds of a row's operands, leaving out their arguments."""
        return frozenset().union(*self._of_each(row))

    def throughout(self, row: Row) -> frozenset[str]:
        """The kinds that all of a row's operands share."""
        return frozenset.intersection(*self._of_each(row) or [frozenset()])

    def _of_each(self, row: Row) -> list[frozenset[str]]:
        places = (Place(row, position) for position in range(len(row)))
        return [self.of(place) for place in places if place.term.is_operand or _is_gradient(place)]

    def _of_term(self, term: Term) -> frozenset[str]:
        if term not in self._known:
            self._known[term] = frozenset(self._find(term))
        return self._known[term]

    def _find(self, term: Term) -> Iterator[str]:
        if term.identifier:
            yield from self._of_symbol(term, term.identifier.symbol)
        elif term.kind == "number" or term.text == "∞":
            yield "number"
        elif term.kind in ("word", "text"):
            yield "name" if term.text[0].isupper() else "unit" if term.upright and term.text not in SENSES else "word"
            if any(sense.name.endswith("distribution") for sense in SENSES.get(term.text, ())):
                yield "distribution"
        elif term.text == "∇":
            yield "vector"
        elif term.text in ("{", "∅"):
            yield "set"
        elif term.kind == "table":
            yield "matrix"
        elif term.kind == "fraction":
            yield from self.within(term.parts[0]) & {"vector"}
        elif term.text == "[" and term.parts and len(split(term.parts[0], COMMAS)) == 2:
            yield from ("brackets", "interval")
        elif term.text in ("(", "[", ""):
            inside = self.within(term.parts[0]) if term.parts else frozenset()
            yield from ("brackets", *(inside & {"vector", "matrix", "set", "bold", "proposition", "function"}))
            if term.parts and _adds_number(term.parts[0]) and not inside & {"vector", "matrix", "bold"}:
                yield "scalar"
            if term.below:
                yield "entry"
        elif term.kind == "pair" and term.closer != "⟩":
            yield "scalar"

    def _of_symbol(self, term: Term, symbol: Symbol) -> Iterator[str]:
        is_capital, style = symbol.letter[-1].isupper(), symbol.style
        yield "capital" if is_capital else "lower"
        if is_capital and (term.upright or len(symbol.letter) > 1):
            yield "name"
        if is_capital or not symbol.letter.isascii():
            yield "type"
        if (is_capital and not term.below) or "fraktur" in style:
            yield "structure"
        if symbol.subscript in ("n", "k", "j", "N"):
            yield "sequence"
        if len(symbol.subscript.replace(",", "")) == 2 and set(symbol.subscript) <= set("ijklmn,"):
            yield "entry"
        meaning = meaning_of(term, self._definitions)
        by_meaning = _KINDS_OF_HEAD.get(head_words(meaning.text)[-1], set()) if meaning else set()
        by_use = self._by_use.get(symbol, set())
        if not is_capital and not symbol.is_bold:  # "the space x" is likelier a slip of the ranker's than a set
            by_meaning, by_use = by_meaning - {"set", "matrix", "graph", "group"}, by_use - {"matrix", "set"}
        yield from by_meaning | by_use
        if "double-struck" in style and symbol.letter not in "EP":
            yield from ("blackboard", "set", "structure")
        elif "script" in style and is_capital and not by_meaning and symbol.letter not in "LON":
            yield "set"
        elif symbol.is_bold or "\u20d7" in symbol.accents:
            yield "bold"
            if not (by_meaning | by_use) & {"matrix", "set"}:
                yield "vector"


def _is_gradient(place: Place) -> bool:
    return place.term.text == "∇" and not place.term.above and not (place.right and place.right.text == "⋅")


def _adds_number(row: Row) -> bool:
    """As 1 − q does, which a matrix could not."""
    summands = split(row, frozenset("+−"))
    return len(summands) > 1 and any([term.kind for term in summand] == ["number"] for summand in summands)


def _uses(place: Place) -> Iterator[tuple[Term | None, str]]:
    """What a sign shows its operands to be."""
    sign, right = place.term.text, place.right
    if sign in _SET_OPERATIONS:
        yield from ((place.left_operand, "set"), (right, "set"))
    elif sign in ("∈", "∉"):
        yield right, "set"
        if right and any(term.text == "×" for term in right.above):
            yield place.left, "matrix"
    elif sign in ("det", "tr", "Tr", "rank") and right:
        argument = right.parts[0] if right.kind == "pair" else [right]
        if len(argument) == 1:
            yield argument[0], "matrix"
