"""The sheet as a whole LaTeX document, for pdfLaTeX with the packages that every TeX distribution has."""

from collections.abc import Sequence

from mathtips.article.formulas.latex import as_latex
from mathtips.article.formulas.latex_characters import latex_text
from mathtips.article.formulas.notation import Node
from mathtips.sheet.content import Sheet
from mathtips.sheet.writer import Writer

_PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern, amsmath, amssymb, array, longtable, graphicx, url}
\usepackage[margin=2cm]{geometry}
% Shrinks a formula that is wider than its line.
\newcommand{\fit}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}}
\setlength{\parindent}{0pt}
\raggedright
\renewcommand{\arraystretch}{1.25}
\begin{document}"""
_HEADINGS = {1: "section", 2: "subsection", 3: "subsubsection"}
_COLUMNS = r"@{}>{\raggedright\arraybackslash}p{0.16\linewidth}>{\raggedright\arraybackslash}p{0.8\linewidth}@{}"


class LatexWriter(Writer):
    def text(self, text: str) -> str:
        return latex_text(text)

    def link(self, address: str) -> str:
        return rf"\url{{{address}}}"

    def math(self, tree: Node, *, display: bool) -> str:
        latex = as_latex(tree)
        return rf"\[ \fit{{\strut$\displaystyle {latex}$}} \]" if display else f"${latex or '{}'}$"

    def heading(self, level: int, content: str) -> str:
        return f"\\{_HEADINGS[level]}*{{{content}}}"

    def paragraph(self, content: str) -> str:
        return rf"\medskip {content}"

    def bullets(self, items: Sequence[str]) -> str:
        return "\n".join([r"\begin{itemize}", *(rf"\item {item}" for item in items), r"\end{itemize}"])

    def table(self, rows: Sequence[tuple[str, str]]) -> str:
        lines = (rf"\fit{{\strut {symbol}}} & {meaning} \\" for symbol, meaning in rows)
        head = [rf"\begin{{longtable}}{{{_COLUMNS}}}", r"Symbol & Meaning \\ \hline \endhead"]
        return "\n".join([*head, *lines, r"\end{longtable}"])

    def document(self, sheet: Sheet, blocks: Sequence[str]) -> str:
        return "\n\n".join([_PREAMBLE, *blocks, r"\end{document}"]) + "\n"
