"""A formula sheet to take away. The sidebar and the command line both list its content, and this writes it."""

from mathtips.errors import InputError
from mathtips.sheet.content import Sheet, SheetFormat

__all__ = ["Sheet", "SheetFormat", "write_sheet"]


def write_sheet(sheet: Sheet, format: SheetFormat) -> str:
    # The writers need the article reader, which the server's start and `--help` must not wait for.
    from mathtips.sheet.html import HtmlWriter
    from mathtips.sheet.latex import LatexWriter
    from mathtips.sheet.markdown import MarkdownWriter

    writers = {"markdown": MarkdownWriter(), "latex": LatexWriter(), "html": HtmlWriter()}
    if format not in writers:
        raise InputError(f'There is no format named {format!r}: choose "markdown", "latex" or "html".')
    return writers[format].write(sheet)
