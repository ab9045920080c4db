"""Walk a page's main text into blocks, as its site marks it up."""

import re
from functools import cached_property
from urllib.parse import unquote

from lxml.etree import _Element as Element

from mathtips.article import limits
from mathtips.article.model import Section, Setting
from mathtips.article.page import markup, renderings, styles
from mathtips.article.page.blocks import (
    FORMULA_PLACEHOLDER,
    Anchor,
    Block,
    Math,
    MathRows,
    Place,
    Span,
    Style,
    count_leaves,
)
from mathtips.article.page.grid import Grid
from mathtips.article.page.outline import Outline, setting_named
from mathtips.article.page.parsing import Page
from mathtips.article.sites.parts import Part
from mathtips.article.sites.site import Look, Site
from mathtips.errors import LimitError

_BREAKING = frozenset({Part.BLOCK, Part.ITEM, Part.CAPTION, Part.TABLE, Part.ROW, Part.CELL})
_SPECIAL = frozenset(
    {Part.UNREAD, Part.ASIDE, Part.CITATION, Part.FORMULA, Part.EQUATION, Part.HEADING}
    | {Part.NOTE, Part.NOTE_MARK, Part.NOTE_LIST}
)
_NEEDS_A_NOUN = re.compile(
    r"(?:^|[.:;!?(]|\b(?:[Ii]n|[Bb]y|of|[Ff]rom|to|with|[Ss]ee|[Ff]ollowing|Refs?|cf|e\.g\.,?))\s*$"
)
_MAX_LABEL_CHARACTERS = 40


def read_blocks(page: Page, site: Site, body: Element, title: str) -> tuple[list[Section], list[Block]]:
    walker = _Walker(page, site, title)
    walker.read_children(body, Style(), Place(position=walker.block_positions.get(body)), 0)
    return walker.outline.sections, walker.blocks


