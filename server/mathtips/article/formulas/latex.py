"""Write a formula's tree as LaTeX. The page's own TeX is never copied, as it could hold any command."""

import re
from collections.abc import Sequence

from mathtips.article.formulas.latex_characters import ACCENT_COMMANDS, latex_math
from mathtips.article.formulas.letters import ACCENTS
from mathtips.article.formulas.notation import FUNCTION_APPLICATION, RELATIONS, SCRIPT_PLACES, Node

_FUNCTIONS = frozenset(
    [
        "arccos",
        "arcsin",
        "arctan",
        "arg",
        "cos",
        "cosh",
        "cot",
        "coth",
        "csc",
        "deg",
        "det",
        "dim",
        "exp",
        "gcd",
        "inf",
        "ker",
        "lim",
        "ln",
        "log",
        "max",
        "min",
        "sec",
        "sin",
        "sinh",
        "sup",
        "tan",
        "tanh",
        "Pr",
    ]
)
_TAKES_LIMITS = frozenset("∑∏∐∫∬∭∮⋀⋁⋂⋃⨁⨂") | {"det", "gcd", "inf", "lim", "max", "min", "sup", "Pr"}
_WIDE_ACCENTS = {"bar": "overline", "hat": "widehat", "tilde": "widetilde", "vec": "overrightarrow"}
_BRACES = {("over", "⏞"): "overbrace", ("under", "⏟"): "underbrace", ("under", "_"): "underline"}
_CLOSERS = dict(zip("([{⟨⌊⌈|‖", ")]}⟩⌋⌉|‖", strict=True))
_WORDS = re.compile(r"([A-Za-z0-9 ,.;:()'!?/-]+)")


def as_latex(node: Node) -> str:
    if node.text:
        return _token(node)
    if node.tag in SCRIPT_PLACES:
        return _scripted(node, as_latex(node.core))
    if node.tag == "mfrac":
        above, below = map(as_latex, node.children)
        return (r"\genfrac{}{}{0pt}{}" if node.attributes else r"\frac") + f"{{{above}}}{{{below}}}"
    if node.tag == "mroot":
        return rf"\sqrt[{{{as_latex(node.children[1])}}}]{{{as_latex(node.children[0])}}}"
    if node.tag == "msqrt":
        return rf"\sqrt{{{_row(node.children)}}}"
    return _table(node) if node.tag == "mtable" else _row(node.children)


def _token(node: Node) -> str:
    text = node.text.replace("\xa0", " ")
    if node.tag == "mspace":
        return r"\," if text == " " else r"\quad "
    if text in _FUNCTIONS:
        return f"\\{text} "
    if text.isascii() and text.isalpha() and (node.upright or node.tag == "mtext"):
        return rf"\mathrm{{{text}}}"
    if node.tag == "mtext":
        runs = enumerate(_WORDS.split(text))
        return "".join(rf"\text{{{run}}}" if is_words % 2 else latex_math(run) for is_words, run in runs)
    return "" if text == FUNCTION_APPLICATION else latex_math(text)


def _scripted(node: Node, core: str) -> str:
    latex, taken = core if node.core.text else f"{{{core}}}", ""
    for place, script in node.scripts():
        if command := _mark(place, script, is_wide=len(node.core.text) != 1):
            latex, taken = f"\\{command}{{{latex}}}", ""
        elif place in ("over", "under") and node.core.text not in _TAKES_LIMITS:
            latex, taken = f"\\{place}set{{{as_latex(script)}}}{{{latex}}}", ""
        else:
            sign = "_" if place in ("sub", "under") else "^"
            if sign in taken or latex.startswith("{}") or not latex.strip():  # TeX takes one script of each kind
                latex, taken = f"{{{latex}}}", ""
            latex, taken = f"{latex}{sign}{{{as_latex(script)}}}", taken + sign
    return latex


def _mark(place: str, script: Node, *, is_wide: bool) -> str | None:
    if place == "over" and script.text in ACCENTS:
        command = ACCENT_COMMANDS[ACCENTS[script.text]]
        return _WIDE_ACCENTS.get(command, command) if is_wide else command
    return _BRACES.get((place, script.text))


def _row(items: Sequence[Node]) -> str:
    parts = [as_latex(item) for item in items]
    for position, item in enumerate(items):
        following = items[position + 1].text if position + 1 < len(items) else ""
        if item.text in RELATIONS:
            parts[position] = f" {parts[position].strip()} "
        elif following == FUNCTION_APPLICATION and parts[position].startswith(r"\mathrm") and item.text:
            parts[position] = rf"\operatorname{{{item.text}}}"
    for start, end in _tall_brackets(items):
        parts[start] = r"\left" + latex_math(items[start].text)
        if end is None:
            parts[start + 1] += r"\right."
        else:
            parts[end] = _scripted_bracket(items[end])
    return "".join(parts)


def _tall_brackets(items: Sequence[Node]) -> list[tuple[int, int | None]]:
    """The pairs that hold a fraction or a table, and the lone brace before a table of cases."""
    pairs: list[tuple[int, int | None]] = []
    opened: list[int] = []
    last_tall = -1
    for position, item in enumerate(items):
        closes = opened and item.core.text == _CLOSERS[items[opened[-1]].text]
        if closes and all(place in ("sub", "sup") for place, _ in item.scripts()):
            if (start := opened.pop()) < last_tall:
                pairs.append((start, position))
        elif item.text in _CLOSERS and item.tag == "mo":
            opened.append(position)
        elif item.core.tag in ("mfrac", "mtable"):
            last_tall = position
    return pairs + [(n, None) for n in opened if n + 1 < len(items) and items[n + 1].tag == "mtable"]


def _scripted_bracket(item: Node) -> str:
    scripts = "{}".join(f"{'_' if place == 'sub' else '^'}{{{as_latex(script)}}}" for place, script in item.scripts())
    return r"\right" + latex_math(item.core.text) + scripts


def _table(node: Node) -> str:
    rows = [line.children if line.tag == "mtr" else [line] for line in node.children]
    columns = max(map(len, rows), default=1)
    # The braces keep a row that opens with [ or * from being read as an option.
    body = r" \\ ".join("{}" + " & ".join(map(as_latex, cells)) for cells in rows)
    if any(cell.spelling()[:1] in RELATIONS for cells in rows for cell in cells[1:2]):
        return rf"\begin{{aligned}}{body}\end{{aligned}}"
    return rf"\begin{{array}}{{{'l' * max(1, columns)}}}{body}\end{{array}}"
