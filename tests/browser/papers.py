"""Our own pages from other sites: a paper as arXiv serves it, and lecture notes drawn by each library."""

import html
import json
import re
from string import Template

from tests.browser.articles import FORMULAS
from tests.browser.wiki import SITE

ARXIV = "arxiv.org"
NOTES = "notes.example"
SECRET = "hunter2"


def _mathjax(script, **settings):
    return f'<script>MathJax = {json.dumps(settings)}</script><script async src="/npm/{script}.js"></script>'


def _mathjax_4(script, **menu):
    return _mathjax(script, loader={"paths": {"fonts": "/npm/@mathjax"}}, options={"menuOptions": {"settings": menu}})


def _katex(output):
    return f"""<link rel="stylesheet" href="/npm/katex/dist/katex.min.css">
<script defer src="/npm/katex/dist/katex.min.js"></script>
<script defer src="/npm/katex/dist/contrib/auto-render.min.js"
  onload="renderMathInElement(document.body, {{output: '{output}', throwOnError: false, strict: false}})"></script>"""


LIBRARIES = {
    "KaTeX": _katex("htmlAndMathml"),
    "MathJax 3 SVG": _mathjax("mathjax3/es5/tex-svg"),
    "MathJax 3 HTML": _mathjax("mathjax3/es5/tex-chtml"),
    "MathJax 4 SVG": _mathjax_4("mathjax/tex-svg", assistiveMml=True, enrich=False),
    "MathJax 4 HTML": _mathjax_4("mathjax/tex-chtml", assistiveMml=True, enrich=False),
}
OTHER_SETUPS = {
    "KaTeX as MathML": _katex("mathml"),
    "KaTeX without MathML": _katex("html"),
    "MathJax 4 without MathML": _mathjax_4("mathjax/tex-svg"),
    "no library": "",
}


def tex(source, display=False):
    return (r"\[%s\]" if display else r"\(%s\)") % html.escape(source)


def site_page(body, library):
    """A page of lecture notes, with the parts that every site has around them."""
    return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Week 3 | Physics</title>
<style>body {{ font: 18px / 1.6 serif }} main {{ max-width: 44em; margin: 0 auto 80vh }}</style>
{(LIBRARIES | OTHER_SETUPS)[library]}</head>
<body><nav><a href="/">Home</a> Signed in as Reader4711</nav>
<main><h1>Rest energy<a class="headerlink" href="#">¶</a></h1>{body}
<form><label>Answer {SECRET} <input value="{SECRET}"></label></form>
<textarea>{SECRET}</textarea><div contenteditable>{SECRET}</div><select><option>{SECRET}</select></main>
<footer>All rights reserved.</footer></body></html>"""


def notes(library):
    body = Template((SITE / "article.html").read_text(encoding="utf-8"))
    return site_page(body.substitute({name: tex(formula["tex"]) for name, formula in FORMULAS.items()}), library)


def paper(theme="light"):
    """In site/paper.html, `$…$` is MathML in which a bare letter is an `<mi>` and `x_i` has a subscript."""

    def math(found):
        content = re.sub(r"(?<![<\w/])(\w)_(\w)", r"<msub>\1 \2</msub>", found[1])
        content = re.sub(r"<[^>]+>|(\S)", lambda piece: _leaf(piece[1]) if piece[1] else piece[0], content)
        meaning = '<annotation-xml encoding="MathML-Content"><ci><mi>Z</mi></ci></annotation-xml>'
        return f'<math class="ltx_Math" display="inline"><semantics><mrow>{content}</mrow>{meaning}</semantics></math>'

    source = (SITE / "paper.html").read_text(encoding="utf-8")
    return re.sub(r"\$([^$]+)\$", math, source).replace('data-theme="light"', f'data-theme="{theme}"')


def _leaf(character):
    tag = "mi" if character.isalpha() else "mn" if character.isdigit() else "mo"
    return f"<{tag}>{character}</{tag}>"
