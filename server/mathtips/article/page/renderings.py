"""A formula is one place on the page, however many times the page holds it: as MathML, as a drawing, or as TeX."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from mathtips.article.page import markup
from mathtips.article.sites.parts import Part
from mathtips.article.sites.site import Site

_MAX_NUMBER = 16
BARE_TEX = re.compile(
    r"""
      \\\( (?:[^\\]|\\[^()])++ \\\)
    | \\\[ (?:[^\\]|\\[^\[\]])++ \\\]
    | \$\$ [^$]++ \$\$
    | (?<![\w$]) \$ (?=[^$\\^_=]*+[\\^_=]|[A-Za-z]\$) [^\s$][^$]*+ (?<=\S)\$ (?!\d)
    """,
    re.VERBOSE,
)


def is_repeat(holder: Element, site: Site) -> bool:
    """Whether a neighbour already gives this formula: the first with MathML counts."""
    before, math = markup.touching_before(holder), markup.first_math(holder)
    if math is None:
        return _is_original(before, site) or _is_original(markup.touching_after(holder), site)
    if before is None or Part.HIDDEN_COPY not in site.look(before).parts - site.look(holder).parts:
        return False
    copy = markup.first_math(before)
    return copy is not None and _letters(copy) == _letters(math)


def equation_rows(table: Element, site: Site) -> Iterator[list[Element | str] | Element]:
    """Each row of an equation table as its `<math>` elements and words; or a cell of prose between two rows."""
    for child in table:
        parts = site.look(child).parts
        prose = next((cell for cell in child if Part.BETWEEN_EQUATIONS in site.look(cell).parts), None)
        if prose is not None or Part.BETWEEN_EQUATIONS in parts:
            yield child if prose is None else prose
        elif child.tag in ("tbody", "thead"):
            yield from equation_rows(child, site)
        elif pieces := list(_pieces(child, site)):
            yield pieces


def equation_number(table: Element, site: Site) -> str:
    cells = (cell for cell in table.iter("td", "span") if Part.EQUATION_NUMBER in site.look(cell).parts)
    return next(filter(None, (markup.text_of(cell).strip() for cell in cells)), "").strip("()")[:_MAX_NUMBER]


def _pieces(element: Element, site: Site) -> Iterator[Element | str]:
    if element.tag == "math":
        yield element
    elif site.look(element).parts.isdisjoint((Part.UNREAD, Part.NOTE)):
        for piece in (element.text, *(part for child in element for part in (child, child.tail))):
            if isinstance(piece, Element):
                yield from _pieces(piece, site)
            elif piece and not piece.isspace():
                yield piece


def _is_original(element: Element | None, site: Site) -> bool:
    """Bare or hidden MathML, which a drawing may stand beside."""
    if element is None or markup.first_math(element) is None:
        return False
    return element.tag == "math" or Part.HIDDEN_COPY in site.look(element).parts or markup.is_hidden(element)


def _letters(math: Element) -> str:
    return "".join(markup.text_of(math).split())
