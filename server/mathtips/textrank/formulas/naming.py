"""What the article calls a formula: its caption, the law that it states, the quantity that it gives, or its heading."""

import re
from collections.abc import Sequence

from mathtips.article import Token, spell
from mathtips.tagging import Tag, TaggedArticle
from mathtips.textrank import english
from mathtips.textrank.formulas.statements import Statement
from mathtips.textrank.passage import MAX_TITLE_CHARACTERS, Passage, is_under
from mathtips.textrank.phrases import noun_phrases

MAX_TOKENS = 12
NEAR_TOKENS = 16
NEAR_SENTENCES = 3

_NUMBERING = re.compile(r"^\(\w{1,3}\) | \(\d[\d.]*\)$")
_ARTICLES = ("the", "a", "an")
_VERBS = ("VERB", "AUX")
_SAYS_NOTHING = frozenset().union(
    english.FUNCTION_WORDS,
    english.VAGUE_NOUNS,
    english.VAGUE_MODIFIERS,
    english.LAWS,
    english.STATING_HEADINGS,
    english.GENERAL_HEADINGS,
    english.WORKING_HEADINGS,
    english.PLAIN_HEADINGS,
)
_POINTS_BACK = english.DEMONSTRATIVES | english.PRONOUNS | english.PAGE_DIRECTIONS | english.POINTING_WORDS


def names_for(statement: Statement, passage: Passage, tagged: TaggedArticle, *, is_best: bool) -> list[str]:
    """Best first."""
    lineage = passage.lineages[statement.sentence.section]
    headings = [_NUMBERING.sub("", s.title[:MAX_TITLE_CHARACTERS]).rstrip(".") for s in reversed(lineage)]
    particular = [heading for heading in headings if not set(heading.lower().split()) <= _SAYS_NOTHING]
    # Under "Definition", the best formula is the article's subject. Another may be anything.
    is_subject = is_best and not passage.is_paper and not is_under(english.PREPARING_HEADINGS, lineage)
    names = [
        _from_lead_in(statement, passage, tagged),
        *particular[:1],
        passage.subject if is_subject else "",
        _from_left_side(statement, passage, tagged),
        headings[0],
    ]
    return [name for name in names if name]


def _from_lead_in(statement: Statement, passage: Passage, tagged: TaggedArticle) -> str:
    if not (passage.article.is_english and statement.lead_in):
        return ""
    [all_tags] = tagged.tags([statement.introduction])
    tokens, tags = statement.lead_in_tokens, all_tags[statement.lead_in.start : statement.lead_in.stop]
    name = _caption(statement, tags) or _law(tokens, tags, passage) or _quantity(tokens, tags)
    return _as_heading(name or _apposition(tokens, tags, passage), passage)


def _from_left_side(statement: Statement, passage: Passage, tagged: TaggedArticle) -> str:
    """What a sentence close by calls the symbol that the formula gives: "the drag D", or "D is the drag"."""
    own, given = statement.sentence, [subject.symbol for subject in statement.formula.subjects]
    if not (passage.article.is_english and len(given) == 1):
        return ""
    for sentence in reversed(passage.article.sentences[max(0, own.index - NEAR_SENTENCES) : own.index + 1]):
        tokens = sentence.tokens
        for place, token in enumerate(tokens):
            if token.formula and token.formula.is_symbol and token.formula.subjects[0].symbol == given[0]:
                is_defined = [later.text for later in tokens[place + 1 : place + 3]] == ["is", "the"]
                for phrase in noun_phrases(tokens, tagged.tags([sentence])[0], passage.terms):
                    is_beside = phrase.start == place + 3 if is_defined else phrase.stop == place
                    if is_beside and (name := _if_telling(tokens[phrase.start : phrase.stop])):
                        return _as_heading(name, passage)
    return ""


