"""The OpenAPI document, written from the same types that make and check the requests and replies."""

from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from mathtips.replies.shapes import SummaryReply, TooltipsReply
from mathtips.version import __version__
from mathtips.web.bodies import SummaryRequest, TooltipsRequest
from mathtips.web.refusals import ErrorReply
from mathtips.web.sheet import SheetReply, SheetRequest

Json = dict[str, Any]

_SCHEMAS = "#/components/schemas/{model}"
_FOREIGN = {"403": "The Origin or the Host is foreign."}
_REFUSALS = _FOREIGN | {
    "400": "The body is not JSON, has the wrong shape, or names an unknown option.",
    "413": "The body or the article is past a limit, such as that on the time to analyse it.",
    "422": "The request does not fit the article, as with a section that it does not have.",
    "429": "Too many requests are waiting. Try again after `Retry-After` seconds.",
}


class HealthReply(TypedDict):
    """Which program answers, its release, and the version of this API."""

    name: Literal["mathtips"]
    version: str
    api: int


@cache
def openapi_document() -> Json:
    shapes = (
        HealthReply,
        TooltipsRequest,
        TooltipsReply,
        SummaryRequest,
        SummaryReply,
        SheetRequest,
        SheetReply,
        ErrorReply,
    )
    _, schemas = TypeAdapter.json_schemas(
        [(shape, "validation", TypeAdapter(shape)) for shape in shapes], ref_template=_SCHEMAS
    )
    health = {
        "operationId": "health",
        "summary": "Whether the server can analyse a page",
        "responses": {
            "200": _json(HealthReply, "Ready."),
            "503": _json(HealthReply, "The models are loading. Other requests wait for them."),
            **_errors(_FOREIGN),
        },
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "mathtips",
            "version": __version__,
            "description": "The meanings of an article's symbols, and its summary. Replies may gain fields.",
        },
        "paths": {
            "/v1/health": {"get": health},
            "/v1/tooltips": _post("tooltips", "Explain a page's symbols", TooltipsRequest, TooltipsReply),
            "/v1/summary": _post("summary", "Summarise a page or a text", SummaryRequest, SummaryReply),
            "/v1/sheet": _post("sheet", "Write a formula sheet", SheetRequest, SheetReply),
        },
        "components": {"schemas": schemas["$defs"]},
    }


def _post(name: str, summary: str, body: type, reply: type) -> Json:
    return {
        "post": {
            "operationId": name,
            "summary": summary,
            "requestBody": _json(body, "What to analyse.") | {"required": True},
            "responses": {"200": _json(reply, "The analysis."), **_errors(_REFUSALS)},
        }
    }


def _errors(reasons: dict[str, str]) -> Json:
    return {status: _json(ErrorReply, reason) for status, reason in reasons.items()}


def _json(shape: type, description: str) -> Json:
    schema = {"$ref": _SCHEMAS.format(model=shape.__name__)}
    return {"description": description, "content": {"application/json": {"schema": schema}}}
