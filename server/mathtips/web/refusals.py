"""Every failure leaves the server in one form: `{"error": {"code", "message"}}`."""

import json
import logging
from http import HTTPStatus

from flask import Flask, Response
from typing_extensions import TypedDict
from werkzeug.exceptions import HTTPException, SecurityError

from mathtips.errors import InputError, LimitError
from mathtips.isolation import AnalysisError

logger = logging.getLogger(__name__)

# Spelled out, as Python's own names for the statuses change between releases.
_CODES = {400: "bad_request", 404: "not_found", 405: "method_not_allowed", 413: "over_limit", 431: "over_limit"}


class ErrorDetail(TypedDict):
    """`code` is for programs, and `message` is fit to show to a person."""

    code: str
    message: str


class ErrorReply(TypedDict):
    """Why the request was refused."""

    error: ErrorDetail


class Refusal(Exception):
    """A request that the server will not answer, and why."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    @classmethod
    def for_status(cls, status: int, message: str) -> "Refusal":
        return cls(status, _CODES.get(status, "bad_request" if status < 500 else "internal_error"), message)

    @property
    def body(self) -> bytes:
        return json.dumps(ErrorReply(error=ErrorDetail(code=self.code, message=str(self)))).encode()

    def response(self) -> Response:
        headers = {"Retry-After": "1"} if self.status == HTTPStatus.TOO_MANY_REQUESTS else {}
        return Response(self.body, self.status, headers, mimetype="application/json")


def install_error_replies(app: Flask) -> None:
    app.register_error_handler(Refusal, Refusal.response)
    app.register_error_handler(InputError, _unusable_input)
    app.register_error_handler(SecurityError, _foreign_host)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _own_fault)


def _unusable_input(error: InputError) -> Response:
    return Refusal(413 if isinstance(error, LimitError) else 422, error.code, str(error)).response()


def _foreign_host(_error: SecurityError) -> Response:
    return Refusal(403, "foreign_host", "The Host header must name 127.0.0.1 or localhost.").response()


def _http_error(error: HTTPException) -> Response:
    response = Refusal.for_status(error.code or 400, error.description or error.name).response()
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _own_fault(error: Exception) -> Response:
    logger.error("%s", error if isinstance(error, AnalysisError) else AnalysisError.hiding(error))
    return Refusal.for_status(500, "mathtips failed on this request. The server's log says where.").response()
