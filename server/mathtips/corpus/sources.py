"""The pages of a folder, a ZIM file or a Wikimedia Enterprise HTML dump, one at a time."""

import codecs
import os
import tarfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO

from pydantic import AliasPath, BaseModel, Field, ValidationError

from mathtips.corpus.records import DamagedDumpError, Failure, LeftOut, Page, Source
from mathtips.errors import InputError
from mathtips.limits import MAX_INPUT_BYTES, TOO_LARGE

PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
DUMP_SUFFIXES = (".ndjson", ".jsonl", ".json")

_TOO_LARGE = f"It {TOO_LARGE}."
_NOT_HTML = 'Its name does not end in .html. If it is an article, save it as "HTML only".'
_WHICH_DUMP = (
    "Give a folder of saved pages; a Kiwix .zim file, such as wikipedia_en_mathematics_nopic from "
    "https://download.kiwix.org/zim/wikipedia/; or a Wikimedia Enterprise HTML dump (.tar.gz), which needs an account."
)


def open_source(path: Path, *, without: Path) -> Source:
    """`without` is a folder to pass over: the job's own output may lie among the pages."""
    if path.is_dir():
        kinds = Counter(isinstance(found, Path) for found in _saved_files(path, without))
        if not kinds[True]:
            raise InputError(f"{path} holds no .html file. {_WHICH_DUMP}")
        found = _saved_files(path, without)
        return Source((_saved_page(path, each) if isinstance(each, Path) else each for each in found), kinds.total())
    if path.suffix.lower() == ".zim":
        from mathtips.corpus.zim import open_zim

        return open_zim(path)
    if path.suffix.lower() in DUMP_SUFFIXES:
        return Source(_unpacked_dump(path))
    if ".xml" in path.name.lower():
        raise InputError(f"{path} looks like a wikitext dump, whose formulas are not rendered. {_WHICH_DUMP}")
    try:
        return Source(_packed_dump(path, tarfile.open(path)))
    except (tarfile.TarError, EOFError):
        raise InputError(f"{path} is not a tar archive. {_WHICH_DUMP}") from None


def _saved_files(folder: Path, without: Path) -> Iterator[Path | Failure | LeftOut]:
    """Each file to read, and whatever else a user might have expected to be read."""
    unlisted: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=unlisted.append):
        # A page saved as "complete" keeps its frames and images in NAME_files.
        belongings = {f"{Path(file).stem}_files" for file in files}
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and name not in belongings and Path(parent, name).resolve() != without.resolve()
        )
        for file in (Path(parent, name) for name in sorted(files) if not name.startswith(".")):
            yield file if file.suffix.lower() in PAGE_SUFFIXES else LeftOut(_name(folder, file), _NOT_HTML)
        for link in filter(os.path.islink, (Path(parent, name) for name in folders)):
            yield LeftOut(_name(folder, link), "It is a link to a folder. Give that folder as another SOURCE.")
    for error in unlisted:
        yield Failure(_name(folder, Path(error.filename)), f"It cannot be read: {error.strerror}.")


def _name(folder: Path, file: Path) -> str:
    return storable(file.relative_to(folder).as_posix())


def _saved_page(folder: Path, file: Path) -> Page | Failure:
    name = _name(folder, file)
    try:
        with file.open("rb") as saved:
            content = saved.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        return Failure(name, f"It cannot be read: {error.strerror}.")
    if not 0 < len(content) <= MAX_INPUT_BYTES:
        return Failure(name, _TOO_LARGE if content else "It is empty.")
    return Page(name, content, title=str(PurePosixPath(name).with_suffix("")))


def storable(text: str) -> str:
    """A file's name may hold bytes that are not text."""
    return text.encode(errors="backslashreplace").decode()


class _DumpedArticle(BaseModel):
    name: str
    html: str = Field(validation_alias=AliasPath("article_body", "html"))
    revision: int = Field(0, validation_alias=AliasPath("version", "identifier"), ge=0, lt=2**63)


def _packed_dump(path: Path, archive: tarfile.TarFile) -> Iterator[Page | Failure]:
    with archive:
        try:
            for member in archive:
                name = PurePosixPath(storable(member.name))
                is_dump = member.isfile() and name.suffix.lower() in DUMP_SUFFIXES and not name.name.startswith(".")
                if is_dump and (lines := archive.extractfile(member)):
                    yield from _dumped_pages(str(name), lines)
            # gzip checks its sum only at the very end.
            while archive.fileobj.read(2**20):
                pass
        except (tarfile.TarError, EOFError, OSError, zlib.error) as error:
            raise DamagedDumpError(f"{path} is cut short or damaged ({error}).") from None


def _unpacked_dump(path: Path) -> Iterator[Page | Failure]:
    with path.open("rb") as lines:
        yield from _dumped_pages(storable(path.name), lines)


def _dumped_pages(file: str, lines: IO[bytes]) -> Iterator[Page | Failure]:
    for number in count(1):
        if not (line := lines.readline(MAX_INPUT_BYTES + 1)):
            return
        place = f"{file}, line {number}"
        if len(line) > MAX_INPUT_BYTES:
            while line and not line.endswith(b"\n"):
                line = lines.readline(MAX_INPUT_BYTES)
            yield Failure(place, _TOO_LARGE)
        elif line := line.removeprefix(codecs.BOM_UTF8).strip():
            yield _dumped_page(place, line)


def _dumped_page(place: str, line: bytes) -> Page | Failure:
    try:
        article = _DumpedArticle.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        return Failure(place, f"It is not an article of an HTML dump. {fault['msg']}{field and f': {field}'}.")
    return Page(f"{article.name} (revision {article.revision})", article.html, article.name, article.revision)
