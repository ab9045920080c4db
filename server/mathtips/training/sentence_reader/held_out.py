"""Which reader has not seen a page. These two are only for training, and stay out of the package."""

from pathlib import Path
from zlib import crc32

from mathtips.training.labels.pages import LABELS, Page

HELD_OUT_READERS = [LABELS.parents[1] / "build" / "readers" / name for name in ("first", "second")]


def held_out_reader(page: Page) -> Path:
    return HELD_OUT_READERS[crc32(page.file.encode()) % len(HELD_OUT_READERS)]
