"""Serving the application with waitress, on loopback only."""

import logging
import math
import socket
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge, ServerNotImplemented

from mathtips.isolation import AnalysisProcess
from mathtips.isolation.tuning import return_freed_memory, share_freed_memory
from mathtips.limits import MAX_INPUT_BYTES, TOO_LARGE
from mathtips.web.app import create_app
from mathtips.web.limits import IDLE_SECONDS, MAX_CONNECTIONS, MAX_WAITING_REQUESTS
from mathtips.web.refusals import Refusal
from mathtips.web.worker import Worker

# Health, cached replies and refusals still need a thread while the queue is full.
_SPARE_THREADS = 4
_TICK_SECONDS = 1
_NEVER = 2**62


def serve(
    listener: socket.socket, analysis: AnalysisProcess, on_ready: Callable[[], None], silence: float = math.inf
) -> None:
    """Answer until interrupted, or until nobody has asked for `silence` seconds.

    Raises whatever keeps the models from loading.
    """

    def load() -> AnalysisProcess:
        analysis.wait_until_ready()
        on_ready()
        return analysis

    share_freed_memory()
    worker = Worker(load)
    server = _Server(listener, worker)
    try:
        while time.monotonic() - server.last_asked < silence:
            server.tick()
            if worker.has_failed:
                worker.wait_until_ready()
            return_freed_memory()
    finally:
        # First, so that a waiting tab finds the server gone and tries again later, rather than reading an error.
        server.hang_up()
        worker.stop()


class _JsonErrorTask(ErrorTask):
    """What waitress refuses before the application sees it, in the API's error form."""

    request: Any

    def execute(self) -> None:
        error = self.request.error
        if isinstance(error, RequestEntityTooLarge):
            refusal = Refusal.for_status(413, f"The body {TOO_LARGE}.")
        else:
            status = 400 if isinstance(error, ServerNotImplemented) else error.code
            refusal = Refusal.for_status(status, f"{error.reason}: {error.body[:200]}")
        self.status = f"{refusal.status} {HTTPStatus(refusal.status).phrase}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(refusal.body)
        self.write(refusal.body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask
    request: Any

    def send_continue(self) -> None:
        """waitress would invite the body of a request that it has already refused."""
        if not self.request.error:
            super().send_continue()


class _Server(TcpWSGIServer):
    channel_class = _Channel
    active_channels: Any

    def __init__(self, listener: socket.socket, worker: Worker) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A short queue is no cause for a warning.
        self.last_asked = time.monotonic()
        self._sockets: dict[int, Any] = {}
        super().__init__(
            create_app(worker),
            map=self._sockets,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            ident="mathtips",
            threads=MAX_WAITING_REQUESTS + _SPARE_THREADS,
            connection_limit=2 * MAX_CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=_TICK_SECONDS,
            max_request_body_size=MAX_INPUT_BYTES + 1,
            recv_bytes=2**18,
            # Past these sizes waitress would put a page on disk, or hold a thread until a slow client reads.
            inbuf_overflow=_NEVER,
            outbuf_overflow=_NEVER,
            outbuf_high_watermark=_NEVER,
            # Keep reading while a request waits, which is how a hang-up is noticed.
            channel_request_lookahead=1,
        )

    def tick(self) -> None:
        """One turn of waitress's loop. Its own `run` would hold Ctrl+C up until the requests in hand were answered."""
        wasyncore.loop(_TICK_SECONDS, map=self._sockets, count=1)
        if any(channel.requests for channel in self.active_channels.values()):
            self.last_asked = time.monotonic()

    def add_task(self, task: Any) -> None:
        self.last_asked = time.monotonic()
        super().add_task(task)

    def hang_up(self) -> None:
        for channel in list(self.active_channels.values()):
            channel.handle_close()

    def handle_accept(self) -> None:
        """Make room by dropping the connection that has been silent longest, so that stalled clients block nobody."""
        super().handle_accept()
        channels = list(self.active_channels.values())
        if len(channels) > MAX_CONNECTIONS:
            min(channels, key=lambda channel: (bool(channel.requests), channel.last_activity)).handle_close()
