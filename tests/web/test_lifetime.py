"""How the real server ends, and what it outlives."""

import json
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.serving import running_server, wait_until
from tests.web.samples import PAGE, error_of
from tests.web.test_server import PATIENCE, connect, head, longer_page

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


def test_a_page_past_the_time_limit_is_told_so_and_the_next_is_served(http):
    with running_server("--time-limit", 1, stderr=subprocess.PIPE, text=True) as server:
        slow = http.post(f"{server.url}/v1/tooltips", json={"html": longer_page(20_000)})
        assert slow.status_code == 413
        assert error_of(slow.content) == ("over_limit", "The article took longer than the limit of 1 seconds.")
        assert http.get(f"{server.url}/v1/health").ok
        assert http.post(f"{server.url}/v1/tooltips", json={"html": "<p>Short.</p>"}).ok
        server.process.terminate()
        assert "wave number" not in server.process.stderr.read()


@pytest.mark.parametrize(("interrupt", "is_loaded"), [(signal.SIGINT, True), (signal.SIGTERM, False)])
def test_an_interrupt_hangs_up_on_waiting_requests_and_leaves_cleanly(http, interrupt, is_loaded):
    with running_server(wait=is_loaded, stderr=subprocess.PIPE) as server, ExitStack() as stack:
        _, analysis = wait_until(lambda: len(server.family) == 2 and server.family)
        analysis.suspend()  # so that the page in hand would never be finished
        callers = [stack.enter_context(connect(server)) for _ in range(4)]
        for number, caller in enumerate(callers):
            body = json.dumps({"html": f"{PAGE}<!-- {number} -->"}).encode()
            caller.sendall(head(f"Content-Length: {len(body)}") + body)
        http.get(f"{server.url}/v1/health")

        server.process.send_signal(interrupt)
        assert (server.process.wait(PATIENCE), server.process.stderr.read()) == (0, b"")
        for caller in callers:
            with suppress(ConnectionResetError):
                assert caller.recv(1) == b""
        assert not analysis.is_running()


def test_a_server_that_nobody_asks_leaves_by_itself():
    with running_server("--leave-after", 0.01, wait=False) as server:
        assert server.process.wait(PATIENCE) == 0


def test_models_that_do_not_load_end_the_server_with_the_cause(tmp_path):
    (tmp_path / "table.jsonl").write_text("Not a table.")
    with running_server("--namespaces", tmp_path / "table.jsonl", wait=False, stderr=subprocess.PIPE) as server:
        assert b"table.jsonl" in server.process.stderr.read()
        assert server.process.wait() == 1
