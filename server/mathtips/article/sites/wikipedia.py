"""Wikipedia and other MediaWiki sites, in today's markup and in the older ones."""

import re
from collections.abc import Mapping
from typing import ClassVar

from lxml.etree import _Element as Element

from mathtips.article.model import Setting
from mathtips.article.page import markup
from mathtips.article.page.parsing import Page
from mathtips.article.sites.parts import Part
from mathtips.article.sites.site import Site, article_title

_TITLE_SUFFIX = re.compile(r" [-–—] (?:Wikipedia|Wikipédia|Википедия|ويكيبيديا)[^-–—]*+$")
_SYMBOL_ROW = re.compile(r"(common )?symbols?", re.IGNORECASE)


class Wikipedia(Site):
    name = "wikipedia"
    signature = (
        ".mw-parser-output, .mw-body, .mwe-math-element, .texhtml, .mw-heading, .mw-headline, .wikitable, .infobox, "
        ".mw-ref, sup.reference, [rel='mw:WikiLink'], [data-mw-section-id]"
    )
    may_have_bare_tex = False

    parts: ClassVar[Mapping[Part, str]] = {
        Part.UNREAD: """
            h1 .vertical-navbox .side-box .portalbox .catlinks .dablink .rellink .ambox .metadata .asbox
            .shortdescription .printfooter .mw-editsection .mw-jump-link .mw-empty-elt .magnify .mw-collapsible-toggle
            .mw-highlight .mw-cite-backlink .refbegin .visualhide
        """,
        Part.ASIDE: ".citation",
        Part.FORMULA: """
            .texerror .mwe-math-fallback-source-inline .mwe-math-fallback-source-display
            .mwe-math-fallback-image-inline .mwe-math-fallback-image-display
        """,
        Part.BOX: ".equation-box",
        Part.CAPTION: ".thumbcaption .gallerytext .infobox-caption",
        Part.DATA: ".wikitable .infobox .sortable",
        Part.LAYOUT: ".numblk",
        Part.NOTE_MARK: ".reference .mw-ref",
        Part.NOTE_LIST: ".references .reflist .mw-references-wrap",
        Part.ITALIC: ".mvar",
        Part.LITERAL: ".chemf",
        Part.TEXT_FORMULA: ".texhtml",
        Part.FRACTION: ".sfrac .frac",
        Part.NUMERATOR: ".num",
        Part.DENOMINATOR: ".den",
    }
    settings: ClassVar[Mapping[Setting, str]] = {
        "theorem": ".math_theorem",
        "proof": ".math_proof",
        "infobox": ".infobox",
    }

    def find_body(self, page: Page) -> Element:
        """Indicators and notices have the class of the article's body too, so take the one with most in it."""
        marked = dict.fromkeys(page.select(".mw-parser-output"))
        bodies = [div for div in marked if not any(outer in marked for outer in div.iterancestors())]
        if len(bodies) == 1:
            return bodies[0]
        return max(bodies, key=lambda body: sum(1 for _ in body.iter("p", "li", "math")), default=page.root)

    def find_title(self, page: Page, body: Element) -> str:
        titles = map(self.title_text, (*page.root.iter("h1"), *page.root.iterfind("head/title")))
        return _TITLE_SUFFIX.sub("", next(filter(None, titles), ""))

    def find_anchor(self, heading: Element) -> str | None:
        headline = next((span for span in heading.iter("span") if "mw-headline" in markup.classes(span)), heading)
        return headline.get("id")

    def link_title(self, link: Element) -> str | None:
        is_on_this_wiki = {"new", "external", "extiw"}.isdisjoint(markup.classes(link))
        return article_title(link.get("href", "")) if is_on_this_wiki else None

    def row_setting(self, row: Element, outer: Setting) -> Setting:
        if outer == "infobox" and len(row) == 2 and _SYMBOL_ROW.fullmatch(self.title_text(row[0])):
            return "infobox symbol"
        return outer
