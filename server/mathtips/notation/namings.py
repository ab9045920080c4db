"""The signs to which the article gives a name of its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mathtips.article import Article
from mathtips.article.formulas.terms import Row, Term, all_terms
from mathtips.definitions.definition import Phrase
from mathtips.definitions.english import content_words
from mathtips.notation.forms import is_call
from mathtips.notation.page import ParsedFormula
from mathtips.notation.places import Place, spelling
from mathtips.notation.prose import Naming
from mathtips.notation.senses import Choice, sign_name
from mathtips.notation.vocabulary import POINTING, SENSES, VAGUE, WORDS, Sense, head_words

_PUNCTUATION = frozenset({",", ";", ".", "…", "⋯"})
_PLAIN_SIGNS = frozenset("+−=<>/(") | _PUNCTUATION
_MAX_TERMS = 9


class SignNaming(NamedTuple):
    text: str
    phrase: Phrase
    sense: Sense | None
    """The sense of signs.toml that the phrase is a name for."""
    shape: str
    scripts: str


def shown_sign(parsed: ParsedFormula) -> Place | None:
    """The one sign that a formula such as ∇, ‖⋅‖, Aᵀ, a ⊙ b or pa(v) is there to show."""
    if len(parsed.places) > _MAX_TERMS:
        return None
    signs = [place for place in parsed.places if _is_shown(place)]
    if len(signs) != 1 or any(term.text in ("+", "−", "=", "/") for term in all_terms(parsed.row)):
        return None
    return signs[0]


def _is_shown(place: Place) -> bool:
    term, sign = place.term, sign_name(place)
    if sign is None or sign in _PLAIN_SIGNS or place.slot == "below" or term.kind in ("symbol", "text"):
        return False
    if sign == "⋅" and place.outer:
        return False
    if place.slot == "above" and place.outer and not place.outer.term.is_operand:
        return False
    return term.kind not in ("word", "label") or sign in SENSES or (len(sign) > 1 and is_call(place))


def loose_signs(article: Article) -> Iterator[tuple[str, Phrase]]:
    """Signs that are typed straight into the prose."""
    for sentence in article.sentences:
        for position, token in enumerate(sentence.tokens):
            if token.text in _LOOSE and not token.formula:
                yield _LOOSE[token.text], Phrase(sentence, position, position + 1)


_LOOSE = {sign: sign for sign in SENSES if len(sign) == 1 and not sign.isascii() and sign not in "−…°"}
_LOOSE |= {"·": "⋅", "*": "∗", "~": "∼"}


def name_sign(sign: str, place: Place | None, naming: Naming) -> SignNaming | None:
    """Whether the name is the sign's: "|A| is the determinant" names the bars, but "|v| is the speed" does not."""
    words = head_words(naming.name.text)
    sense, known_as = _sense_named(sign, words)
    extra = [word for word in words if word not in known_as and word not in VAGUE and word not in POINTING]
    if not sense and not extra:
        return None
    if place is None or not any(_is_operand_of(term, place) for term in _operands(place)):
        is_plain = naming.wording == "denotes" or words[-1] in WORDS["operations"]
        fits = bool(sense) or (is_plain and _is_open(sign)) or (naming.wording == "is" and sign not in SENSES)
    elif sense:
        # The "pressure gradient" ∇p is one gradient among others, whereas the "Euclidean norm" ‖x‖ tells which norm.
        fits = WORDS["varieties"].issuperset(extra) and (naming.wording != "beside" or len(known_as) > 1)
    else:
        is_plain = naming.wording == "denotes" or (naming.wording == "is" and sign not in SENSES)
        fits = is_plain and _is_open(sign) and _names_operand(naming, place)
    if not fits:
        return None
    phrase = _telling_phrase(naming, words, known_as)
    text = sense.name if sense and not extra and len(known_as) == 1 else phrase.text  # "the factorial function"
    return SignNaming(text, phrase, sense, _shape(place), _scripts(place))


