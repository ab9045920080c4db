"""Write a formula's tree as short readable Unicode and as MathML."""

import re
from collections.abc import Sequence
from html import escape
from itertools import pairwise

from mathtips.article.formulas.letters import ACCENTS, PRIMES
from mathtips.article.formulas.notation import CLOSING, FUNCTION_APPLICATION, OPENING, RELATIONS, SCRIPT_PLACES, Node

RAISED = dict(zip("0123456789+−-=()niT∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱᵀ°", strict=True))
LOWERED = dict(zip("0123456789+−-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_BINARY = frozenset("+−-±∓×∪∩⊕⊗∧∨")
_CLOSE_UP = OPENING | {"/"}
_STARTS_A_FACTOR = OPENING | frozenset("∑∏∫∬∭∮∂∇")
_BRACES = frozenset("⏟⏞︸︷")
_NEEDS_BRACKETS = re.compile(r"[ +−±/]")
_BRACKETED = re.compile(r"\([^()]*\)")


def as_unicode(node: Node) -> str:
    return " ".join(_unicode(node).split())


def _unicode(node: Node) -> str:
    if node.text:
        return "" if node.text == FUNCTION_APPLICATION else node.text
    if node.tag in SCRIPT_PLACES:
        base = _unicode(node.children[0])
        scripts = zip(SCRIPT_PLACES[node.tag], node.children[1:], strict=True)
        return base.rstrip() + "".join(_unicode_script(place, script) for place, script in scripts)
    if node.tag == "mfrac":
        above, below = map(as_unicode, node.children)
        return f"{above} choose {below}" if node.attributes else f"{_bracket(above)}/{_bracket_divisor(node, below)}"
    if node.tag == "mroot":
        return f"{_bracket(as_unicode(node.children[0]))}^(1/{as_unicode(node.children[1])})"
    if node.tag == "msqrt":
        inside = _unicode_row(node.children).strip()
        return f"√{inside}" if len(node.children) == 1 and not _NEEDS_BRACKETS.search(inside) else f"√({inside})"
    if node.tag in ("mtable", "mtr"):
        lines = list(filter(None, map(as_unicode, node.children)))
        return _join_lines(lines) if node.tag == "mtable" else " ".join(lines)
    return _unicode_row(node.children)


def _join_lines(lines: list[str]) -> str:
    """A line that opens with = or + carries on the one above."""
    joins = (
        " " if below[0] in RELATIONS or below[0] in "+×" or above[-1] in ",;" or above[-1] in RELATIONS else "; "
        for above, below in pairwise(lines)
    )
    return "".join(line + join for line, join in zip(lines, [*joins, ""], strict=False))


def _unicode_row(items: Sequence[Node]) -> str:
    parts: list[str] = []
    for position, item in enumerate(items):
        text, sign = _unicode(item), item.core.text
        before = items[position - 1].text if position else "("
        after = items[position + 1] if position + 1 < len(items) else None
        joins_next = after is not None and (after.core.tag != "mo" or after.core.text in _STARTS_A_FACTOR)
        if sign in RELATIONS or (sign in _BINARY and before not in OPENING and before not in RELATIONS):
            text = f" {text} "
        elif item.tag == "mfrac" and not item.attributes and before[-1:].isdigit():
            text = f" {text}" if text.replace("/", "").isdigit() and not joins_next else f"({text})"  # 1½ is not 11/2
        elif joins_next and item.tag == "mfrac" and not item.attributes:
            text = f"({text})"
        elif joins_next and item.tag == "msqrt" and not text.endswith(")"):
            text = f"({text})"  # the bar ends here
        elif sign in (",", ";") or (
            after and joins_next and after.text not in OPENING and ("_" in text or "^" in text)
        ):
            text += " "
        elif len(sign) > 1 and sign.isalpha() and item.core.upright:
            later = (each.text for each in items[position + 1 : position + 3])
            follower = next((each for each in later if each not in (FUNCTION_APPLICATION, " ")), "")
            text = ("" if before in _CLOSE_UP else " ") + text + ("" if follower in _CLOSE_UP else " ")
        is_loose_script = item.core is not item and not item.core.spelling() and not joins_next
        if parts and (sign in CLOSING or is_loose_script):
            parts[-1] = parts[-1].rstrip()
        if text:
            parts.append(text)
    return "".join(parts)


def _unicode_script(place: str, script: Node) -> str:
    text = as_unicode(script).replace(" ", "") if script.tag != "mtext" else script.text.strip()
    if place == "over" and text in ACCENTS:
        return ACCENTS[text]
    if place == "under" and ACCENTS.get(text) == "\u0304":
        return "\u0332"
    if text in _BRACES:
        return ""
    if not text or all(char in PRIMES or char == "†" for char in text):
        return "".join(PRIMES.get(char, char) for char in text)
    return write_script(place, text)


def write_script(place: str, text: str) -> str:
    """In small letters if Unicode has them all, and otherwise after _ or ^."""
    small, sign = (LOWERED, "_") if place in ("sub", "under") else (RAISED, "^")
    if all(char in small for char in text):
        return "".join(small[char] for char in text)
    return sign + (text if text.isalnum() or len(text) == 1 or _BRACKETED.fullmatch(text) else f"({text})")


def _bracket(text: str) -> str:
    return f"({text})" if _NEEDS_BRACKETS.search(_BRACKETED.sub("", text)) else text


def _bracket_divisor(fraction: Node, text: str) -> str:
    factors = [item for item in fraction.children[1].items if item.tag != "mspace"]
    is_call = factors[1:] and factors[0].tag != "mn" and _BRACKETED.fullmatch(_unicode_row(factors[1:]).strip())
    is_one_thing = is_call or (_BRACKETED.match(text) and factors[-1].core.text == ")" and text.count("(") == 1)
    is_product = len(factors) > 1 and not text.startswith(("d", "∂", "D", "Δ", "δ", "|")) and not is_one_thing
    return f"({text})" if is_product else _bracket(text)


def as_mathml(node: Node) -> str:
    return f"<math>{_mathml(node)}</math>"


def _mathml(node: Node) -> str:
    if node.tag == "mspace":
        return f'<mspace width="{0.2 if node.text == " " else 1}em"></mspace>'
    if node.tag == "mi" and not node.upright and len(node.text) > 1:  # a browser would draw Δv or Re upright
        return f"<mrow>{''.join(_mathml(Node('mi', letter, upright=letter == 'Δ')) for letter in node.text)}</mrow>"
    attributes = "".join(f' {name}="{value}"' for name, value in node.attributes)
    if node.tag == "mi" and node.upright and len(node.text) == 1:
        attributes += ' mathvariant="normal"'
    # A browser drops the plain spaces at either end of a token.
    content = escape(node.text, quote=False).replace(" ", "\xa0") or "".join(map(_mathml, node.children))
    return f"<{node.tag}{attributes}>{content}</{node.tag}>"
