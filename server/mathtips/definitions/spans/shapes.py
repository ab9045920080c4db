"""What a formula's own shape says of its symbols: n ∈ ℕ, f : X → Y, the n that ends x₁ … xₙ.

Each rule reads one row, or the whole formula, and gives symbols with the name of a wording and that wording.
"""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from mathtips.article import Formula, Role, Sentence, Symbol
from mathtips.definitions import english
from mathtips.definitions.english import noun_phrase
from mathtips.definitions.span import RULE_SCORE, DefiningSpan
from mathtips.definitions.spans.index import SpanIndex
from mathtips.definitions.spans.rows import Atom, Row, lone_symbol, rows_of

DECLARATIONS = frozenset({"number", "member", "named_member", "subset", "mapping", "domain", "codomain"})
"""The shapes by which an article says what a symbol is. The others are conventions."""

_ELLIPSES = frozenset({"…", "⋯", "...", "."})
_BIG_OPERATORS = frozenset("∑∏⋃⋂")
_ARROWS = frozenset("→⟶")
_MAX_SPELLING = 10
_MEASURING_NOUNS = english.QUANTITIES | english.RELATIONAL_NOUNS
_BY_ROLE = {
    Role.SUMMATION_INDEX: "summation_index",
    Role.PRODUCT_INDEX: "product_index",
    Role.INTEGRATION_VARIABLE: "integration_variable",
    Role.INTEGRATED_OUT: "integration_variable",
    Role.INTEGRATION_LOWER_LIMIT: "integration_lower_limit",
    Role.INTEGRATION_UPPER_LIMIT: "integration_upper_limit",
}


class Finding(NamedTuple):
    symbol: Symbol | None
    shape: str
    wording: str


class Surroundings(NamedTuple):
    """The formula, its sentence's words, and what the article's words have settled."""

    formula: Formula
    words: str
    meaning_of: Callable[[Symbol], str | None]

    def noun_for(self, symbol: Symbol | None) -> str | None:
        """What one of the xᵢ is, if it is a thing to count: an "observation", but no "mass"."""
        meaning = symbol and (self.meaning_of(symbol) or self.meaning_of(symbol._replace(subscript="i")))
        if not meaning or (phrase := noun_phrase(meaning)).head in _MEASURING_NOUNS:
            return None
        return " ".join([word for word in english.content_words(phrase.core) if word.isalpha() and len(word) > 3][-2:])


def shape_spans(sentence: Sentence, said: SpanIndex) -> Iterator[DefiningSpan]:
    words = " ".join(english.singular(token.text.lower()) for token in sentence.tokens if not token.formula)
    for at, token in enumerate(sentence.tokens):
        if (formula := token.formula) and len(formula.identifiers) + formula.is_statement > 1:
            around = Surroundings(formula, f" {words} ", lambda symbol: said.sure_wording(symbol, sentence))
            found = dict.fromkeys(find_shapes(around))
            limits = {each.symbol for each in found if each.shape in ("count", "terms")}
            for symbol, shape, wording in found:
                # The n that ends x₁ … xₙ is a subscript, but no index.
                if symbol and not (symbol in limits and shape in ("index", "plain_index")):
                    yield DefiningSpan(symbol, sentence, (at,), at, RULE_SCORE, finder=shape, wording=wording)


def find_shapes(around: Surroundings) -> Iterator[Finding]:
    yield from _roles(around)
    yield from _tuple(around)
    for row in rows_of(around.formula):
        yield from _polynomial(row)
        for at, atom in enumerate(row):
            if rule := _RULE_FOR_SIGN.get(atom.text):
                yield from rule(row, at, around)
            elif atom.symbol and atom.above and _number_set(atom):
                yield from _dimensions(atom.above)


def _found(symbol: Symbol | None, shape: str, *parts: object) -> Finding:
    return Finding(symbol, shape, english.say(shape, *parts))


def _roles(around: Surroundings) -> Iterator[Finding]:
    identifiers = around.formula.identifiers
    for each in identifiers:
        yield from (_found(each.symbol, _BY_ROLE[role]) for role in _BY_ROLE if role in each.roles)
        if each.roles and each.roles <= {Role.SUBSCRIPT, Role.UPPER_INDEX}:
            yield _found(each.symbol, "plain_index")
        if each.roles == {Role.SUPERSCRIPT}:
            yield _found(each.symbol, "exponent")
        if not each.roles.isdisjoint((Role.SUBSCRIPT, Role.UPPER_INDEX)):
            name = each.symbol.letter
            carriers = (o.symbol for o in identifiers if name in (o.symbol.subscript, o.symbol.superscript.strip("()")))
            if noun := next(filter(None, map(around.noun_for, carriers)), None):
                yield _found(each.symbol, "index", noun)


