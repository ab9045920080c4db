"""Rest the pointer on the symbols of real pages: papers, articles in today's markup, and what libraries draw from TeX.

Usage: python -m tests.benchmarks.sites SHARED [--browser firefox] [--only KaTeX] [--formulas 20]
"""

import argparse
import html
import json
import logging
import random
import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

import lxml.html

from mathtips import Analyzer
from tests.browser import browsers, papers
from tests.browser.servers import staged_server
from tests.browser.wiki import running_wiki

ORACLE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
ARTICLES = ["en-pagerank", "en-nernst-equation", "en-navier-stokes-equations"]
PAPERS = ["en-galore-*", "en-random-matrix-*", "en-frame-stacked-*"]
# The libraries are given the paragraphs of this article, with the TeX that its authors wrote.
TEX_SOURCE = "en-variational-bayesian-methods"


def numbered(path):
    """The page with each leaf's position in an attribute that MathJax keeps and the extension never reads."""
    page = lxml.html.document_fromstring(path.read_text(encoding="utf-8"))
    for math in page.iter("math"):
        for position, leaf in enumerate(math.xpath("(.//mi|.//mn|.//mo|.//mtext)[not(ancestor::annotation-xml)]")):
            leaf.set("data-leaf", str(position))
    # These are not sent, and so are not counted.
    for unsent in page.xpath("//*[contains(@class, 'navbox') or @class='ltx_authors' or @class='ltx_bibliography']"):
        unsent.drop_tree()
    return lxml.html.tostring(page, encoding="unicode", doctype="<!DOCTYPE html>")


def as_tex(path, library):
    page = lxml.html.document_fromstring(path.read_text(encoding="utf-8"))
    parts = page.xpath("//*[@id='mw-content-text']//*[self::p or self::dd or self::li][.//math][not(.//dd or .//li)]")
    for math in [math for part in parts for math in part.iter("math")]:
        source = json.loads(math.get("data-mw", "{}")).get("body", {}).get("extsrc", "")
        is_display = math.get("display") == "block" or math.getparent().tag == "dd"
        source = source.replace("{align}", "{aligned}")
        math.tail = (rf"\[{source}\]" if is_display else rf"\({source}\)") + (math.tail or "")
        math.drop_tree()
    return papers.site_page("".join(f"<p>{html.escape(part.text_content())}</p>" for part in parts), library)


def pages(corpus):
    """The kind of each page, its HTML, its host, and the selector of its formulas."""
    for name in ARTICLES:
        yield "Wikipedia", numbered(corpus / "native" / f"{name}.html"), "en.wikipedia.org", "mjx-container"
    for name in PAPERS:
        yield "arXiv", numbered(next((corpus / "arxiv").glob(name))), papers.ARXIV, ".ltx_document math"
    for library in papers.LIBRARIES:
        yield library, as_tex(corpus / "native" / f"{TEX_SOURCE}.html", library), papers.NOTES, ".katex, mjx-container"


def targets(formula):
    """An index answers in the card of the symbol that carries it."""
    letters, signs = (
        [(kind, entry["symbol"], leaves) for entry in formula[kind] for leaves in entry["occurrences"]]
        for kind in ("identifiers", "notation")
    )
    return [one for one in letters + signs if not any(set(one[2]) < set(leaves) for *_, leaves in letters)]


def spelling(text):
    plain = unicodedata.normalize("NFKD", text).replace("∣", "|").replace("∥", "‖").replace("−", "-")
    return [character for character in plain if character not in "_^{}" and not unicodedata.combining(character)]


def hover(reader, glyph):
    for _ in range(2):
        point = reader.run("return sites.centre(arguments[0])", glyph)
        reader.move_to(**point)
        if answer := reader.run("return sites.answer(arguments[0])", point):
            return answer
        # The last card may lie over this letter, and a reader would close it too.
        reader.rest()
    return None


