"""Say a sign with what it acts on: "rate of change of pressure with time"."""

import re
from collections.abc import Callable

from mathtips.article.formulas.terms import Row, Term
from mathtips.definitions.definition import Definitions
from mathtips.notation.forms import derivative_of, is_call
from mathtips.notation.page import meaning_of
from mathtips.notation.places import Place
from mathtips.notation.vocabulary import WORDS, head_words

_SURE = 0.7
_LONGEST_MEANING = 4  # words
_SLOT = re.compile(r"\{(\w+)\}")
_COUNT = re.compile(r"(?:total )?number of (?:the )?(.+)")
_COLLECTION = re.compile(r"(?:\w+ )?(?:set|collection|list|family) of (?:all )?(?:the )?(.+)")
_INDEX = re.compile(r"index (?:of|over|for) (?:the |an? )?(.+)|(.+) index")


class Operands:
    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        self.slots: dict[str, Callable[[Place], str | None]] = {
            "left": self._left,
            "right": self._right,
            "field": lambda place: self._right(place.moved(1)) if place.right else None,
            "inside": lambda place: self._whole(place.inside),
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

    def _meaning(self, term: Term | None) -> str | None:
        found = meaning_of(term, self._definitions)
        return found.text if found and found.score >= _SURE else None

    def _name(self, term: Term | None) -> str | None:
        """A meaning that is short and says something."""
        text = self._meaning(term)
        if not text:
            return None
        words = head_words(text)
        if len(text.split()) > _LONGEST_MEANING:
            text = " ".join(text.split()[: len(words)])
        is_empty = len(text.split()) == 1 and words[0] in WORDS["empty"]
        return None if is_empty or len(words) > _LONGEST_MEANING or words[-1] == "index" else text

    def _whole(self, row: Row, may_be_power: bool = False) -> str | None:
        """The meaning of a row that is one symbol, with or without arguments."""
        if len(row) == 1 or (len(row) == 2 and _are_arguments(row[1])):
            return self._name(row[0]) if may_be_power or not _is_raised(row[0]) else None
        return None

    def _left(self, place: Place) -> str | None:
        return self._whole(_until_sign(place.earlier[::-1])[::-1])

    def _right(self, place: Place) -> str | None:
        return self._whole(_until_sign(place.later))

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
        return self._name(after_d[0]) if len({term.identifier for term in after_d}) == 1 else None

    def _range(self, place: Place) -> str | None:
        """From the upper limit, the set, or the index itself."""
        below, above = place.term.below, place.term.above
        texts = [term.text for term in below]
        starts_at_one = texts[1:] == ["=", "1"]
        if starts_at_one and len(above) == 1 and (count := _COUNT.fullmatch(self._meaning(above[0]) or "")):
            return f"the {above[0].text} {count[1]}" if not above[0].below else f"the {count[1]}"
        if len(below) == 3 and texts[1] == "∈":
            if members := _COLLECTION.fullmatch(self._meaning(below[2]) or ""):
                return f"the {members[1]}"
            return f"the {name}" if (name := self._name(below[2])) else None
        if len(below) == 1 or texts[1:2] == ["="]:
            if index := _INDEX.fullmatch(self._meaning(below[0]) or ""):
                indexed = index[1] or index[2]
                return None if head_words(indexed)[-1] in WORDS["empty"] else f"each {indexed}"
            return f"each {name}" if len(below) == 1 and (name := self._name(below[0])) else None
        return None


def _until_sign(terms: Row) -> Row:
    return terms[: next((n for n, term in enumerate(terms) if not term.is_operand), None)]


def _are_arguments(term: Term) -> bool:
    return term.text == "(" and not term.above and all(each.is_operand or each.text in ",;" for each in term.parts[0])


def _is_raised(term: Term) -> bool:
    return any(each.kind == "number" for each in term.above)
