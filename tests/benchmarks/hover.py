"""On real articles in Chromium: hover over every symbol and sign, and take every jump.

Usage: python -m tests.benchmarks.hover SHARED [coverage|symbols|signs|jumps] [PART OF A PAGE'S NAME]
"""

import statistics
import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

import lxml.html
from selenium.webdriver import Keys

from tests.benchmarks.jumps import WINDOW, check_jumps, print_jumps
from tests.browser.browsers import chromium
from tests.browser.wiki import running_wiki
from tests.serving import direct_session, running_server

WITH_IMAGES = ["en-mass-energy-equivalence", "en-ideal-gas-law", "en-maxwells-equations"]
NATIVE_ONLY = ["en-van-der-waals-equation", "en-variational-bayesian-methods"]
PIECES = {
    **{"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩⎪", "}": "⎫⎬⎭⎪"},
    **{"|": "∣", "‖": "∥", "*": "∗", "^": "ˆ", "~": "˜", "→": "\u20d7", "¯": "ˉ"},
}
ORACLE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
# Notes how long the extension takes over each pointer move.
STOPWATCH = """
window.moves = [];
for (const type of ["pointerover", "pointermove"]) {
  let start;
  addEventListener(type, () => { start = performance.now() }, true);
  addEventListener(type, () => moves.push(performance.now() - start));
}"""


def labelled(path):
    """The page with its formulas and their leaves numbered, in attributes that the extension never reads."""
    page = lxml.html.document_fromstring(path.read_text(encoding="utf-8"))
    for index, math in enumerate(page.iter("math")):
        for position, leaf in enumerate(math.iter("mi", "mn", "mo", "mtext")):
            leaf.set("data-leaf", f"{index}.{position}")
        for wrapper in math.xpath("ancestor::*[contains(@class, 'mwe-math-element')][1]"):
            wrapper.set("data-formula", str(index))
    for index, element in enumerate(page.xpath("//i|//b|//var|//*[contains(concat(' ', @class, ' '), ' texhtml ')]")):
        element.set("data-text", str(index))
    return lxml.html.tostring(page, encoding="unicode", doctype="<!DOCTYPE html>")


def spelled_out(entries):
    return [(entry["symbol"], leaves) for entry in entries for leaves in entry["occurrences"]]


def occurrences(formula):
    """The symbols that are targets, by their own leaves. An index answers in the tooltip of the symbol it is on."""
    letters, signs = spelled_out(formula["identifiers"]), spelled_out(formula.get("notation", ()))
    own = [
        (symbol, [leaf for leaf in leaves if not any(leaf in sign and len(sign) < len(leaves) for _, sign in signs)])
        for symbol, leaves in letters
        if not any(set(leaves) < set(other) for _, other in letters)
    ]
    return [{"symbol": symbol, "leaves": leaves} for symbol, leaves in own if leaves]


def sign_occurrences(formula):
    """Each part of each sign, such as half a bracket. One that is a symbol's very leaves is in that symbol's card."""
    taken = {leaf for entry in occurrences(formula) for leaf in entry["leaves"]}
    return [
        {"symbol": symbol, "leaves": [leaf], "is_sign": True}
        for symbol, leaves in spelled_out(formula.get("notation", ()))
        for leaf in leaves
        if leaf - 1 not in leaves and leaf not in taken
    ]


KINDS = {"symbols": occurrences, "signs": sign_occurrences}


def hover(reader, spot):
    point = reader.run("return benchmark.centre(arguments[0])", spot)
    if not point:
        return None
    for attempt in range(2):
        reader.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": "mouseMoved", **point})
        answer = reader.run("return benchmark.answer(arguments[0])", point)
        if answer or attempt:
            return answer
        # The last card may lie over this letter, and a reader would close it too.
        reader.press(Keys.ESCAPE)
        reader.move_to(1, 1)


def fits_image(answer):
    """Whether the highlighted glyphs spell the symbol shown, in its weight. Unicode has no bold ℓ to tell apart."""
    symbol = answer["symbol"]
    spelled = unicodedata.normalize("NFKD", symbol)
    letters = Counter(char for char in spelled if unicodedata.category(char) in ("Lu", "Ll", "Nd"))
    weights = {font.endswith(("MAINB", "MATHBI")) for font in answer["fonts"]}
    is_bold = "BOLD" in unicodedata.name(symbol[0])
    return letters <= Counter(answer["letters"]) and (is_bold in weights or symbol[0] == "ℓ")


def fits_sign(answer, drawn):
    """Whether a highlighted glyph of an image is a character of the sign shown, or a piece that one is built from."""
    characters = set(unicodedata.normalize("NFKD", drawn.get(answer["symbol"], "")))
    return not characters.union(*(PIECES.get(character, "") for character in characters)).isdisjoint(answer["letters"])


