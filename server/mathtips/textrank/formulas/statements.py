"""The formulas of a passage that state something, each with the words that lead into it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mathtips.article import Formula, Sentence, Symbol, Token
from mathtips.textrank.passage import Passage

MAX_STATEMENTS = 200
"""A passage says what it is about long before this many, and the bound keeps the graph small."""
MAX_CHARACTERS = 400
MIN_INLINE_SYMBOLS = 3
"""In running text, fewer make a condition or an abbreviation, such as x = y."""
MAX_CAPTION_TOKENS = 14
RESEMBLANCE = 0.4
"""The share of their runs of three characters that two forms of one formula have in common."""
INCLUSION = 0.7

_EQUALITIES = frozenset("=≡≈∝≔≜")


@dataclass(frozen=True, eq=False)
class Statement:
    formula: Formula
    sentence: Sentence
    place: int
    """Among the sentence's tokens."""
    introduction: Sentence
    lead_in: range
    """The tokens of `introduction` that lead into it. That is its own sentence, or else the line above."""

    @property
    def lead_in_tokens(self) -> tuple[Token, ...]:
        return self.introduction.tokens[self.lead_in.start : self.lead_in.stop]

    @cached_property
    def symbols(self) -> frozenset[Symbol]:
        return frozenset(identifier.symbol for identifier in self.formula.identifiers)

    def resembles(self, other: "Statement") -> bool:
        """Whether the two are forms of one formula, as pV = nRT and PV = nRT = NkT are."""
        shared = len(self._trigrams & other._trigrams)
        return shared > RESEMBLANCE * (len(self._trigrams) + len(other._trigrams) - shared)

    def repeats(self, other: "Statement") -> bool:
        """Whether the two resemble each other, share a table's row, or one is little but a part of the other."""
        if self.sentence is other.sentence and self.sentence.kind == "row":
            return True
        shorter = min(len(self._trigrams), len(other._trigrams))
        return self.resembles(other) or len(self._trigrams & other._trigrams) > INCLUSION * shorter

    @cached_property
    def _trigrams(self) -> frozenset[str]:
        text = f" {''.join(self.formula.text.casefold().split())} "
        return frozenset(text[start : start + 3] for start in range(len(text) - 2))


def find_statements(passage: Passage) -> list[Statement]:
    found: list[Statement] = []
    above = None
    for sentence in passage.article.sentences:
        if passage.holds(sentence) and sentence.kind != "note" and len(found) < MAX_STATEMENTS:
            found += _statements_in(sentence, above)
        above = sentence
    return found[:MAX_STATEMENTS]


def _statements_in(sentence: Sentence, above: Sentence | None) -> Iterator[Statement]:
    introduction, lead_in = sentence, range(0)
    if above and above.section == sentence.section and _announces(above):
        introduction, lead_in = above, range(len(above.tokens))
    start = 0
    for place, token in enumerate(sentence.tokens):
        if not (token.formula and _states_something(token.formula)):
            continue
        # Formulas that are stacked with no words between them share what leads into the first.
        if any(not earlier.formula and earlier.text[0].isalpha() for earlier in sentence.tokens[start:place]):
            introduction, lead_in = sentence, range(start, place)
        yield Statement(token.formula, sentence, place, introduction, lead_in)
        if token.formula.display:
            start = place + 1


def _announces(sentence: Sentence) -> bool:
    last = sentence.tokens[-1]
    return last.text == ":" or (len(sentence.tokens) <= MAX_CAPTION_TOKENS and last.text != "." and not last.formula)


def _states_something(formula: Formula) -> bool:
    if formula.kind == "plain" or not formula.identifiers:
        return False
    if not (formula.display or (formula.is_statement and len(formula.identifiers) >= MIN_INLINE_SYMBOLS)):
        return False
    text = formula.text
    if len(text) > MAX_CHARACTERS or text[0] in _EQUALITIES:  # the second continues the line above
        return False
    has_equality = not _EQUALITIES.isdisjoint(text)
    return (has_equality or formula.is_statement) if formula.display else has_equality
