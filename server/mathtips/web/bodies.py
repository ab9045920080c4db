"""The request bodies. Pydantic checks them, and the OpenAPI document describes them, from these classes."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from mathtips.replies.shapes import Ranker
from mathtips.web.refusals import Refusal

MAX_SUMMARY_WORDS = 5000
_FAULTS_NAMED = 3
_EXAMPLE = "<p>The energy is <math><mi>E</mi></math>, where <i>E</i> is the kinetic energy of the body.</p>"


def _whole(value: object) -> object:
    """JSON has one kind of number, so 150.0 is an integer there."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Words = Annotated[int, Field(ge=1, le=MAX_SUMMARY_WORDS), BeforeValidator(_whole)]
Position = Annotated[int, Field(ge=0), BeforeValidator(_whole)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    @classmethod
    def parse(cls, data: bytes) -> Self:
        # Pydantic's own JSON reader refuses a lone surrogate, which a browser's string may hold.
        try:
            fields = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise Refusal(400, "bad_json", f"The body is not JSON: {error}.") from None
        if not isinstance(fields, dict):
            raise Refusal(400, "bad_request", 'The body must be a JSON object, such as {"html": "…"}.')
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refusal(400, "bad_request", _describe(error)) from None


class TooltipsRequest(Body):
    """A page whose symbols are to be explained."""

    html: str = Field(description="A whole page, or its article body alone.", examples=[_EXAMPLE])
    ranker: Ranker | None = Field(None, description="One of the MLP paper's two methods, in place of the default.")
    only: dict[Literal["math", "text"], list[Position]] | None = Field(
        None, description="Answer sooner, for some formulas alone: the `index` of each, under its `kind`."
    )

    @property
    def arguments(self) -> dict[str, Any]:
        """A worker may be given an analyzer that was written for version 0.1, which has no `only`."""
        return {name: value for name, value in self if name != "only" or value is not None}


class SummaryRequest(Body):
    """A page or a plain text to summarise: exactly one of `html` and `text`."""

    model_config = ConfigDict(
        json_schema_extra={
            "oneOf": [{"required": [name], "properties": {name: {"type": "string"}}} for name in ("html", "text")],
            "examples": [{"html": _EXAMPLE, "words": 100}],
        }
    )

    html: str | None = Field(None, description="A whole page, or its article body alone.")
    text: str | None = Field(None, description="Plain text, with an empty line between paragraphs.")
    lang: str = Field(
        "en", pattern=r"^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,10}){0,4}$", description="The language of `text`, such as `de`."
    )
    words: Words | None = Field(None, description="The length to reach.")
    section: Position | None = Field(
        None, description="Summarise only this position in the reply's `sections`, with its subsections."
    )
    method: Literal["paper"] | None = Field(None, description="TextRank as published, in place of the default.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.html is None) == (self.text is None):
            raise Refusal(400, "bad_request", "Send exactly one of html and text.")
        return self


def _describe(error: ValidationError) -> str:
    faults = error.errors(include_input=False, include_url=False)[:_FAULTS_NAMED]
    return " ".join(f"{'.'.join(map(str, fault['loc']))[:40] or 'body'}: {fault['msg']}." for fault in faults)
