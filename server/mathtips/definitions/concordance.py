"""Where an article uses each word."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from mathtips.article import Article
from mathtips.definitions import english

FAR = 500
_MAX_SENTENCES_FOR_NOUN = 200


class Concordance:
    """Words are in lower case and singular."""

    def __init__(self, article: Article) -> None:
        self.sentences = [
            ["" if token.formula else english.singular(token.text.lower()) for token in sentence.tokens]
            for sentence in article.sentences
        ]
        self.places: dict[str, list[int]] = defaultdict(list)
        """The sentences that have each word."""
        for place, words in enumerate(self.sentences):
            for word in set(words):
                self.places[word].append(place)
        self._together: dict[frozenset[str], Sequence[int]] = {}
        self._compounds: dict[str, Counter[tuple[str, ...]]] = {}

    def has_any(self, words: Iterable[str]) -> bool:
        return any(word in self.places for word in words)

    def together(self, words: frozenset[str]) -> Sequence[int]:
        """The sentences that have all these words."""
        if words not in self._together:
            rarest, *others = sorted((self.places.get(word, ()) for word in words), key=len) or [()]
            self._together[words] = sorted(set(rarest).intersection(*others))
        return self._together[words]

    def distance(self, words: frozenset[str], place: int) -> int:
        """How many sentences away the words are found together."""
        places = self.together(words)
        position = bisect_left(places, place)
        if position == len(places):
            return place - places[-1] if places else FAR
        ahead = places[position] - place
        return min(ahead, place - places[position - 1]) if position else ahead

    def modifiers(self, noun: str) -> Counter[tuple[str, ...]]:
        """The one or two words that come straight before a noun: "escape", if the article speaks of an escape speed."""
        if noun not in self._compounds:
            sentences = (self.sentences[place] for place in self.places.get(noun, ())[:_MAX_SENTENCES_FOR_NOUN])
            ends = ((words, at) for words in sentences for at, word in enumerate(words) if word == noun)
            found = (tuple(words[at - length : at]) for words, at in ends for length in (1, 2) if at >= length)
            self._compounds[noun] = Counter(each for each in found if all(map(_may_modify, each)))
        return self._compounds[noun]


def _may_modify(word: str) -> bool:
    return len(word) > 1 and word[0].isalpha() and word not in english.FUNCTION_WORDS
