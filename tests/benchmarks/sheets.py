"""Compiles the formula sheet of every saved page with pdfLaTeX.

python -m tests.benchmarks.sheets SHARED [--every N]
"""

import argparse
import re
from pathlib import Path

from mathtips import Analyzer
from tests.sheet.pdflatex import typeset

MARGIN_POINTS = 56
"""A line that is too wide by more than this runs off the paper."""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", metavar="SHARED", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth page")
    options = parser.parse_args()
    folders = ("pages", "fields", "arxiv", "native")
    pages = [page for name in folders for page in sorted((options.data / "corpus" / name).glob("*.html"))]
    pages = pages[:: options.every]
    analyzer, compiled, fitting = Analyzer(), 0, 0
    for page in pages:
        errors, log, _ = typeset(analyzer.sheet(page.read_text("utf-8"), "latex"))
        excess = max(map(float, re.findall(r"Overfull \\[hv]box \(([\d.]+)pt", log)), default=0)
        compiled += not errors
        fitting += not errors and excess < MARGIN_POINTS
        if errors or excess >= MARGIN_POINTS:
            print(f"{page.name}: {errors[0] if errors else f'{excess:.0f} pt too large'}", flush=True)
    print(f"Of {len(pages)} sheets, {compiled} compile, and {fitting} stay on the paper.")


if __name__ == "__main__":
    main()
