"""The real server on a real port, with callers that behave badly."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import psutil
import pytest

from mathtips.limits import MAX_INPUT_BYTES
from mathtips.web.limits import MAX_CONNECTIONS
from tests.serving import direct_session
from tests.web.samples import PAGE, error_of

PATIENCE = 60


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)


def head(*headers):
    return "\r\n".join(["POST /v1/tooltips HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()


def longer_page(sentences):
    extra = "".join(
        f"<p>In medium {n} the symbol <i>k</i><sub>{n}</sub> is the wave number.</p>" for n in range(sentences)
    )
    return PAGE.replace("</div>", f"{extra}</div>")


def test_it_listens_on_loopback_only(live_server):
    sockets = psutil.Process(live_server.pid).net_connections()
    assert [tuple(s.laddr) for s in sockets if s.status == psutil.CONN_LISTEN] == [("127.0.0.1", live_server.port)]


def test_twelve_requests_at_once_get_the_answers_that_they_get_one_by_one(live_server, http, analyzer):
    asked = [(route, longer_page(40 * n)) for n in range(6) for route in ("tooltips", "summary")]

    def ask(route, html):
        with direct_session() as session:
            return session.post(f"{live_server.url}/v1/{route}", json={"html": html}, timeout=PATIENCE).json()

    with ThreadPoolExecutor(len(asked)) as callers:
        replies = [callers.submit(ask, route, html) for route, html in asked]
        assert http.get(f"{live_server.url}/v1/health", timeout=PATIENCE).status_code == 200
    assert [reply.result() for reply in replies] == [getattr(analyzer, route)(html) for route, html in asked]


def test_more_stalled_callers_than_there_are_connections_block_nobody(live_server, http):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(live_server)) for _ in range(MAX_CONNECTIONS + 20)]
        for caller in stalled[-50:]:
            caller.sendall(head("Content-Length: 1000") + b'{"html": ')
        assert http.post(f"{live_server.url}/v1/tooltips", json={"html": PAGE}, timeout=PATIENCE).status_code == 200
        assert stalled[0].recv(1) == b""


@pytest.mark.parametrize("hangs_up", [True, False])
def test_callers_that_never_read_their_replies_harm_nobody(live_server, http, hangs_up):
    with ExitStack() as stack:
        for n in range(5):
            body = json.dumps({"html": longer_page(300 + 2 * n + hangs_up)}).encode()
            caller = stack.enter_context(connect(live_server))
            caller.sendall(head(f"Content-Length: {len(body)}") + body)
            if hangs_up:
                caller.close()
        reply = http.post(f"{live_server.url}/v1/summary", json={"html": longer_page(1 + hangs_up)}, timeout=PATIENCE)
    assert reply.json()["summary"]


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (head(f"Content-Length: {MAX_INPUT_BYTES + 1}"), 413, "over_limit"),
        (head("Cookie: " + "a" * 2**18)[: 2**18], 431, "over_limit"),
        (head("Content-Length: many"), 400, "bad_request"),
        (head("Transfer-Encoding: gzip"), 400, "bad_request"),
        (head("Transfer-Encoding: chunked") + b"zz\r\n", 400, "bad_request"),
        (head(f"Content-Length: {MAX_INPUT_BYTES + 1}", "Expect: 100-continue"), 413, "over_limit"),
        (head("Expect: 100-continue", "Content-Length: many"), 400, "bad_request"),
        (b"hello\r\n\r\n", 400, "bad_request"),
    ],
    ids=[
        "long body",
        "long header",
        "bad length",
        "unknown coding",
        "bad chunk",
        "long body offered",
        "bad offer",
        "not HTTP",
    ],
)
def test_what_waitress_refuses_is_in_the_error_form_too(live_server, sent, status, code):
    with connect(live_server) as caller, HTTPResponse(caller) as reply:
        caller.sendall(sent)
        reply.begin()
        assert (reply.status, error_of(reply.read())[0]) == (status, code)


@pytest.mark.skipif(sys.platform != "linux", reason="counts the bytes that Linux saw the process write")
def test_a_page_is_written_to_no_file_and_no_log(live_server, http):
    process = psutil.Process(live_server.pid)
    large_page = f"{PAGE}<!-- {'padding ' * 2**18} -->"
    http.post(f"{live_server.url}/v1/tooltips", json={"html": longer_page(3)})
    before = process.io_counters().write_chars
    assert http.post(f"{live_server.url}/v1/tooltips", json={"html": large_page}).status_code == 200
    # Sockets are not counted. The page goes once down the pipe to the analysis.
    assert process.io_counters().write_chars - before < len(large_page) + 500
