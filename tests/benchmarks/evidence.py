"""What each part of the ranker adds, by cross-validation: `python -m tests.benchmarks.evidence SHARED`."""

import json
import sys
from collections import Counter
from pathlib import Path

from mathtips.training.labels.store import Tally
from mathtips.training.ranker.examples import LabelledPage
from mathtips.training.ranker.pages import pages_to_learn_from
from mathtips.training.ranker.scoring import cross_validate, figures

# The origins whose candidates are withheld, and the features that are left out of the refit.
PARTS = {
    "nothing": ((), ()),
    "topics": (
        ("topic",),
        ("custom.topic", "wording.letter_", "wording.look_", "mention.top_aff", "mention.is_physical"),
    ),
    "families and shapes": (("family", "shape"), ()),
    "conventions": (("universal", "convention"), ()),
    "namespaces": (("namespace",), ("custom.namespace",)),
    "the MLP score": ((), ("span.mlp_score",)),
}


def withheld(page, origins):
    def kept(case):
        pairs = [pair for pair in zip(case.candidates, case.features, strict=True) if pair[0].origin not in origins]
        return case._replace(candidates=[each for each, _ in pairs], features=[row for _, row in pairs])

    views = (page.labels, page.only_to_fit)
    return LabelledPage(page.number, *([(label, list(map(kept, cases))) for label, cases in each] for each in views))


def error_kind(outcome):
    shown = outcome.shown()
    if outcome.is_right(shown) if shown else not outcome.label.is_meaningful:
        return None
    is_candidate = any(outcome.is_right(each) for ranked in outcome.rankings for each in ranked)
    seen = f"wrong, from {shown.candidate.origin}" if shown else "nothing"
    return f"{seen}; the right meaning is {'a' if is_candidate else 'no'} candidate"


def main(shared):
    pages = pages_to_learn_from(shared, Tally())
    for part, (origins, features) in PARTS.items():
        support = tuple(f"{side}.{origin}" for side in ("agreeing", "opposing") for origin in origins)
        outcomes = cross_validate([withheld(page, origins) for page in pages], features + support)
        groups = {"physics": [], "other fields and papers": []}
        for outcome in outcomes:
            groups["other fields and papers" if outcome.label.spelt else "physics"].append(outcome)
        print("without", part, json.dumps({name: figures(found) for name, found in groups.items()}), flush=True)
        if part == "nothing":
            print(
                len(outcomes),
                "labels",
                json.dumps(dict(Counter(filter(None, map(error_kind, outcomes))).most_common())),
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
