"""All that is known of one article, from which its mentions' candidates and their features are drawn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from mathtips.article import Role, Sentence, Symbol
from mathtips.definitions.candidates.candidate import Candidate, Mention
from mathtips.definitions.concordance import Concordance
from mathtips.definitions.conventions.affinity import Affinities
from mathtips.definitions.conventions.topics import Entry, Topics
from mathtips.definitions.families import family_of
from mathtips.definitions.namespaces.offers import Offer
from mathtips.definitions.span import DefiningSpan
from mathtips.definitions.spans.denials import denials
from mathtips.definitions.spans.finding import index_spans
from mathtips.tagging import TaggedArticle

_MAX_RELATIVES = 12


@dataclass(slots=True)
class Usage:
    """How an article uses one symbol."""

    places: list[int] = field(default_factory=list)
    sentences: set[int] = field(default_factory=set)
    roles: Counter[Role] = field(default_factory=Counter)


class Context:
    def __init__(
        self,
        tagged: TaggedArticle,
        from_reader: Iterable[DefiningSpan],
        topics: Topics,
        offers: Mapping[str, Sequence[Offer]],
    ) -> None:
        self.tagged, self.article, self.topics, self.offers = tagged, tagged.article, topics, offers
        self.concordance = Concordance(self.article)
        self.usage: dict[Symbol, Usage] = defaultdict(Usage)
        self.denied: dict[tuple[Symbol, int], frozenset[str]] = {}
        """For a symbol and a section, the words of what it is last said not to be."""
        for sentence in self.article.sentences:
            self.denied.update(((symbol, sentence.section), words) for symbol, words in denials(sentence))
            for identifier in (each for formula in sentence.formulas for each in formula.identifiers):
                usage = self.usage[identifier.symbol]
                usage.places.append(sentence.index)
                usage.sentences.add(sentence.index)
                usage.roles.update(identifier.roles)

        # The reader has been at work meanwhile.
        self.spans, self.shapes = index_spans(self.article, list(from_reader))
        self.affinities = Affinities(topics, self.article, self.concordance, self.spans)

        self.families: dict[str, list[Symbol]] = defaultdict(list)
        """The symbols of each letter that the article describes best."""
        for symbol, _ in sorted(self.spans.by_symbol.items(), key=lambda pair: -max(s.score for s in pair[1])):
            if len(self.families[family_of(symbol)]) < _MAX_RELATIVES:
                self.families[family_of(symbol)].append(symbol)

        self.remembered: dict[object, list[Candidate]] = {}
        """Candidates that hold at many places are made once."""
        self.customs: dict[tuple[Symbol, Entry], dict[str, str]] = {}
        """So are the wordings that a topic's entry has for a symbol."""


def mentions_in(sentence: Sentence) -> Iterator[list[Mention]]:
    """Those of each formula that a reader can point at."""
    for formula in sentence.formulas:
        if formula.kind != "plain":
            yield [Mention(sentence, formula, identifier) for identifier in formula.identifiers]