def check_formula(reader, formula, rendering, wanted):
    """Counts of the occurrences that answer with their own tooltip, with another's, and in all."""
    request = {"kind": formula["kind"], "index": formula["index"], "occurrences": wanted}
    spots = wanted and reader.run("return benchmark.approach(...arguments)", request, rendering)
    if not spots:
        return Counter()
    answers = {spot: hover(reader, spot) for spot in dict.fromkeys(spot for tried in spots for spot in tried)}

    if rendering == "images" and formula["kind"] == "math":
        # The d of a differential is tried as a letter too, and rightly shows the sign's card.
        shown = [answer for answer in answers.values() if answer]
        letters = {entry["symbol"] for entry in formula["identifiers"]}
        fitting = [a for a in shown if fits_sign(a, formula["drawn"]) or (a["symbol"] in letters and fits_image(a))]
        wrong = [answer for answer in shown if answer not in fitting]
        right = {(answer["symbol"], answer["place"]) for answer in fitting}
        own = (Counter(symbol for symbol, _ in right) & Counter(entry["symbol"] for entry in wanted)).total()
    else:
        pairs = [(entry["symbol"], answers[spot]) for entry, [spot] in zip(wanted, spots, strict=True)]
        wrong = [answer for symbol, answer in pairs if answer and answer["symbol"] != symbol]
        own = sum(bool(answer) for _, answer in pairs) - len(wrong)
    if own < len(wanted) or wrong:
        print(f"  {own} of {len(wanted)}, wrong {wrong}: {formula['index']} {formula['text'][:70]}", file=sys.stderr)
    return Counter(all=len(wanted), own=own, wrong=len(wrong))


def tooltips(server, html):
    return direct_session().post(f"{server.url}/v1/tooltips", json={"html": html}).json()


def note_signs(formulas, html):
    """Give each formula what its signs are written with, both halves of a bracket included."""
    maths = list(lxml.html.document_fromstring(html).iter("math"))
    for formula in (formula for formula in formulas if formula["kind"] == "math"):
        texts = [leaf.text_content() for leaf in maths[formula["index"]].iter("mi", "mn", "mo", "mtext")]
        formula["drawn"] = defaultdict(str)
        for symbol, leaves in spelled_out(formula.get("notation", ())):
            formula["drawn"][symbol] += "".join(texts[leaf] for leaf in leaves)


def coverage(reader, server, corpus, pages, kinds):
    reader.wiki.images.update({path.stem: path.read_text(encoding="utf-8") for path in (corpus / "svg").iterdir()})
    totals, costs = defaultdict(Counter), []
    for rendering, folder, names in (
        ("MathJax", "native", WITH_IMAGES + NATIVE_ONLY),
        ("images", "pages", WITH_IMAGES),
    ):
        for name in (name for name in names if pages in name):
            html = labelled(corpus / folder / f"{name}.html")
            formulas = tooltips(server, html)["formulas"]
            note_signs(formulas, html)
            reader.read(html)
            if rendering == "MathJax":
                reader.wait(lambda: reader.run("return Boolean(document.querySelector('mjx-container'))"))
                reader.run("await MathJax.startup.promise; await MathJax.startup.document.lazyTypesetAll()")
            reader.driver.execute_script(ORACLE)
            page = defaultdict(Counter)
            for formula in formulas:
                drawn_as = rendering if formula["kind"] == "math" else "text"
                for kind in kinds:
                    page[f"{drawn_as}, {kind}"] += check_formula(reader, formula, rendering, KINDS[kind](formula))
            for kind, counts in page.items():
                totals[kind] += counts
            moves = reader.run("return moves")
            costs.append((statistics.quantiles(moves, n=100)[94], statistics.median(moves), name, rendering))
            print(name, {kind: dict(counts) for kind, counts in page.items()}, file=sys.stderr)

    print("| Rendering | Occurrences | Own tooltip | Another symbol's |\n| --- | --: | --: | --: |")
    for kind, counts in sorted(totals.items()):
        if counts:
            print(f"| {kind} | {counts['all']} | {counts['own'] / counts['all']:.2%} | {counts['wrong']} |")
    print("\nms per pointer event, 95th percentile and median:")
    for high, middle, name, rendering in costs:
        print(f"  {high:5.1f} {middle:5.1f}  {name} ({rendering})")


def jumps(reader, server, corpus, pages):
    reader.resize(*WINDOW)
    reader.configure(sidebarOpen=True)
    totals = Counter()
    for path in sorted((corpus / "native").glob(f"*{pages}*" if pages else "*")):
        html = labelled(path)
        reply = tooltips(server, html)
        reader.read(html)
        reader.wait(lambda: reader.run("return Boolean(document.querySelector('mjx-container'))"))
        counts = check_jumps(reader, reply)
        print(path.stem, dict(counts), file=sys.stderr)
        totals += counts
    print_jumps(totals)


def main(shared, only=None, pages=""):
    corpus = Path(shared, "corpus")
    with running_server() as server, running_wiki() as wiki, chromium(wiki) as reader:
        reader.start_afresh(server.port)
        reader.driver.set_script_timeout(600)
        reader.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
        if only in (None, "coverage", *KINDS):
            coverage(reader, server, corpus, pages, [only] if only in KINDS else KINDS)
        if only in (None, "jumps"):
            jumps(reader, server, corpus, pages)


if __name__ == "__main__":
    main(*sys.argv[1:])
