"""Words reduced to the terms by which sentences and phrases are compared."""

from collections.abc import Iterable

import regex
import stopwordsiso
from Stemmer import Stemmer

from mathtips.article.model import Article, Token
from mathtips.textrank import english

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\p{N}\u200c]+(?:-\d+\b)?")  # the number is part of a name such as "carbon-14"
# Wikipedias that the two libraries know by another code.
_ALIASES = {"nb": "no", "nn": "no", "arz": "ar", "ary": "ar", "sh": "hr", "bs": "hr"}


class Terms:
    """The terms of one article's language. Not to be shared between threads, as a stemmer has state."""

    def __init__(self, article: Article) -> None:
        code = "en" if article.is_english else article.lang.lower().partition("-")[0]
        code = _ALIASES.get(code, code)
        self._stop_words = english.FUNCTION_WORDS if code == "en" else stopwordsiso.stopwords(code)
        self._stemmer = _stemmer(code)
        self._known: dict[str, tuple[str, ...]] = {}

    def of_text(self, text: str) -> tuple[str, ...]:
        """The stems of the words in it, without stop words, numbers and lone letters."""
        if (terms := self._known.get(text)) is None:
            words = [word for word in _WORD.findall(text.lower()) if word not in self._stop_words]
            terms = self._known[text] = tuple(self._stemmer.stemWords(words) if self._stemmer else words)
        return terms

    def of_name(self, name: str) -> tuple[str, ...]:
        """With the letter or number that ends it, so that "vitamin K" is neither "vitamin" nor "vitamin D"."""
        terms, label = self.of_text(name), name.rpartition(" ")[2]
        return (*terms, label) if terms and (label.isdigit() or (len(label) == 1 and label.isupper())) else terms

    def of_tokens(self, tokens: Iterable[Token]) -> list[str]:
        return [term for token in tokens if not token.formula for term in self.of_text(token.text)]


def _stemmer(code: str) -> Stemmer | None:
    try:
        return Stemmer(code)
    except KeyError:
        return None
