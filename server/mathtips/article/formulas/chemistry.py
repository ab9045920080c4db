"""Chemical formulas. CO₂ is one symbol, and the H of H⁺ has nothing to do with any other H."""

import re
from collections.abc import Sequence
from itertools import groupby

from mathtips.article import vocabulary
from mathtips.article.formulas.notation import Node
from mathtips.article.formulas.writing import write_script

SPECIES = "species"
"""The tag of a node that holds the items of one molecule or ion."""

_ELEMENT = re.compile(r"[A-Z][a-z]?|.")
_COUNT = re.compile(r"\d{0,3}")
_CHARGE = re.compile(r"\d?[+−-]{0,3}")
_GASES = ("H₂", "N₂", "O₂", "O₃", "Cl₂", "Br₂")
_STATES = ("s", "l", "g", "aq")
_REACTIONS = frozenset("→⟶⇌⇄↽⇀")


def join_species(items: Sequence[Node]) -> Sequence[Node]:
    """If the row is chemistry, each species as one node, and without its lone atoms and states such as (aq)."""
    if not any(_is_elements(item.core) for item in items):
        return items
    runs = [
        (is_run and _is_elements(run[0].core), run)
        for is_run, group in groupby(items, _may_be_in_species)
        if (run := list(group))
    ]
    followers = ["".join(item.spelling() for item in run[:3]) for _, run in runs[1:]] + [""]
    reacts = any(item.core.text in _REACTIONS for item in items) and not any(_is_variable(item) for item in items)
    if not any(
        is_run and _is_surely_species(run, after, reacts) for (is_run, run), after in zip(runs, followers, strict=True)
    ):
        return items
    joined: list[Node] = []
    for is_run, run in runs:
        if is_run:
            joined.append(Node(SPECIES, children=run) if len(name_of(run)) > 1 else Node("mtext", run[0].core.text))
        else:
            has_state = len(run) > 2 and run[0].text == "(" and run[1].text in _STATES and run[2].text == ")"
            joined += run[3:] if joined and has_state else run
    return joined


def name_of(species: Sequence[Node]) -> str:
    return "".join(
        item.core.text.strip() + "".join(write_script(place, script.spelling()) for place, script in item.scripts())
        for item in species
    )


def as_text(tree: Node) -> None:
    """Today's `<chem>` sets its elements as identifiers. Make them the text that they were before."""
    for token in tree.tokens():
        if token.tag == "mi" and token.upright and token.text.isascii() and token.text[0].isupper():
            token.tag = "mtext"


def _is_elements(core: Node) -> bool:
    if not (core.upright or core.tag == "mtext") or not core.text[:1].isupper():
        return False
    return vocabulary.ELEMENTS.issuperset(_ELEMENT.findall(core.text.strip()))


def _may_be_in_species(item: Node) -> bool:
    is_bare_script = item.core is not item and not item.core.spelling()
    patterns = {"sub": _COUNT, "sup": _CHARGE}
    return (is_bare_script or _is_elements(item.core)) and all(
        place in patterns and patterns[place].fullmatch(script.spelling()) for place, script in item.scripts()
    )


def _is_variable(item: Node) -> bool:
    return item.core.is_letters and not _is_elements(item.core) and item.core.text not in _STATES


def _is_surely_species(run: list[Node], follower: str, reacts: bool) -> bool:
    name = name_of(run)
    elements = [element for item in run for element in _ELEMENT.findall(item.core.text.strip())]
    if follower.startswith("("):  # H₂(X) is a homology group, and SO(3) a group of rotations
        return follower.strip("()") in _STATES
    has_count = any(digit in name for digit in "₂₃₄₅₆₇₈")
    return name[-1] in "⁺⁻" or name in _GASES or (len(elements) > 1 and (has_count or reacts))
