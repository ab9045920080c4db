"""A formula sheet to take away. The sidebar and the command line both list its content, and this writes it."""

from mathtips.errors import InputError
from mathtips.sheet.content import Sheet, SheetFormat
from mathtips.sheet.html import HtmlWriter
from mathtips.sheet.latex import LatexWriter
from mathtips.sheet.markdown import MarkdownWriter
from mathtips.sheet.writer import Writer

__all__ = ["Sheet", "SheetFormat", "write_sheet"]

_WRITERS: dict[SheetFormat, Writer] = {"markdown": MarkdownWriter(), "latex": LatexWriter(), "html": HtmlWriter()}


def write_sheet(sheet: Sheet, format: SheetFormat) -> str:
    if format not in _WRITERS:
        raise InputError(f'There is no format named {format!r}: choose "markdown", "latex" or "html".')
    return _WRITERS[format].write(sheet)
