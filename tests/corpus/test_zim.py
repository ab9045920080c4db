"""ZIM files, written by libzim, with pages in the shapes that mwoffliner gives them."""

import pandas
import pytest
from libzim.writer import Creator, Hint, Item, StringProvider

from tests.corpus.samples import listed, mathtips, stated
from tests.pages import math

FOOTER = "This article is issued from Wikipedia. The text is available under a licence for sharing."
FRAMES = {
    "desktop": """<h1 id="firstHeading">{title}</h1><div id="bodyContent"><div id="mw-content-text" lang="en">
        <div class="mw-parser-output">{body}</div><div><div class="zim-footer">{footer}</div></div></div></div>""",
    "mobile, as in older files": """<link rel="stylesheet" href="../-/mw/skins.minerva.base.styles.css">
        <div id="bodyContent" class="content mw-parser-output"><div id="mw-content-text">
        <h1 class="section-heading"><span id="title_0">{title}</span></h1><div id="mf-section-0">{body}</div>
        <!--htdig_noindex--><div><div style="clear:both">{footer}</div></div><!--/htdig_noindex--></div></div>""",
}
TO_A_SECTION = """<html><head><title>Push</title><meta http-equiv="refresh" content="0;URL='./Force#Push'" /></head>
    <body><a href="./Force#Push">Push</a></body></html>"""


class File(Item):
    def __init__(self, path, content, mimetype="text/html"):
        super().__init__()
        self._path, self._content, self._mimetype = path, content, mimetype

    def get_path(self):
        return self._path

    def get_title(self):
        return self._path.replace("_", " ")

    def get_mimetype(self):
        return self._mimetype

    def get_contentprovider(self):
        return StringProvider(self._content)

    def get_hints(self):
        return {Hint.FRONT_ARTICLE: self._mimetype == "text/html"}


def formula(tex):
    hidden = f"""<span class="mwe-math-mathml-inline" style="display: none;">{math(tex)}</span>"""
    return f"""<span class="mwe-math-element">{hidden}<img
        src="./_assets_/a1/b2.svg" class="mwe-math-fallback-image-inline" alt="{tex}"></span>"""


def offline(path, frame, up):
    body = f"""<p>The push is {formula("q w")}, where {formula("q")} is the
        <a href="{up}Rest_mass#History" title="Rest mass">mass</a>.</p>"""
    content = FRAMES[frame].format(title=path, body=body, footer=FOOTER)
    return File(path, f'<!DOCTYPE html><html><head><meta charset="UTF-8"><title>{path}</title><body>{content}</html>')


@pytest.fixture
def zim(tmp_path):
    with Creator(path := tmp_path / "wikipedia_en_mathematics_nopic.zim") as creator:
        creator.add_item(offline("Force", "desktop", up=""))
        creator.add_item(offline("Push/pull", "desktop", up="../"))
        creator.add_item(offline("Ampère", "mobile, as in older files", up="./"))
        creator.add_item(File("Push", TO_A_SECTION))
        creator.add_item(File("_assets_/a1/b2.svg", "<svg></svg>", "image/svg+xml"))
        creator.add_redirection("Forces", "Forces", "Force", {})
    return path


def test_each_article_is_read_once_with_its_links_and_without_the_footer(corpus, zim, out):
    assert "Pages: 3 analysed\n" in corpus(zim, "--math-only").stdout
    assert {(title, "q", "mass") for title in ("Ampère", "Force", "Push/pull")} <= set(stated(out))
    articles = pandas.read_parquet(out / "articles")
    assert list(map(list, articles.links)) == [["Rest mass"]] * 3
    assert not any("licence" in topics for topics in articles.topics)
    assert listed(out / "left-out.jsonl") == {}
    assert "3 already done" in corpus(zim).stdout


@pytest.mark.parametrize("share", [0, 0.5, 0.99])
def test_a_file_cut_short_gets_one_line(zim, out, share):
    zim.write_bytes(zim.read_bytes()[: int(share * zim.stat().st_size)])
    result = mathtips("corpus", zim, "--out", out)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "cut short" in result.stderr
