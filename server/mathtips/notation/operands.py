"""Say a sign with what it acts on: "rate of change of pressure with time"."""

import re
from collections.abc import Callable

from mathtips.article.formulas.terms import Row, Term
from mathtips.definitions import english
from mathtips.definitions.definition import Definitions
from mathtips.notation.forms import derivative_of, is_call
from mathtips.notation.page import meaning_of
from mathtips.notation.places import Place
from mathtips.notation.vocabulary import POINTING, WORDS, head_words

_SURE = 0.8
_LONGEST_MEANING = 4  # words
_EMPTY = english.GENERIC_NOUNS | english.QUALIFIERS | POINTING | WORDS["empty"]
_SLOT = re.compile(r"\{(\w+)\}")
_WORDS_ONLY = re.compile(r"[^\W\d_][\w'’–-]+(?: (?:a|[^\W\d_][\w'’–-]+))*")
_COUNT = re.compile(r"(?:total )?number of (?:the )?(.+)")
_COLLECTION = re.compile(r"(?:\w+ )?(?:set|collection|list|family) of (?:all )?(?:the )?(.+)")
_INDEX = re.compile(r"index (?:of|over|for) (?:the |an? )?(.+)")


class Operands:
    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        self.slots: dict[str, Callable[[Place], str | None]] = {
            "subject": lambda place: self._whole(place.row[: place.position]),
            "object": lambda place: self._whole(place.later),
            "left": self._left,
            "right": self._right,
            "quantity": lambda place: _if_quantity(self._right(place)),
            "field": lambda place: self._right(place.moved(1)) if place.right else None,
            "inside": lambda place: self._whole(place.inside),
            "members": lambda place: self._members(place.inside[0]) if len(place.inside) == 1 else None,
            "collection": lambda place: self._members(place.later[0]) if len(place.later) == 1 else None,
            "under": lambda place: self._whole(place.term.below),
            "base": lambda place: self._name(place.outer.term) if place.outer else None,
            "argument": self._argument,
            "top": self._top,
            "bottom": lambda place: (
                self._whole(rows[1][1:], may_be_power=True) if (rows := derivative_of(place)) else None
            ),
            "variable": self._variable,
            "range": self._range,
        }

    def say(self, template: str, place: Place) -> str | None:
        """The template with its slots filled, if each has a sure meaning and no two are the same."""
        meanings: dict[str, str] = {}
        for slot in _SLOT.findall(template):
            if not (meaning := self.slots[slot](place)) or meaning in meanings.values():
                return None
            meanings[slot] = meaning
        return template.format_map(meanings)

    def _meaning(self, term: Term | None) -> str:
        """Empty unless it is sure. What q̇ borrows from q is not."""
        found = meaning_of(term, self._definitions)
        if not term or not term.identifier or not found or found.score < _SURE:
            return ""
        symbol = term.identifier.symbol
        return "" if found.borrowed and (symbol.accents_but_arrow or symbol.primes) else found.text

    def _name(self, term: Term | None) -> str | None:
        return _short_name(text) if (text := self._meaning(term)) else None

    def _things(self, pattern: re.Pattern[str], term: Term) -> str | None:
        """The "nodes" of "number of nodes", "set of nodes" or "index of the node"."""
        match = pattern.fullmatch(self._meaning(term))
        if not match or not (name := _short_name(match[1])):
            return None
        if pattern is _INDEX:
            return english.plural(name) if english.noun_phrase(name).core == name else None
        return name if english.in_singular(name) != name else None

    def _members(self, term: Term) -> str | None:
        return self._things(_COLLECTION, term)

    def _whole(self, row: Row, may_be_power: bool = False) -> str | None:
        """The meaning of a row that is one symbol, with or without arguments."""
        if len(row) == 1 or (len(row) == 2 and _are_arguments(row[1])):
            return self._name(row[0]) if may_be_power or not _is_raised(row[0]) else None
        return None

    def _left(self, place: Place) -> str | None:
        return self._whole(_factor(place.earlier[::-1])[::-1])

    def _right(self, place: Place) -> str | None:
        return self._whole(_factor(place.later))

    def _argument(self, place: Place) -> str | None:
        return self._whole(place.moved(1).inside) if is_call(place) else self._right(place)

    def _top(self, place: Place) -> str | None:
        if not (rows := derivative_of(place)):
            return None
        if len(rows[0]) == 1 and place.outer:  # d/dt stands before its operand
            return self._argument(place.outer)
        return self._whole(rows[0][1:])

    def _variable(self, place: Place) -> str | None:
        after_d = [
            place.later[n + 1] for n, term in enumerate(place.later[:-1]) if (term.kind, term.text) == ("word", "d")
        ]
        is_one = len({term.identifier for term in after_d}) == 1
        return _if_quantity(self._name(after_d[0])) if is_one else None

    def _range(self, place: Place) -> str | None:
        """From the upper limit, the set, or the index itself."""
        below, above = place.term.below, place.term.above
        texts = [term.text for term in below]
        if texts[1:] == ["=", "1"] and len(above) == 1 and (counted := self._things(_COUNT, above[0])):
            return f"the {counted}" if above[0].below else f"the {above[0].text} {counted}"
        if len(below) == 3 and texts[1] == "∈":
            return f"the {members}" if (members := self._members(below[2])) else None
        if (len(below) == 1 or texts[1:2] == ["="]) and (indexed := self._things(_INDEX, below[0])):
            return f"the {indexed}"
        if len(below) == 1 and (name := self._name(below[0])) and english.noun_phrase(name).core == name:
            return f"all {english.plural(name)}"
        return None


def _short_name(meaning: str) -> str | None:
    """A meaning in a few words, unless it tells only the letter's part, as "independent variable" does."""
    phrase, words = english.noun_phrase(meaning), head_words(meaning)
    if words[0] in POINTING or words[-1] in WORDS["empty"] or (_EMPTY.issuperset(words) and not _COUNT.match(meaning)):
        return None
    rest = meaning.removeprefix(phrase.core)
    if rest.startswith(" of ") and len(meaning.split()) <= _LONGEST_MEANING and _WORDS_ONLY.fullmatch(meaning):
        return meaning
    needs_rest = rest.startswith(" to ") or (
        rest and words == (phrase.head,) and phrase.head in english.RELATIONAL_NOUNS
    )
    is_plain = _WORDS_ONLY.fullmatch(phrase.core) and english.FUNCTION_WORDS.isdisjoint(phrase.core.split())
    return phrase.core if is_plain and not needs_rest and len(words) <= _LONGEST_MEANING else None


def _if_quantity(name: str | None) -> str | None:
    return name if name and head_words(name)[-1] in english.QUANTITIES else None


def _factor(terms: Row) -> Row:
    """The terms up to the first sign, or none if that sign takes them for its own, as in ∇p and p/q."""
    end = next((n for n, term in enumerate(terms) if not term.is_operand), len(terms))
    return () if end < len(terms) and terms[end].text in ("/", "∇", "∂") else terms[:end]


def _are_arguments(term: Term) -> bool:
    return term.text == "(" and not term.above and all(each.is_operand or each.text in ",;" for each in term.parts[0])


def _is_raised(term: Term) -> bool:
    return any(each.kind == "number" for each in term.above)
