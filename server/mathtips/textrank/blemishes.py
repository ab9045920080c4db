"""What makes a sentence a poorer choice, though it may be shown: heavy going, empty, or leaning on its context."""

from collections.abc import Sequence
from itertools import takewhile

from mathtips.article import Sentence, Symbol, Token
from mathtips.tagging import Tag
from mathtips.textrank import english
from mathtips.textrank.passage import Passage, is_under
from mathtips.textrank.results import word_count
from mathtips.textrank.standalone import lowered
from mathtips.textrank.substance import FEW_WORDS, FINITE_VERBS, defines, first_verb, holds_phrase, opens_with_heading

FEW_TERMS = 5
"""Each that it lacks, besides the subject's, brings a sentence nearer to a signpost like "Tensors have many uses"."""
MANY_WORDS = 55
MANY_FORMULAS = 4
MANY_NUMBERS = 1
LONG_FORMULA_CHARACTERS = 20
MAX_COUNTED_SYMBOLS = 2
# A blemish of one of these kinds counts as this many.
GRAVE = 2
FATAL = 4

_VERBS = ("VERB", "AUX")
_CLAUSE_ENDS = frozenset({"if", "when", "since", "because", "and", "but", "which", ";", ":"})
_NAMING_VERBS = ("is", "are", "denotes", "represents")
_YEAR_DIGITS = 4


def blemishes_of_wording(sentence: Sentence, passage: Passage) -> int:
    """Those that can be seen without the tagger, and so before it is decided which sentences to tag."""
    formulas = sentence.formulas
    of_form = (
        GRAVE * (sentence.kind == "item"),
        max(0, FEW_TERMS - len(passage.sentence_terms[sentence].difference(passage.subject_terms))),
        not FEW_WORDS <= word_count(sentence) <= MANY_WORDS,
        len(formulas) > MANY_FORMULAS,
        any(len(formula.text) > LONG_FORMULA_CHARACTERS for formula in formulas),
    )
    if not passage.article.is_english:
        return sum(of_form) + bool(formulas)
    words, lineage = lowered(sentence), passage.lineages[sentence.section]
    grave = (
        words[0] == "there",
        sum(word[0].isdigit() and len(word) != _YEAR_DIGITS for word in words) > MANY_NUMBERS,  # an example's data
        sentence.setting == "example" or lineage[0].is_appendix or is_under(english.WORKING_HEADINGS, lineage),
        _emptiness(words),
    )
    fatal = (
        _draws_conclusion(words),
        not english.PROOF_VOICES.isdisjoint(words) and not passage.is_paper,
        not english.TRIVIA_WORDS.isdisjoint(words),
        is_under(english.MINOR_HEADINGS, lineage),
    )
    return sum(of_form) + GRAVE * sum(grave) + FATAL * sum(fatal)


def blemishes_of_grammar(sentence: Sentence, tags: Sequence[Tag], passage: Passage) -> int:
    if not passage.article.is_english:
        return 0
    words = lowered(sentence)
    fatal = (
        _is_fragment(words, tags) or tags[0].penn == "VB",
        _has_loose_pronoun(words, tags),
        _picks_from_earlier(sentence, tags, passage),
        _has_bare_subject(sentence, tags, passage),
    )
    return (
        FATAL * sum(fatal)
        + _leans_on_context(sentence, tags, passage)
        + min(MAX_COUNTED_SYMBOLS, len(_unnamed_symbols(sentence.tokens, tags)))
    )


def _draws_conclusion(words: Sequence[str]) -> bool:
    """A "therefore" in the first clause rests on an earlier sentence."""
    return not english.CONNECTIVES.isdisjoint(takewhile(lambda word: word not in _CLAUSE_ENDS, words))


def _emptiness(words: Sequence[str]) -> int:
    """A sentence such as "Various definitions are used in different situations" names none of them."""
    count = len(english.EMPTY_WORDS.intersection(words)) + GRAVE * holds_phrase(words, english.EMPTY_PHRASES)
    return max(0, count - (not english.LISTING_WORDS.isdisjoint(words)))