def _tuple(around: Surroundings) -> Iterator[Finding]:
    """The V and E of "a graph G = (V, E)"."""
    for name, components in english.TUPLES.items():
        if f" {name} " in around.words:
            row = rows_of(around.formula)[-1]
            inside = row[2:] if row[1:2] and row[1].text == "=" else row
            members = [atom.symbol for atom in inside[1::2]]
            marks = "".join(atom.text for atom in inside[::2])
            if marks == f"({',' * (len(members) - 1)})" and 1 < len(members) <= len(components):
                yield from (Finding(symbol, "tuple", text) for symbol, text in zip(members, components, strict=False))


def _polynomial(row: Row) -> Iterator[Finding]:
    """ax² + bx + c: one variable in several terms, raised in at least one."""
    terms = [(a.symbol, x) for a, x in pairwise(row) if a.symbol and x.symbol and not a.above and a.symbol != x.symbol]
    variable = next((x.symbol for _, x in terms if x.above and not x.below), None)
    coefficients = [a for a, x in terms if x.symbol == variable]
    if len(set(coefficients)) < 2 or not any(atom.text == "+" for atom in row):
        return
    ends = [*(at for at, atom in enumerate(row) if atom.text == "=" and at > 1), len(row)]
    constants = [row[end - 1].symbol for end in ends if row[end - 2].text == "+" and row[end - 1].symbol != variable]
    yield from (_found(symbol, "coefficient") for symbol in (*coefficients, *constants))
    yield _found(variable, "variable")
    yield from (_found(lone_symbol(x.above), "degree") for _, x in terms if x.symbol == variable)


def _membership(row: Row, at: int, around: Surroundings) -> Iterator[Finding]:
    if not (at + 1 < len(row) and (collection := row[at + 1]).symbol) or _texts(row[at + 2 : at + 3]) in ("×", "("):
        return
    if number := _number_set(collection):
        yield Finding(collection.symbol, "number_set", english.plural(number))
    if collection.above and number and _texts(collection.above) not in ("+", "*", "∗"):
        shape = "matrix" if "×" in _texts(collection.above) else "vector"
        wording = english.say(shape)
    elif number:
        shape, wording = "number", number
    elif member := _member_of(around.meaning_of(collection.symbol)):
        shape, wording = "named_member", member
    else:
        shape, wording = "member", english.say("member", collection.symbol)
    return (yield from (Finding(symbol, shape, wording) for symbol in _listed_before(row, at)))


def _member_of(collection: str | None) -> str | None:
    """A member of the "set of states", or of the "state space", is a "state"."""
    phrase = noun_phrase(collection or "")
    if collection and phrase.head in english.SPACES and len(words := collection.split()) == 2:
        return (
            words[0]
            if words[0] not in english.QUALIFIERS and not words[0].endswith(english.ADJECTIVE_ENDINGS)
            else None
        )
    return collection and english.one_of(collection)


def _subset(row: Row, at: int, _: Surroundings) -> Iterator[Finding]:
    for whole in row[at + 1 : at + 2]:
        if whole.symbol and not whole.above:
            yield from (_found(symbol, "subset", whole.symbol) for symbol in _listed_before(row, at))


def _mapping(row: Row, at: int, around: Surroundings) -> Iterator[Finding]:
    arrow = next((place for place, atom in enumerate(row) if atom.text in _ARROWS), None)
    if at != 1 or arrow is None or not (function := row[0].symbol):
        return
    spellings = [side.strip() for side in around.formula.text.partition(":")[2].replace("⟶", "→").split("→")]
    if len(spellings) == 2 and all(0 < len(side) <= _MAX_SPELLING for side in spellings):
        yield _found(function, "mapping", *spellings)
    for shape, side in (("domain", row[2:arrow]), ("codomain", row[arrow + 1 :])):
        if lone_symbol(side) and not _number_set(side[0]):
            yield _found(side[0].symbol, shape, function)


def _matrix_size(row: Row, _: int, around: Surroundings) -> Iterator[Finding]:
    return _dimensions(row) if " matrix " in around.words and len(around.formula.identifiers) <= 2 else iter(())


