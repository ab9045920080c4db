"""The routes under /v1."""

import json
from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, Response, jsonify, request

from mathtips.version import API_VERSION, __version__
from mathtips.web.bodies import Body, SummaryRequest, TooltipsRequest
from mathtips.web.cache import ReplyCache
from mathtips.web.openapi import HealthReply, openapi_document
from mathtips.web.refusals import Refusal
from mathtips.web.sheet import sheet
from mathtips.web.worker import Analysis, Worker

Asked = TypeVar("Asked", bound=Body)


def api_routes(worker: Worker) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/v1")
    cache = ReplyCache()

    def answer(shape: type[Asked], analyse: Callable[[Analysis, Asked], object]) -> Response:
        data = request.get_data(cache=False)
        has_hung_up = request.environ.get("waitress.client_disconnected", lambda: False)

        def job(analyzer: Analysis, body: Asked) -> bytes:
            if has_hung_up():
                raise Refusal(400, "hung_up", "The caller left before its turn came.")
            return json.dumps(analyse(analyzer, body), separators=(",", ":"), allow_nan=False).encode()

        def fresh_reply() -> bytes:
            body = shape.parse(data)
            return worker.run(lambda analyzer: job(analyzer, body))

        return Response(cache.reply(request.path, data, fresh_reply), mimetype="application/json")

    @api.get("/health")
    def health() -> tuple[Response, int]:
        reply = HealthReply(name="mathtips", version=__version__, api=API_VERSION)
        return jsonify(reply), 200 if worker.is_ready else 503

    @api.post("/tooltips")
    def tooltips() -> Response:
        return answer(TooltipsRequest, lambda analyzer, body: analyzer.tooltips(**body.arguments))

    @api.post("/summary")
    def summary() -> Response:
        return answer(SummaryRequest, lambda analyzer, body: analyzer.summary(**dict(body)))

    api.post("/sheet")(sheet)

    @api.get("/openapi.json")
    def openapi() -> Response:
        return jsonify(openapi_document())

    return api
