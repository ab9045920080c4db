"""Write the tables of units, constants and quantities, so that a server need load neither Pint nor SciPy for them."""

import json
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unicodedata import normalize

import pint
from scipy.constants import physical_constants

from mathtips.notation.vocabulary import DATA

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SIGNIFICANT_DIGITS = 10
_LONGEST_SYMBOL = 4


def build_measures() -> dict[str, Any]:
    wanted = tomllib.loads((DATA / "quantities.toml").read_text("utf-8"))
    registry: Any = pint.UnitRegistry()
    registry.formatter.default_sort_func = None  # keeps N·m from becoming m·N
    names, symbols = zip(*_spellings(registry, wanted["units"]), strict=True)
    joined = set(wanted["units"]["joined"].split())
    return {
        "unit_names": sorted({word for spellings in names for word in spellings}),
        "unit_symbols": sorted({normalize("NFKC", symbol) for spellings in symbols for symbol in spellings} | joined),
        "constants": [
            {"letters": letters, "names": called, "value": _constant(registry, key)}
            for key, (letters, *called) in wanted["constants"].items()
        ],
        "misfits": wanted["misfits"],
        "quantities": {
            name: _unit(registry.Unit(unit))
            for unit, listed in wanted["quantities"].items()
            for name in listed.split(", ")
        },
    }


def _spellings(registry: Any, units: dict[str, str]) -> Iterator[tuple[set[str], set[str]]]:
    """Each unit's names and symbols, with each prefix that it takes."""
    aliases = defaultdict(set)
    for spelling in list(registry):
        aliases[registry.get_name(spelling)].add(spelling)
    for name in (*units["prefixed"].split(), *units["plain"].split()):
        spellings = aliases[registry.get_name(name)] | {registry.get_symbol(name)}
        names = {each.replace("_", " ").lower() for each in spellings if len(each) > _LONGEST_SYMBOL or each == name}
        symbols = {each for each in spellings if len(each) <= _LONGEST_SYMBOL and "_" not in each}
        yield names, symbols
        for prefix in units["prefixes"].split() if name in units["prefixed"].split() else ():
            mark = registry.get_symbol(f"{prefix}gram").removesuffix("g")
            yield {prefix + each for each in names}, {mark + each for each in symbols - names}


def _constant(registry: Any, key: str) -> str:
    value, unit, _ = physical_constants[key]
    digits, _, exponent = f"{value:.{_SIGNIFICANT_DIGITS}g}".partition("e")
    power = f"×10{str(int(exponent)).translate(_RAISED)}" if exponent else ""
    symbols = _symbols(registry.Unit(unit.replace("Hz^-1", "s")))  # Planck's constant is better known in J·s
    return f"{digits}{power} {symbols}".strip()


def _unit(unit: Any) -> str:
    """A unit with a name of its own is given by both: "pascal (Pa)"."""
    name = f"{unit:D}".replace("meter", "metre")
    return f"{name} ({_symbols(unit)})" if name.isalpha() else _symbols(unit)


def _symbols(unit: Any) -> str:
    """Pint writes W/m/K, where SI asks for W/(m·K), and 1/mol for mol⁻¹."""
    above, *below = f"{unit:~P}".split("/")
    if above == "1":
        return "·".join(f"{each[:-1]}⁻{each[-1]}" if each[-1] in "²³" else f"{each}⁻¹" for each in below)
    return f"{above}/({'·'.join(below)})" if len(below) > 1 else "/".join([above, *below])


if __name__ == "__main__":
    Path(str(DATA / "measures.json")).write_text(
        json.dumps(build_measures(), ensure_ascii=False, indent=0) + "\n", "utf-8"
    )