def _is_fragment(words: Sequence[str], tags: Sequence[Tag]) -> bool:
    """It has no finite verb, or only those of its lesser clauses: "The set of strings that halt"."""
    verbs = sum(tag.penn in FINITE_VERBS for tag in tags)
    starts_lesser = not english.SUBORDINATORS.isdisjoint(words[: first_verb(tags)])
    return verbs <= starts_lesser * sum(word in english.SUBORDINATORS for word in words)


def _picks_from_earlier(sentence: Sentence, tags: Sequence[Tag], passage: Passage) -> bool:
    """As "The first premise states…" does. "The first clock was built…" is history, and "the second law" a name."""
    verb = first_verb(tags)
    names = f"{passage.subject} {passage.lineages[sentence.section][-1].title}".lower().split()
    subject = {token.text.lower() for token in sentence.tokens[:verb] if not (token.link or token.emphasised)}
    is_present = any(tag.penn != "VBD" for tag in tags[verb : verb + 1])
    return is_present and not english.PICKING_WORDS.isdisjoint(subject.difference(names))


def _has_bare_subject(sentence: Sentence, tags: Sequence[Tag], passage: Passage) -> bool:
    """In "The task is…" or "The master sends…", only a link, the title or the heading could say which one."""
    verb = first_verb(tags)
    subject = [token for token, tag in zip(sentence.tokens[:verb], tags, strict=False) if tag.universal != "ADV"]
    if len(subject) != 2 or subject[0].text != "The":
        return False
    noun, heading = subject[1], passage.lineages[sentence.section][-1].title
    is_known = noun.link or noun.emphasised or not noun.text.islower()
    named = {*passage.subject_terms, *passage.terms.of_text(heading)}
    return not is_known and named.isdisjoint(passage.terms.of_text(noun.text))


def _leans_on_context(sentence: Sentence, tags: Sequence[Tag], passage: Passage) -> int:
    """In mid-paragraph a sentence may speak of anything, and "The instance is scored…" needs an instance before it."""
    verb = first_verb(tags)
    if opens_with_heading(sentence, verb, passage) or defines(sentence, tags, passage):
        return 0
    subject = sentence.tokens[:verb]
    is_introduced = any(token.link or (token.text[0].isupper() and not token.formula) for token in subject[1:])
    is_definite = any(token.text.lower() == "the" for token in subject) and not is_introduced
    is_unmarked = not any(token.link or (token.emphasised and not token.formula) for token in sentence.tokens)
    names_topic = passage.names_topic(passage.sentence_terms[sentence]) == 1
    return max(0, (not sentence.opens_paragraph) + is_definite + is_unmarked - names_topic)


def _has_loose_pronoun(words: Sequence[str], tags: Sequence[Tag]) -> bool:
    """A pronoun before the first verb has nothing in the sentence to stand for, nor has a "he" before any name."""
    nameless = takewhile(lambda pair: pair[1].universal != "PROPN", zip(words, tags, strict=True))
    if any(word in ("he", "she") for word, _ in nameless):
        return True
    for word, tag in zip(words, tags, strict=True):
        if word in english.PRONOUNS or tag.universal in _VERBS:
            return word in english.PRONOUNS
    return False


def _unnamed_symbols(tokens: Sequence[Token], tags: Sequence[Tag]) -> set[Symbol]:
    """A symbol is named by the noun before it, as in "the mass m", or by what follows, as in "m is the mass"."""
    used: set[Symbol] = set()
    named: set[Symbol] = set()
    for place, token in enumerate(tokens):
        if token.formula:
            used.update(identifier.symbol for identifier in token.formula.identifiers)
            before = place - 2 if tokens[place - 1].text in ("(", ",") else place - 1
            after_noun = before >= 0 and tags[before].universal in ("NOUN", "PROPN") and not tokens[before].formula
            verb, article = [*(later.text for later in tokens[place + 1 : place + 3]), "", ""][:2]
            if after_noun or (verb in _NAMING_VERBS and article in ("the", "a", "an")):
                named.update(subject.symbol for subject in token.formula.subjects)
    return used - named
