"""The two replies, as the Python API returns them and the HTTP API sends them."""

from collections.abc import Collection, Mapping
from typing import Literal, NotRequired

# Pydantic, which writes the OpenAPI document from these, needs this TypedDict before Python 3.12.
from typing_extensions import TypedDict

# Spelled out, not imported: the command line and the HTTP server use these shapes without loading the analysis.
Ranker = Literal["mlp", "patterns"]
Source = Literal["article", "convention", "namespace"]
Support = Literal["full", "partial", "none"]
Selection = Mapping[Literal["math", "text"], Collection[int]]
"""Some of a page's formulas: for each `kind` of `FormulaReply`, their `index`."""


class SectionReply(TypedDict):
    """The text under one heading. The first is the lead: level 1, with no title or anchor."""

    title: str
    anchor: str | None
    level: int


class Segment(TypedDict):
    """A run of words, or one formula, which also has `mathml`. A sentence's segments add up to its text.

    A formula that has an element of its own is placed by `kind` and `index`, as in `FormulaReply`.
    """

    text: str
    mathml: NotRequired[str]
    kind: NotRequired[Literal["math", "text"]]
    index: NotRequired[int]


class Quote(TypedDict):
    """A sentence of the article, and its place.

    `section` is a position in the reply's `sections`. `block` is the position, from 0, of the element that the
    sentence starts in, among the HTML's `p, li, dd, dt, td, th, caption, figcaption, blockquote, div` elements.
    """

    text: str
    segments: list[Segment]
    section: int
    block: int | None


class Evidence(TypedDict):
    """Where the article says so: a position in the reply's `sentences`, and the phrase in its text, in code points."""

    sentence: int
    start: int
    end: int


class MeasureReply(TypedDict):
    """A unit or a value. Only one whose `source` is `article` is the article's own."""

    text: str
    source: Literal["article", "codata", "si"]


class DefinitionReply(TypedDict):
    """One meaning. `sentence` and `evidence` come with one from the article, `articles` with one from a namespace.

    A long `sentence` is cut to the words around the meaning; `evidence` leads to all of it. A `borrowed` meaning is
    one that the article gives to a relative of the symbol. `topic` names the topic whose convention it is.
    """

    text: str
    score: float
    source: Source
    link: str | None
    sentence: str | None
    evidence: Evidence | None
    articles: list[str]
    borrowed: bool
    topic: str | None
    unit: NotRequired[MeasureReply]
    value: NotRequired[MeasureReply]


class IdentifierReply(TypedDict):
    """One symbol of a formula. Each occurrence lists the leaves that make it up, accent and subscript included.

    An index has an entry of its own, whose leaves are among those of the symbol that carries it. `alternatives`
    are other meanings that were weighed, best first.
    """

    symbol: str
    occurrences: list[list[int]]
    definitions: list[DefinitionReply]
    alternatives: NotRequired[list[str]]


class NotationReply(IdentifierReply):
    """One sign of a formula in one sense, with one definition. A pair of brackets is one occurrence of two leaves.

    `sense` is a key of the reply's `senses`. `operands` says the sign with what it acts on here.
    """

    sense: NotRequired[str]
    operands: NotRequired[str]


class SenseReply(TypedDict):
    """What a sign does, in one plain line, and how it is read aloud."""

    explanation: str
    reading: str


class FormulaReply(TypedDict):
    """A formula, and how to find it in the HTML that was sent. All positions count from 0, in document order.

    For kind `math`, `index` counts `<math>` elements, and a leaf is a position among that element's
    `mi, mn, mo, mtext` descendants.

    For kind `text`, `index` counts `.texhtml, i, b, var` elements, and names the formula's first. A leaf is a
    position among the code points of the page's text, leaving out white space and the content of `style`, `script`
    and `math`. Leaf 0 is the first in that element. A formula may reach past the element (`<i>x</i><sub>1</sub>`)
    or start before it (`Δ<i>x</i>`, where Δ is leaf -1).

    `expressions` are the parts that the article names, such as P(H|E). Each occurrence lists all the part's leaves.
    """

    kind: Literal["math", "text"]
    index: int
    text: str
    section: int
    identifiers: list[IdentifierReply]
    notation: list[NotationReply]
    expressions: NotRequired[list[IdentifierReply]]


class SymbolReply(TypedDict):
    """How to write a symbol."""

    mathml: str
    latex: str


class ArticleReply(TypedDict):
    """`support` is full for English, partial where the script separates words, and otherwise none.

    `unread_formulas` counts those that the page only draws, with no MathML. Their sentences are never quoted.
    """

    title: str
    lang: str
    support: Support
    unread_formulas: int
    sections: list[SectionReply]


class TooltipsReply(ArticleReply):
    """The meanings of an article's symbols, formula by formula.

    `wordings` is for a list of symbols: for a symbol, each meaning that only rewords another, with that other.
    A reply is `abridged` if only some formulas were asked for. It then has no `wordings`, units or values.
    """

    abridged: bool
    formulas: list[FormulaReply]
    symbols: dict[str, SymbolReply]
    wordings: dict[str, dict[str, str]]
    senses: dict[str, SenseReply]
    sentences: list[Quote]


class SummarySentence(Quote):
    """A sentence of the summary, with its rank."""

    score: float


class KeyphraseReply(TypedDict):
    """A topic of the article, as the page spells it, and the title of the article that it links to."""

    text: str
    score: float
    link: str | None


class KeyFormulaReply(TypedDict):
    """A formula that the article is about. Its entry in the tooltips reply, by `kind` and `index`, is its legend.

    `name` is in the article's words, and may be empty. `places` has an item for each `mi, mn, mo, mtext` of `mathml`:
    the `index` of the entry that it belongs to, and its leaf there. An equation cut into cells has several entries.
    """

    kind: Literal["math", "text"]
    index: int
    name: str
    text: str
    mathml: str
    places: list[list[int] | None]
    section: int
    score: float


class SummaryReply(ArticleReply):
    """Whole sentences in article order, and formulas and keyphrases best first.

    `scopes` lists the sections, among those summarised, that have a summary of their own.
    """

    summary: list[SummarySentence]
    formulas: list[KeyFormulaReply]
    keyphrases: list[KeyphraseReply]
    scopes: list[int]
