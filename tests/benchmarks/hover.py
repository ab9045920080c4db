"""Rest the pointer on every symbol and sign of real articles, real papers, and what libraries draw from TeX.

Usage: python -m tests.benchmarks.hover SHARED [--browser firefox] [--only KaTeX] [--formulas 20]
"""

import argparse
import logging
import random
import statistics
import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import lxml.html

from mathtips import Analyzer
from tests.benchmarks.hover_pages import leaves_of, pages
from tests.browser import browsers, papers
from tests.browser.servers import staged_server
from tests.browser.wiki import running_wiki

ORACLE = "".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("oracle.js", "hover.js"))
# What a font may draw for a sign, or build a tall one from. The oracle gives ⎪ for a picture of any bracket.
DRAWN_AS = {
    **{"(": "⎛⎜⎝⎪", ")": "⎞⎟⎠⎪", "[": "⎡⎢⎣⎪", "]": "⎤⎥⎦⎪", "{": "⎧⎨⎩⎪", "}": "⎫⎬⎭⎪"},
    **{"|": "∣⎪", "∣": "|⎪", "‖": "∥⎪", "∥": "‖⎪", "*": "∗", "-": "−", "·": "⋅", "^": "ˆ", "~": "˜", "¯": "ˉ"},
    **{"→": "\u20d7", "˙": "\u0307"},
}


class Target(NamedTuple):
    kind: str
    symbol: str
    leaves: list  # all of the occurrence's
    tried: list  # a letter's first, and the first of each part of a sign, such as half a bracket


def targets(formula):
    """An index answers in the card of the symbol that carries it, and so does a sign that is all of a symbol."""
    letters, signs = (
        [(entry["symbol"], leaves) for entry in formula[field] for leaves in entry["occurrences"]]
        for field in ("identifiers", "notation")
    )
    found, taken = [], set()
    for symbol, leaves in letters:
        own = [leaf for leaf in leaves if not any(leaf in sign and len(sign) < len(leaves) for _, sign in signs)]
        if own and not any(set(leaves) < set(other) for _, other in letters):
            found.append(Target("Letters", symbol, leaves, own[:1]))
            taken.update(own)
    for symbol, leaves in signs:
        if tried := [leaf for leaf in leaves if leaf - 1 not in leaves and leaf not in taken]:
            found.append(Target("Signs", symbol, leaves, tried))
    return found


def check_numbered(reader, wanted, glyphs):
    """The targets that answer with their own card, and the kinds of those that answer with another's."""
    position = {glyph["leaf"]: at for at, glyph in enumerate(glyphs)}
    leaves = [leaf for target in wanted for leaf in target.tried if leaf in position]
    answers = reader.run("return hover.answers(arguments[0])", [position[leaf] for leaf in leaves])
    card = {leaf: answer["symbol"] for leaf, answer in zip(leaves, answers, strict=True) if answer}
    right = [target for target in wanted if all(card.get(leaf) == target.symbol for leaf in target.tried)]
    wrong = [
        target for target in wanted if any(card.get(leaf, target.symbol) != target.symbol for leaf in target.tried)
    ]
    return right, [(target.kind, target.symbol) for target in wrong]


def spelling(text):
    """Without style. Only what ≠ and ∉ are built on is kept, as their stroke may be a glyph of its own."""
    plain = (unicodedata.normalize("NFKD", one).strip() or one for one in text)
    return [one for one in "".join(plain) if one not in "\u0338 \xa0" and unicodedata.category(one) != "Cf"]


def drawn_as(characters):
    return set(characters).union(*(DRAWN_AS.get(character, "") for character in characters))


def has_weight(symbol, lit):
    """An image names each glyph's font. Unicode has no bold ℓ to tell apart."""
    fonts = [glyph["font"] for glyph in lit if "font" in glyph and spelling(glyph["text"]) == spelling(symbol[0])]
    is_bold = "BOLD" in unicodedata.name(symbol[0])
    return not fonts or symbol[0] == "ℓ" or is_bold in {font.endswith(("MAINB", "MATHBI")) for font in fonts}


