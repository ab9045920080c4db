"""Fetching labelled pages, from a server on loopback."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from mathtips.training.labels.fetch import fetch, main
from mathtips.training.labels.pages import Page

ARTICLE, GONE = Page("Lever", "17", "fit", "pages/lever.html"), Page("Gone", "404", "fit", "pages/gone.html")
PAPER = Page("On levers", "2401.00001", "fit", "arxiv/levers.html")


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers["User-Agent"]))
            self.send_response(429 if len(requests) == 1 else 404 if "404" in self.path else 200)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(self.path.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


def test_fetches_each_page_once_and_names_those_it_cannot(site, tmp_path):
    address, requests = site
    for _ in range(2):
        failures = fetch([ARTICLE, GONE, PAPER], tmp_path, "a-contact", address + "/w/{}", address + "/p/{}", pause=0)
    assert [path for path, _ in requests] == ["/w/17", "/w/17", "/w/404", "/p/2401.00001", "/w/404"]
    assert all("mathtips" in agent and "a-contact" in agent for _, agent in requests)
    assert PAPER.path(tmp_path).read_text() == "/p/2401.00001"
    assert list(failures) == [GONE]
    assert not GONE.path(tmp_path).exists()


def test_asks_for_a_contact_before_any_request(tmp_path):
    result = CliRunner().invoke(main, [str(tmp_path)])
    assert result.exit_code == 2
    assert "--contact" in result.output