def naming_for(
    namings: Sequence[SignNaming], place: Place, parsed: ParsedFormula, choice: Choice | None
) -> SignNaming | None:
    """The nearest naming of this use of the sign. ∇ may be named "gradient", but ∇⋅ is still a divergence."""
    fitting = [
        naming
        for naming in namings
        if _shape(place).startswith(naming.shape)
        and (naming.scripts == _scripts(place) or not naming.scripts)
        and (choice is None or _agrees(naming, choice, place))
    ]
    here = parsed.sentence.index
    return min(fitting, key=lambda naming: abs(naming.phrase.sentence.index - here), default=None)


def _agrees(naming: SignNaming, choice: Choice, place: Place) -> bool:
    if naming.sense and naming.sense.name == choice.sense.name:
        return True
    is_same_use = bool(naming.scripts) and naming.scripts == _scripts(place)
    return is_same_use or not (choice.is_firm or (naming.sense and naming.sense.name == "del operator"))


def _sense_named(sign: str, words: Sequence[str]) -> tuple[Sense | None, Sequence[str]]:
    """The sense with the longest name that is among these words, and that name."""
    names = [(sense, content_words(name)) for sense in SENSES.get(sign, ()) for name in (sense.name, *sense.aliases)]
    matches = [(sense, name) for sense, name in names if set(name) <= set(words)]
    return max(matches, key=lambda match: len(match[1])) if matches else (None, ())


def _is_open(sign: str) -> bool:
    """Authors give their own senses to any sign but those that have only ever had one."""
    senses = SENSES.get(sign, ())
    return not (len(senses) == 1 and senses[0].when == ((),) and sign not in "⊓⋈∓")


def _operands(place: Place) -> Row:
    top = place
    while top.outer:
        top = top.outer
    scripts = set(all_terms([*place.term.below, *place.term.above]))
    return [term for term in all_terms(top.row) if term not in scripts]


def _is_operand_of(term: Term, place: Place) -> bool:
    return term is not place.term and term.kind in ("symbol", "word", "text")


def _names_operand(naming: Naming, place: Place) -> bool:
    """As "the set of parents of v" does for pa(v)."""
    symbols = {term.identifier.symbol for term in _operands(place) if term.identifier}
    following = naming.name.sentence.tokens[naming.name.end : naming.name.end + 6]
    if not following or following[0].text not in ("of", "between"):
        return False
    return any(each.symbol in symbols for token in following if token.formula for each in token.formula.identifiers)


def _telling_phrase(naming: Naming, words: Sequence[str], known_as: Sequence[str]) -> Phrase:
    """The name without a leading "usual", and with its complement if it says little alone: "set of parents"."""
    only_points = len(words) > 2 and words[0] in POINTING and words[0] not in known_as
    name = naming.name._replace(start=naming.name.start + only_points)
    if words[-1] not in ("set", "number", "group", "class"):
        return name
    tokens = name.sentence.tokens
    end = name.end + 2
    is_complete = end <= len(tokens) and tokens[name.end].text == "of" and tokens[end - 1].text.endswith("s")
    return name._replace(end=end) if is_complete and not tokens[end - 1].formula else name


def _shape(place: Place | None) -> str:
    """Nothing for a sign shown by itself, which then stands for every use."""
    if place is None or (place.outer is None and len(place.row) == 1 and place.term.kind != "pair"):
        return ""
    if place.term.kind == "pair":
        # What is said of the bars of |A| need not hold for those of |x|.
        letters = [term.identifier.symbol.letter for term in place.inside if term.identifier]
        case = "" if not letters or place.term.text not in "|∣[" else "A" if letters[0].isupper() else "x"
        return f"{place.term.closer}{sum(term.text == ',' for term in place.inside)}{bool(place.caller)}{case}"
    return "mark" if place.slot == "above" and len(place.row) == 1 else "line"


def _scripts(place: Place | None) -> str:
    if place is None:
        return ""
    return spelling(place.term.below) + (
        "^" + spelling(place.term.above) if place.term.above and place.term.kind != "pair" else ""
    )
