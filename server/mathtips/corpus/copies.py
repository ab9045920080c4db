"""Tells the copies of one article from different pages that only share a title, as under one site's banner."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mathtips.corpus.records import Traits

_SENTENCES_COMPARED = 200
_LEAST_SHARE = 0.8
"""Of the shorter page's sentences. Pages of one site share a few, and a copy nearly all."""


class Copy(NamedTuple):
    row: int
    name: str
    revision: int
    run: int
    traits: Traits


def traits(html: str, sentences: Sequence[str], title_is_unique: bool) -> Traits:
    is_whole = "</html" in html[html.rfind("</") :].lower()
    # A download stops in the middle of its last sentence.
    compared = (sentences if is_whole else sentences[:-1] or sentences)[:_SENTENCES_COMPARED]
    hashes = {zlib.crc32(sentence.encode(errors="replace")) for sentence in compared}
    return Traits(cut_at=None if is_whole else len(html), sentences=sorted(hashes), title_is_unique=title_is_unique)


def sort_out(namesakes: Iterable[Copy]) -> Iterator[tuple[Copy, Copy]]:
    """Each page of one title, with the best copy of its article, which may be the page itself."""
    best: list[Copy] = []
    first_with: dict[int, int] = {}
    for copy in sorted(namesakes, key=_preference):
        sentences = copy.traits["sentences"]
        shared = Counter(first_with[sentence] for sentence in sentences if sentence in first_with)
        likeliest = [position for position, _ in shared.most_common(2)]
        candidates = (best[position] for position in [*likeliest, 0] if best)
        original = next((other for other in candidates if _same_article(copy, other)), copy)
        if original is copy:
            for sentence in sentences:
                first_with.setdefault(sentence, len(best))
            best.append(copy)
        yield copy, original


def _preference(copy: Copy) -> tuple[int, float, int, str]:
    """The latest revision; then a whole page, or the longest part of one; then the latest run; then by name."""
    return -copy.revision, -(copy.traits["cut_at"] or float("inf")), -copy.run, copy.name


def _same_article(one: Copy, other: Copy) -> bool:
    if one.traits["title_is_unique"] and other.traits["title_is_unique"]:
        return True
    ours, theirs = one.traits["sentences"], other.traits["sentences"]
    return len(set(ours) & set(theirs)) >= _LEAST_SHARE * min(len(ours), len(theirs))