def _as_heading(name: Sequence[Token], passage: Passage) -> str:
    if not name:
        return ""
    text, first = _NUMBERING.sub("", spell(name)), name[0].text
    if first[0].isupper() and passage.subject.endswith(" " + text):
        return passage.subject  # the tagger cut a name such as "van der Waals" short
    # A capital would change a symbol, or a word such as "pH".
    return text[0].upper() + text[1:] if first.islower() and len(first) > 2 and not name[0].formula else text


def _caption(statement: Statement, tags: Sequence[Tag]) -> Sequence[Token]:
    """A bold line above the formula, as a box has."""
    tokens = statement.lead_in_tokens
    is_line = statement.lead_in.start == 0 and tokens[0].emphasised and tokens[0].text[0].isupper()
    if is_line and _is_readable(tokens) and not any(tag.universal in _VERBS for tag in tags):
        return tokens[:-1] if tokens[-1].text in (":", ".") else tokens
    return ()


def _law(tokens: Sequence[Token], tags: Sequence[Tag], passage: Passage) -> Sequence[Token]:
    """The last phrase such as "Snell's law" or "law of reflection", unless it is only a tool: "using Snell's law"."""
    phrases = {phrase.start: phrase for phrase in noun_phrases(tokens, tags, passage.terms)}
    for phrase in reversed(phrases.values()):
        start, end = phrase.start, phrase.stop
        if tokens[end - 1].text.lower() not in english.LAWS:
            continue
        if end + 1 in phrases and tokens[end].text == "of":
            end = phrases[end + 1].stop
        before = [token.text.lower() for token in tokens[:start] if token.text.lower() not in _ARTICLES]
        name = tokens[start:end]
        is_title = passage.names_topic(passage.terms.of_tokens(name)) == 1
        is_proper = any(token.link or token.emphasised or token.text[0].isupper() for token in name)
        if len(name) > 1 and (is_title or is_proper):
            is_near = is_title or len(tokens) - end <= NEAR_TOKENS
            return name if is_near and english.TOOL_WORDS.isdisjoint(before[-1:]) else ()
    return ()


def _quantity(tokens: Sequence[Token], tags: Sequence[Tag]) -> Sequence[Token]:
    """The subject of "the expected score of a player is given by", where that runs straight into the formula."""
    end = len(tokens)
    while end and tokens[end - 1].text.lower() in english.GIVING_WORDS:
        end -= 1
    start = end
    while start and tokens[start - 1].text.lower() not in english.CLAUSE_OPENERS:
        start -= 1
    has_article = start < end and tokens[start].text.lower() in _ARTICLES
    is_subject = (
        (has_article or (start < end and tags[start].universal == "NOUN" and not tokens[start].formula))
        and any(tag.universal in _VERBS for tag in tags[end:])
        and not any(tag.universal == "AUX" or tag.penn in ("VBZ", "VBP") for tag in tags[start:end])
    )
    return _if_telling(tokens[start + has_article : end]) if is_subject else ()


def _apposition(tokens: Sequence[Token], tags: Sequence[Tag], passage: Passage) -> Sequence[Token]:
    """The phrase that ends "we define the objective function", but not one that ends "in terms of the head loss"."""
    end = len(tokens) - (tokens[-1].text == ":")
    for phrase in noun_phrases(tokens, tags, passage.terms):
        article = phrase.start - 1
        if phrase.stop == end and article > 0 and tokens[article].text in _ARTICLES:
            is_object = tags[article - 1].universal in _VERBS or tokens[article - 1].text in ("as", "by")
            return _if_telling(tokens[phrase.start : end]) if is_object else ()
    return ()


def _if_telling(name: Sequence[Token]) -> Sequence[Token]:
    words = {token.text.lower() for token in name if not token.formula}
    return name if _is_readable(name) and words.isdisjoint(_POINTS_BACK) and not words <= _SAYS_NOTHING else ()


def _is_readable(name: Sequence[Token]) -> bool:
    return len(name) <= MAX_TOKENS and not any(token.formula and token.formula.is_unread for token in name)
