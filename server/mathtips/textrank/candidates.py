"""The phrases of a passage, with their different spellings gathered and their uses counted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mathtips.article.model import Sentence, spell
from mathtips.tagging import Tag
from mathtips.textrank import english
from mathtips.textrank.passage import Passage
from mathtips.textrank.phrases import (
    Phrase,
    emphasised_phrases,
    linked_phrases,
    names_a_thing,
    noun_phrases,
    word_sequences,
)

Stems = tuple[str, ...]
Use = tuple[Sentence, Phrase]


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    terms: Stems
    text: str
    link: str | None
    uses: int
    first_use: Sentence


def find_candidates(
    passage: Passage, sentences: Sequence[Sentence], tags: Sequence[Sequence[Tag]]
) -> tuple[list[Candidate], list[list[str | None]]]:
    """The phrases of these sentences; and the sentences as terms, with None for a token that is in no phrase."""
    found: dict[Stems, list[Use]] = defaultdict(list)
    texts = []
    for sentence, its_tags in zip(sentences, tags, strict=True):
        phrases = _phrases(passage, sentence, its_tags)
        for phrase in phrases:
            found[_stems(passage, sentence, phrase)].append((sentence, phrase))
        inside = {place for phrase in phrases for place in phrase}
        terms = (passage.terms.of_text(token.text) if n in inside else () for n, token in enumerate(sentence.tokens))
        texts.append([term for of_token in terms for term in of_token or [None]])

    links, sequences = _links(passage), _count_sequences(passage, found)
    candidates = (
        _candidate(passage, stems, uses, links.get(stems, {}), max(len(uses), sequences[stems]))
        for stems, uses in found.items()
        if stems
    )
    return [candidate for candidate in candidates if _could_be_topic(candidate, passage)], texts


def _phrases(passage: Passage, sentence: Sentence, tags: Sequence[Tag]) -> list[Phrase]:
    tokens, terms = sentence.tokens, passage.terms
    by_grammar = noun_phrases(tokens, tags, terms) if passage.article.is_english else word_sequences(tokens, terms)
    linked = (phrase for phrase in linked_phrases(tokens) if names_a_thing(phrase, tags))
    # The lead sets the subject in bold, which keeps a name such as "equation of time" whole.
    titles = (p for p in emphasised_phrases(tokens) if _stems(passage, sentence, p) == passage.subject_name)
    return list(dict.fromkeys([*by_grammar, *linked, *titles]))


def _candidate(passage: Passage, stems: Stems, uses: list[Use], links: dict[str, str], count: int) -> Candidate:
    spellings: Counter[str] = Counter()
    for sentence, phrase in uses:
        # A capital at the start of a sentence says nothing about how the phrase is spelt.
        spellings[_spell(sentence, phrase)] += 1 if phrase.start else 0
    titles = {title.partition(" (")[0].lower() for title in (passage.subject, *links.values())}
    # A title is not inflected. One word's stem is too weak a bond, though: "operator" is not "operation".
    is_firm = len(stems) > 1 or stems == passage.subject_name
    text = max(spellings, key=lambda text: (is_firm and text.lower() in titles, spellings[text]))
    link = links.get(_folded(text)) or (next(iter(links.values()), None) if len(stems) > 1 else None)
    return Candidate(stems, text, link, count, uses[0][0])


def _links(passage: Passage) -> dict[Stems, dict[str, str]]:
    """Where each spelling of each phrase leads. An article links a phrase once, which may be outside the passage."""
    links: dict[Stems, dict[str, str]] = defaultdict(dict)
    for sentence in passage.article.sentences:
        for phrase in linked_phrases(sentence.tokens):
            if title := sentence.tokens[phrase.start].link:
                links[_stems(passage, sentence, phrase)].setdefault(_folded(_spell(sentence, phrase)), title)
    return links


def _count_sequences(passage: Passage, phrases: Iterable[Stems]) -> Counter[Stems]:
    """Uses in the whole passage, tagged or not. Not for lone words, most of whose uses are inside phrases."""
    wanted = {stems for stems in phrases if len(stems) > 1}
    lengths: dict[str, set[int]] = defaultdict(set)
    for stems in wanted:
        lengths[stems[0]].add(len(stems))
    counts: Counter[Stems] = Counter()
    for sentence in passage.sentences:
        terms = tuple(passage.terms.of_tokens(sentence.tokens))
        runs = {terms[start : start + n] for start, term in enumerate(terms) for n in lengths.get(term, ())}
        counts.update(runs & wanted)
    return counts


def _could_be_topic(candidate: Candidate, passage: Passage) -> bool:
    if candidate.terms == passage.subject_name:
        return True
    if not passage.article.is_english:
        # Without a tagger, only a link or repeated use shows that several words belong together.
        return bool(candidate.link) or candidate.uses >= len(candidate.terms)
    text = candidate.text.lower()
    return english.VAGUE_NOUNS.isdisjoint((text, _folded(text))) and text.split()[-1] not in english.IDLE_HEADS


def _stems(passage: Passage, sentence: Sentence, phrase: Phrase) -> Stems:
    return passage.terms.of_name(_spell(sentence, phrase))


def _spell(sentence: Sentence, phrase: Phrase) -> str:
    return spell(sentence.tokens[phrase.start : phrase.stop])


def _folded(text: str) -> str:
    return text.lower().removesuffix("s")
