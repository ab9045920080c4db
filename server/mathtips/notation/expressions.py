"""The parts of formulas that the article names, such as P(H|E) and mv²/2, wherever they recur."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from mathtips.article import Identifier, Sentence, Symbol
from mathtips.article.formulas.notation import RELATIONS, Node
from mathtips.article.formulas.notation import row as as_row
from mathtips.article.formulas.terms import Row, Term, all_terms
from mathtips.definitions.definition import Definition, Definitions
from mathtips.definitions.english import QUANTITIES, singular
from mathtips.notation.forms import BIG_OPERATORS
from mathtips.notation.model import Expression
from mathtips.notation.page import ParsedFormula, meaning_of
from mathtips.notation.prose import Naming
from mathtips.notation.vocabulary import POINTING, STATEMENTS, VAGUE, WORDS, head_words

_SCORE = 0.9  # nominal
_MAX_TERMS = 30
_MAX_LETTERS_IN_RUN = 4
_SIDES = RELATIONS | set(",;≝≕←⇐↔⊥⊢⊨≺≻≲≳⇌≍")
_ADDITIONS = frozenset("+−±∓")
_SAME = str.maketrans("∣∥[]", "|‖()")
_BAYESIAN = frozenset({"prior", "posterior", "likelihood"})
_PROBABILITIES = frozenset({"P", "p", "Pr"})


class _Named(NamedTuple):
    parsed: ParsedFormula
    row: Row
    definition: Definition


def nameable_part(parsed: ParsedFormula) -> Row | None:
    """What a name beside the formula would be the name of: all of it, or the left side of its equation."""
    row = parsed.row
    end = next((n for n, term in enumerate(row) if term.kind == "sign" and term.text in _SIDES), len(row))
    if end == 0 or (end < len(row) and row[end].text not in ("=", ":=", "≡", "≝")):
        return None
    part = row[:end]
    terms = list(all_terms(part))
    if len(terms) > _MAX_TERMS or not any(term.identifier for term in terms) or not part[-1].is_operand:
        return None
    if _spells_word(part):
        return None
    if len(part) == 1 and part[0].identifier:
        return part if [term.kind for term in part[0].above] == ["number"] else None  # s², but not xᵢ
    is_tuple = len(part) == 1 and part[0].text in ("(", "{") and any(term.text == "," for term in part[0].parts[0])
    return None if is_tuple or (len(part) == 2 and part[0].text in _ADDITIONS) else part


def _spells_word(row: Row) -> bool:
    """Prose between two dollar signs comes out as a product of letters, and a label such as S1 as another."""
    runs = groupby(row, lambda term: term.text.isalpha() and len(term.text) == 1 and not term.below and not term.above)
    is_label = [term.kind for term in row] == ["symbol", "number"]
    is_long = any(is_bare and len(list(run)) > _MAX_LETTERS_IN_RUN for is_bare, run in runs)
    return is_label or (is_long and row[-1].kind != "pair")


class Expressions:
    def __init__(self, namings: Iterable[tuple[ParsedFormula, Naming]], definitions: Definitions) -> None:
        self._definitions = definitions
        self._named: dict[str, list[_Named]] = defaultdict(list)
        calls: dict[Symbol, list[_Named]] = defaultdict(list)
        for parsed, naming in namings:
            if (row := nameable_part(parsed)) and _is_telling(naming, row, parsed.row):
                link = naming.name.tokens[-1].link
                named = _Named(parsed, row, Definition(naming.whole.text, _SCORE, "article", link, naming.whole))
                if function := _function_of(row):
                    calls[function.symbol].append(named)
                else:
                    self._named[_key(row)].append(named)
        self._own_meanings: dict[Symbol, tuple[Definition, set[str]]] = {}
        for symbol, named_calls in calls.items():
            self._add_calls(symbol, named_calls)
        self._symbols = {frozenset(symbols_in(found[0].row)) for found in self._named.values()}

    def _add_calls(self, symbol: Symbol, calls: list[_Named]) -> None:
        """The phrase "wave function ψ(x)" names ψ. A name is the call's own if the arguments make it what it is."""
        names = {_key(named.row): " ".join(head_words(named.definition.text)) for named in calls}
        heads = {name.split()[-1] for name in names.values()}
        is_probability = symbol.letter in _PROBABILITIES and (
            any("|" in key for key in names) or not heads.isdisjoint(WORDS["probabilities"])
        )
        differ = len({named.definition.text.lower() for named in calls}) > 1 and len(names) > 1
        for named in calls:
            if is_probability or (differ and len(heads) == 1) or not _has_plain_arguments(named.row):
                self._named[_key(named.row)].append(named)
        taken = {" ".join(head_words(named.definition.text)) for named in calls}
        if is_probability and (differ or not _BAYESIAN.isdisjoint(" ".join(taken).split())):
            self._own_meanings[symbol] = _probability(heads), taken
        elif len(heads) == 1 and len(set(names.values())) > 1 and heads <= taken:  # entropy, and conditional entropy
            plainest = next(named for named in calls if set(head_words(named.definition.text)) == heads)
            self._own_meanings[symbol] = plainest.definition._replace(text=heads.pop()), taken

    def within(self, parsed: ParsedFormula) -> list[Expression]:
        present = {identifier.symbol for identifier in parsed.formula.identifiers}
        if not any(symbols <= present for symbols in self._symbols):
            return []
        found: dict[str, Expression] = {}
        rows = [parsed.row, *(row for place in parsed.places for row in place.term.rows)]
        for part in (part for row in rows for part in _parts(row)):
            if (key := _key(part)) in self._named and (named := self._naming_for(key, part, parsed)):
                if self._repeats_letter(part, named):
                    continue
                expression = found.setdefault(key, Expression(_written(named), [], named.definition))
                leaves = tuple(sorted(leaf for term in all_terms(part) for leaf in term.leaves))
                if leaves not in expression.occurrences:
                    expression.occurrences.append(leaves)
        return list(found.values())

    def settle_letters(self, formulas: Iterable[ParsedFormula]) -> Mapping[Identifier, Sequence[Definition]]:
        """New meanings for the letters that were given the name of one of their applications, or none."""
        settled = {}
        for parsed in formulas if self._own_meanings else ():
            for place in parsed.places:
                identifier = place.term.identifier
                if (
                    identifier
                    and identifier.symbol in self._own_meanings
                    and place.right
                    and place.right.kind == "pair"
                ):
                    own, taken = self._own_meanings[identifier.symbol]
                    shown = [" ".join(head_words(each.text)) for each in self._definitions.get(identifier, ())]
                    if not shown or any(name in taken or name.split()[-1] in WORDS["probabilities"] for name in shown):
                        settled[identifier] = (own,)
        return settled

    def _naming_for(self, key: str, part: Row, parsed: ParsedFormula) -> _Named | None:
        """The nearest naming whose letters mean what they mean here."""
        here = parsed.sentence
        nearest = min(self._named[key], key=lambda named: _remoteness(named, here))
        if nearest.parsed.sentence.section == here.section:
            return nearest
        there, ours = self._meanings(nearest.row), self._meanings(part)
        shared = there.keys() & ours.keys() - self._own_meanings.keys()
        return None if any(there[symbol].isdisjoint(ours[symbol]) for symbol in shared) else nearest

    def _repeats_letter(self, part: Row, named: _Named) -> bool:
        """The p of a page's only p(x|z) may have the same name, which a card would then give twice."""
        function = _function_of(part)
        meaning = (
            meaning_of(part[0], self._definitions) if function and function.symbol not in self._own_meanings else None
        )
        return meaning is not None and meaning.text == named.definition.text

    def _meanings(self, row: Row) -> dict[Symbol, set[str]]:
        return {
            term.identifier.symbol: set(head_words(meaning.text))
            for term in all_terms(row)
            if term.identifier and (meaning := meaning_of(term, self._definitions))
        }


