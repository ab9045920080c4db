"""The route that writes a formula sheet. It needs no models, so it never waits behind an analysis."""

from flask import request
from pydantic import Field
from typing_extensions import TypedDict

from mathtips.errors import LimitError
from mathtips.sheet import Sheet, SheetFormat, write_sheet
from mathtips.web.bodies import Body

MAX_SHEET_BYTES = 2**20
"""Several times the sheet of the longest real article."""


class SheetRequest(Body):
    """What to put on a formula sheet, and how to write it."""

    sheet: Sheet
    format: SheetFormat = Field("markdown", description="`latex` is a whole document, and `html` a page to print.")


class SheetReply(TypedDict):
    """The sheet, in the format that was asked for."""

    text: str


def sheet() -> SheetReply:
    data = request.get_data(cache=False)
    if len(data) > MAX_SHEET_BYTES:
        raise LimitError(f"The sheet is larger than the limit of {MAX_SHEET_BYTES >> 20} MiB.")
    body = SheetRequest.parse(data)
    return {"text": write_sheet(body.sheet, body.format)}
