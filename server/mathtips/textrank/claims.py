"""The sentence in which a paper says what it claims."""

from collections.abc import Sequence
from itertools import pairwise

from mathtips.article.model import Sentence
from mathtips.textrank import english
from mathtips.textrank.passage import Passage
from mathtips.textrank.standalone import lowered, opens_as_sequel

SEARCHED_CLAIMS = 3

_OWN = ("this", "our", "present")
_OWN_THINGS = english.PAPER_WORDS | english.FINDING_WORDS
_TOKENS_TO_VERB = 3


def main_claim(passage: Passage) -> Sentence | None:
    """An abstract opens with its field, and comes to "we show" or "this paper presents" later.

    "We address this problem with…" needs the sentence before it, so a later claim may serve better.
    """
    claims = [sentence for sentence in passage.lead if _makes_claim(lowered(sentence))]
    return min(claims[:SEARCHED_CLAIMS], key=lambda claim: _leaning(lowered(claim), passage), default=None)


def _makes_claim(words: Sequence[str]) -> bool:
    speakers = (
        place
        for place, (before, word) in enumerate(pairwise(["", *words]))
        if word in ("we", "i") or (before in _OWN and word in _OWN_THINGS) or (before, word) == ("it", "is")
    )
    return any(
        not english.CLAIMING_VERBS.isdisjoint((word, word.removesuffix("s"), word.removesuffix("es")))
        for place in speakers
        for word in words[place + 1 : place + 1 + _TOKENS_TO_VERB]
    )


def _leaning(words: Sequence[str], passage: Passage) -> tuple[bool, bool]:
    """Whether it goes on from an earlier claim, which is the worse; and whether it points at something earlier."""
    is_own = words[0] in ("it", "here") or (words[0] in _OWN and words[1] in _OWN_THINGS)
    goes_on = opens_as_sequel(words, passage.article) and not is_own
    points_back = any(
        word in english.DEMONSTRATIVES | {"their"} and word != "here" and following not in {"as", *_OWN_THINGS}
        for word, following in pairwise(words)
    )
    return goes_on or not english.ADDING_WORDS.isdisjoint(words[:_TOKENS_TO_VERB]), points_back
