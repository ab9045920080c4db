"""The quality of tooltips, and the picture in docs/ranker.md: `python -m tests.benchmarks.tooltips SHARED`.

The project's own labels give precision, recall and calibration. The gold standard and the paper's two methods need
SHARED/tools/score.py, and are passed over without it.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure

from mathtips.definitions.ranking.model import Model
from mathtips.definitions.ranking.ranker import THRESHOLD
from mathtips.training.labels.store import Tally
from mathtips.training.ranker.pages import labelled_pages
from mathtips.training.ranker.scoring import figures, outcomes
from tests.benchmarks.scoring import score
from tests.serving import running_server

PICTURE = Path(__file__).parents[2] / "docs/images/precision-recall.png"
SETS = {"fields": "Other fields", "arxiv": "Papers", "reader": "Physics"}
JOBS = [
    *(f"tooltips --labels {name}" for name in SETS),
    *(f"tooltips --labels fields --ranker {name}" for name in ("mlp", "patterns")),
    *(f"tooltips --markup {name}" for name in ("saved", "native")),
    "gold",
]


def calibration(found):
    bands = defaultdict(list)
    for outcome in found:
        if shown := outcome.shown():
            bands[min(int(shown.score * 10), 9) / 10].append(outcome.is_right(shown))
    return {band: [len(hits), round(sum(hits) / len(hits), 2)] for band, hits in sorted(bands.items())}


def draw(by_set):
    figure = Figure(figsize=(6.4, 4.2), layout="constrained")
    axes = figure.subplots()
    for name, found in by_set.items():
        curve, chosen = [figures(found, step / 20) for step in range(2, 19)], figures(found)
        (line,) = axes.plot([at["recall"] for at in curve], [at["precision"] for at in curve], label=SETS[name])
        axes.plot(chosen["recall"], chosen["precision"], "o", color=line.get_color())
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0.3, 1), ylim=(0.6, 1))
    axes.legend(title=f"Dots: the threshold, {THRESHOLD}", frameon=False, loc="lower left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    figure.savefig(PICTURE, dpi=130)


def main(shared):
    model, by_set = Model.load(), {}
    for name in SETS:
        tally = Tally()
        by_set[name] = found = [each for page in labelled_pages(name, shared, tally) for each in outcomes(page, model)]
        print(name, json.dumps(figures(found)), tally, sep="; ")
        print(
            "  by threshold", json.dumps({at / 100: list(figures(found, at / 100).values()) for at in range(45, 75, 5)})
        )
        print("  shown and right, by score", json.dumps(calibration(found)), flush=True)
    draw(by_set)
    if (shared / "tools/score.py").exists():
        with running_server() as server:
            for job in JOBS:
                print(job, json.dumps(score(shared, server, *job.split())), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