def _dimensions(size: Row) -> Iterator[Finding]:
    """The n of ℝⁿ, and the m and n of m × n."""
    if len(size) == 1:
        yield _found(size[0].symbol, "dimension")
    elif len(size) == 3 and size[1].text == "×":
        rows, columns = size[0].symbol, size[2].symbol
        yield from (
            [_found(rows, "square_size")] if rows == columns else [_found(rows, "rows"), _found(columns, "columns")]
        )


def _sequence(row: Row, at: int, around: Surroundings) -> Iterator[Finding]:
    """The n that ends x₁, …, xₙ, and the i and n of i = 1, …, n."""
    last = next((atom for atom in row[at + 1 : at + 5] if atom.symbol), None)
    if last and last.below and any(atom.text == last.text for atom in row[:at]):
        yield _count(lone_symbol(last.below), around.noun_for(last.symbol))
    elif last and not last.below and row[0].symbol and _texts(row[1:2]) in ("=", "∈") and len(row) > 4:
        yield from _range(row[0].symbol, last.symbol, "plain_index", around)


def _big_operator(row: Row, at: int, around: Surroundings) -> Iterator[Finding]:
    if (below := row[at].below) and (index := below[0].symbol):
        yield from _range(
            index, lone_symbol(row[at].above), "summation_index" if row[at].text == "∑" else "plain_index", around
        )


def _range(index: Symbol, limit: Symbol | None, shape: str, around: Surroundings) -> Iterator[Finding]:
    """An index and its limit speak of the same things: the "index of the sample", the "number of samples"."""
    counted = ((limit and around.meaning_of(limit)) or "").partition(english.say("count", ""))[2]
    indexed = (around.meaning_of(index) or "").partition(english.say("index", ""))[2]
    carriers = (each.symbol for each in around.formula.identifiers if each.symbol.subscript == index.letter)
    noun = noun_phrase(counted or indexed).core or next(filter(None, map(around.noun_for, carriers)), None)
    yield _found(index, shape)
    yield _count(limit, noun)
    if noun:
        yield _found(index, "index", english.in_singular(noun))


def _count(limit: Symbol | None, noun: str | None) -> Finding:
    return _found(limit, "count", english.plural(noun)) if noun else _found(limit, "terms")


def _value(row: Row, at: int, _: Surroundings) -> Iterator[Finding]:
    """The x of P(X = x)."""
    if 1 < at < len(row) - 1 and (variable := row[at - 1].symbol) and (value := row[at + 1].symbol):
        is_lower_case = variable.letter != value.letter == variable.letter.lower()
        if is_lower_case and row[at - 2].text in "([{,|∣":
            yield _found(value, "value", variable)


def _argument(row: Row, at: int, around: Surroundings) -> Iterator[Finding]:
    functions = [each.symbol for each in around.formula.identifiers if Role.FUNCTION in each.roles]
    if at and _texts(row[at + 2 : at + 3]) == ")" and row[at - 1].symbol in functions and not row[at + 1].above:
        yield _found(row[at + 1].symbol, "argument", row[at - 1].symbol)


def _modulus(row: Row, at: int, _: Surroundings) -> Iterator[Finding]:
    return (_found(atom.symbol, "modulus") for atom in row[at + 1 : at + 2])


def _listed_before(row: Row, at: int) -> Iterator[Symbol]:
    """The x and y of x, y ∈ S, but no symbol that only ends an expression."""
    while at > 0 and (symbol := row[at - 1].symbol):
        before = row[at - 2] if at > 1 else None
        if before and (before.symbol or before.text in ("+", "−", "⋅", "/", "×", "=")):
            return
        yield symbol
        at = at - 2 if before and before.text == "," else 0


def _number_set(atom: Atom) -> str | None:
    is_styled = atom.symbol and not atom.symbol.style.isdisjoint(("double-struck", "bold"))
    return english.NUMBER_SETS.get(unicodedata.normalize("NFKC", atom.text)) if is_styled else None


def _texts(row: Row) -> str:
    return "".join(atom.text for atom in row)


_RULE_FOR_SIGN: dict[str, Callable[[Row, int, Surroundings], Iterator[Finding]]] = {
    "∈": _membership,
    ":": _mapping,
    "×": _matrix_size,
    "(": _argument,
    "mod": _modulus,
    **dict.fromkeys("⊂⊆", _subset),
    **dict.fromkeys("=≤", _value),
    **dict.fromkeys(_ELLIPSES, _sequence),
    **dict.fromkeys(_BIG_OPERATORS, _big_operator),
}
