"""Split a block into tokens, in which a formula counts as one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby

import regex

from mathtips.article import vocabulary
from mathtips.article.formulas.model import Formula
from mathtips.article.formulas.writing import write_script
from mathtips.article.model import Token
from mathtips.article.page.blocks import FORMULA_PLACEHOLDER, Span, Style
from mathtips.article.page.drafts import Draft

# A longer run is cut into several tokens, since sorting a word's accents takes quadratic time.
_LETTERS = r"[\p{L}\p{M}\p{N}\u00ad\u200c\u200d]{1,100}+"
_DOTTED = "|".join(
    regex.escape(short) for short in sorted(vocabulary.ABBREVIATIONS | vocabulary.FINAL_ABBREVIATIONS) if "." in short
)
_TOKEN = regex.compile(
    rf"""(
      [A-Za-z]{{3,100}}+(?=[\ ,])  # most words, quickly
    | (?i:{_DOTTED})\b\.?
    | \d++(?:[.,]\d++)++
    | (?<=\S)['’]s\b
    | (?:(?<={FORMULA_PLACEHOLDER})[-‐‑–])? {_LETTERS} (?: (?:[-‐‑–_^]|['’](?!s\b)) {_LETTERS} ){{0,10}}+
    | \.\.\.
    | [^\s\p{{C}}]
    )""",
    regex.VERBOSE,
)
_FOOTNOTE_MARKS = regex.compile(
    r"""
      (?<=\w\w[.,;:!?”"]|[)”"%\ufffc][.,]|\b[A-Z]\.)
      (?: \[ (?:\d{1,3}(?:[,–-]\ ?\d{1,3}){0,5} | [a-z] | (?:note|nb)\ \d{1,3}) \] (?::\u200a?\d{1,4})? )++
    | \[ (?:[a-z]{1,20}\ ){1,4} needed \] | \[ [a-z\ ]{2,24} \? \] | \[edit\]
    """,
    regex.VERBOSE,
)
_ORDINAL_ENDING = regex.compile(r"st|nd|rd|th|e|er|re|ère|ème|nde|o|[ºª®™*†‡′]")


def split_tokens(spans: Sequence[Span], formulas: Sequence[tuple[Draft, Formula]]) -> list[Token]:
    pieces = list(_write_scripts(_without_formulas(spans, [draft for draft, _ in formulas])))
    text = "".join(piece for piece, _ in pieces)
    if "[" in text:  # blanked with a character that no token takes, so that offsets stay true
        text = _FOOTNOTE_MARKS.sub(lambda mark: "\0" * len(mark[0]), text)
    ends = list(accumulate(len(piece) for piece, _ in pieces))
    waiting = iter(formulas)

    tokens, current, end = [], 0, 0
    parts = _TOKEN.split(text, concurrent=False)  # twice as fast as making a match for each token
    for gap, word in zip(parts[::2], parts[1::2], strict=False):
        start = end + len(gap)
        end = start + len(word)
        while ends[current] <= start:
            current += 1
        style = pieces[current][1]
        space_before = gap == " " or start == 0 or any(map(str.isspace, gap))
        if word == FORMULA_PLACEHOLDER:
            draft, formula = next(waiting)
            if formula.text:
                tokens.append(Token(formula.text, space_before, formula, style.link))
            if draft.punctuation:
                tokens.append(Token(draft.punctuation, space_before=False))
        elif word := word.replace("\u00ad", ""):
            tokens.append(_word_token(word, space_before, style.link, style.bold or style.italic))
    return tokens


@lru_cache(maxsize=20_000)
def _word_token(text: str, space_before: bool, link: str | None, emphasised: bool) -> Token:
    """A frozen token is slow to make, and most words recur."""
    return Token(text, space_before, None, link, emphasised)


def _without_formulas(spans: Sequence[Span], drafts: Sequence[Draft]) -> Iterator[tuple[str, Style]]:
    """The spans' text, with one placeholder for each formula."""
    start = done = number = 0
    for text, style, *_ in spans:
        end = start + len(text)
        while number < len(drafts) and drafts[number].start < end:
            yield text[max(done, start) - start : drafts[number].start - start], style
            yield FORMULA_PLACEHOLDER, style
            done, number = drafts[number].end, number + 1
        if done < end:
            yield text[max(done, start) - start :], style
        start = end


def _write_scripts(pieces: Iterator[tuple[str, Style]]) -> Iterator[tuple[str, Style]]:
    """Outside formulas, 10<sup>3</sup> must not read as 103, nor 2<sup>n</sup> as 2n."""
    for nests, group in groupby(pieces, lambda piece: piece[1].nests[:1]):
        if not nests:
            yield from group
            continue
        inside = list(group)
        text = "".join(piece for piece, _ in inside)
        script = text.strip()
        if not script or script[0] == "[" or (nests[0] == "sup" and _ORDINAL_ENDING.fullmatch(script)):
            yield from inside
        else:
            yield text.replace(script, write_script(nests[0], script), 1), inside[0][1]
