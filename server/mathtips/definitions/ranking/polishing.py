"""The last touches to a meaning that will be shown: the article that it leads to, and its capitals."""

from collections import Counter

from mathtips.article import Article
from mathtips.definitions import english
from mathtips.definitions.concepts import Concepts
from mathtips.definitions.definition import Definition


class Polisher:
    def __init__(self, article: Article) -> None:
        self._concepts = Concepts(article)
        self._spellings = Counter(
            token.text for sentence in article.sentences for token in sentence.tokens[1:] if not token.starts_line
        )
        self._texts: dict[Definition, str] = {}
        self._links: dict[str, str | None] = {}

    def polish(self, definition: Definition, score: float) -> Definition:
        text = self.text(definition)
        if text not in self._links:
            self._links[text] = self._concepts.title_for(text)
        return definition._replace(text=text, score=score, link=definition.link or self._links[text])

    def text(self, definition: Definition) -> str:
        if definition.text.islower() or not definition.phrase:
            return definition.text
        if definition not in self._texts:
            words = definition.text.split(" ")
            self._texts[definition] = " ".join(word.lower() if self._is_ordinary(word) else word for word in words)
        return self._texts[definition]

    def _is_ordinary(self, word: str) -> bool:
        """A capital marks a name only if the article mostly writes it so: "Lie algebra", but not "Flow Rate"."""
        if not word.istitle() or len(word) <= 2:
            return False
        lower = word.lower()
        return english.is_common_noun(lower) or self._spellings[lower] >= max(1, self._spellings[word])
