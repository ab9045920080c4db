"""The real pages that the hover benchmark points at, in each way that a formula can be drawn."""

import html
import json
from dataclasses import dataclass

import lxml.html

from tests.browser import papers

WITH_IMAGES = ["en-mass-energy-equivalence", "en-ideal-gas-law", "en-maxwells-equations"]
NATIVE_ONLY = ["en-van-der-waals-equation", "en-variational-bayesian-methods"]
PAPERS = ["en-galore-*", "en-random-matrix-*", "en-frame-stacked-*"]
# The libraries are given the paragraphs of this article, with the TeX that its authors wrote.
TEX_SOURCE = "en-variational-bayesian-methods"


@dataclass
class Page:
    kind: str
    name: str
    html: str
    formulas: str  # the selector of its formulas, once they are drawn
    host: str = "en.wikipedia.org"


def leaves_of(math):
    return math.xpath("(.//mi|.//mn|.//mo|.//mtext)[not(ancestor::annotation-xml)]")


def numbered(path):
    """The page with each leaf's position in an attribute that MathJax keeps and the extension never reads."""
    page = lxml.html.document_fromstring(path.read_text(encoding="utf-8"))
    for math in page.iter("math"):
        for position, leaf in enumerate(leaves_of(math)):
            leaf.set("data-leaf", str(position))
    return lxml.html.tostring(page, encoding="unicode", doctype="<!DOCTYPE html>")


def as_tex(path, library):
    page = lxml.html.document_fromstring(path.read_text(encoding="utf-8"))
    parts = page.xpath("//*[@id='mw-content-text']//*[self::p or self::dd or self::li][.//math][not(.//dd or .//li)]")
    for math in [math for part in parts for math in part.iter("math")]:
        source = json.loads(math.get("data-mw", "{}")).get("body", {}).get("extsrc", "")
        is_display = math.get("display") == "block" or math.getparent().tag == "dd"
        source = source.replace("{align}", "{aligned}")
        math.tail = (rf"\[{source}\]" if is_display else rf"\({source}\)") + (math.tail or "")
        math.drop_tree()
    return papers.site_page("".join(f"<p>{html.escape(part.text_content())}</p>" for part in parts), library)


def pages(corpus):
    for name in WITH_IMAGES + NATIVE_ONLY:
        yield Page("Wikipedia, MathJax", name, numbered(corpus / "native" / f"{name}.html"), "mjx-container")
    for name in WITH_IMAGES:
        yield Page("Wikipedia, images", name, (corpus / "pages" / f"{name}.html").read_text(encoding="utf-8"), "math")
    for path in (next((corpus / "arxiv").glob(name)) for name in PAPERS):
        yield Page("arXiv", path.stem, numbered(path), "math", papers.ARXIV)
    for library in papers.LIBRARIES:
        source = as_tex(corpus / "native" / f"{TEX_SOURCE}.html", library)
        yield Page(library, TEX_SOURCE, source, ".katex, mjx-container", papers.NOTES)
