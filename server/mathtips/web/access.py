"""Who gets in: browser extensions, the server's own page, and programs that send no Origin."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from flask_cors import CORS

from mathtips.web.refusals import Refusal

# Firefox gives an extension a new id in every profile, so only the scheme can be checked.
EXTENSION_ORIGIN = re.compile(r"(chrome|moz|safari-web)-extension://[\w-]+\Z", re.ASCII)


def install_access_rules(app: Flask) -> None:
    # A site that points its own name at 127.0.0.1 still sends that name as the Host.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.wsgi_app = _with_host_in_lower_case(app.wsgi_app)  # type: ignore[assignment]
    app.before_request(_refuse_foreign_origin)
    app.after_request(_forbid_sniffing)
    CORS(
        app,
        resources=r"/v1/.*",
        origins=[EXTENSION_ORIGIN],
        methods=["GET", "POST"],
        allow_headers=["Content-Type"],
        expose_headers=["Retry-After"],
        always_send=False,
    )


def _with_host_in_lower_case(application: WSGIApplication) -> WSGIApplication:
    """A host's name has no case, but Werkzeug compares it as it was typed."""

    def lowered(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_HOST" in environ:
            environ["HTTP_HOST"] = environ["HTTP_HOST"].lower()
        return application(environ, start_response)

    return lowered


def _refuse_foreign_origin() -> None:
    own_origin = f"http://{request.host}"
    origin = request.headers.get("Origin", own_origin)
    if origin.lower() != own_origin and not EXTENSION_ORIGIN.match(origin):
        message = f"The Origin {origin[:100]!r} is neither a browser extension nor this server's own page."
        raise Refusal(403, "foreign_origin", message)


def _forbid_sniffing(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
