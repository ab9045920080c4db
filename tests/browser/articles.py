"""Our own articles, marked up as Wikipedia would in each of its renderings."""

import json
import re
from string import Template

import lxml.html

from mathtips.web.folders import FRONT_FOLDER
from tests.browser.wiki import SITE

FORMULAS = json.loads((SITE / "formulas.json").read_text(encoding="utf-8"))
IMAGES = {name: formula["svg"] for name, formula in FORMULAS.items()}
RENDERINGS = ["mathjax", "native", "image", "mobile"]
HIDDEN_COPIES = ["none", "clone hidden", "original put back", "clone drawn"]
ACCOUNT = "Reader4711"
_DISPLAYED = {"mean", "motion"}


def formula(name, rendering, image=None):
    """`image` names another formula's picture, to show in place of this one's."""
    display = "display" if name in _DISPLAYED else "inline"
    attributes = ' display="block"' if name in _DISPLAYED else ""
    content = FORMULAS[name]["mathml"]
    if rendering in ("mathjax", "native"):
        return f'<math class="mwe-math-element"{attributes}>{content}</math>'

    svg = IMAGES[image or name]
    width, height, style = (re.search(f' {key}="(.*?)"', svg)[1] for key in ("width", "height", "style"))
    address = f"https://wikimedia.org/api/rest_v1/media/math/render/svg/{image or name}"
    style, kind = f"{style} width: {width}; height: {height}", f"mwe-math-fallback-image-{display}"
    picture = f'<img src="{address}" class="{kind}" style="{style}" aria-hidden="true" alt="{name}">'
    if rendering == "mobile":
        placeholder = f'class="lazy-image-placeholder" style="{style}" data-mw-src="{address}" data-class="{kind}"'
        picture = f"<noscript>{picture}</noscript><span {placeholder}>&nbsp;</span>"
    return (
        f'<span class="mwe-math-element"><span class="mwe-math-mathml-{display}" style="display: none;">'
        f"<math{attributes}><semantics>{content}<annotation>{name}</annotation></semantics></math>"
        f"</span>{picture}</span>"
    )


def page(body, rendering="mathjax", *, title="Rest energy", lang="en", theme="day", kind="ns-0 action-view"):
    """A whole page around a body, in which `$name` stands for a formula of formulas.json."""
    body = Template(body).substitute({name: formula(name, rendering) for name in FORMULAS})
    direction = "rtl" if lang in ("ar", "he") else "ltr"
    modules = ["ext.math.mathjax"] if rendering == "mathjax" else []
    contents = "".join(
        f'<li><a href="#{anchor}">{heading}</a></li>' for anchor, heading in re.findall('<h2 id="(.*?)">(.*?)<', body)
    )
    return f"""<!DOCTYPE html>
<html class="skin-theme-clientpref-{theme}" lang="{lang}" dir="{direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{title} - Wikipedia</title>
<script>RLPAGEMODULES = {json.dumps(modules)}; RLCONF = {{wgUserName: "{ACCOUNT}"}}</script>
<link rel="stylesheet" href="/w/load.php?only=styles"><script async src="/w/load.php?modules=startup"></script></head>
<body class="mediawiki {kind}"><div class="mw-page-container-inner">
<nav class="vector-column-start"><b>Contents</b><ul>{contents}</ul></nav>
<div class="mw-content-container"><main class="mw-body"><h1 id="firstHeading">{title}</h1>
<div class="vector-column-end"><a href="/wiki/User:{ACCOUNT}">{ACCOUNT}</a></div>
<div id="mw-content-text"><div class="mw-parser-output" lang="{lang}" dir="{direction}">{body}</div></div>
</main></div></div></body></html>"""


def staged(html, hidden_copy, first=None):
    """Choose one of `HIDDEN_COPIES`, and what comes first: "MathJax", or our "snapshot" and then `startMathJax()`."""
    staging = json.dumps({"hiddenCopy": hidden_copy, "first": first})
    html = html.replace("<head>", f"<head><script>STAGING = {staging}</script>", 1)
    return html.replace("</body>", '<script src="/held"></script></body>') if first == "MathJax" else html


def rest_energy(rendering="mathjax", **options):
    return page((SITE / "article.html").read_text(encoding="utf-8"), rendering, **options)


def sample(**options):
    """The front page's article, as Wikipedia would serve it."""
    front = lxml.html.fromstring((FRONT_FOLDER / "index.html").read_text(encoding="utf-8"))
    body = "".join(lxml.html.tostring(part, encoding="unicode") for part in front.find_class("mw-parser-output")[0])
    body = re.sub(r"(<math.*?>)(.*?)</math>", r"\1<mrow>\2</mrow></math>", body, flags=re.DOTALL)
    return page(re.sub(r"(</?)h3", r"\1h2", body), title=front.get_element_by_id("firstHeading").text, **options)


ARABIC = """<p>طاقة السكون هي الطاقة التي يملكها الجسم عندما لا يتحرك. كل جسم له كتلة يملك طاقة سكون كبيرة.</p>
<dl><dd id="energy">$energy</dd></dl>
<ul><li>$E — الطاقة</li><li>$m — الكتلة</li><li>$c — سرعة الضوء</li></ul>
<p>تطلق التفاعلات النووية جزءا صغيرا من طاقة السكون على شكل حرارة وضوء.</p>"""
JAPANESE = '<p>静止エネルギーとは、動いていない物体が持つエネルギーである。</p><p id="energy">$energy</p>'