def check_spelled(reader, wanted, glyphs, texts):
    """With no numbers to go by, a card is right if the glyph is one of its entry's, and the lit glyphs spell that."""
    spelled = [(target, [one for leaf in target.leaves for one in spelling(texts[leaf])]) for target in wanted]
    kind_of = {
        one: target.kind for target in wanted for leaf in target.tried for one in drawn_as(spelling(texts[leaf])[:1])
    }
    tried = {
        at: drawn[0] for at, glyph in enumerate(glyphs) if (drawn := spelling(glyph["text"])) and drawn[0] in kind_of
    }
    answers = reader.run("return hover.answers(arguments[0])", list(tried))

    def fits(character, symbol, lit):
        written = Counter(spelling("".join(glyph["text"] for glyph in lit)))
        return any(
            character in drawn_as(characters)
            and Counter(filter(str.isalnum, characters)) <= written
            and (target.kind == "Signs" or has_weight(symbol, lit))
            for target, characters in spelled
            if target.symbol == symbol
        )

    found, wrong = set(), []
    for character, answer in zip(tried.values(), answers, strict=True):
        if answer and fits(character, answer["symbol"], [glyphs[at] for at in answer["lit"]]):
            found.add((answer["symbol"], tuple(answer["lit"])))
        elif answer:
            wrong.append((kind_of[character], f"{character} as {answer['symbol']}"))
    left = Counter(symbol for symbol, _ in found)
    return [target for target in wanted if left.subtract([target.symbol]) or left[target.symbol] >= 0], wrong


def check_page(reader, page, source, formulas, totals):
    maths = list(lxml.html.document_fromstring(source).iter("math"))
    reader.driver.execute_script(ORACLE)
    for formula in formulas:
        wanted, place = targets(formula), {"kind": formula["kind"], "index": formula["index"]}
        leaves = [leaf for target in wanted for leaf in target.tried]
        glyphs = reader.run("return hover.approach(...arguments)", place, page.formulas, leaves)
        if glyphs is None:
            continue
        if all("leaf" in glyph for glyph in glyphs):
            right, wrong = check_numbered(reader, wanted, glyphs)
        else:
            texts = [leaf.text_content() for leaf in leaves_of(maths[formula["index"]])]
            right, wrong = check_spelled(reader, wanted, glyphs, texts)
        row = page.kind if formula["kind"] == "math" else "Text"
        for outcome, cases in {"all": wanted, "own": right, "wrong": wrong}.items():
            for kind, *_ in cases:
                totals[row][kind, outcome] += 1
        if (missed := [target.symbol for target in wanted if target not in right]) or wrong:
            print(f"  missed {missed}, wrong {wrong}: {formula['index']} {formula['text'][:70]}", file=sys.stderr)
    costs = reader.run("return hover.costs")
    middle, high = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    print(f"{page.kind}, {page.name}: a move takes {middle:.0f} ms, and {high:.0f} at the 95th percentile", flush=True)


def print_table(totals):
    print("\n| Drawn by | Letters | Own card | Another's | Signs | Own card | Another's |\n| --- |" + " --: |" * 6)
    for row, counts in totals.items():
        cells = [row]
        for kind in ("Letters", "Signs"):
            total, own, wrong = (counts[kind, outcome] for outcome in ("all", "own", "wrong"))
            cells += [f"{total:,}", f"{own / max(total, 1):.1%}", str(wrong)]
        print(f"| {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--browser", choices=["chromium", "firefox"], default="chromium")
    parser.add_argument("--only", nargs="*", default=[""], help="parts of the names of pages, or of their kinds")
    parser.add_argument("--formulas", type=int, help="a seeded sample of each page's formulas, in place of all")
    options = parser.parse_args()

    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    corpus, analyzer, totals = options.shared / "corpus", Analyzer(), defaultdict(Counter)
    with staged_server(analyzer) as server, running_wiki() as wiki, getattr(browsers, options.browser)(wiki) as reader:
        wiki.images.update({path.stem: path.read_text(encoding="utf-8") for path in (corpus / "svg").iterdir()})
        reader.start_afresh(server.port)
        reader.driver.set_script_timeout(600)
        reader.choose_site(f"https://*.{papers.ARXIV}/*")
        reader.choose_site(f"https://{papers.NOTES}/*")
        for page in pages(corpus):
            if not any(part in f"{page.kind} {page.name}" for part in options.only):
                continue
            reader.read(page.html, page.host)
            reader.wait(lambda page=page: reader.run("return !!document.querySelector(arguments[0])", page.formulas))
            # What a library makes of TeX is known only once it has run.
            source = server.posts[-1][1]["html"] if page.host == papers.NOTES else page.html
            formulas = [formula for formula in analyzer.tooltips(source)["formulas"] if targets(formula)]
            sample = random.Random(0).sample(
                range(len(formulas)), min(options.formulas or len(formulas), len(formulas))
            )
            check_page(reader, page, source, [formulas[at] for at in sorted(sample)], totals)
    print_table(totals)


if __name__ == "__main__":
    main()
