"""Runs the sentence reader and the rules over an article."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mathtips.article import Article, Sentence
from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.bare_phrases import bare_spans
from mathtips.definitions.spans.denials import is_denied
from mathtips.definitions.spans.index import SpanIndex
from mathtips.definitions.spans.layouts import infobox_spans, list_spans, table_spans
from mathtips.definitions.spans.renaming import renamed
from mathtips.definitions.spans.shapes import shape_spans
from mathtips.definitions.spans.wording import worded


class ArticleSpans(NamedTuple):
    in_words: SpanIndex
    in_shapes: SpanIndex


def sentences_with_symbols(article: Article) -> list[Sentence]:
    return [each for each in article.sentences if any(formula.identifiers for formula in each.formulas)]


def index_spans(article: Article, from_reader: Sequence[DefiningSpan]) -> ArticleSpans:
    """Adds the rules' spans to the reader's. Shapes come last, as they use what the words have said."""
    sentences = sentences_with_symbols(article)
    laid_out = [
        span
        for each in sentences
        for span in (*table_spans(each), *list_spans(each), *infobox_spans(each, article.title))
    ]
    # A layout settles which words belong to a symbol, though the reader may know better where they end.
    given = {(span.symbol, span.sentence): span.tokens for span in laid_out}
    read = [span for span in from_reader if span.head in given.get((span.symbol, span.sentence), span.tokens)]
    read = [span for span in read if not is_denied(span)]
    bare = (span for each in sentences for span in bare_spans(each))
    found = [*read, *laid_out, *bare, *renamed(read, article.sentences)]
    in_words = SpanIndex(_best_of_each(worded(found)), article)
    return ArticleSpans(
        in_words, SpanIndex((span for each in sentences for span in shape_spans(each, in_words)), article)
    )


def _best_of_each(spans: Iterable[DefiningSpan]) -> Iterable[DefiningSpan]:
    """A rule and the reader may find the same words."""
    return {(s.symbol, s.sentence, s.wording): s for s in sorted(spans, key=lambda span: span.score)}.values()
