"""What a summary is made of."""

from dataclasses import dataclass

from mathtips.article import Formula, Sentence


@dataclass(frozen=True, slots=True)
class RankedSentence:
    sentence: Sentence
    score: float


@dataclass(frozen=True, slots=True)
class Keyphrase:
    text: str
    score: float
    link: str | None = None


@dataclass(frozen=True, slots=True)
class KeyFormula:
    formula: Formula
    sentence: Sentence
    name: str
    score: float


@dataclass(frozen=True, slots=True)
class Summary:
    """Sentences in article order, and keyphrases and formulas best first."""

    sentences: tuple[RankedSentence, ...]
    keyphrases: tuple[Keyphrase, ...]
    formulas: tuple[KeyFormula, ...] = ()
    scopes: tuple[int, ...] = ()
    """The sections that have a summary of their own."""


def word_count(sentence: Sentence) -> int:
    return len(sentence.text.split())
