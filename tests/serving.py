"""A real `mathtips serve`, for tests and benchmarks."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil
import requests

START_SECONDS = 180
PAGE_SECONDS = 600  # so that a busy machine fails no test


@dataclass(frozen=True)
class RunningServer:
    port: int
    process: subprocess.Popen

    @property
    def pid(self):
        return self.process.pid

    @property
    def family(self):
        """The server's own process, then that of the analysis."""
        own = psutil.Process(self.pid)
        return [own, *own.children()]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def direct_session():
    """An HTTP client that ignores the environment's proxies, so that it stays on loopback."""
    session = requests.Session()
    session.trust_env = False
    return session


@contextmanager
def running_server(*arguments, port=None, wait=True, time_limit=PAGE_SECONDS, **process_options):
    """Start the server on a free port and, unless `wait` is off, wait until it can analyse a page."""
    port = port or free_port()
    command = [sys.executable, "-m", "mathtips", "serve", "--port", str(port)]
    command += ["--time-limit", str(time_limit)] if time_limit else []
    command += map(str, arguments)
    with subprocess.Popen(command, **{"stdout": subprocess.DEVNULL} | process_options) as process:
        try:
            server = RunningServer(port, process)
            if wait:
                _wait_until_ready(server, process)
            yield server
        finally:
            process.terminate()


def _wait_until_ready(server, process):
    deadline = time.monotonic() + START_SECONDS
    with direct_session() as session:
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(requests.ConnectionError, requests.Timeout):
                if session.get(f"{server.url}/v1/health", timeout=10).ok:
                    return
            time.sleep(0.1)
    raise RuntimeError(f"The server did not become ready (exit status {process.poll()}).")


def wait_until(condition):
    """The condition's first true value."""
    deadline = time.monotonic() + START_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.05)
    return value
