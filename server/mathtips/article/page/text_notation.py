"""Read a formula that is written as styled text into the same tree as MathML."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from mathtips.article.formulas.letters import PRIMES, is_letters, restyle
from mathtips.article.formulas.notation import Node, row, word
from mathtips.article.formulas.writing import LOWERED, RAISED
from mathtips.article.page.blocks import Anchor, Nest, Span, Style

_SCRIPT_CHARACTERS: dict[str, tuple[Nest, str]] = {
    **{small: ("sup", char) for char, small in RAISED.items() if char.isdigit()},
    **{small: ("sub", char) for char, small in LOWERED.items() if char != "-"},
}
_MAX_SCRIPT_DEPTH = 4


class _Character(NamedTuple):
    text: str
    style: Style
    leaf: int


def read_text_notation(spans: Sequence[Span], anchor: Anchor | None) -> Node:
    """The tree of the spans that make up one formula, with leaves counted from its anchor."""
    return row(_read_row(list(_characters(spans, anchor.offset if anchor else 0)), 0))


def _characters(spans: Sequence[Span], origin: int) -> Iterator[_Character]:
    for span in spans:
        leaf = span.offset - origin
        for char in span.text:
            if char.isspace():
                yield _Character(" ", span.style, leaf)
                continue
            if char in _SCRIPT_CHARACTERS:
                place, plain = _SCRIPT_CHARACTERS[char]
                yield _Character(plain, span.style._replace(nests=(*span.style.nests, place)), leaf)
            elif char.isprintable():
                yield _Character(char, span.style, leaf)
            leaf += 1


def _read_row(characters: list[_Character], depth: int) -> list[Node]:
    items: list[Node] = []
    numerator: Node | None = None
    for nest, group in groupby(characters, lambda c: c.style.nests[:_MAX_SCRIPT_DEPTH][depth : depth + 1]):
        if not nest:
            line = list(group)
            if not (numerator and all(character.text in "⁄/ " for character in line)):
                _read_line(line, items)
            continue
        inside = row(_read_row(list(group), depth + 1))
        if nest[0] == "numerator":
            items.append(numerator := inside)
        elif nest[0] == "denominator":
            items.append(Node("mfrac", children=[items.pop() if items else row([]), inside]))
            numerator = None
        elif nest[0] == "radicand":
            _put_under_root(items, inside)
        else:
            _attach(items, f"m{nest[0]}", inside)
    return items


def _put_under_root(items: list[Node], radicand: Node) -> None:
    if items and items[-1].text == "√":
        items.pop()
    if items and items[-1].tag == "msup" and not items[-1].core.spelling():  # the 3 of a cube root
        items.append(Node("mroot", children=[radicand, items.pop().children[1]]))
    else:
        items.append(Node("msqrt", children=radicand.items))


def _read_line(characters: list[_Character], items: list[Node]) -> None:
    for kind, group in groupby(characters, _kind):
        tokens = [_token(character) for character in group]
        if kind == "space":
            items += [Node("mspace", " ")] if items and items[-1].tag == "mn" else []
        elif kind == "upright":
            # A lone upright letter is nearly always a symbol whose italics were forgotten.
            items.append(word(tokens) if len(tokens) > 1 else _token_as_symbol(tokens[0], items))
        elif kind == "digit":
            items.append(Node("mn", "".join(token.text for token in tokens), leaves=word(tokens).leaves))
        else:
            for token in tokens:
                follows_letter = bool(items) and items[-1].core.is_letters
                if follows_letter and unicodedata.combining(token.text[:1] or " "):
                    _attach(items, "mover", token)
                elif follows_letter and token.text in PRIMES and (token.text != "*" or token is tokens[-1]):
                    _attach(items, "msup", token)
                else:
                    items.append(token)


def _kind(character: _Character) -> str:
    text, style = character.text, character.style
    if text == " ":
        return "space"
    if text.isdigit() or text == ".":
        return "digit"
    if text.isascii() and text.isalpha() and not (style.italic or style.bold or style.accent):
        return "upright"
    return "other"


def _token(character: _Character) -> Node:
    text, style, leaves = character.text, character.style, (character.leaf,)
    if not is_letters(restyle(text)):
        return Node("mo", "−" if text in "-–" else text, leaves=leaves, attributes=(("stretchy", "false"),))
    variant = ("bold-italic" if style.italic else "bold") if style.bold else ""
    letter = Node("mi", restyle(text, variant), leaves=leaves, upright=_kind(character) == "upright")
    return Node("mover", children=[letter, Node("mo", "¯")]) if style.accent else letter


def _token_as_symbol(letter: Node, items: list[Node]) -> Node:
    may_be_unit = bool(items) and (items[-1].tag == "mspace" or items[-1].text in ("/", "⋅", "·"))
    letter.upright = may_be_unit or (letter.text == "d" and bool(items))
    return letter


def _attach(items: list[Node], tag: str, script: Node) -> None:
    base = items.pop() if items and len(items[-1].scripts()) < _MAX_SCRIPT_DEPTH else row([])
    items.append(Node(tag, children=[base, script]))
