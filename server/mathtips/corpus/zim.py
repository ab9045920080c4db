"""The articles of a Kiwix `.zim` file, as mwoffliner writes them."""

import re
from collections.abc import Iterator
from pathlib import Path

from libzim.reader import Archive, Entry

from mathtips.corpus.records import DamagedDumpError, Failure, Page, Source
from mathtips.limits import MAX_INPUT_BYTES, TOO_LARGE

# The format cannot redirect to a section, so mwoffliner writes a small page that does.
_REDIRECT = re.compile(rb"<meta http-equiv=.?refresh", re.I)
_REDIRECT_BYTES = 2048


def open_zim(path: Path) -> Source:
    try:
        return Source(_pages(Archive(path), path))
    except RuntimeError as error:
        raise DamagedDumpError(f"{path} is cut short, or is not a ZIM file ({error}). Download it again.") from None


def _pages(archive: Archive, path: Path) -> Iterator[Page | Failure]:
    try:
        for position in range(archive.entry_count):
            # Despite its name, this is the library's one way to list entries.
            entry = archive._get_entry_by_id(position)
            if not entry.is_redirect and (page := _page(entry)):
                yield page
    except RuntimeError as error:
        raise DamagedDumpError(f"{path} is damaged ({error}).") from None


def _page(entry: Entry) -> Page | Failure | None:
    """None for a picture, a style sheet or a redirect."""
    item = entry.get_item()
    if not item.mimetype.startswith("text/html"):
        return None
    try:
        if item.size > MAX_INPUT_BYTES:
            return Failure(entry.path, f"It {TOO_LARGE}.")
        content = bytes(item.content)
    except RuntimeError as error:
        return Failure(entry.path, f"Its part of the file is damaged ({error}).")
    if len(content) < _REDIRECT_BYTES and _REDIRECT.search(content):
        return None
    # In older files nothing else marks the licence notice that ends each article.
    article, _, rest = content.partition(b"<!--htdig_noindex-->")
    return Page(entry.path, article + rest.partition(b"<!--/htdig_noindex-->")[2], entry.title)
