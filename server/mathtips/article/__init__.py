"""HTML to an Article. The only package that knows a site's markup or MathML."""

from mathtips.article.formulas.model import Formula, Identifier, Role, Subject, Symbol, respell
from mathtips.article.model import Article, Cell, Section, Sentence, Setting, Token, spell
from mathtips.article.page.parsing import decode_page
from mathtips.article.reader import read_html, read_text, require_formulas

__all__ = [
    "Article",
    "Cell",
    "Formula",
    "Identifier",
    "Role",
    "Section",
    "Sentence",
    "Setting",
    "Subject",
    "Symbol",
    "Token",
    "decode_page",
    "read_html",
    "read_text",
    "require_formulas",
    "respell",
    "spell",
]
