"""Every feature that the model sees. docs/ranker.md explains the groups; `measuring.py` fills them in.

A number that does not apply is NaN. A feature that is text counts through how often that text was right in training.
"""

from typing import NamedTuple

from mathtips.article import Role
from mathtips.definitions.candidates.candidate import ORIGINS

ROLES = tuple(Role)


class OfMention(NamedTuple):
    """The same for all of a mention's candidates. A flag for each of `ROLES` follows these."""

    uses: int
    index_share: float  # of the symbol's uses in the article
    function_share: float
    variable_share: float
    is_subject: bool
    is_display: bool
    symbols_in_formula: int
    subscript_length: int
    subscript_varies: bool  # it is an index, with an entry of its own, and no label
    has_superscript: bool
    is_decorated: bool
    is_styled: bool
    is_capital: bool
    is_greek: bool
    own_hold: float  # of its firmest span
    own_score_here: float  # of its best span in this sentence
    own_score_in_section: float
    own_meanings: int  # how many different things the article firmly says that it is
    candidates: int
    article_sentences: int
    top_affinity: float
    is_physical: bool


class OfWording(NamedTuple):
    """How the words suit the symbol, wherever they stand."""

    words: int
    is_vague: bool
    is_quantity: bool
    is_generic: bool
    is_discourse: bool
    is_relational: bool
    is_name: bool
    has_symbol: bool
    head_has_initial: bool
    word_has_initial: bool
    word_has_subscript: float
    letter_popularity: int  # topics in which the letter has this meaning
    letter_share: float  # of the letters that have this meaning in the topics
    look_share: float  # the same for being a capital, Greek or a function
    share_of_sentences: float  # that have these words
    share_beside_symbol: float  # of the symbol's sentences that have the main noun
    share_beside_noun: float  # of the main noun's sentences that have the symbol
    share_in_article: float  # of its words
    share_in_title: float


class OfSpan(NamedTuple):
    """Of the candidate's firmest span, seen from the mention."""

    hold: float
    score: float
    repeated_score: float  # the MLP paper's RΣ over all its spans' scores
    spans: int
    mlp_score: float  # the MLP paper's R
    is_first_said: bool
    is_linked: bool
    is_count_or_index: bool
    is_indefinite: bool
    is_shared: bool
    is_noun: bool  # by the tagger
    of_subject: float  # 1 if it is said of what its formula is about, 2 of a tuple's component, and else 0
    of_statement: bool
    best_of_sentence: float  # the score of the symbol's best other span there
    best_claim: float  # the score with which another letter points at the same noun
    claim_is_subject: bool
    tokens_away: int  # from the symbol; negative if the words come first
    has_gap: bool
    relative_varies: bool
    names_application: float  # it is said of f(x): 1 if this formula has that f(x), and 0 if not
    gap: int  # in sentences; negative if the span is further down
    score_in_sentence: float
    in_formula: bool
    sections_apart: int
    in_paragraph: bool
    in_lead: bool
    in_aside: bool  # a caption, a footnote or a "for example"
    in_notation: bool
    redefined_between: float
    vaguely_redefined_between: float
    longest_disuse: int  # sentences without the symbol, on the way from the span
    same_use: int  # as a function or not
    shared_roles: float
    shared_letters: float


class OfCustom(NamedTuple):
    """Of the topic and the namespace that give or agree with the candidate."""

    topic_rank: float
    topic_by_words: float
    topic_by_symbols: float
    topic_agreements: float
    topic_disagreements: float
    topic_knows_formula: float  # the share of the formula's other letters
    topic_votes: float
    topic_in_section: float
    namespace_closeness: float
    namespace_articles: float


class OfRivals(NamedTuple):
    """The candidate among the others. For each of `ORIGINS` there follow its strongest agreeing and opposing ones."""

    origin: int
    strength: float
    words_distance: int  # in sentences, to where the article has these words
    noun_distance: int  # the same for its main noun
    share_in_heading: float
    rank_in_origin: int
    fuller_rival: float  # the strength of an agreeing candidate of the article's with more words
    taken_in_formula: float  # the hold of this meaning on another letter of the formula


class Texts(NamedTuple):
    kind: str
    letter: str
    head: str
    first_word: str
    letter_and_gist: str
    kind_and_letter: str
    kind_and_head: str
    kind_and_roles: str
    custom: str


def _names(group: str, fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{group}.{field}" for field in fields)


NUMBERS = (
    *_names("mention", (*OfMention._fields, *ROLES)),
    *_names("wording", OfWording._fields),
    *_names("span", OfSpan._fields),
    *_names("custom", OfCustom._fields),
    *_names("rivals", OfRivals._fields),
    *_names("agreeing", ORIGINS),
    *_names("opposing", ORIGINS),
)
TEXTS = _names("record", Texts._fields)


class Features(NamedTuple):
    """One candidate's, in the order of `NUMBERS` and `TEXTS`."""

    numbers: tuple[float, ...]
    texts: Texts
