"""The hover benchmark's jumps: from a card to each quoted phrase and back, in a small window with the sheet open."""

import sys
from collections import Counter
from pathlib import Path

ORACLE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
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
    """The page has to be open, with the sidebar."""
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


def print_jumps(counts):
    print("| " + " | ".join(COLUMNS.values()) + " |\n" + "| --: " * len(COLUMNS) + "|")
    print("| " + " | ".join(str(counts[name]) for name in COLUMNS) + " |")
    print(f"{counts['unreached']} more are cited only by formulas that the page does not show.")
