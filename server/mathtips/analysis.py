"""The Python API: holds the models and recent pages, and joins the stages."""

from functools import cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from mathtips.arguments import check_selection, check_types
from mathtips.article import Article, read_html, read_text
from mathtips.article.page.origin import find_origin
from mathtips.definitions.namespaces.offers import Namespaces
from mathtips.definitions.ranking.ranker import DefaultRanker
from mathtips.definitions.ranking.trace import Trace, trace
from mathtips.errors import InputError
from mathtips.page_tooltips import PAPER_RANKERS, PageTooltips
from mathtips.replies.shapes import Ranker, Selection, SummaryReply, TooltipsReply
from mathtips.replies.summary import summary_reply
from mathtips.sheet import SheetFormat, write_sheet
from mathtips.sheet.listing import list_sheet
from mathtips.tagging import TaggedArticle, Tagger

# A page's summary is asked for right after its tooltips, so a few pages' worth is enough.
_CACHED_CHARACTERS = 4_000_000
_SMALLEST_CACHE_ENTRY = 100_000
_TOKEN_SIZE = 40  # the characters of markup per token on a real page, so that a page of bare text counts in full


class Analyzer:
    """Holds the models, which take a few seconds to load. One analyzer can serve many threads."""

    def __init__(self, namespaces: Path | None = None) -> None:
        """`namespaces` is a file from `mathtips namespaces`, to use instead of the bundled one."""
        check_types(namespaces=namespaces)
        self._default_ranker = DefaultRanker(Namespaces.load(namespaces))
        self._tagger = Tagger()
        self._articles: LRUCache[bytes, tuple[TaggedArticle, int]] = LRUCache(_CACHED_CHARACTERS, lambda kept: kept[1])
        self._unfinished: dict[tuple[str, Ranker | None], PageTooltips] = {}
        """At most one page, as such work is large. It may be one that is too large for `_articles`."""
        self._lock = Lock()

    def tooltips(self, html: str, ranker: Ranker | None = None, *, only: Selection | None = None) -> TooltipsReply:
        """The meanings of an article's symbols. `ranker` may ask for one of the MLP paper's two methods.

        `only` asks for some formulas, and the next call for the same page goes on from there.
        """
        check_types(html=html, ranker=ranker)
        check_selection(only)
        if ranker is not None and ranker not in PAPER_RANKERS:
            raise InputError(f'There is no ranker named {ranker!r}: choose "mlp" or "patterns", or leave it out.')
        with self._lock:
            begun, self._unfinished = self._unfinished.get((html, ranker)), {}
        page = begun or PageTooltips(self._read(html), self._default_ranker, ranker)
        reply = page.reply(only)
        if only is not None:
            self._unfinished = {(html, ranker): page}
        return reply

    def trace(self, html: str, symbol: str) -> list[Trace]:
        """Each candidate for the symbol in each formula that has it, and why it won or lost."""
        check_types(symbol=symbol)
        tagged = self._read(html)
        if not tagged.article.is_english:
            raise InputError("Candidates are only weighed on pages in English.")
        return trace(self._default_ranker, tagged, symbol)

    def read(self, html: str) -> Article:
        """The page's sections, sentences and formulas. Free for a page that was just analysed."""
        return self._read(html).article

    def summary(
        self,
        html: str | None = None,
        *,
        text: str | None = None,
        lang: str = "en",
        words: int | None = None,
        section: int | None = None,
        method: str | None = None,
    ) -> SummaryReply:
        """The summary and keyphrases of a page, or of plain `text` in the language `lang`.

        `words` is the length to reach, and `section` a position in the reply's sections to summarise alone.
        """
        check_types(text=text, lang=lang, words=words, section=section, method=method)
        if html is not None and text is None:
            tagged = self._read(html)
        elif text is not None and html is None:
            tagged = TaggedArticle(read_text(text, lang), self._tagger)
        else:
            raise InputError("Give either html or text.")
        return summary_reply(tagged, words=words, section=section, method=method)

    def sheet(
        self,
        html: str,
        format: SheetFormat = "markdown",
        *,
        words: int | None = None,
        section: int | None = None,
        address: str | None = None,
    ) -> str:
        """The page's summary, key formulas and symbols as one document. `address` is for a page that gives none."""
        check_types(format=format, address=address)
        content = list_sheet(self.tooltips(html), self.summary(html, words=words, section=section), section)
        origin = find_origin(html)
        return write_sheet(content | {"address": address or origin.address, "licence": origin.licence}, format)

    def _read(self, html: str) -> TaggedArticle:
        check_types(html=html)
        key = blake2b(html.encode("utf-8", "replace")).digest()
        with self._lock:
            kept = self._articles.get(key)
        if kept:
            return kept[0]
        tagged = TaggedArticle(read_html(html), self._tagger)
        size = max(len(html), _SMALLEST_CACHE_ENTRY, _TOKEN_SIZE * sum(len(s.tokens) for s in tagged.article.sentences))
        if size <= _CACHED_CHARACTERS:
            with self._lock:
                self._articles[key] = tagged, size
        return tagged


@cache
def _shared_analyzer() -> Analyzer:
    return Analyzer()


def tooltips(html: str, ranker: Ranker | None = None, *, only: Selection | None = None) -> TooltipsReply:
    """`Analyzer.tooltips`, with the models loaded on first use."""
    return _shared_analyzer().tooltips(html, ranker, only=only)


def summary(
    html: str | None = None,
    *,
    text: str | None = None,
    lang: str = "en",
    words: int | None = None,
    section: int | None = None,
    method: str | None = None,
) -> SummaryReply:
    """`Analyzer.summary`, with the models loaded on first use."""
    return _shared_analyzer().summary(html, text=text, lang=lang, words=words, section=section, method=method)
