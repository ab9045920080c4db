"""Bytes to text, and text to the element tree that a browser would build."""

import re
from dataclasses import dataclass
from itertools import islice

import turbohtml
import webencodings
from bs4 import UnicodeDammit
from bs4.dammit import EncodingDetector
from lxml import etree

from mathtips.article import limits
from mathtips.errors import LimitError

_HEAD_BYTES = 16_384
# None of these is read or counted. A browser's selectors do not reach into a template either.
_WEIGHT = (
    "template, style, script:not([type^='math/']), math > semantics > :is(annotation, annotation-xml):not(:has(math))"
)
# The serialiser escapes < and > in text, so only a declaration inside a tag is followed by a >.
_NAMESPACE = re.compile(rb' xmlns="[^"<>]*+"(?P<rest>[^<>]*+)(?P<end>>?)')


@dataclass(frozen=True, slots=True)
class Page:
    root: etree._Element
    document: turbohtml.Document

    def has(self, selector: str) -> bool:
        return self.document.select_one(selector) is not None

    def select(self, selector: str) -> list[etree._Element]:
        return self._in_tree(self.document.select(selector))

    def main_text(self) -> etree._Element | None:
        """The element that a reader view would show."""
        found = self.document.main_content()
        return next(iter(self._in_tree([found] if found else [])), None)

    def _in_tree(self, elements: list[turbohtml.Element]) -> list[etree._Element]:
        """Each element's twin has the same position among those of its tag."""
        wanted, tags = set(elements), sorted({element.tag for element in elements if element.tag.isalnum()})
        if not tags:
            return []
        pairs = zip(self.document.select(",".join(tags)), self.root.iter(*tags), strict=False)
        return list(islice((twin for element, twin in pairs if element in wanted), len(wanted)))


def decode_page(data: bytes) -> str:
    """A saved page's text, in the encoding that it declares. As in a browser, a stray byte spoils only itself."""
    label = EncodingDetector.find_declared_encoding(data[:_HEAD_BYTES], is_html=True, search_entire_document=True)
    declared = webencodings.lookup(label or "")
    if declared is None:
        return UnicodeDammit(data, user_encodings=["utf-8"], is_html=True).unicode_markup or ""
    # A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    return str(webencodings.decode(data, "utf-8" if declared.name.startswith("utf-16") else declared)[0])


def parse_page(html: str) -> Page:
    """Positions in a reply must be the browser's, and lxml's own HTML parser does not follow the standard."""
    if len(html) > limits.MAX_PAGE_CHARACTERS:
        raise LimitError(f"The page is longer than {limits.MAX_PAGE_CHARACTERS:,} characters.")
    if html.count("<") - html.count("</") > limits.MAX_PAGE_ELEMENTS:
        raise LimitError(f"The page has more than {limits.MAX_PAGE_ELEMENTS:,} elements.")
    document = turbohtml.parse(html, positions=False, scripting=True).remove(_WEIGHT)
    assert document.root is not None
    xml = document.root.encode(options=turbohtml.Html(xml=True))
    xml = _NAMESPACE.sub(lambda match: match["rest"] + b">" if match["end"] else match[0], xml)
    # `recover` admits names with a colon, such as Word's <o:p>.
    parser = etree.XMLParser(recover=True, huge_tree=True, remove_comments=True, remove_pis=True, collect_ids=False)
    return Page(etree.fromstring(xml, parser), document)
