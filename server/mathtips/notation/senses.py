"""Choose a sign's sense by the conditions of signs.toml."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from mathtips.article import Sentence
from mathtips.article.formulas.letters import unstyle
from mathtips.definitions.definition import Definitions
from mathtips.definitions.english import singular
from mathtips.notation.forms import FORMS, SPELLINGS, is_applied, is_call
from mathtips.notation.kinds import Kinds
from mathtips.notation.page import ParsedFormula
from mathtips.notation.places import Place
from mathtips.notation.topics import Topics
from mathtips.notation.vocabulary import SENSES, Condition, Sense

# Conditions that hold for most uses of a sign on a page, and so cannot outweigh what the article says of it.
_CIRCUMSTANTIAL = frozenset({"topic", "says", "text", "infix", "prefix", "pair", "applied", "call", "mark", "alone"})


class Choice(NamedTuple):
    sense: Sense
    is_firm: bool
    """The formula itself decided it, rather than the topic or the lack of anything better."""


def sign_name(place: Place) -> str | None:
    """The name under which signs.toml would list the term, unless it cannot be a sign."""
    term = place.term
    if term.kind in ("sign", "pair"):
        return term.text
    if term.kind == "symbol":
        return term.text if len(term.text) > 1 and is_applied(place) else None
    if term.kind in ("word", "label", "text"):
        is_label = place.slot in ("below", "above") and not is_applied(place) and len(term.text) > 1
        is_label |= term.kind == "label" and place.slot == "below" and not is_call(place)
        return None if is_label else term.text if term.text in SENSES else unstyle(term.text)
    return None


class Chooser:
    def __init__(self, formulas: Sequence[ParsedFormula], definitions: Definitions, topics: Topics) -> None:
        self._formulas, self._definitions = formulas, definitions
        self._topics = topics
        self._words: dict[Sentence, frozenset[str]] = {}

    def choose(self, sign: str, place: Place, parsed: ParsedFormula) -> Choice | None:
        for sense in SENSES.get(sign, ()):
            for conditions in sense.when:
                if all(self._holds(each, place, parsed) != each.is_negated for each in conditions):
                    return Choice(sense, any(_is_structural(condition) for condition in conditions))
        return None

    @cached_property
    def _kinds(self) -> Kinds:
        return Kinds(self._formulas, self._definitions)

    def _holds(self, condition: Condition, place: Place, parsed: ParsedFormula) -> bool:
        subject, relation, values, _ = condition
        if not relation:
            return FORMS[subject](place)
        if subject == "topic":
            return any(self._topics.covers(topic, parsed.sentence.section) for topic in values)
        if subject == "both":
            return all(values & OPERANDS[side](self._kinds, place) for side in ("left", "right"))
        found: Collection[str]
        if subject == "says":
            found = self._words_of(parsed.sentence)
        elif subject == "with":
            found = parsed.signs
        elif subject == "next":
            found = ["number"] if parsed.precedes_number else []
        elif subject == "with-symbol":
            found = [identifier.symbol.letter for identifier in parsed.formula.identifiers]
        else:
            found = SPELLINGS[subject](place) if relation == "=" else OPERANDS[subject](self._kinds, place)
        return not values.isdisjoint(found)

    def _words_of(self, sentence: Sentence) -> frozenset[str]:
        if sentence not in self._words:
            self._words[sentence] = frozenset(singular(token.text.lower()) for token in sentence.tokens)
        return self._words[sentence]


def _is_structural(condition: Condition) -> bool:
    return not condition.is_negated and condition.subject not in _CIRCUMSTANTIAL


def _left(kinds: Kinds, place: Place) -> frozenset[str]:
    return kinds.of(place.moved(-1) if place.left else None)


def _right(kinds: Kinds, place: Place) -> frozenset[str]:
    is_differential = place.right is not None and place.right.text == "d" and len(place.later) > 1
    return kinds.of(place.moved(1 + is_differential) if place.right else None)


OPERANDS: dict[str, Callable[[Kinds, Place], frozenset[str]]] = {
    "left": _left,
    "right": _right,
    "either": lambda kinds, place: _left(kinds, place) | _right(kinds, place),
    "inside": lambda kinds, place: kinds.within(place.inside),
    "every": lambda kinds, place: kinds.throughout(place.inside),
    "base": lambda kinds, place: kinds.of(place.outer if place.outer and place.outer.term.text else None),
}
