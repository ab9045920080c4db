"""The Wikipedia article that a meaning leads to."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from mathtips.article import Article, spell
from mathtips.definitions import english

BUNDLED_CONCEPTS = english.DATA / "concepts.json"

# The "mass of the body" is a mass, though a "radius of convergence" is no radius.
_PARTICULARS = re.compile(r" (?:(?:of|in|on|for) (?:the|an?|each|this|that|\w)|at|between)(?: |$)")
_PREPOSITION = re.compile(r" (?:of|in|on|at|to|for|per|by|with|from|between|under|over|along) ")


class Concepts:
    """Wikipedia links only a term's first use, which is seldom its definition, and a familiar term not at all."""

    def __init__(self, article: Article) -> None:
        self._own: dict[str, str] = {}
        for text, title in wikilinks(article):
            # A lone word may be piped to what suits only its sentence, as "functions" is to "Function space".
            if " " in text or english.noun_phrase(text).head == english.noun_phrase(title).head:
                self._own.setdefault(term_key(text), title)
            self._own.setdefault(term_key(title), title)
        self._subject = term_key(article.title)

    def title_for(self, meaning: str) -> str | None:
        """The article's own link for the term, or else the one on which other articles agree."""
        for key in _broadening_keys(meaning):
            if key in self._own:
                return self._own[key]
            if key == self._subject:
                return None
            if title := _BUNDLED.get(key):
                return title
        return None


def wikilinks(article: Article) -> Iterator[tuple[str, str]]:
    """The words of each link, and the title that it leads to."""
    for sentence in article.sentences:
        for title, tokens in groupby(sentence.tokens, lambda token: token.link):
            if title:
                yield spell(tokens), title


def term_key(term: str) -> str:
    return " ".join(english.content_words(term))


def _broadening_keys(meaning: str) -> Iterator[str]:
    """A "steady flow field" is a flow field and a "pore radius" a radius, but a "heat capacity" is no capacity."""
    for phrase in dict.fromkeys((meaning, _PARTICULARS.split(meaning)[0])):
        content = english.content_words(phrase)
        has_complement = _PREPOSITION.search(phrase.partition(" (")[0])
        for start in range(len(content)):
            keeps_sense = not has_complement and (start + 1 < len(content) or content[start] in english.KINDS)
            if keeps_sense or english.QUALIFIERS.issuperset(content[:start]):
                yield " ".join(content[start:])


_BUNDLED = {term_key(title): title for title in json.loads(BUNDLED_CONCEPTS.read_text("utf-8"))} | english.KINDS
