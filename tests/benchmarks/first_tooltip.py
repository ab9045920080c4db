"""Time the wait for the first possible tooltip in Chromium, and how smoothly the longest paper scrolls.

Usage: python -m tests.benchmarks.first_tooltip SHARED [OTHER_CHECKOUT]

Another checkout, such as the last release's, is measured in the same run with its own extension and server. The two
take turns page by page, so that they meet the same load.
"""

import os
import statistics
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.browser.browsers import chromium
from tests.browser.extension import EXTENSION
from tests.browser.papers import ARXIV
from tests.browser.reader import ALL_ANSWER, SOME_ANSWER
from tests.browser.wiki import running_wiki
from tests.serving import running_server

STOPWATCH = f"""
new MutationObserver((_, observer) => {{
  if (document.querySelector("{SOME_ANSWER}")) window.readyAt ??= performance.now();
  if (!document.querySelector("{ALL_ANSWER}")) return;
  window.wholeAt = performance.now();
  observer.disconnect();
}}).observe(document, {{subtree: true, childList: true, attributeFilter: ["aria-busy", "data-abridged"]}});"""
WITH_MATHJAX = ("RLPAGEMODULES=[", 'RLPAGEMODULES=["ext.math.mathjax",')
FRAMES = """const frame = () => new Promise(requestAnimationFrame), times = [];
    scrollTo(0, 0);
    for (let last = await frame(); times.length < 300; ) {
      scrollBy(0, 100);
      const now = await frame();
      times.push(now - last);
      last = now;
    }
    return times"""


@contextmanager
def warmed_up(wiki, corpus, checkout):
    """A reader who has seen one such article, and so has MathJax in the cache."""
    environment = os.environ | ({"PYTHONPATH": str(checkout / "server")} if checkout else {})
    extension = checkout / "extension" if checkout else EXTENSION
    # Version 0.1.0 has no flag for a time limit.
    with running_server(time_limit=None, env=environment) as server, chromium(wiki, extension=extension) as reader:
        reader.configure(port=server.port)
        reader.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
        reader.read((corpus / "pages" / "en-advection.html").read_text(encoding="utf-8").replace(*WITH_MATHJAX))
        reader.wait(lambda: reader.run("return Boolean(document.querySelector('mjx-container'))"))
        reader.leave()
        yield reader


def time_page(reader, path, **where):
    """Milliseconds from the start of navigation until the formulas in view answer, and until all do."""
    reader.read(path.read_text(encoding="utf-8"), **where)
    return reader.run("return [readyAt, wholeAt]")


def time_articles(readers, corpus):
    """Each page is new to each server."""
    times = {name: [] for name in readers}
    for turn, path in enumerate(sorted((corpus / "native").iterdir())):
        for name in sorted(readers, reverse=turn % 2):
            times[name].append(time_page(readers[name], path))
            readers[name].leave()
    print("| First possible tooltip, ms | Median | Worst | Every formula: median | Worst |\n|---|--:|--:|--:|--:|")
    figures = {
        name: [measure(column) for column in zip(*rows, strict=True) for measure in (statistics.median, max)]
        for name, rows in times.items()
    }
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(f'{figure:.0f}' for figure in row)} |")
    if len(figures) == 2:
        print(f"| Ratio | {' | '.join(f'{ours / other:.2f}' for ours, other in zip(*figures.values(), strict=True))} |")
    return figures["This checkout"][0]


def time_longest_paper(reader, corpus, median):
    path = max((corpus / "arxiv").iterdir(), key=lambda paper: paper.stat().st_size)
    reader.choose_site(f"https://*.{ARXIV}/*")
    ready, whole = time_page(reader, path, host=ARXIV)
    print(f"\nThe longest paper: {ready:.0f} ms, {ready / median:.1f} times the median article; all in {whole:.0f} ms")
    reader.move_to(640, 450)
    for tooltips in (True, False):
        reader.configure(tooltips=tooltips)
        frames = reader.run(FRAMES)
        middle, high = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
        print(f"  a frame while scrolling, {tooltips=}: median {middle:.0f} ms, 95th percentile {high:.0f} ms")


def main(shared, other=None):
    corpus = Path(shared, "corpus")
    checkouts = {"This checkout": None} | ({other: Path(other).resolve()} if other else {})
    with running_wiki() as wiki, ExitStack() as stack:
        readers = {name: stack.enter_context(warmed_up(wiki, corpus, path)) for name, path in checkouts.items()}
        median = time_articles(readers, corpus)
        readers["This checkout"].driver.set_script_timeout(600)
        time_longest_paper(readers["This checkout"], corpus, median)


if __name__ == "__main__":
    main(*sys.argv[1:])