def check_numbered(reader, wanted, glyphs):
    """Those that answer with their own card, and the cards that are another's."""
    position = {int(glyph["leaf"]): at for at, glyph in enumerate(glyphs)}
    answers = [(one, one[2][0] in position and hover(reader, position[one[2][0]])) for one in wanted]
    wrong = [(one[0], answer["symbol"]) for one, answer in answers if answer and answer["symbol"] != one[1]]
    return [one for one, answer in answers if answer and answer["symbol"] == one[1]], wrong


def check_spelled(reader, wanted, glyphs):
    """With no numbers to go by, a card is right if the glyph is one of its symbol's, and the lit glyphs spell that."""
    kind_of = {symbol: kind for kind, symbol, _ in wanted}
    first_characters = {spelling(symbol)[0] for symbol in kind_of}
    found, wrong = set(), []
    for at, glyph in enumerate(glyphs):
        drawn = spelling(glyph["text"])[:1]
        if not first_characters.intersection(drawn) or not (answer := hover(reader, at)):
            continue
        symbol, lit = answer["symbol"], "".join(glyphs[one]["text"] for one in answer["lit"])
        if Counter(filter(str.isalnum, spelling(symbol))) <= Counter(spelling(lit)):
            found.add((symbol, tuple(answer["lit"])))
        else:
            wrong.append((kind_of.get(symbol, "identifiers"), symbol))
    left = Counter(symbol for symbol, _ in found)
    return [one for one in wanted if left.subtract([one[1]]) or left[one[1]] >= 0], wrong


def check_page(reader, formulas, selector):
    counts = defaultdict(Counter)
    reader.driver.execute_script(ORACLE)
    for formula in formulas:
        glyphs = reader.run("return sites.approach(...arguments)", selector, formula["index"])
        if not glyphs:
            continue
        wanted = targets(formula)
        right, wrong = (check_numbered if glyphs[0].get("leaf") else check_spelled)(reader, wanted, glyphs)
        for outcome, cases in {"all": wanted, "own": right, "wrong": wrong}.items():
            for kind, *_ in cases:
                counts[kind][outcome] += 1
        if missed := [one[1] for one in wanted if one not in right]:
            print(f"  missed {missed}, wrong {wrong}: {formula['index']} {formula['text'][:70]}", file=sys.stderr)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--browser", choices=["chromium", "firefox"], default="chromium")
    parser.add_argument("--only", nargs="*", default=[""], help="parts of the names of the kinds of page")
    parser.add_argument("--formulas", type=int, help="a seeded sample of each page's formulas, in place of all")
    options = parser.parse_args()

    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    analyzer, totals = Analyzer(), defaultdict(Counter)
    with staged_server(analyzer) as server, running_wiki() as wiki, getattr(browsers, options.browser)(wiki) as reader:
        reader.start_afresh(server.port)
        reader.driver.set_script_timeout(600)
        reader.choose_site(f"https://*.{papers.ARXIV}/*")
        reader.choose_site(f"https://{papers.NOTES}/*")
        for name, page, host, selector in pages(options.shared / "corpus"):
            if not any(part in name for part in options.only):
                continue
            reader.read(page, host)
            reader.wait(lambda selector=selector: reader.run("return !!document.querySelector(arguments[0])", selector))
            reply = analyzer.tooltips(server.posts[-1][1]["html"])
            formulas = [formula for formula in reply["formulas"] if formula["kind"] == "math" and targets(formula)]
            sample = random.Random(0).sample(formulas, min(options.formulas or len(formulas), len(formulas)))
            for kind, counts in check_page(reader, sorted(sample, key=formulas.index), selector).items():
                totals[name, kind] += counts
                print(name, kind, dict(counts), file=sys.stderr)

    print("| Pages | Symbols | Occurrences | Own card | Another's |\n|---|---|--:|--:|--:|")
    for (name, kind), counts in totals.items():
        print(f"| {name} | {kind} | {counts['all']} | {counts['own'] / counts['all']:.1%} | {counts['wrong']} |")


if __name__ == "__main__":
    main()
