"""What an inline element does to its text. Templates draw fractions, roots and stacked scripts with CSS alone."""

from lxml.etree import _Element as Element

from mathtips.article.page import markup
from mathtips.article.page.blocks import Nest, Style
from mathtips.article.sites.parts import Part

_FRACTION_BARS = ("⁄", "/")
_MAX_STACKED_CHARACTERS = 24


def restyle(element: Element, parts: frozenset[Part], style: Style) -> Style:
    if parts:
        style = style._replace(
            italic=style.italic or Part.ITALIC in parts,
            bold=style.bold or Part.BOLD in parts,
            is_formula=style.is_formula or Part.TEXT_FORMULA in parts or Part.FRACTION in parts,
            is_literal=style.is_literal or Part.LITERAL in parts,
        )
    css = element.get("style", "")
    if nest := _nest(element, parts, css, style):
        return nested(style, nest)
    if "overline" in css or ("border-top" in css and style.is_formula):
        return style._replace(accent="\u0304")
    return style


def nested(style: Style, nest: Nest) -> Style:
    return style._replace(nests=(*style.nests, nest))


def is_stack(element: Element) -> bool:
    """Two short lines drawn as a superscript over a subscript, as the errors of a measurement are."""
    if element.tag != "span" or "inline-block" not in element.get("style", ""):
        return False
    return len(element.findall("br")) == 1 and len(markup.text_of(element)) <= _MAX_STACKED_CHARACTERS


def _nest(element: Element, parts: frozenset[Part], css: str, style: Style) -> Nest | None:
    if Part.NUMERATOR in parts and style.is_formula:
        return "numerator"
    if Part.DENOMINATOR in parts and style.is_formula:
        return "denominator"
    if element.tag == "sup":
        following = element.getnext()
        is_fraction = element.tail in _FRACTION_BARS and following is not None and following.tag == "sub"
        return "numerator" if is_fraction else "sup"
    if element.tag == "sub":
        previous = element.getprevious()
        is_fraction = previous is not None and previous.tag == "sup" and previous.tail in _FRACTION_BARS
        return "denominator" if is_fraction else "sub"
    if not css:
        return None
    if ("border-top" in css or "overline" in css) and _text_before(element).endswith("√"):
        return "radicand"
    if style.is_formula and _is_line(element):  # the lines of a fraction, before they had classes
        if "border-top" in css:
            return "denominator"
        following = element.getnext()
        below = following if following is None or _is_line(following) else following.getnext()
        if "border-bottom" in css or (below is not None and "border-top" in below.get("style", "")):
            return "numerator"
        return "denominator" if any("border-bottom" in e.get("style", "") for e in _two_before(element)) else None
    return None


def _is_line(element: Element) -> bool:
    return "display:block" in element.get("style", "").replace(" ", "")


def _two_before(element: Element) -> list[Element]:
    return [sibling for _, sibling in zip(range(2), element.itersiblings(preceding=True), strict=False)]


def _text_before(element: Element) -> str:
    previous, parent = element.getprevious(), element.getparent()
    if previous is not None:
        return (previous.tail or previous.text or "").rstrip()
    return "" if parent is None else (parent.text or "").rstrip()
