"""Read a `<math>` element. Formula images' hidden MathML and native MathML come out as the same tree."""

import re
from itertools import groupby

import regex
from lxml.etree import _Element as Element

from mathtips.article import limits
from mathtips.article.formulas import chemistry
from mathtips.article.formulas.letters import restyle, style_of, unstyle
from mathtips.article.formulas.notation import SCRIPT_PLACES, Node, row, word

_LEAF_TAGS = ("mi", "mn", "mo", "mtext")
_UNSEEN_TAGS = frozenset({"annotation", "annotation-xml", "mphantom", "script", "style"})
_ARITIES = {"mfrac": 2, "mroot": 2} | {tag: 1 + len(places) for tag, places in SCRIPT_PLACES.items()}
_CONTAINERS = frozenset({"msqrt", "mtable", "mtr", "mtd"})
_INVISIBLE = dict.fromkeys([*range(0x20), 0x200B, 0x2060, 0x2062, 0x2063], " ")
_WIDE = re.compile(r"[1-9][\d.]*em")
_ZERO = re.compile(r"[0.]+[a-z]*")
QUAD = "\u2003"
_SIGNS = frozenset("./|∣∥")  # which KaTeX writes as identifiers
_CHEMISTRY = re.compile(r'"name": ?"(?:chem|ce)"|\\ce\b')
_WORD_STYLES = ("normal", "italic", "sans-serif", "monospace")
_OUTER_WRAPPERS = 2
_MAX_MARKS = 30  # as in Unicode's stream-safe text: sorting a longer run takes quadratic time
_TOO_MANY_MARKS = regex.compile(rf"\p{{M}}{{{_MAX_MARKS}}}")


class _UnreadableError(Exception):
    pass


def read_mathml(math: Element, first_leaf: int = 0) -> Node | None:
    """The formula's tree, or None if it is in error or past the limits."""
    leaves = {leaf: position for position, leaf in enumerate(math.iter(*_LEAF_TAGS), first_leaf)}
    try:
        if len(leaves) > limits.MAX_FORMULA_ELEMENTS:
            raise _UnreadableError
        tree = row(_read_row(math, leaves, "", 0))
    except _UnreadableError:
        return None
    if _CHEMISTRY.search(math.get("data-mw", "")):
        chemistry.as_text(tree)
    return tree


def count_leaves(math: Element) -> int:
    return sum(1 for _ in math.iter(*_LEAF_TAGS))


def _read(element: Element, leaves: dict[Element, int], variant: str, depth: int) -> list[Node]:
    """The items that an element adds to its row."""
    tag = element.tag
    # KaTeX wraps a whole expression in a token, as it does the sign of \overset{d}{=}.
    if tag in _LEAF_TAGS and (tag == "mtext" or len(element) == 0 or (element.text or "").strip()):
        return _read_token(element, leaves[element], element.get("mathvariant", variant))
    if tag in _UNSEEN_TAGS:
        return []
    if tag == "mspace":
        width = element.get("width", "")
        return [] if width.startswith(("-", "neg")) else [Node("mspace", QUAD if _WIDE.fullmatch(width) else " ")]
    if depth > limits.MAX_FORMULA_DEPTH or (tag == "merror" and depth < _OUTER_WRAPPERS):
        raise _UnreadableError
    if tag in ("mfenced", "mmultiscripts", "mlabeledtr", "maction"):
        return _read_rare(element, [row(_read(child, leaves, variant, depth + 1)) for child in element])
    if len(element) == _ARITIES.get(tag):
        parts = [row(_read(child, leaves, variant, depth + 1)) for child in element]
        has_no_bar = tag == "mfrac" and _ZERO.fullmatch(element.get("linethickness", ""))
        return [Node(tag, children=parts, attributes=(("linethickness", "0"),) if has_no_bar else ())]
    items = _read_row(element, leaves, element.get("mathvariant", variant), depth + 1)
    return [Node(tag, children=items)] if tag in _CONTAINERS else items


