"""The unit and the value of a symbol: as the article gives them, or else as CODATA and the SI do."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from mathtips.article import Identifier, Sentence, Symbol, Token, spell
from mathtips.definitions.definition import Definition, Definitions, Phrase
from mathtips.definitions.english import QUANTITIES, noun_phrase
from mathtips.notation.model import Measure, Measures
from mathtips.notation.page import ParsedFormula
from mathtips.notation.topics import Topics
from mathtips.notation.units import codata_value, is_unit_name, leading_unit, si_unit

_REACH = 24  # tokens after a meaning
_LONGEST_GAP = 50  # characters between a meaning and its unit
_OTHER_SYMBOL = "\x00"
_CONSTANTS_SUBSCRIPTS = frozenset({"", "0", "A", "B", "N", "P", "SB", "b", "e", "n", "o", "p", "u", "∞"})
_CONDITIONS = frozenset({"if", "for", "when", "at", "unless", "until", "from", "to", "e.g."})

_NUMBER = r"[−-]?\d{1,12}(?:[,  ]\d{3}){0,5}(?:\.\d{1,20}(?: \d{1,3}(?!\d)){0,5})?(?:\(\d{1,3}\)|…|\.\.\.)?"
_POWER = r"10(?:[⁻−]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})"
_AMOUNT = re.compile(rf"{_POWER}|{_NUMBER}(?: ?[×x·⋅] ?{_POWER})?")
_UNIT_CUE = re.compile(
    r"\b(?:in|with|has|having) (?:the )?(?:SI )?units?(?: of|:|,)? |\b(?:SI )?units?(?: is| are| of|:) (?:the )?"
    r"|\bin |(?P<bare>(?<= )[(\[])"
)
_VALUE_CUE = re.compile(
    r"(?:[,:(]|(?= ?[=≈])|(?= (?:is|equal|which|with|whose) )) ?(?:which |and )?(?:is |has )?"
    r"(?P<said>(?:(?:with |whose )?(?:an? |the )?value (?:of |is )?|equal to |equals |exactly |= ?"
    r"|set to |fixed (?:at|to) |taken (?:to be|as) )?"
    r"(?P<about>approximately |about |roughly |approx\. |[≈~] ?)?)(?=[−-]?\d)"
)
_END = re.compile(r" ?(?:$|[,;)\]]|\.(?!\d)|\(|(?:and|or|where|is)\b)")
_CIRCUMSTANCE = re.compile(r" (?:at|for|on|in) [^,;()\x00]{1,25}?(?=$|[,;)]|\.(?!\d))")
_BREAK = re.compile(r"\x00|;|\b(?:and|or|with|where|when|if|whose|per|times|by|respectively)\b")
_ASIDE = re.compile(r"[\d(]|\b(?:for|at|which|that)\b")
_MEASURED = re.compile(
    r" (?:is |are )?(?:usually |often )?(?:measured |expressed |given )?in | (?:has|have) | [(\[]in "
)
_UNITLESS = re.compile(r" ?(?:\(|, (?:which is )?| is )(dimensionless|unitless)(?:[,;.)]| and |$)")
_DIMENSIONS = re.compile(r"(?:[MLT][⁻¹²³]*[ ⋅·/]?)+")
_STATED = re.compile(r"[=≈≃≡] ?")


class MeasureFinder:
    def __init__(self, formulas: Sequence[ParsedFormula], definitions: Definitions, topics: Topics) -> None:
        self._topics = topics
        self._meanings = [
            (identifier, found[0], parsed)
            for parsed in formulas
            for identifier in parsed.formula.identifiers
            if (found := definitions.get(identifier))
        ]
        self._units: dict[tuple[Symbol, str], str] = {}
        self._values: dict[tuple[Symbol, str, int | None], str | None] = {}
        self._found: dict[tuple[Symbol, str, bool, int], Measures] = {}

    def find(self) -> dict[Identifier, Measures]:
        for symbol, text, phrase in dict.fromkeys((i.symbol, d.text, d.phrase) for i, d, _ in self._meanings):
            if phrase and "=" not in text:
                self._read_meaning(symbol, text, phrase)
        for identifier, definition, parsed in self._meanings:
            if [subject.symbol for subject in parsed.formula.subjects] == [identifier.symbol]:
                self._read_mention(identifier.symbol, definition.text, parsed)
                self._read_equation(identifier.symbol, definition, parsed)
        found = ((each, self._measures(each.symbol, meaning, parsed)) for each, meaning, parsed in self._meanings)
        return {identifier: measures for identifier, measures in found if measures.unit or measures.value}

    def _read_meaning(self, symbol: Symbol, meaning: str, phrase: Phrase) -> None:
        tokens = phrase.sentence.tokens
        tail = _tail(tokens, phrase.end, symbol)
        cells = _cells(tokens, phrase.end) if phrase.sentence.kind == "row" else ()
        unit = stated_unit(tail) or next((cell for cell in cells if leading_unit(cell) == cell), None)
        # One letter in brackets after "the emitter" or "the strength of selection" is a symbol, not a unit.
        if unit and (len(unit) > 1 or (unit != symbol.letter and noun_phrase(meaning).head in QUANTITIES)):
            self._units.setdefault((symbol, meaning), unit)
        # A meaning may be shared with a relative, but no value is.
        if (value := stated_value(tail)) and _has_symbol(phrase.sentence, symbol):
            self._note_value(symbol, meaning, phrase.sentence.section, value)

    def _read_mention(self, symbol: Symbol, meaning: str, parsed: ParsedFormula) -> None:
        """Where p is measured in pascals, though another sentence says what p is."""
        following = parsed.sentence.tokens[parsed.position + 1 : parsed.position + 5]
        if parsed.formula.is_symbol and any(token.text in ("in", "unit", "units") for token in following):
            tail = _tail(parsed.sentence.tokens, parsed.position + 1, symbol)
            if _MEASURED.match(tail) and (unit := stated_unit(tail)):
                self._units.setdefault((symbol, meaning), unit)

    def _read_equation(self, symbol: Symbol, definition: Definition, parsed: ParsedFormula) -> None:
        """K = 1.2×10⁻⁴ J·m/mol, in the sentence that says what K is; anywhere, if it is a constant with a unit."""
        tokens, position = parsed.sentence.tokens, parsed.position
        is_defined_here = definition.phrase is not None and definition.phrase.sentence is parsed.sentence
        if parsed.sentence.kind == "caption" or not (is_defined_here or _is_constant(definition.text)):
            return
        if len(parsed.row) > 1 and parsed.row[1].text not in tuple("=≈≃≡"):
            return
        text = tokens[position].text + _tail(tokens, position + 1, symbol)
        last_sign = [*_STATED.finditer(text, 0, len(tokens[position].text) + 3)][-1:]
        value = _amount(text[last_sign[0].end() :], is_said=True) if last_sign else None
        has_unit = value is not None and not _AMOUNT.fullmatch(value)
        if value and (is_defined_here or has_unit):
            about = "≈ " if last_sign[0][0][0] in "≈≃" else ""
            before = {token.text.lower() for token in tokens[max(0, position - 4) : position]}
            is_case = not _CONDITIONS.isdisjoint(before) or ("with" in before and not has_unit)
            if not (is_case and _is_constant(definition.text)):
                self._note_value(symbol, definition.text, parsed.sentence.section, None if is_case else about + value)

    def _note_value(self, symbol: Symbol, meaning: str, section: int, value: str | None) -> None:
        """An example's value holds only in its section, and a symbol that takes several values there has none."""
        key = symbol, meaning, None if _is_constant(meaning) else section
        if self._values.setdefault(key, value) != value and key[2] is not None:
            self._values[key] = None

    def _measures(self, symbol: Symbol, meaning: Definition, parsed: ParsedFormula) -> Measures:
        is_its_own = meaning.source == "article" and not meaning.borrowed
        key = symbol, meaning.text, is_its_own, parsed.sentence.section
        if key not in self._found:
            self._found[key] = self._choose(*key)
        return self._found[key]

    def _choose(self, symbol: Symbol, meaning: str, is_its_own: bool, section: int) -> Measures:
        stated = self._units.get((symbol, meaning))
        unit = Measure(stated, "article") if stated else None
        if value := self._values.get((symbol, meaning, section)) or self._values.get((symbol, meaning, None)):
            return Measures(None if stated and stated in value else unit, Measure(value, "article"))
        # ε₂ and εᵢⱼ may be taken for ε₀, but they do not have its value.
        if (is_its_own or symbol.subscript in _CONSTANTS_SUBSCRIPTS) and (constant := codata_value(symbol, meaning)):
            return Measures(unit, Measure(constant, "codata"))
        if not unit and self._is_physical and (standard := si_unit(symbol, meaning)):
            unit = Measure(standard, "si")
        return Measures(unit)

    @cached_property
    def _is_physical(self) -> bool:
        """The "energy" of a neural network and the "temperature" of a search have no unit."""
        is_borrowed = any(self._topics.covers(topic, 0) for topic in ("learning", "optimisation"))
        return self._topics.covers("physical", 0) and not is_borrowed


