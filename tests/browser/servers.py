"""What else may be on the extension's port: our application under a test's control, or some other program."""

import threading
from contextlib import contextmanager

from flask import request
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from mathtips.web import create_app
from mathtips.web.worker import Worker
from tests.browser.wiki import in_background


class Staged:
    """The real application. It notes each POST, and waits for the test before it loads or answers."""

    def __init__(self, analyzer):
        self.posts = []
        self.may_load, self.may_answer = threading.Event(), threading.Event()
        self.may_answer_whole = threading.Event()
        self.may_answer_whole.set()  # A test clears it to hold a page at its abridged reply.
        self.refusals = []
        self.app = create_app(Worker(lambda: self.may_load.wait() and analyzer))
        self.app.before_request(self._note)

    def release(self):
        self.may_load.set()
        self.may_answer.set()
        self.may_answer_whole.set()

    def _note(self):
        if request.method == "POST":
            self.posts.append((request.path, request.get_json()))
            self.may_answer.wait()
            if "only" not in request.get_json():
                self.may_answer_whole.wait()
            if self.refusals:
                raise self.refusals.pop()


@contextmanager
def listening(app, port=0):
    with in_background(make_server("127.0.0.1", port, app, threaded=True)) as server:
        yield server.port


@contextmanager
def staged_server(analyzer, port=0, held=False):
    staged = Staged(analyzer)
    if not held:
        staged.release()
    with listening(staged.app, port) as staged.port:
        try:
            yield staged
        finally:
            staged.release()


def other_program(answer, methods):
    """Gives one answer to everything, and notes the methods that it was asked with."""

    @Request.application
    def app(asked):
        methods.append(asked.method)
        return Response(answer)

    return app
