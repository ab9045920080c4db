"""The part of an article that is being summarised: all of it, or one section with its subsections."""

import math
from collections import Counter
from collections.abc import Iterable

from mathtips.article.model import Article, Section, Sentence
from mathtips.errors import InputError
from mathtips.textrank import english
from mathtips.textrank.terms import Terms

MAX_SENTENCES = 6000
"""Several times the longest real article. A longer passage is summarised from an even sample of its sentences."""
MAX_TITLE_CHARACTERS = 255

Lineage = tuple[Section, ...]
"""A section's main section, then any in between, then itself."""


class Passage:
    def __init__(self, article: Article, section: int | None = None) -> None:
        if section is not None and not 0 <= section < len(article.sections):
            raise InputError(f"There is no section {section}: they run from 0 to {len(article.sections) - 1}.")
        self.article = article
        self.section = None if section is None else article.sections[section]
        self.lineages = _lineages(article)
        self.terms = Terms(article)
        self.is_paper = article.site == "latexml"

        running_text = [s for s in article.sentences if self.holds(s) and self._is_running_text(s)]
        self.sentences = running_text[:: max(1, math.ceil(len(running_text) / MAX_SENTENCES))]
        self.lead = [sentence for sentence in self.sentences if sentence.section == 0]
        self.sentence_terms = {s: frozenset(self.terms.of_tokens(s.tokens)) for s in self.sentences}
        self.term_uses = Counter(term for its_terms in self.sentence_terms.values() for term in its_terms)
        """In how many sentences each term occurs."""

        self.subject = article.title[:MAX_TITLE_CHARACTERS].partition(" (")[0]
        """The title, without a qualifier such as "(mathematics)"."""
        self.subject_terms = self.terms.of_text(self.subject)
        self.subject_name = self.terms.of_name(self.subject)
        heading = self.section.title[:MAX_TITLE_CHARACTERS] if self.section else ""
        self.topic = heading if self.terms.of_text(heading) else self.subject
        """What the passage is about: its heading, or the article's subject."""
        self.topic_terms = self.terms.of_text(self.topic)

    def holds(self, sentence: Sentence) -> bool:
        return self.section is None or self.section in self.lineages[sentence.section]

    def names_topic(self, terms: Iterable[str]) -> float:
        """From 0 to 1. Half of the topic's terms count for a quarter, as "equation" alone names little."""
        topic = set(self.topic_terms)
        return (len(topic.intersection(terms)) / max(1, len(topic))) ** 2

    def part_of(self, sentence: Sentence) -> int:
        """The main section that holds the sentence or, when the passage is a section, the subsection."""
        lineage = self.lineages[sentence.section]
        depth = lineage.index(self.section) + 1 if self.section else 0
        return lineage[min(depth, len(lineage) - 1)].index

    def _is_running_text(self, sentence: Sentence) -> bool:
        if sentence.has_gap:
            return False
        if sentence.kind == "item":
            return not is_under(english.BIBLIOGRAPHY_HEADINGS, self.lineages[sentence.section][-1:])
        return sentence.kind == "prose"


def is_under(heading_words: frozenset[str], lineage: Lineage) -> bool:
    return any(not heading_words.isdisjoint(s.title[:MAX_TITLE_CHARACTERS].lower().split()) for s in lineage)


def _lineages(article: Article) -> list[Lineage]:
    found: list[Lineage] = []
    for section in article.sections:
        above = found[-1] if section.index > 1 else ()  # The lead holds no other section.
        found.append((*(outer for outer in above if outer.level < section.level), section))
    return found
