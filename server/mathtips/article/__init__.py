"""HTML to an Article. The only package that knows Wikipedia's markup or MathML."""

from mathtips.article.formulas.model import Formula, Identifier, Role, Subject, Symbol, respell
from mathtips.article.model import Article, Section, Sentence, Token, spell
from mathtips.article.page.parsing import decode_page
from mathtips.article.reader import read_html, read_text

__all__ = [
    "Article",
    "Formula",
    "Identifier",
    "Role",
    "Section",
    "Sentence",
    "Subject",
    "Symbol",
    "Token",
    "decode_page",
    "read_html",
    "read_text",
    "respell",
    "spell",
]
