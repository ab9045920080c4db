"""The Flask application factory."""

import mimetypes

from flask import Flask, Response, render_template, send_from_directory

from mathtips.limits import MAX_INPUT_BYTES
from mathtips.web.access import install_access_rules
from mathtips.web.api import api_routes
from mathtips.web.folders import FRONT_FOLDER, extension_folder
from mathtips.web.refusals import install_error_replies
from mathtips.web.worker import Worker


def create_app(worker: Worker | None = None) -> Flask:
    """The application. It answers at once, while the worker loads the models behind it."""
    app = Flask(__name__, static_folder=FRONT_FOLDER, static_url_path="/front", template_folder=FRONT_FOLDER)
    app.config["MAX_CONTENT_LENGTH"] = MAX_INPUT_BYTES
    install_access_rules(app)
    install_error_replies(app)
    app.register_blueprint(api_routes(worker or Worker()))
    # Windows' registry may call scripts text/plain, which a browser refuses to run as modules.
    mimetypes.add_type("text/javascript", ".js")

    @app.get("/")
    @app.get("/front/index.html")
    def front_page() -> str:
        return render_template("index.html", extension_folder=extension_folder())

    @app.get("/extension/<path:name>")
    def extension_file(name: str) -> Response:
        return send_from_directory(extension_folder(), name)

    return app
