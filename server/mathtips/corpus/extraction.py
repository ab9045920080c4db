"""The job's map step, which runs on a worker: one page to its rows."""

import threading
from collections import Counter
from functools import cache, partial
from html import escape
from typing import TYPE_CHECKING

from mathtips.corpus.copies import traits
from mathtips.corpus.records import ArticleRow, Failure, Findings, Page, Relation, Traits, is_stated
from mathtips.errors import InputError, LimitError
from mathtips.isolation import AnalysisProcess, CrashError, load_analyzer
from mathtips.limits import SECONDS_FOR_A_CORPUS_PAGE
from mathtips.replies.shapes import TooltipsReply
from mathtips.version import __version__

if TYPE_CHECKING:
    from mathtips.analysis import Analyzer

Outcome = tuple[Findings, Traits] | Failure

_ONE_PAGE_AT_A_TIME = threading.Lock()


def extract(page: Page, version: str = __version__, seconds: float = SECONDS_FOR_A_CORPUS_PAGE) -> Outcome:
    """A fault of the page comes back as a `Failure`. A fault of the worker is raised, as no page would escape it."""
    if version != __version__:
        raise RuntimeError(f"it has mathtips {__version__}, and the job has {version}")
    with _ONE_PAGE_AT_A_TIME:
        analysis = _analysis()
        analysis.wait_until_ready()
        try:
            return analysis.run(partial(_outcome, page), seconds)
        except LimitError as error:
            return Failure(page.name, f"{error} --time-limit allows more.")
        except CrashError as error:
            return Failure(page.name, f"{error} The machine may have run out of memory.")


@cache
def _analysis() -> AnalysisProcess:
    """It ends with the worker, whose end closes its pipe."""
    return AnalysisProcess(load_analyzer, SECONDS_FOR_A_CORPUS_PAGE)


def _outcome(page: Page, analyzer: "Analyzer") -> Outcome:
    try:
        return _findings(page, analyzer)
    except InputError as error:
        return Failure(page.name, str(error))
    except Exception as error:
        return Failure(page.name, f"mathtips failed on it: {error!r}")


def _findings(page: Page, analyzer: "Analyzer") -> tuple[Findings, Traits]:
    # Imported late: the job, the scheduler and the workers import this module only to name its functions.
    from mathtips.article import require_formulas
    from mathtips.definitions.namespaces.profiles import profile
    from mathtips.files import page_text

    try:
        html = page.content if isinstance(page.content, str) else page_text(page.content)
    except InputError as error:
        raise InputError(f"It {error}") from None
    article = analyzer.read(html)
    require_formulas(article)
    if not article.sentences:
        raise InputError("It has no article text.")
    reply = analyzer.tooltips(html)
    title, lang = reply["title"] or page.title, reply["lang"]
    topics, links, symbols = profile(article)
    row = ArticleRow(
        title=title, lang=lang, page=page.name, topics=topics, links=links, symbols=symbols, version=__version__
    )
    is_from_a_wiki = bool(page.revision) or f"<title>{escape(title, quote=False)} - Wikipedia<" in html
    sentences = [sentence.text for sentence in article.sentences]
    return Findings(article=row, relations=relations(reply, title)), traits(html, sentences, is_from_a_wiki)


def relations(reply: TooltipsReply, title: str) -> list[Relation]:
    """A row for each meaning that some formula shows first, with its best evidence. The article's own words win."""
    rows: dict[tuple[str, str], Relation] = {}
    uses: Counter[tuple[str, str]] = Counter()
    for formula in reply["formulas"]:
        for identifier in formula["identifiers"]:
            for definition in identifier["definitions"][:1]:
                evidence = definition["evidence"]
                section = reply["sentences"][evidence["sentence"]]["section"] if evidence else formula["section"]
                row = Relation(
                    title=title,
                    lang=reply["lang"],
                    symbol=identifier["symbol"],
                    definition=definition["text"],
                    score=definition["score"],
                    source=definition["source"],
                    link=definition["link"],
                    section=reply["sections"][section]["title"],
                    sentence=definition["sentence"],
                    formulas=0,
                    borrowed=definition["borrowed"],
                )
                key = (row["symbol"], row["definition"].lower())
                rows[key] = max(rows.get(key, row), row, key=_weight)
                uses[key] += 1
    return [{**row, "formulas": uses[key]} for key, row in rows.items()]


def _weight(row: Relation) -> tuple[bool, bool, float]:
    return is_stated(row), row["source"] == "article", row["score"]
