"""The sheet as a page to print. It has no script, and loads nothing."""

from collections.abc import Sequence
from html import escape

from mathtips.article.formulas.notation import Node
from mathtips.article.formulas.writing import as_mathml
from mathtips.sheet.content import Sheet
from mathtips.sheet.writer import Writer

_STYLE = """
@page { margin: 2cm }
body { max-width: 44em; margin: auto; font: 11pt/1.45 serif; overflow-wrap: anywhere }
h1, h2, h3 { margin: 1em 0 0.4em; break-after: avoid }
h1 { font-size: 1.7em } h2 { font-size: 1.25em } h3 { font-size: 1em }
math { font-family: "Latin Modern Math", "STIX Two Math", "Cambria Math", math }
math[display] { margin: 0.8em 0; font-size: 1.1em; break-after: avoid }
table { width: 100%; border-collapse: collapse }
tr { break-inside: avoid }
th, td { padding: 0.15em 1em 0.15em 0; text-align: start; vertical-align: baseline }
th { border-bottom: 1px solid; font-weight: normal }
th:first-child { width: 16% }
a { color: inherit }
body > p:last-child { margin-top: 2em; font-size: 0.85em }
"""


class HtmlWriter(Writer):
    def text(self, text: str) -> str:
        return escape(text.strip())

    def link(self, address: str) -> str:
        return f'<a href="{escape(address)}">{escape(address)}</a>'

    def math(self, tree: Node, *, display: bool) -> str:
        return as_mathml(tree).replace("<math>", '<math display="block">' if display else "<math>", 1)

    def heading(self, level: int, content: str) -> str:
        return f'<h{level} dir="auto">{content}</h{level}>'

    def paragraph(self, content: str) -> str:
        return f"<p>{content}</p>"

    def bullets(self, items: Sequence[str]) -> str:
        return "\n".join(['<ul dir="auto">', *(f"<li>{item}</li>" for item in items), "</ul>"])

    def table(self, rows: Sequence[tuple[str, str]]) -> str:
        lines = (f'<tr><td>{symbol}</td><td dir="auto">{meaning}</td></tr>' for symbol, meaning in rows)
        return "\n".join(["<table><thead><tr><th>Symbol</th><th>Meaning</th></tr></thead>", *lines, "</table>"])

    def document(self, sheet: Sheet, blocks: Sequence[str]) -> str:
        head = f'<meta charset="utf-8"><title>{escape(sheet["title"])}</title><style>{_STYLE}</style>'
        opening = f'<!DOCTYPE html>\n<html lang="{escape(sheet["lang"])}"><head>{head}</head><body>'
        return "\n".join([opening, *blocks, "</body></html>\n"])
