"""Reads the pages of a file of labelled meanings."""

from collections.abc import Iterator
from functools import cache as once
from pathlib import Path

from mathtips.definitions.candidates.context import Context
from mathtips.definitions.conventions.topics import Topics
from mathtips.definitions.namespaces.offers import Namespaces
from mathtips.definitions.sentence_reader.reader import BUNDLED_READER, SentenceReader
from mathtips.definitions.spans.finding import sentences_with_symbols
from mathtips.tagging import TaggedArticle, Tagger
from mathtips.training.labels.meanings import read_meanings
from mathtips.training.labels.pages import pages_to_fit
from mathtips.training.labels.store import Tally
from mathtips.training.ranker.examples import LabelledPage, label_cases
from mathtips.training.sentence_reader.held_out import held_out_reader


def labelled_pages(
    name: str, cache: Path, tally: Tally, namespaces: Namespaces | None = None
) -> Iterator[LabelledPage]:
    """Each is read by a sentence reader that has not seen it."""
    tagger, topics, namespaces, reader_in = Tagger(), Topics(), namespaces or Namespaces.load(), once(SentenceReader)
    for number, (page, labels) in enumerate(read_meanings(name).items()):
        if not (article := page.read(cache)):
            tally.skipped += len(labels)
            continue
        tagged, sentences = TaggedArticle(article, tagger), sentences_with_symbols(article)
        reader = reader_in(held_out_reader(page) if page in pages_to_fit() else BUNDLED_READER)
        spans = reader.read(zip(sentences, tagged.tags(sentences), strict=True))
        yield LabelledPage(
            number, label_cases(labels, Context(tagged, spans, topics, namespaces.offers(article)), tally)
        )
