"""A saved file's bytes to text. If it is something else, the error says what, and what to do.

Each message is a predicate, for the caller to put the file's name before.
"""

import re

from bs4 import UnicodeDammit

from mathtips.article import decode_page
from mathtips.errors import InputError, LimitError
from mathtips.limits import MAX_INPUT_BYTES, TOO_LARGE

_SAVE = 'Open the article in a browser, and save it as "HTML only".'
_SIGNATURES = {
    rb"%PDF-": "is a PDF, not an HTML page. Save the HTML version of the paper, if it has one, as on arXiv.",
    rb"\x1f\x8b": "is compressed with gzip. Unpack it first, with gunzip.",
    rb"bplist00": f"is a Safari web archive, not an HTML page. {_SAVE}",
    rb"(?is)From: .?<?Saved by |(?:[\w-]++:.*\n)?Content-Type: ?multipart/related": (
        f"is a single-file archive (MHTML), not an HTML page. {_SAVE}"
    ),
}
_HEAD_BYTES = 4096
_OPENS_WITH_TAG = re.compile(r"[\s\ufeff]*+<")
_STRUCTURE = re.compile(r"<(!doctype html|html|body|main|article|section|p|h[1-6])[\s>]", re.I)
_PAGE_ELEMENT = re.compile(r"<(div|[uod]l|table|span|math)[\s>]", re.I)
_WIKITEXT = re.compile(r"\[\[[^\W\d]|'''|\{\{[^\W\d]|^==[^=]", re.M)


def page_text(data: bytes) -> str:
    _check(data)
    html = _not_blank(decode_page(data))
    opens_with_tag = _OPENS_WITH_TAG.match(html)
    if opens_with_tag and _STRUCTURE.search(html):
        return html
    if "\0" in html:
        raise InputError(f"is a binary file, not an HTML page. {_SAVE}")
    if _WIKITEXT.search(html) and "<mi" not in html:
        raise InputError(f"is wikitext, not an HTML page, so its formulas are not rendered. {_SAVE}")
    if opens_with_tag and _PAGE_ELEMENT.search(html):
        return html
    raise InputError(f"is not an HTML page. {_SAVE}")


def plain_text(data: bytes) -> str:
    _check(data)
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""
    if "\0" in text:
        raise InputError("is a binary file, not plain text. Save its text as UTF-8.")
    return "\n".join(_not_blank(text).splitlines())


def _check(data: bytes) -> None:
    if not data:
        raise InputError("is empty.")
    if len(data) > MAX_INPUT_BYTES:
        raise LimitError(f"{TOO_LARGE}.")
    for signature, finding in _SIGNATURES.items():
        if re.match(signature, data[:_HEAD_BYTES]):
            raise InputError(finding)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise InputError("is empty.")
    return text
