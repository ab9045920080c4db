"""The signs of one formula, each with its sense here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mathtips.definitions.definition import Definition, Definitions
from mathtips.notation.forms import derivative_of
from mathtips.notation.model import Leaves, Sign
from mathtips.notation.namings import SignNaming, naming_for
from mathtips.notation.operands import Operands
from mathtips.notation.page import ParsedFormula, meaning_of
from mathtips.notation.places import Place
from mathtips.notation.senses import Chooser, sign_name
from mathtips.notation.vocabulary import SENSES

# Nominal, since rules choose these meanings and no model weighs them.
_NAMED_SCORE = 0.95
_CONVENTION_SCORE = 0.9


@dataclass(frozen=True)
class SignReader:
    chooser: Chooser
    namings: Mapping[str, Sequence[SignNaming]]
    operands: Operands
    definitions: Definitions

    def signs_of(self, parsed: ParsedFormula) -> list[Sign]:
        """One entry for each sign in each sense, in order of first occurrence."""
        signs: dict[tuple[str, str, str | None], Sign] = {}
        for place in parsed.places:
            name = sign_name(place)
            is_known = name in SENSES or name in self.namings
            if name and is_known and (sign := self._read(name, place, parsed)):
                entry = signs.setdefault((sign.symbol, sign.definition.text, sign.operands), sign)
                if entry is not sign and sign.occurrences[0] != entry.occurrences[-1]:
                    entry.occurrences.extend(sign.occurrences)
        return [sign._replace(occurrences=list(dict.fromkeys(sign.occurrences))) for sign in signs.values()]

    def _read(self, name: str, place: Place, parsed: ParsedFormula) -> Sign | None:
        if meaning_of(place.term, self.definitions):  # the Re of Reynolds' number
            return None
        choice = self.chooser.choose(name, place, parsed)
        sense = choice.sense if choice else None
        if naming := naming_for(self.namings.get(name, ()), place, parsed, choice):
            sense = sense if sense and naming.sense and sense.name == naming.sense.name else naming.sense
            link = naming.phrase.tokens[-1].link or (sense.link if sense else None)
            definition = Definition(naming.text, _NAMED_SCORE, "article", link, naming.phrase)
        elif sense:
            definition = Definition(sense.name, _CONVENTION_SCORE, "convention", sense.link)
        else:
            return None
        operands = self.operands.say(sense.operands, place) if sense and sense.operands else None
        symbol = "−1" if name == "−" else name
        return Sign(symbol, place.term.closer, [_leaves(name, place)], definition, sense, operands)


def _leaves(name: str, place: Place) -> Leaves:
    """Both d's of a derivative are one sign, and so are the − and the 1 of an inverse."""
    if name in ("d", "∂") and (rows := derivative_of(place)):
        return tuple(leaf for row in rows for term in row if term.text == name for leaf in term.leaves)
    return tuple(leaf for term in place.row for leaf in term.leaves) if name == "−" else place.term.leaves
