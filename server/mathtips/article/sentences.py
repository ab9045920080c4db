"""Split tokens into sentences, and run a sentence on through a display formula into the "where" that follows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from mathtips.article import limits
from mathtips.article.boundaries import FULL_STOPS, split_sentences
from mathtips.article.model import Sentence, Token
from mathtips.article.page.blocks import Block

_LEADING_MARKS = frozenset(".,;:")
_MAX_WHOLE_CELL_TOKENS = 40
_MAX_TERM_TOKENS = 12
# A caption, a table or a footnote may stand between a formula and its "where", so each has a thread of its own.
_THREADS = {"prose": "text", "item": "text", "caption": "aside", "row": "aside", "note": "note"}


@dataclass(slots=True)
class _Growing:
    block: Block
    last_block: Block
    tokens: list[Token]
    opens_paragraph: bool

    def finish(self, index: int) -> Sentence:
        kind, position, setting, *_ = self.block.place
        return Sentence(index, tuple(self.tokens), self.block.section, position, kind, self.opens_paragraph, setting)


def build_sentences(blocks: Iterable[tuple[Block, list[Token]]], lang: str) -> tuple[Sentence, ...]:
    sentences: list[_Growing] = []
    latest: dict[str, _Growing] = {}
    for block, tokens in blocks:
        thread = _THREADS[block.place.kind]
        is_short_cell = block.place.slot is not None and 0 < len(tokens) <= _MAX_WHOLE_CELL_TOKENS
        for number, piece in enumerate([tokens] if is_short_cell else split_sentences(tokens, lang)):
            previous = latest.get(thread)
            if number == 0 and previous and _runs_on(previous, block, piece):
                is_mark = piece[0].text in _LEADING_MARKS
                previous.tokens += [replace(piece[0], starts_line=not is_mark, space_before=not is_mark), *piece[1:]]
                previous.last_block = block
            else:
                latest[thread] = _Growing(block, block, piece, opens_paragraph=number == 0)
                sentences.append(latest[thread])
                limits.check(len(sentences), limits.MAX_SENTENCES, "sentences")
    return tuple(sentence.finish(index) for index, sentence in enumerate(sentences))


def _runs_on(previous: _Growing, block: Block, piece: list[Token]) -> bool:
    if previous.block.section != block.section or len(previous.tokens) + len(piece) > limits.MAX_SENTENCE_TOKENS:
        return False
    place, last_place = block.place, previous.last_block.place
    if place.slot:
        return last_place.slot is not None and last_place.slot.table is place.slot.table
    if place.kind == "caption":
        return last_place == place and previous.tokens[-1].text not in FULL_STOPS
    if place.kind == "note" and last_place.position != place.position:
        return False
    if last_place.in_list == "term" and _is_symbol_term(previous.tokens):
        return bool(place.in_list)
    if place.in_list == "term" and _is_symbol_term(piece):
        return False
    first, last = piece[0], previous.tokens[-1]
    is_finished = not last.formula and last.text[-1] in FULL_STOPS
    after_display = any(token.formula and token.formula.display for token in previous.tokens[-2:])
    if first.text in _LEADING_MARKS:
        return after_display
    if first.formula and first.formula.display:
        return not is_finished
    if first.formula:
        # An item of a "where" list, whatever punctuation ended the item before.
        in_list = previous.last_block is not previous.block and previous.last_block.place.kind == "item"
        return not is_finished or (in_list and block.place.kind == "item" and not after_display)
    if first.text == "Where":
        return after_display
    if not first.text[0].islower():
        return False
    return after_display or (not is_finished and (place.kind != "item" or _has_formula(previous.tokens)))


def _is_symbol_term(tokens: list[Token]) -> bool:
    return len(tokens) <= _MAX_TERM_TOKENS and _has_formula(tokens)


def _has_formula(tokens: list[Token]) -> bool:
    return any(token.formula for token in tokens)