def _probability(heads: set[str]) -> Definition:
    """What P is, if its calls have names with these heads."""
    if "density" in heads:
        return Definition("probability density", _SCORE, "convention", "Probability density function")
    if "distribution" in heads and "probability" not in heads:
        return Definition("probability distribution", _SCORE, "convention", "Probability distribution")
    return Definition("probability", _SCORE, "convention", "Probability")


def _remoteness(named: _Named, here: Sentence) -> tuple[bool, bool, int]:
    """The same section first; then "transition density" before a plain "density"; then the nearest."""
    there = named.parsed.sentence
    return there.section != here.section, " " not in named.definition.text, abs(there.index - here.index)


def _written(named: _Named) -> Node:
    tree = named.parsed.formula.tree
    if len(named.row) == len(named.parsed.row):
        return tree
    relation = named.parsed.row[len(named.row)].leaves[0]
    return as_row(list(takewhile(lambda item: relation not in item.core.leaves, tree.items)))


def _is_telling(naming: Naming, part: Row, whole: Row) -> bool:
    """Whether the phrase says what the part is, as "the term", "the second factor" and "a polynomial" do not."""
    words = head_words(naming.name.text)
    if not naming.is_definite or words[-1] in STATEMENTS or words[0] in POINTING:
        return False
    # In "the parabola y = 2" and "∇u = 0, the stationary points", the name is the whole statement's.
    rest = whole[len(part) + 1 :]
    is_condition = bool(rest) and all(term.kind != "symbol" for term in all_terms(rest))
    if is_condition and (naming.wording == "beside" or rest[0].text == "0"):
        return False
    if naming.wording == "beside" and not _is_name_alone(naming, part):
        return False
    is_count = words[-1] in ("number", "set") and naming.whole != naming.name
    return is_count or not VAGUE.issuperset(words)


