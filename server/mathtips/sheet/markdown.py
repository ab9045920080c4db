"""The sheet as Markdown, with tables and dollar-sign mathematics as GitHub, Obsidian and Jupyter read them."""

import re
from collections.abc import Sequence

from mathtips.article.formulas.latex import as_latex
from mathtips.article.formulas.notation import Node
from mathtips.sheet.content import Sheet
from mathtips.sheet.writer import Writer

_MARKUP = re.compile(r"[\\`*_\[\]<>|$&~#]|^[-+]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
# A bar would end a table's cell. The spaces keep a reader that knows no mathematics from seeing a tag or a link.
_IN_MATH = str.maketrans({"|": r"\vert ", "<": "< ", "]": "] ", "*": r"\ast "})


class MarkdownWriter(Writer):
    def text(self, text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))

    def link(self, address: str) -> str:
        return f"<{address}>"

    def math(self, tree: Node, *, display: bool) -> str:
        latex = " ".join(as_latex(tree).translate(_IN_MATH).split())
        latex += " {}" * latex.endswith("\\")  # it was a space, and must not escape the dollar sign
        return f"$${latex}$$" if display else f"${latex}$"

    def heading(self, level: int, content: str) -> str:
        return f"{'#' * level} {content}"

    def paragraph(self, content: str) -> str:
        return content

    def bullets(self, items: Sequence[str]) -> str:
        return "\n".join(f"- {item}" for item in items)

    def table(self, rows: Sequence[tuple[str, str]]) -> str:
        return "\n".join(f"| {left} | {right} |" for left, right in [("Symbol", "Meaning"), ("---", "---"), *rows])

    def document(self, sheet: Sheet, blocks: Sequence[str]) -> str:
        return "\n\n".join(blocks) + "\n"