def without_units(definitions: Definitions) -> Definitions:
    """New meanings for the symbols whose meaning took in its unit: "pressure" for "pressure in pascals"."""
    trimmed = {}
    for identifier, found in definitions.items():
        if found and (phrase := found[0].phrase) and " in " in found[0].text:
            text, _, unit = found[0].text.rpartition(" in ")
            if stated_unit(f" in {unit}") == unit and phrase.text.endswith(f" in {unit}"):
                end = phrase.start + max(n for n, token in enumerate(phrase.tokens) if token.text == "in")
                trimmed[identifier] = [found[0]._replace(text=text, phrase=phrase._replace(end=end)), *found[1:]]
    return trimmed


def stated_unit(tail: str) -> str | None:
    """In the words after a meaning: "in pascals", "(SI unit: m/s)", "[kg]"."""
    if unitless := _UNITLESS.match(tail):
        return unitless[1]
    for cue in _UNIT_CUE.finditer(tail):
        if cue.start() > _LONGEST_GAP or _BREAK.search(tail, 0, cue.start()):
            break
        if cue["bare"] and "," in tail[: cue.start()].rstrip(", "):
            break  # "the emitter, base (B) and collector"
        rest = tail[cue.end() :]
        unit = leading_unit(rest)
        after = rest[len(unit) :]
        if not unit or not _END.match(after) or "respectively" in after:
            continue
        if after.startswith(" and ") and leading_unit(after.removeprefix(" and ")):
            break  # "in kg and m/s" is said of two symbols
        if cue[0] == "[" and _DIMENSIONS.fullmatch(unit):
            break  # [L/T] is a length over a time, not litres per tesla
        is_enclosed = after[:1] in (")", "]") or cue[0] != "in "
        if (after[:1] in (")", "]") if cue["bare"] else len(unit) > 1 or is_enclosed) and not _is_ordinal(unit):
            return unit.replace(" /", "/").replace(" ⋅", "⋅")
    return None


