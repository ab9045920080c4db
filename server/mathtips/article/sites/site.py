"""Any page: plain HTML, and the names that many sites share. A known site adds its own."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import ClassVar, NamedTuple
from urllib.parse import unquote

from lxml.etree import _Element as Element

from mathtips.article import limits
from mathtips.article.model import Setting
from mathtips.article.page import markup
from mathtips.article.page.parsing import Page
from mathtips.article.sites.parts import Part

_ARTICLE_ADDRESS = re.compile(r"(?:\./|(?:(?:https?:)?//[^/]{1,30}\.wikipedia\.org)?/wiki/)([^#?]+)")
_OTHER_NAMESPACE = re.compile(r"[^ :]++:[^ ]")
# The main text has at least these shares of the page's formulas and of its paragraphs.
_MAIN_FORMULAS = 0.8
_MAIN_PROSE = 0.6


class Look(NamedTuple):
    parts: frozenset[Part]
    setting: Setting


class Site:
    """In `parts` and `settings` a name is a tag, a `.class` or an ARIA `[role]`. A subclass's add to these."""

    name: ClassVar[str] = "web"
    signature: ClassVar[str] = "*"
    """A CSS selector that only this site's pages match."""
    may_have_bare_tex: ClassVar[bool] = True
    """Whether formulas are left as TeX in the text, for a script to draw."""

    parts: ClassVar[Mapping[Part, str]] = {
        Part.UNREAD: """
            head nav footer form button select textarea noscript script dialog menu pre audio video iframe object
            [navigation] [banner] [contentinfo] [search] [dialog] [doc-toc] [doc-bibliography] [doc-backlink]
            .navbox .navbar .sidebar .toc .breadcrumb .breadcrumbs .hatnote .noprint .comments .cookie-banner
            .sr-only .visually-hidden .headerlink .anchorjs-link .hash-link .footnote-back .footnote-backref .eqno
            .MathJax_Preview
        """,
        Part.ASIDE: "aside header svg [complementary]",
        Part.FORMULA: """
            math mjx-container .katex .katex-error .MathJax .MathJax_SVG .MathJax_CHTML .mwe-math-mathml-a11y
            .mwe-math-element
        """,
        Part.HIDDEN_COPY: ".mwe-math-mathml-a11y",
        Part.HEADING: "h1 h2 h3 h4 h5 h6",
        Part.BLOCK: """
            p div blockquote ul ol dl section figure center hr article main aside header details summary address
            foreignObject
        """,
        Part.ITEM: "li dt dd",
        Part.TERM: "dt",
        Part.DESCRIPTION: "dd",
        Part.CAPTION: "figcaption caption",
        Part.TABLE: "table",
        Part.LAYOUT: "[presentation]",
        Part.ROW: "tr",
        Part.CELL: "td th",
        Part.HEADER: "th",
        Part.NOTE: ".sidenote .marginnote",
        Part.NOTE_MARK: "[doc-noteref] .footnote-ref .footnote-reference",
        Part.NOTE_LIST: "[doc-endnotes] [doc-footnote] .footnotes .footnote-list",
        Part.ITALIC: "i em var",
        Part.BOLD: "b strong dfn",
        Part.LITERAL: "code kbd samp tt",
    }
    settings: ClassVar[Mapping[Setting, str]] = {
        "abstract": ".abstract [doc-abstract]",
        "theorem": ".theorem .lemma .proposition .corollary",
        "definition": ".definition",
        "example": ".example .exercise [doc-example]",
        "remark": ".remark",
        "algorithm": ".algorithm",
        "proof": ".proof",
    }

    def __init__(self) -> None:
        self._parts: dict[str, set[Part]] = defaultdict(set)
        self._settings: dict[str, Setting] = {}
        for site in (Site, type(self)):
            for part, names in site.parts.items():
                for name in names.split():
                    self._parts[name].add(part)
            self._settings |= {name: setting for setting, names in site.settings.items() for name in names.split()}
        self._looks: dict[tuple[str, str | None, str | None], Look] = {}

    def look(self, element: Element) -> Look:
        key = (element.tag, element.get("class"), element.get("role"))
        if key not in self._looks:
            names = [element.tag, *(f".{name}" for name in markup.classes(element)), f"[{key[2]}]"]
            settings = [self._settings[name] for name in names if name in self._settings]
            parts = frozenset(part for name in names for part in self._parts.get(name, ()))
            self._looks[key] = Look(parts, settings[-1] if settings else "")
        return self._looks[key]

    def find_body(self, page: Page) -> Element:
        """What the page marks as its main text or else what a reader view picks, widened to hold most of the page."""
        marked = page.select("main, [role=main]") or page.select("article")
        body = marked[0] if len(marked) == 1 else page.main_text()
        if body is None:
            return page.root
        formulas, prose = self._weigh(page.root)
        for element in (body, *body.iterancestors()):
            own_formulas, own_prose = self._weigh(element)
            if own_formulas >= _MAIN_FORMULAS * formulas and (len(marked) == 1 or own_prose >= _MAIN_PROSE * prose):
                return element
        return page.root

    def find_title(self, page: Page, body: Element) -> str:
        """A body that has several `<h1>` uses them for its sections."""
        headings = list(body.iter("h1")) or list(page.root.iter("h1"))
        titles = page.root.findall("head/title")
        for element in (*titles, *headings) if len(headings) > 1 else (*headings, *titles):
            if title := self.title_text(element):
                return title
        return ""

    def find_anchor(self, heading: Element) -> str | None:
        """The `id` that a link to the heading's section uses."""
        parent = heading.getparent()
        is_first = parent is not None and heading.getprevious() is None
        return heading.get("id") or (parent.get("id") if parent is not None and is_first else None)

    def link_title(self, link: Element) -> str | None:
        """The title of the Wikipedia article that a link leads to."""
        address = link.get("href", "")
        return article_title(address) if not address.startswith("./") else None

    def row_setting(self, row: Element, outer: Setting) -> Setting:
        return outer

    def is_appendix(self, heading: Element) -> bool:
        return self.title_text(heading).startswith("Appendi")

    def title_text(self, element: Element) -> str:
        """The visible text of a heading or a label."""
        pieces = []
        waiting: list[tuple[Element | str, bool]] = [(element, False)]
        while waiting:
            node, in_math = waiting.pop()
            if isinstance(node, str):
                pieces.append(node.strip() if in_math else node)
                continue
            parts = self.look(node).parts
            if Part.FORMULA in parts and not in_math and (math := markup.first_math(node)) is not None:
                node, in_math = math, True
            if node is element or parts.isdisjoint((Part.UNREAD, Part.ASIDE, Part.NOTE, Part.NOTE_MARK)):
                inside = [node.text or "", *(part for child in node for part in (child, child.tail or ""))]
                waiting += [(part, in_math) for part in reversed(inside)]
            pieces.append(" " if node.tag == "br" else "")
        return " ".join("".join(pieces).split())[: limits.MAX_TITLE_CHARACTERS]

    def _weigh(self, element: Element) -> tuple[int, int]:
        """How many formulas and characters of paragraphs an element has, its furniture apart."""
        formulas = prose = 0
        waiting = [element]
        while waiting:
            for child in waiting.pop():
                parts = self.look(child).parts
                if Part.FORMULA in parts:
                    formulas += 1
                elif Part.UNREAD not in parts and Part.ASIDE not in parts:
                    prose += len(child.text or "") if child.tag == "p" else 0
                    waiting.append(child)
        return formulas, prose


def article_title(address: str) -> str | None:
    match = _ARTICLE_ADDRESS.match(address)
    if not match:
        return None
    title = unquote(match[1]).replace("_", " ")
    return None if _OTHER_NAMESPACE.match(title) or len(title) > limits.MAX_TITLE_CHARACTERS else title