def _read_rare(element: Element, parts: list[Node]) -> list[Node]:
    if element.tag == "mlabeledtr":  # its first cell is the equation's number
        return [Node("mtr", children=parts[1:])]
    if element.tag == "maction" or not parts:
        return parts[:1]
    if element.tag == "mfenced":
        signs = [element.get("open", "("), *[element.get("separators", ",")[:1]] * (len(parts) - 1)]
        items = [item for sign, part in zip(signs, parts, strict=True) for item in (Node("mo", sign), *part.items)]
        return [item for item in (*items, Node("mo", element.get("close", ")"))) if item.text or item.tag != "mo"]
    split = next((n for n, child in enumerate(element) if child.tag == "mprescripts"), len(parts))
    before = [_with_pairs(row([]), parts[split + 1 :])] if parts[split + 1 :] else []
    return [*before, _with_pairs(parts[0], parts[1:split])]


def _with_pairs(base: Node, scripts: list[Node]) -> Node:
    """The scripts of `mmultiscripts` come in pairs, of which either may be empty."""
    for tag, side in (("msub", scripts[::2]), ("msup", scripts[1::2])):
        if items := [item for script in side for item in script.items]:
            base = Node(tag, children=[base, row(items)])
    return base


def _read_row(element: Element, leaves: dict[Element, int], variant: str, depth: int) -> list[Node]:
    if len(element) == 1:
        return _read(element[0], leaves, variant, depth)
    items: list[Node] = []
    follows_word = False
    for spells_word, group in groupby(element, _is_letter_of_word):
        children = list(group)
        nodes = [node for child in children for node in _read(child, leaves, variant, depth)]
        if spells_word:
            nodes = [word(nodes)]
        elif follows_word and _ends_word(children[0]):
            nodes[0] = nodes[0].with_core(word([items.pop(), nodes[0].core]))
        items += nodes
        follows_word = spells_word
    return items


def _ends_word(element: Element) -> bool:
    r"""In `\mathrm{mol^{-1}}` the power is on the last letter alone."""
    is_scripted = element.tag in ("msub", "msup", "msubsup") and len(element) == _ARITIES[element.tag]
    return is_scripted and _is_letter_of_word(element[0])


def _is_letter_of_word(element: Element) -> bool:
    r"""`\mathrm{Re}`, `\mathit{Re}` and `\mathsf{NP}` each arrive as a row of single letters."""
    if element.tag != "mi" or len(text := element.text or "") != 1:
        return False
    if text.isascii():
        return text.isalpha() and element.get("mathvariant") in _WORD_STYLES
    return "-".join(style_of(text)) in _WORD_STYLES and unstyle(text).isascii()


def _read_token(element: Element, leaf: int, variant: str) -> list[Node]:
    tag, text = element.tag, " ".join(map(str, element.itertext())) if len(element) else element.text or ""
    if len(text) > _MAX_MARKS and _TOO_MANY_MARKS.search(text):
        raise _UnreadableError
    if not text.isprintable():
        text = text.translate(_INVISIBLE)
    if tag == "mtext":
        return (
            [Node(tag, restyle(text, variant), (), (leaf,), variant == "normal" or len(text) > 1)]
            if text.strip()
            else [Node("mspace", " ")]
        )
    if not (text := restyle(text.strip(), variant)):
        return []
    if tag == "mo" and text == "d":  # LaTeXML's differential
        return [Node("mi", text, (), (leaf,), upright=True)]
    if tag == "mo" and text == "-":  # as a browser draws it
        text = "−"
    if tag == "mi" and text in _SIGNS:
        tag = "mo"
    attributes = (("stretchy", "false"),) if tag == "mo" and element.get("stretchy") == "false" else ()
    return [Node(tag, text, (), (leaf,), variant == "normal" or len(text) > 1, attributes)]
