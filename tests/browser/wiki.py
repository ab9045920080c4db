"""Wikipedia and other sites, on loopback. Browsers use it as their proxy, and it refuses all but `HOSTS`."""

import base64
import hashlib
import mimetypes
import ssl
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

SITE = Path(__file__).with_name("site")
NODE_MODULES = Path(__file__).parents[2] / "node_modules"
HOSTS = (".wikipedia.org", "wikimedia.org", "arxiv.org", ".example")
# Like Wikipedia's: enforced, and with no leave to reach 127.0.0.1.
POLICY = "default-src 'self' wikimedia.org data: blob: 'unsafe-inline' 'unsafe-eval'"


class Wiki(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.pages = {}
        self.images = {}
        self.requests = []
        self.released = threading.Semaphore(0)
        self.backends = {}
        self.tls, self.key_hash = _self_signed(folder)

    def publish(self, html, host="en.wikipedia.org"):
        """Serve a page, and give its address."""
        path = f"/wiki/Page_{len(self.pages)}"
        self.pages[path] = html
        return f"https://{host}{path}"

    def find(self, address):
        """The content and type at an address, or None."""
        path, query = unquote(urlsplit(address).path), urlsplit(address).query
        if path in self.pages:
            return self.pages[path].encode(), "text/html; charset=utf-8"
        if image := self.images.get(path.removeprefix("/api/rest_v1/media/math/render/svg/")):
            return image.encode(), "image/svg+xml"
        if path == "/held":
            self.released.acquire()
        if path == "/release":
            self.released.release()
        if path == "/w/load.php":
            file = SITE / ("skin.css" if "only=styles" in query else "startup.js")
        elif path.startswith("/static/browse/") and path.endswith(".css"):
            file = SITE / "paper.css"
        else:
            file = NODE_MODULES / path.removeprefix("/npm/").lstrip("/")
        return (file.read_bytes(), mimetypes.guess_type(file)[0]) if file.is_file() else None

    def handle_error(self, request, client_address):
        """Browsers drop connections as they please."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_CONNECT(self):
        if not self.path.endswith(tuple(f"{host}:443" for host in HOSTS)):
            return self.send_error(403)
        self.send_response(200)
        self.end_headers()
        self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        self.setup()
        self.close_connection = False

    def do_GET(self):
        self.server.requests.append(self.path)
        found = self.path.startswith("/") and self.server.find(self.path)
        if not found and (backend := self.server.backends.get(self.headers["Host"])):
            found = backend(self.path)
        content, kind = found or (b"", "text/plain")
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "max-age=3600" if found else "no-store")
        self.end_headers()
        self.wfile.write(content)

    def finish(self):
        super().finish()
        with suppress(OSError):
            self.request.close()

    def log_message(self, *_):
        pass


def _self_signed(folder):
    """A TLS context, and its key's hash. Chromium caches nothing from a site whose certificate it merely overlooks."""
    key, certificate = Path(folder, "key.pem"), Path(folder, "certificate.pem")
    create = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=wikipedia.org"]
    subprocess.run([*create, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    public_key = subprocess.check_output(["openssl", "pkey", "-in", key, "-pubout", "-outform", "der"])
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, base64.b64encode(hashlib.sha256(public_key).digest()).decode()


@contextmanager
def in_background(server):
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def running_wiki():
    with tempfile.TemporaryDirectory() as folder, in_background(Wiki(folder)) as wiki:
        yield wiki