def _is_name_alone(naming: Naming, part: Row) -> bool:
    """With no verb to say so, "the energy mc²" names the part, but "the edge xy" and "the parabola x²" only sort it."""
    tokens = naming.name.tokens
    noun = tokens[-1].text.lower()
    is_term = any(token.link or token.emphasised or token.text[0].isupper() for token in tokens)
    if singular(noun) != noun and not is_term:  # "the model inputs, dS, dσ and dt"
        return False
    if singular(noun) in WORDS["probabilities"] or singular(noun) in QUANTITIES - WORDS["types"]:
        return True
    is_short = sum(term.kind == "symbol" for term in all_terms(part)) < 2
    return not is_short and (is_term or len(tokens) > 1)


def _function_of(row: Row) -> Identifier | None:
    return row[0].identifier if len(row) == 2 and row[1].kind == "pair" and row[1].text in "([" else None


def _has_plain_arguments(call: Row) -> bool:
    return not call[1].above and all(term.kind == "symbol" or term.text in ",;…⋯⋅" for term in call[1].parts[0])


def symbols_in(row: Row) -> Iterator[Symbol]:
    return (term.identifier.symbol for term in all_terms(row) if term.identifier)


def _parts(row: Row) -> Iterator[Row]:
    """The stretches of a row that are expressions: sides, summands, and runs of whole factors."""
    for side in _cut(row, _SIDES):
        summands = list(_cut(side, _ADDITIONS))
        if len(side) <= _MAX_TERMS and (len(summands) > 1 or side[0].text in _ADDITIONS):
            yield side
        for summand in summands:
            if len(summand) <= _MAX_TERMS:
                yield summand
            for start, term in enumerate(summand if len(summand) > 1 else ()):
                follower = summand[start + 1 : start + 2]
                is_call = bool(follower) and follower[0].text in ("(", "[") and term.kind in ("symbol", "word")
                if is_call or (follower and term.text in ("∇", "d")):
                    yield summand[start : start + 2]
                is_argument = term.text in ("(", "[") and start > 0 and summand[start - 1].kind in ("symbol", "word")
                is_differentiated = start > 0 and summand[start - 1].text in ("d", "∂")
                if not is_argument and not is_differentiated and (term.parts or term.above):
                    yield summand[start : start + 1]


def _cut(row: Row, signs: frozenset[str]) -> Iterator[Row]:
    start = 0
    for end in (*(n for n, term in enumerate(row) if term.kind == "sign" and term.text in signs), len(row)):
        if end > start:
            yield row[start:end]
        start = end + 1


def _key(row: Row) -> str:
    """One spelling for the ways to write a product: ½mv², mv²/2 and (1/2)mv² are the same."""
    if any(term.kind == "sign" and term.text not in "/⋅∂∇" for term in row) or row[0].text in BIG_OPERATORS:
        return " ".join(map(_term_key, row))
    above: list[str] = []
    below: list[str] = []
    side = above
    for term in row:
        is_plain = not term.above and not term.below
        if term.kind == "sign" and term.text in "/⋅":
            side = below if term.text == "/" else side
        elif is_plain and (fraction := _as_fraction(term)) and side is above:
            above += _factors(fraction[0])
            below += _factors(fraction[1])
        else:
            side.append(_term_key(term))
    top = " ".join(factor for factor in above if factor != "1")
    return f"{top} / {' '.join(below)}" if below else top


def _as_fraction(term: Term) -> Sequence[Row] | None:
    if term.kind == "fraction":
        return term.parts
    inside = term.parts[0] if term.text == "(" and term.parts else ()
    return (
        (inside[:1], inside[2:])
        if [each.kind for each in inside] == ["number", "sign", "number"] and inside[1].text == "/"
        else None
    )


def _factors(row: Row) -> list[str]:
    keys = [_term_key(term) for term in row if term.text != "⋅"]
    return [f"({' '.join(keys)})"] if any(term.text in _ADDITIONS for term in row) else keys


def _term_key(term: Term) -> str:
    key = term.text.translate(_SAME)
    if term.parts:
        key += ";".join(" ".join(map(_term_key, part)) for part in term.parts) + (term.closer.translate(_SAME) or ";")
    for mark, script in (("_", term.below), ("^", term.above)):
        key += f"{mark}{{{' '.join(map(_term_key, script))}}}" if script else ""
    return key
