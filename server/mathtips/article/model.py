"""An article as the later stages see it: sections, sentences, tokens and formulas, with no markup left."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mathtips.article.formulas.model import Formula

SentenceKind = Literal["prose", "item", "caption", "row", "note"]
Setting = Literal[
    "",
    "abstract",
    "theorem",
    "definition",
    "proof",
    "example",
    "remark",
    "algorithm",
    "notation",
    "infobox",
    "infobox symbol",  # the row that gives the symbol for the article's own subject
]
Support = Literal["full", "partial", "none"]

_UNSPACED_LANGUAGES = frozenset({"zh", "yue", "wuu", "gan", "lzh", "ja", "th", "lo", "km", "my", "bo", "dz", "shn"})


class Cell(NamedTuple):
    column: int
    heading: str
    """The text at the head of the column, if the table has any."""


@dataclass(frozen=True, slots=True)
class Token:
    """A word, a punctuation mark or a whole formula.

    A hyphenated word is one token, and a possessive "'s" is its own. A formula's `text` is short readable Unicode.
    """

    text: str
    space_before: bool = True
    formula: Formula | None = None
    link: str | None = None
    """Title of the article that the token links to."""
    emphasised: bool = False
    """Bold or italic, as a term is where it is introduced."""
    starts_line: bool = False
    """Opens a new block inside a sentence that runs on: a display formula, a "where" paragraph, a list item, a cell."""
    cell: Cell | None = None
    """In a table's row. A table whose symbols run along a row is turned, so that its columns are the rows."""


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    index: int
    tokens: tuple[Token, ...]
    section: int
    block: int | None
    """Position of the element that it starts in, among the page's `markup.BLOCK_TAGS`. None in plain text."""
    kind: SentenceKind = "prose"
    """A footnote is a `note`, and stands after the paragraph that cites it."""
    opens_paragraph: bool = False
    setting: Setting = ""
    """What the sentence is part of, by its box, its paragraph's label or its section's title."""

    @property
    def text(self) -> str:
        return spell(self.tokens)

    @property
    def formulas(self) -> list[Formula]:
        return [token.formula for token in self.tokens if token.formula]

    @property
    def has_gap(self) -> bool:
        """A formula in it could not be read, so it must not be shown."""
        return any(formula.is_unread for formula in self.formulas)


@dataclass(frozen=True, slots=True)
class Section:
    """The text under one heading. Section 0 is the lead or the abstract, at level 1; an `<h2>` is at level 2."""

    index: int
    title: str
    anchor: str | None
    level: int
    is_appendix: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Article:
    title: str
    lang: str
    sections: tuple[Section, ...]
    sentences: tuple[Sentence, ...]
    site: str = "web"
    """The name of the site whose markup the page has; see `sites`."""

    @property
    def is_english(self) -> bool:
        return is_english(self.lang)

    @property
    def support(self) -> Support:
        """Definitions are tuned for English, and summaries need a script that separates words."""
        if self.is_english:
            return "full"
        return "none" if self.lang.partition("-")[0] in _UNSPACED_LANGUAGES else "partial"

    @property
    def formulas(self) -> list[Formula]:
        return [formula for sentence in self.sentences for formula in sentence.formulas]

    @property
    def unread_formulas(self) -> int:
        return sum(formula.is_unread for formula in self.formulas)


def is_english(lang: str) -> bool:
    return lang.partition("-")[0] in ("en", "simple")


def spell(tokens: Iterable[Token]) -> str:
    """The tokens as the page spells them."""
    return "".join(" " + token.text if token.space_before else token.text for token in tokens).lstrip(" ")
