"""Join the parts of this stage."""

from collections import defaultdict
from collections.abc import Collection, Container, Sequence

from mathtips.article import Formula, Sentence
from mathtips.definitions.definition import Definitions
from mathtips.notation.expressions import Expressions, nameable_part, symbols_in
from mathtips.notation.measures import MeasureFinder, without_units
from mathtips.notation.model import Explanation
from mathtips.notation.namings import SignNaming, loose_signs, name_sign, shown_sign
from mathtips.notation.operands import Operands
from mathtips.notation.page import ParsedFormula, parse_formulas
from mathtips.notation.prose import Naming, find_naming, may_be_named
from mathtips.notation.senses import Chooser, sign_name
from mathtips.notation.signs import SignReader
from mathtips.notation.topics import Topics
from mathtips.notation.vocabulary import SENSES
from mathtips.tagging import TaggedArticle

_Spot = tuple[Sentence, int]


class Notation:
    """What an article's formulas and prose say of its notation, before the letters have their meanings."""

    def __init__(self, tagged: TaggedArticle) -> None:
        self._is_english = tagged.article.is_english
        self._formulas = list(parse_formulas(tagged.article, SENSES))
        self._sign_namings, self._named = _read_prose(tagged, self._formulas) if self._is_english else ({}, [])
        self._topics = Topics(tagged.article, self._formulas)

    def needed_for(self, formulas: Collection[Formula]) -> list[Formula]:
        """Those whose letters must have their meanings: these, and any that names a part which may recur in them."""
        present = {identifier.symbol for formula in formulas for identifier in formula.identifiers}
        named = (parsed for parsed, _ in self._named if not present.isdisjoint(symbols_in(nameable_part(parsed) or ())))
        return [*formulas, *(parsed.formula for parsed in named)]

    def explain(self, definitions: Definitions, only: Container[Formula] | None = None) -> Explanation:
        """With `only` there are no measures, as any mention on the page may give a symbol's unit or value."""
        definitions = {**definitions, **without_units(definitions)}
        expressions = Expressions(self._named, definitions)
        definitions = {**definitions, **expressions.settle_letters(self._formulas)}
        operands = Operands(definitions if self._is_english else {})
        chooser = Chooser(self._formulas, definitions, self._topics)
        reader = SignReader(chooser, self._sign_namings, operands, definitions)
        shown = [p for p in self._formulas if p.formula.kind != "plain" and (only is None or p.formula in only)]
        has_measures = self._is_english and only is None
        return Explanation(
            definitions,
            signs={parsed.formula: reader.signs_of(parsed) for parsed in shown},
            expressions={parsed.formula: expressions.within(parsed) for parsed in shown},
            measures=MeasureFinder(self._formulas, definitions, self._topics).find() if has_measures else {},
        )


def _read_prose(
    tagged: TaggedArticle, formulas: Sequence[ParsedFormula]
) -> tuple[dict[str, list[SignNaming]], list[tuple[ParsedFormula, Naming]]]:
    """The names that the article gives to signs, and the other names that it gives to formulas."""
    candidates = {(p.sentence, p.position): p for p in formulas if shown_sign(p) or nameable_part(p)}
    loose = {(phrase.sentence, phrase.start): sign for sign, phrase in loose_signs(tagged.article)}
    signs: dict[str, list[SignNaming]] = defaultdict(list)
    others = []
    for spot, naming in _namings(tagged, [*candidates, *loose]).items():
        parsed = candidates.get(spot)
        place = shown_sign(parsed) if parsed else None
        sign = sign_name(place) if place else loose.get(spot)
        if sign and (named := name_sign(sign, place, naming)):
            signs[sign].append(named)
        elif parsed:
            others.append((parsed, naming))
    return dict(signs), others


def _namings(tagged: TaggedArticle, spots: Sequence[_Spot]) -> dict[_Spot, Naming]:
    spots = [(sentence, position) for sentence, position in spots if may_be_named(sentence.tokens, position)]
    sentences = list(dict.fromkeys(sentence for sentence, _ in spots))
    tags = dict(zip(sentences, tagged.tags(sentences), strict=True))
    found = ((spot, find_naming(spot[0], tags[spot[0]], spot[1])) for spot in spots)
    return {spot: naming for spot, naming in found if naming}
