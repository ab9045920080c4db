"""A tagged article to its summary, key formulas and keyphrases."""

from mathtips.textrank.results import KeyFormula, Keyphrase, RankedSentence, Summary
from mathtips.textrank.summary import summarize

__all__ = ["KeyFormula", "Keyphrase", "RankedSentence", "Summary", "summarize"]
