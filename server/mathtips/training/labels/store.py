"""Files of labels: JSON Lines, each line naming its page by title and revision."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from mathtips.training.labels.pages import LABELS, Page, all_pages, pages_to_fit


@dataclass
class Tally:
    """Templates change under a fixed revision, and so does our reading of it. A label may then no longer fit."""

    used: int = 0
    skipped: int = 0

    def count(self, fits: bool) -> bool:
        self.used += fits
        self.skipped += not fits
        return fits

    def __str__(self) -> str:
        return f"{self.used:,} labels used; {self.skipped:,} skipped, as their page is missing or they no longer fit it"


def read_rows(name: str) -> dict[Page, list[dict[str, Any]]]:
    """The labels of a file such as "meanings/train", by page. A file to fit on never gives a scored title."""
    by_page = defaultdict(list)
    for row in map(json.loads, (LABELS / f"{name}.jsonl").read_text("utf-8").splitlines()):
        by_page[all_pages()[row.pop("page")]].append(row)
    return {page: rows for page, rows in by_page.items() if page in pages_to_fit() or not name.endswith("train")}
