"""Join the parts of this stage."""

from collections import defaultdict
from collections.abc import Sequence

from mathtips.article import Sentence
from mathtips.definitions.definition import Definitions
from mathtips.notation.expressions import Expressions, nameable_part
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


def explain_notation(tagged: TaggedArticle, definitions: Definitions) -> Explanation:
    article = tagged.article
    formulas = list(parse_formulas(article, SENSES))
    sign_namings, named = _read_prose(tagged, formulas) if article.is_english else ({}, [])
    definitions = {**definitions, **without_units(definitions)}
    expressions = Expressions(named, definitions)
    definitions = {**definitions, **expressions.settle_letters(formulas)}
    operands = Operands(definitions if article.is_english else {})
    topics = Topics(article, formulas)
    reader = SignReader(Chooser(formulas, definitions, topics), sign_namings, operands, definitions)
    shown = [parsed for parsed in formulas if parsed.formula.kind != "plain"]
    return Explanation(
        definitions,
        signs={parsed.formula: reader.signs_of(parsed) for parsed in shown},
        expressions={parsed.formula: expressions.within(parsed) for parsed in shown},
        measures=MeasureFinder(formulas, definitions, topics).find() if article.is_english else {},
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
