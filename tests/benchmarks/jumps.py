"""From a card to each phrase that real pages' cards quote, and back, in a small window with the sheet open.

Usage: python -m tests.benchmarks.jumps SHARED [PARTS OF PAGES' NAMES]
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from tests.benchmarks.hover_pages import PAPERS
from tests.browser.browsers import chromium
from tests.browser.wiki import running_wiki
from tests.serving import direct_session, running_server

ORACLE = "".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("oracle.js", "jumps.js"))
WINDOW = (683, 768)
COLUMNS = {
    "all": "Phrases",
    "marked": "Inside the mark",
    "seen": "In view",
    "tight": "The mark is the quote's size",
    "back": "Back returns to the formula",
}


def citations(reply):
    """Each quoted phrase, with the symbols that cite it. The last formula comes first, as its jump is the longest."""
    found = {}
    for formula in reversed(reply["formulas"]):
        for entry in formula["identifiers"]:
            if evidence := entry["definitions"] and entry["definitions"][0]["evidence"]:
                place = {"kind": formula["kind"], "index": formula["index"]}
                found.setdefault((evidence["sentence"], evidence["start"], evidence["end"]), []).append(
                    (place, entry["symbol"])
                )
    return found


def words_between(quote, start, end):
    """The runs of words in a part of a quote. Its formulas are spelled otherwise on the page."""
    position = 0
    for segment in quote["segments"]:
        if "mathml" not in segment:
            yield segment["text"][max(0, start - position) : max(0, end - position)]
        position += len(segment["text"])


def check_jumps(reader, reply):
    reader.driver.execute_script(ORACLE)
    counts = Counter()
    for (sentence, start, end), citing in citations(reply).items():
        left = next(filter(None, (reader.run("return jumps.take(...arguments)", *pair) for pair in citing)), None)
        if not left:
            counts["unreached"] += 1
            continue
        quote = reply["sentences"][sentence]
        landing = reader.run("return jumps.landing(arguments[0])", list(words_between(quote, start, end)))
        outcome = {
            "all": True,
            "marked": landing["marked"],
            "seen": landing["seen"],
            "tight": len(landing["text"]) <= len(quote["text"]) + 20,
            "back": abs(reader.run("return jumps.back()") - left["top"]) <= 2,
        }
        counts.update(name for name, holds in outcome.items() if holds)
        if failed := [name for name, holds in outcome.items() if not holds]:
            print(
                f"  not {failed}: {quote['text'][start:end]!r} in {quote['text']!r}: {landing['text']}", file=sys.stderr
            )
    return counts


def pages(corpus):
    yield from (("Wikipedia", path) for path in sorted((corpus / "native").iterdir()))
    yield from (("arXiv", next((corpus / "arxiv").glob(name))) for name in PAPERS)


def main(shared, *only):
    totals = defaultdict(Counter)
    with running_server() as server, running_wiki() as wiki, chromium(wiki) as reader:
        reader.start_afresh(server.port)
        reader.driver.set_script_timeout(600)
        reader.resize(*WINDOW)
        reader.configure(sidebarOpen=True)
        for site, path in pages(Path(shared, "corpus")):
            if only and not any(part in path.name for part in only):
                continue
            html = path.read_text(encoding="utf-8")
            reply = direct_session().post(f"{server.url}/v1/tooltips", json={"html": html}).json()
            # Papers too are served as from Wikipedia, as only there do our controls heed a script's clicks.
            reader.read(html)
            reader.find("math" if site == "arXiv" else "mjx-container")
            counts = check_jumps(reader, reply)
            print(path.stem, dict(counts), file=sys.stderr)
            totals[site] += counts
    print("| Pages | " + " | ".join(COLUMNS.values()) + " |\n| --- " + "| --: " * len(COLUMNS) + "|")
    for site, counts in totals.items():
        print(f"| {site} | " + " | ".join(str(counts[name]) for name in COLUMNS) + " |")
    unreached = sum(counts["unreached"] for counts in totals.values())
    print(f"{unreached} more are cited only by formulas that the page does not show.")


if __name__ == "__main__":
    main(*sys.argv[1:])
