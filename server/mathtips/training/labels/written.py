"""Text that we wrote ourselves, with formulas as TeX between dollars."""

import re
from html import escape

from latex2mathml.converter import convert

from mathtips.article import Article, Symbol, read_html
from mathtips.training.labels.pages import LABELS

_FORMULA = re.compile(r"(\$\$?)(.+?)\1")


def lines_of(name: str) -> list[str]:
    """Those of a file such as "sentences/written", without its comments."""
    lines = (LABELS / f"{name}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("# ")]


def read_article(text: str) -> Article:
    """Paragraphs are separated by ¶, and "## " makes one a heading."""
    blocks = (_as_html(block.strip()) for block in text.split("¶"))
    body = "".join(f"<h2>{block[3:]}</h2>" if block.startswith("## ") else f"<p>{block}</p>" for block in blocks)
    return read_html(f'<div class="mw-parser-output">{body}</div>')


def read_symbol(tex: str) -> Symbol | None:
    return next((each.symbol for formula in read_article(f"${tex}$").formulas for each in formula.identifiers), None)


def _as_html(text: str) -> str:
    words, *rest = _FORMULA.split(text)
    return escape(words) + "".join(
        convert(tex, display="block" if dollars == "$$" else "inline") + escape(after)
        for dollars, tex, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )
