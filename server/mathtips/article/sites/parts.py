"""The parts that an element can play. A site says which of its tags and classes play each."""

from enum import StrEnum, auto


class Part(StrEnum):
    UNREAD = auto()
    ASIDE = auto()  # read only if it holds a formula
    CITATION = auto()  # read only where the sentence needs it as a noun: "as shown in [3]"

    FORMULA = auto()  # holds one formula: its MathML, its drawing, or both
    HIDDEN_COPY = auto()  # a formula's MathML, beside the element that draws it
    EQUATION = auto()  # a table whose `<math>` elements are pieces of one formula
    BETWEEN_EQUATIONS = auto()  # prose in such a table

    EQUATION_NUMBER = auto()
    BOX = auto()

    HEADING = auto()
    BLOCK = auto()
    ITEM = auto()
    TERM = auto()
    DESCRIPTION = auto()
    CAPTION = auto()

    TABLE = auto()
    DATA = auto()  # a table that surely holds data
    LAYOUT = auto()  # a table that only arranges running text
    ROW = auto()
    CELL = auto()
    HEADER = auto()

    NOTE = auto()  # a footnote that stands where it is cited
    NOTE_MARK = auto()  # links to a footnote elsewhere
    NOTE_LIST = auto()

    ITALIC = auto()
    BOLD = auto()
    LITERAL = auto()  # code or a chemical formula, whose letters are no symbols
    TEXT_FORMULA = auto()
    FRACTION = auto()
    NUMERATOR = auto()
    DENOMINATOR = auto()
