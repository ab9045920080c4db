"""Write a symbol as LaTeX."""

import re
import unicodedata

from mathtips.article.formulas.letters import ACCENTS, style_of, unstyle
from mathtips.article.formulas.notation import SCRIPT_PLACES, Node

_STYLES = {
    frozenset({"bold"}): "mathbf",
    frozenset({"bold", "italic"}): "boldsymbol",
    frozenset({"script"}): "mathcal",
    frozenset({"fraktur"}): "mathfrak",
    frozenset({"double-struck"}): "mathbb",
    frozenset({"sans-serif"}): "mathsf",
    frozenset({"monospace"}): "mathtt",
}
_ACCENTS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u030a": "mathring",
    "\u030c": "check",
    "\u20d7": "vec",
    "\u20db": "dddot",
}
_COMMANDS = {
    "ε": "varepsilon",
    "ϵ": "epsilon",
    "φ": "varphi",
    "ϕ": "phi",
    "ϑ": "vartheta",
    "ϱ": "varrho",
    "ϖ": "varpi",
    "ϰ": "varkappa",
    "ς": "varsigma",
    "ħ": "hbar",
    "ℓ": "ell",
    "ℵ": "aleph",
    "∞": "infty",
    "±": "pm",
    "∓": "mp",
    "⊥": "perp",
    "∥": "parallel",
    "⊙": "odot",
    "⊖": "ominus",
    "∘": "circ",
    "⋆": "star",
    "♭": "flat",
    "♯": "sharp",
    "→": "to",
    "′": "prime",
    "…": "ldots",
    "⋯": "cdots",
    "∂": "partial",
    "\\": "backslash",
    "~": "sim",
    "^": "wedge",
}
# LaTeX has no command for a Greek letter that looks like a Latin one.
_CHARACTERS = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο−∗", "ABEZHIKMNOPTXo-*", strict=True)) | {c: "\\" + c for c in "#$%&_{}"}


def as_latex(node: Node) -> str:
    """Covers what a symbol can hold: letters, accents, primes and scripts."""
    if node.tag in SCRIPT_PLACES:
        latex = as_latex(node.children[0])
        for place, script in zip(SCRIPT_PLACES[node.tag], node.children[1:], strict=True):
            if place == "over" and script.text in ACCENTS:
                latex = f"\\{_ACCENTS[ACCENTS[script.text]]}{{{latex}}}"
            else:
                latex += f"{'_' if place in ('sub', 'under') else '^'}{{{as_latex(script)}}}"
        return latex
    latex = "".join(map(_latex_character, node.text)) or "".join(map(as_latex, node.children))
    if (node.upright or node.tag == "mtext") and len(node.text) > 1 and node.text.isascii():
        latex = f"\\mathrm{{{latex}}}"
    return latex


def _latex_character(char: str) -> str:
    if command := _STYLES.get(style_of(char)):
        plain = unstyle(char)
        return (
            f"\\{'boldsymbol' if command == 'mathbf' and not plain.isascii() else command}{{{_latex_character(plain)}}}"
        )
    if char in _CHARACTERS:
        return _CHARACTERS[char]
    if char in _COMMANDS:
        return f"\\{_COMMANDS[char]} "
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(char, "")):
        name = greek[2].lower().replace("lamda", "lambda")
        return f"\\{name if greek[1] == 'SMALL' else name.title()} "
    return char
