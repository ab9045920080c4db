"""What x tells about xᵢ, x̂, x′ and Δx, and how to say so. Never the other way round: t is not t_r's "rise time"."""

import re
from functools import lru_cache
from typing import NamedTuple

from mathtips.article import Symbol
from mathtips.definitions import english
from mathtips.definitions.english import noun_phrase

_INDEX = re.compile(r"(?=\w)(?:[ijklmnNαβγμνρσλℓ\d,+\-−]+|[tT\d+\-−]+|[abcd]{2,4})")
_AXES = re.compile(r"[xyzrθφϕ]{1,2}")
_DERIVATIVE_SUBSCRIPT = re.compile(r"[xyzt]{1,4}")
_STEP = re.compile(r"\(?\w([+\-−])1\)?")
_TELLING_QUANTITIES = english.QUANTITIES - english.GENERIC_NOUNS
_BAR = "\u0304"
_SHORTEST_WORD = 5  # shorter subscripts are mostly abbreviations


class Derivation(NamedTuple):
    """One way in which a symbol may derive from a relative."""

    kind: str
    wording: str = "{}"
    cues: frozenset[str] = frozenset()
    """The article must have one of these words, if there are any."""

    def say(self, meaning: str) -> str:
        """A label makes another thing of the same sort: if v is the "relative speed", v_e is only some "speed"."""
        phrase = noun_phrase(meaning)
        if self.kind == "part":
            return english.one_of(meaning) or meaning
        if self.kind == "labelled":
            return phrase.head if phrase.gist in _TELLING_QUANTITIES else meaning
        if self.wording.endswith(" {}") and meaning.startswith(self.wording.removesuffix("{}")):
            return meaning  # no "initial initial speed"
        is_suffix = self.wording.startswith("{} ")
        return self.wording.format(phrase.core if is_suffix else meaning)


SAME = Derivation("same")


@lru_cache(maxsize=4_000)
def family_of(symbol: Symbol) -> str:
    return symbol.letter[-1] if _is_increment(symbol) else symbol.letter


@lru_cache(maxsize=20_000)
def derivations(symbol: Symbol, relative: Symbol) -> list[Derivation]:
    """The ways in which `symbol` may derive from `relative`, another of its family."""
    if symbol == relative:
        return [SAME]
    if (symbol.style ^ relative.style) - {"bold", "italic"} or (_is_increment(relative) and not _is_increment(symbol)):
        return []
    by_scripts = _by_scripts(symbol, relative)
    if symbol.letter != relative.letter:
        is_plain = by_scripts and _decoration(symbol) == _decoration(relative) and not _is_increment(relative)
        return [Derivation("increment", english.WORDINGS["increment"])] if is_plain else []
    if _decoration(symbol) == _BAR and not (symbol.subscript or _decoration(relative)) and is_index(relative.subscript):
        return [Derivation("mean of all", english.WORDINGS["mean"])]
    if not by_scripts or _decoration(symbol) == _decoration(relative):
        return by_scripts
    readings = [] if _decoration(relative) else english.DECORATIONS.get(_decoration(symbol), [])
    return [Derivation(each["wording"], each["wording"], frozenset(each.get("cues", "").split())) for each in readings]


def is_index(script: str) -> bool:
    return bool(_INDEX.fullmatch(script))


def reindexed(meaning: str, relative: Symbol, symbol: Symbol) -> str:
    """If rᵢ is the "position of particle i", then rⱼ is that of particle j."""
    old, new = relative.subscript, symbol.subscript
    if old == new or not is_index(old) or not is_index(new):
        return meaning
    olds, news = old.replace(",", ""), new.replace(",", "")
    renamed = {old: new} if len(old) == 1 or len(olds) != len(news) else dict(zip(olds, news, strict=True))

    def rename(match: re.Match[str]) -> str:
        index = renamed[match["index"]]
        if not match["ordinal"]:
            return index
        return english.say("ordinal", index) + " " if index.isalpha() and len(index) == 1 else ""

    return re.sub(
        rf"(?<!\S)(?P<index>{'|'.join(map(re.escape, renamed))})(?:(?P<ordinal>[-^]?th )|(?!\S))", rename, meaning
    )


def _by_scripts(symbol: Symbol, relative: Symbol) -> list[Derivation]:
    below = _by_script(symbol.subscript, relative.subscript, _is_vector(relative) and not _is_vector(symbol))
    above = _by_script(_upper_script(symbol), _upper_script(relative), is_component=False)
    if not (below and above):
        return []
    if below == above == [SAME]:
        return [Derivation("bold" if _is_vector(symbol) else "unbold" if _is_vector(relative) else "respelt")]
    return below if above == [SAME] else [each._replace(kind=f"{each.kind} above") for each in above[:1]]


def _by_script(own: str, other: str, is_component: bool) -> list[Derivation]:
    if own == other:
        return [SAME]
    if not other:
        return _added_script(own, is_component)
    if not (own and is_index(other)):
        return []
    if not is_index(own):
        return [] if other.isdigit() else [Derivation("relabelled")]
    return [Derivation("numbered" if other.isdigit() else "instance" if own.isdigit() else "reindexed"), *_steps(own)]


def _added_script(script: str, is_component: bool) -> list[Derivation]:
    if adjective := english.SUBSCRIPTS.get(script.lower().rstrip(".")):
        return [Derivation("explained", f"{adjective} {{}}")]
    if len(script) >= _SHORTEST_WORD and script.isascii() and script.isalpha() and script.islower():
        return [Derivation("spelt out", f"{script} {{}}")]
    if script == "0":
        return [Derivation("zeroth"), Derivation("initial", english.WORDINGS["initial"])]
    found = [Derivation("indexed" if is_index(script) else "axis" if _AXES.fullmatch(script) else "labelled")]
    if is_index(script):
        found.append(Derivation("part"))
    if _AXES.fullmatch(script) or (is_component and is_index(script)):
        found.append(Derivation("component" if is_component else "axis component", english.WORDINGS["component"]))
    if _DERIVATIVE_SUBSCRIPT.fullmatch(script):
        wording = english.WORDINGS["time_derivative" if script == "t" else "partial_derivative"]
        found.append(Derivation("partial", wording, frozenset({"partial"})))
    return found + _steps(script)


def _steps(script: str) -> list[Derivation]:
    if not (step := _STEP.fullmatch(script)):
        return []
    kind = "next" if step[1] == "+" else "previous"
    return [Derivation(kind, english.WORDINGS[kind])]


def _decoration(symbol: Symbol) -> str:
    return symbol.accents_but_arrow + symbol.primes + "*" * (symbol.superscript == "*")


def _upper_script(symbol: Symbol) -> str:
    return symbol.superscript.strip("*()[]")


def _is_vector(symbol: Symbol) -> bool:
    return symbol.is_bold or symbol.accents != symbol.accents_but_arrow


def _is_increment(symbol: Symbol) -> bool:
    return len(symbol.letter) > 1 and symbol.letter[0] in "Δδ"