class _Walker:
    def __init__(self, page: Page, site: Site, title: str) -> None:
        self.page, self.site = page, site
        self.outline = Outline(site, title)
        self.blocks: list[Block] = []
        self.open_block: Block | None = None
        self.grid: Grid | None = None
        self.offset = 0
        self.notes_met: set[Element] = set()
        self.math_positions = {math: position for position, math in enumerate(page.root.iter("math"))}
        self.block_positions = {block: position for position, block in enumerate(page.root.iter(*markup.BLOCK_TAGS))}
        self.anchor_positions = {anchor: n for n, anchor in enumerate(page.select(markup.TEXT_FORMULA_ANCHORS))}

    def read_children(self, element: Element, style: Style, place: Place, depth: int) -> None:
        if depth > limits.MAX_PAGE_DEPTH:
            raise LimitError(f"The page's elements are nested more than {limits.MAX_PAGE_DEPTH} deep.")
        if text := element.text:
            self._add_text(text, style, place)
        for child in element:
            self._read(child, style, place, depth + 1)
            if text := child.tail:
                self._add_text(text, style, place)

    def _read(self, element: Element, style: Style, place: Place, depth: int) -> None:
        look = self.site.look(element)
        if not look.parts.isdisjoint(_SPECIAL) and self._read_special(element, look, style, place, depth):
            return
        if not look.parts.isdisjoint(_BREAKING):
            self._read_block(element, look, style, place, depth)
        elif element.tag == "br":
            if not style.is_formula and not _stacks_scripts(element):
                self.open_block = None
        elif element.tag == "span" and markup.is_hidden(element) and markup.first_math(element) is None:
            self._skip(element)
        elif styles.is_stack(element):
            self._read_stack(element, style, place, depth)
        else:
            place = place._replace(setting=look.setting) if look.setting else place
            self.read_children(element, self._style_of(element, look, style), place, depth)

    def _read_special(self, element: Element, look: Look, style: Style, place: Place, depth: int) -> bool:
        """Whether the element is dealt with, or is still to be read as text."""
        parts = look.parts
        if Part.UNREAD in parts or (Part.ASIDE in parts and markup.first_math(element) is None):
            self._skip(element)
        elif Part.FORMULA in parts:
            self._add_formula(element, style, place)
        elif Part.EQUATION in parts:
            self._add_equation(element, style, place, depth)
        elif Part.NOTE_MARK in parts:
            self._skip(element)
            self._read_note(self._cited_note(element), place, depth)
        elif Part.NOTE in parts:
            self._read_note(element, place, depth)
        elif Part.NOTE_LIST in parts:
            for note in [*element.iter("li", "aside")] or [element]:
                self._read_note(note, place, depth)
        elif Part.HEADING in parts and Part.ASIDE not in parts:
            self.open_block = None
            self.outline.open(element)
            if markup.first_math(element) is not None:
                self._read_block(element, Look(frozenset({Part.CAPTION}), ""), style, place, depth)
        elif Part.CITATION in parts and not self._needs_a_noun():
            self._drop_citation(element)
        else:
            return False
        return True

    def _read_block(self, element: Element, look: Look, style: Style, place: Place, depth: int) -> None:
        outer_grid = self.grid
        if Part.TABLE in look.parts:
            self.grid = Grid(look.parts)
        if Part.CELL in look.parts and self.grid and (number := self.grid.equation_number(element)):
            self._number_equation(number)
            return
        self.open_block = None
        inner = self._place_of(element, look, place)
        if Part.TEXT_FORMULA in look.parts:
            style = self._style_of(element, look, style)
        self.read_children(element, style, inner, depth)
        self.open_block, self.grid = None, outer_grid

    def _place_of(self, element: Element, look: Look, outer: Place) -> Place:
        parts, (kind, position, setting, slot, in_list, is_boxed) = look.parts, outer
        setting = look.setting or setting
        if kind == "note":
            pass
        elif Part.CAPTION in parts:
            kind, slot = "caption", None
        elif Part.ROW in parts and self.grid:
            self.grid.start_row(element)
            setting = self.site.row_setting(element, setting)
        elif Part.CELL in parts and self.grid and self.grid.is_data_row and kind != "caption":
            kind, slot = "row", self.grid.place(element, Part.HEADER in parts)
        elif Part.ITEM in parts and kind in ("prose", "item"):
            kind = "item"
            in_list = "term" if Part.TERM in parts else "description" if Part.DESCRIPTION in parts else ""
        is_boxed = is_boxed or Part.BOX in parts or (Part.DATA not in parts and markup.has_border(element))
        return Place(kind, self.block_positions.get(element, position), setting, slot, in_list, is_boxed)

    def _style_of(self, element: Element, look: Look, outer: Style) -> Style:
        style = styles.restyle(element, look.parts, outer)
        if element.tag == "a":
            style = style._replace(link=self.site.link_title(element))
        if element in self.anchor_positions and not (outer.is_formula and outer.anchor):
            style = style._replace(anchor=Anchor(self.anchor_positions[element], self.offset))
        return style

    def _read_stack(self, stack: Element, style: Style, place: Place, depth: int) -> None:
        line = styles.nested(style, "sup")
        self._add_text(stack.text or "", line, place)
        for child in stack:
            if child.tag == "br":
                line = styles.nested(style, "sub")
            else:
                self._read(child, style if child.tag in ("sub", "sup") else line, place, depth + 1)
            self._add_text(child.tail or "", line, place)

    def _skip(self, element: Element) -> None:
        # A formula can span a footnote mark, whose characters then count as leaves.
        if self.open_block and element.tag != "script":
            hidden = sum(count_leaves(markup.text_of(math)) for math in element.iter("math"))
            self.offset += max(0, count_leaves(markup.text_of(element)) - hidden)

    def _needs_a_noun(self) -> bool:
        before = self.open_block.spans[-1].text[-20:] if self.open_block else ""
        return not self.open_block or (not before.isspace() and bool(_NEEDS_A_NOUN.search(before)))

    def _drop_citation(self, citation: Element) -> None:
        self._skip(citation)
        if self.open_block and (citation.tail or " ")[0] in ".,;:)":
            last = self.open_block.spans[-1]
            self.open_block.spans[-1] = last._replace(text=last.text.rstrip())

    @cached_property
    def _notes_by_id(self) -> dict[str | None, Element]:
        return {note.get("id"): note for note in self.page.root.iter("li", "aside")}

    def _cited_note(self, mark: Element) -> Element | None:
        link = next(mark.iter("a"), mark)
        target = link.get("href", "").partition("#")[2]
        return self._notes_by_id.get(target if target in self._notes_by_id else unquote(target))

    def _read_note(self, note: Element | None, place: Place, depth: int) -> None:
        """A footnote is read where it is first cited, since its symbols mean what they mean there."""
        if note is None or note in self.notes_met:
            return
        self.notes_met.add(note)
        if any(self._is_formula(element) for element in note.iter("math", "mjx-container", "span", "i", "var")):
            interrupted, self.open_block = (self.open_block, self.offset), None
            self.read_children(note, Style(), Place("note", self.block_positions.get(note, place.position)), depth + 1)
            self.open_block, self.offset = interrupted

    def _is_formula(self, element: Element) -> bool:
        if element.tag in ("i", "var"):
            return len(element.text or "") == 1
        return not self.site.look(element).parts.isdisjoint((Part.FORMULA, Part.TEXT_FORMULA))

    def _add_formula(self, holder: Element, style: Style, place: Place) -> None:
        if renderings.is_repeat(holder, self.site):
            return
        math = markup.first_math(holder)
        is_display = holder.get("display") == "true" or (math is not None and math.get("display") == "block")
        self._add_math([] if math is None else [[Math(self.math_positions[math], math)]], is_display, style, place)

    def _add_equation(self, table: Element, style: Style, place: Place, depth: int) -> None:
        rows: MathRows = []
        for row in [*renderings.equation_rows(table, self.site), None]:
            if isinstance(row, list):
                rows.append([p if isinstance(p, str) else Math(self.math_positions[p], p) for p in row])
                continue
            if any(isinstance(piece, Math) for pieces in rows for piece in pieces):
                self._add_math(rows, True, style, place)
                self._number_equation(renderings.equation_number(table, self.site))
            rows = []
            if row is not None:
                self.read_children(row, style, place, depth + 1)

    def _number_equation(self, number: str) -> None:
        if self.blocks and not self.outline.is_closed:
            self.blocks[-1].number = number

    def _add_math(self, rows: MathRows, is_display: bool, style: Style, place: Place) -> None:
        if is_display:
            self.open_block = None
        self._add(Span(FORMULA_PLACEHOLDER, style, self.offset, rows), place)
        if is_display:
            self.open_block = None

    def _add_text(self, text: str, style: Style, place: Place) -> None:
        may_be_tex = self.site.may_have_bare_tex and not style.is_literal and ("\\" in text or "$" in text)
        for number, piece in enumerate(renderings.BARE_TEX.split(text) if may_be_tex else (text,)):
            if number:
                self._add_math([], False, style, place)
            if piece and (self.open_block or not piece.isspace()):
                self._add(Span(piece.replace(FORMULA_PLACEHOLDER, "\ufffd"), style, self.offset), place)
                self.offset += count_leaves(piece)

    def _add(self, span: Span, place: Place) -> None:
        if self.open_block is None:
            if self.outline.is_closed and place.kind != "note":
                return
            setting = place.setting or _setting_of_label(span) or self.outline.setting
            self.open_block = Block(place._replace(setting=setting), len(self.outline.sections) - 1)
            self.blocks.append(self.open_block)
            limits.check(len(self.blocks), limits.MAX_BLOCKS, "paragraphs, items and cells")
        self.open_block.spans.append(span)


def _setting_of_label(span: Span) -> Setting:
    """A paragraph may open with a label in bold or italics: "Example 2." or "Proof:"."""
    is_label = (span.style.bold or span.style.italic) and len(span.text) <= _MAX_LABEL_CHARACTERS
    return setting_named(span.text.strip().rstrip(".:")) if is_label and span.text[0].isupper() else ""


def _stacks_scripts(line_break: Element) -> bool:
    following = markup.touching_after(line_break)
    return following is not None and following.tag == "sub"
