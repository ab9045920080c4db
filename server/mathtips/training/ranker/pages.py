"""Reads the pages of a file of labelled meanings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache as once
from pathlib import Path

from mathtips.article import Article
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.conventions.topics import Topics
from mathtips.definitions.namespaces.offers import Namespaces
from mathtips.definitions.ranking.measuring import Case
from mathtips.definitions.sentence_reader.reader import BUNDLED_READER, SentenceReader
from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.finding import sentences_with_symbols
from mathtips.tagging import TaggedArticle, Tagger
from mathtips.training.labels.meanings import MeaningLabel, read_meanings
from mathtips.training.labels.pages import pages_to_fit
from mathtips.training.labels.store import Tally
from mathtips.training.labels.templates import templated_articles
from mathtips.training.ranker.examples import LabelledPage, label_cases
from mathtips.training.sentence_reader.held_out import HELD_OUT_READERS, held_out_reader


def labelled_pages(name: str, cache: Path, tally: Tally) -> Iterator[LabelledPage]:
    """Each is read by a sentence reader that has not seen it."""
    tagger, topics, namespaces, reader_in = Tagger(), Topics(), Namespaces.load(), once(SentenceReader)
    for number, (page, labels) in enumerate(read_meanings(name).items()):
        if not (article := page.read(cache)):
            tally.skipped += len(labels)
            continue
        is_to_fit, offers = page in pages_to_fit(), namespaces.offers(article)
        tagged = TaggedArticle(article, tagger)
        spans = _read(tagged, reader_in(held_out_reader(page) if is_to_fit else BUNDLED_READER))
        whole = label_cases(labels, Context(tagged, spans, topics, offers), tally)
        sections = sorted({case.mention.sentence.section for _, cases in whole for case in cases})
        has_excerpts = is_to_fit and len({each.section for each in article.sentences if each.formulas}) > 1
        excerpts = (_excerpt(article, spans, section) for section in sections if has_excerpts)
        contexts = (Context(TaggedArticle(part, tagger), found, topics, offers) for part, found in excerpts)
        yield LabelledPage(number, whole, [each for at in contexts for each in label_cases(labels, at, Tally())])


def templated_pages(first_number: int) -> Iterator[LabelledPage]:
    """A template's articles count as one page, so that its words gain no track record."""
    tagger, topics, namespaces, reader = Tagger(), Topics(), Namespaces.load(), SentenceReader(HELD_OUT_READERS[0])
    for number, articles in enumerate(templated_articles(), first_number):
        found: list[tuple[MeaningLabel, list[Case]]] = []
        for article, labels in articles:
            tagged = TaggedArticle(article, tagger)
            context = Context(tagged, _read(tagged, reader), topics, namespaces.offers(article))
            found += label_cases(labels, context, Tally())
        yield LabelledPage(number, (), found)


def pages_to_learn_from(cache: Path, tally: Tally) -> list[LabelledPage]:
    pages = list(labelled_pages("train", cache, tally))
    return [*pages, *templated_pages(len(read_meanings("train")))]


def _read(tagged: TaggedArticle, reader: SentenceReader) -> list[DefiningSpan]:
    sentences = sentences_with_symbols(tagged.article)
    return list(reader.read(zip(sentences, tagged.tags(sentences), strict=True)))


def _excerpt(article: Article, spans: Sequence[DefiningSpan], section: int) -> tuple[Article, list[DefiningSpan]]:
    """A section as an article of its own. Its labels still hold, and teach the model about pages that say little."""
    kept = (sentence for sentence in article.sentences if sentence.section == section)
    moved = {sentence: replace(sentence, index=index) for index, sentence in enumerate(kept)}
    found = [replace(span, sentence=moved[span.sentence]) for span in spans if span.sentence in moved]
    return replace(article, sentences=tuple(moved.values())), found