def stated_value(tail: str) -> str | None:
    """In the words after a meaning: "(9.81 m/s²)", ", approximately 1.4", "equal to 5 V"."""
    for cue in _VALUE_CUE.finditer(tail):
        if cue.start() > _LONGEST_GAP or _BREAK.search(tail, 0, cue.start()) or _ASIDE.search(tail, 0, cue.start()):
            break
        if value := _amount(tail[cue.end() :], is_said=bool(cue["said"])):
            return f"≈ {value}" if cue["about"] else value
    return None


def _amount(text: str, is_said: bool) -> str | None:
    """A number with its unit. A bare one may be a year, an equation's number or a case, so it must have decimals."""
    if not (number := _AMOUNT.match(text)):
        return None
    rest = text[number.end() :]
    unit = leading_unit(rest)
    if not unit and not re.search(r"\.\d|10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]" if is_said else r"\.\d{4}", number[0]):
        return None
    circumstance = _CIRCUMSTANCE.match(rest, len(unit))
    if not circumstance and not _END.match(rest, len(unit)):
        return None
    return number[0].replace(" × ", "×") + unit.replace("⋅", "·") + (circumstance[0] if circumstance else "")


def _is_ordinal(unit: str) -> bool:
    """ "In second" and "in degree" go on to something else; a unit is spoken of in the plural."""
    return is_unit_name(unit) and unit in ("second", "degree", "day", "year", "cycle", "cycles", "bit", "bar", "minute")


def _has_symbol(sentence: Sentence, symbol: Symbol) -> bool:
    return any(each.symbol == symbol for formula in sentence.formulas for each in formula.identifiers)


def _is_constant(meaning: str) -> bool:
    return noun_phrase(meaning).head == "constant" or "speed of light" in meaning


def _tail(tokens: Sequence[Token], start: int, symbol: Symbol) -> str:
    """The rest of the line, without the symbol itself, and with a mark for each other one."""
    text = ""
    for token in tokens[start : start + _REACH]:
        if token.starts_line:
            break
        symbols = {identifier.symbol for identifier in token.formula.identifiers} if token.formula else set()
        is_bare_letter = token.formula is not None and token.formula.kind == "plain" and leading_unit(token.text)
        if symbols != {symbol} or not token.formula or not token.formula.is_symbol or is_bare_letter:
            text += " " * token.space_before + (_OTHER_SYMBOL if symbols and not is_bare_letter else token.text)
    return text


def _cells(tokens: Sequence[Token], start: int) -> Iterator[str]:
    """The cells of a table's row that follow the meaning's and are headed as units, if the row has one subject."""
    own = tokens[start - 1].cell
    if sum(token.formula is not None and token.cell == own for token in tokens) <= 1:
        for cell, group in groupby(tokens[start:], lambda token: token.cell):
            if cell and cell != own and "unit" in cell.heading.lower():
                yield spell(group)
