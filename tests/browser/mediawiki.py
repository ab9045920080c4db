"""A real MediaWiki, from Debian's package, on SQLite and PHP's own server. It has the real skins and their scripts."""

import os
import secrets
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from tests.serving import direct_session, free_port

FOLDER = Path(os.environ.get("MEDIAWIKI_FOLDER", "/usr/share/mediawiki"))
HOST = "real.wikipedia.org"
_USER = "Reader"
_SETTINGS = """
$wgDefaultSkin = 'vector-2022';
$wgRawHtml = true;
$wgUploadDirectory = "$wgSQLiteDataDir/images";
$wgCacheDirectory = "$wgSQLiteDataDir/cache";
$wgPingback = false;
$wgJobRunRate = 0;
"""


class MediaWiki:
    def __init__(self, environment, port, session):
        self._environment, self._port, self._session = environment, port, session

    def publish(self, title, html):
        """Store a page of raw HTML, but for its `== Headings ==`, and give its address."""
        wikitext = "\n".join(part if part.startswith("== ") else f"<html>{part}</html>" for part in html.split("\n\n"))
        _maintain("edit.php", title, environment=self._environment, text=wikitext)
        return f"https://{HOST}/index.php?title={title}"

    def fetch(self, address):
        reply = self._get(address)
        return (reply.content, reply.headers["Content-Type"]) if reply.ok else None

    def log_in(self, password):
        """The skin keeps its sticky header for readers with an account."""
        token = self._get("/api.php?action=query&meta=tokens&type=login&format=json").json()["query"]["tokens"]
        fields = {"action": "login", "lgname": _USER, "lgpassword": password, "lgtoken": token["logintoken"]}
        reply = self._session.post(self._url("/api.php?format=json"), fields).json()
        assert reply["login"]["result"] == "Success", reply

    def _get(self, address):
        return self._session.get(self._url(address), allow_redirects=False)

    def _url(self, address):
        return f"http://127.0.0.1:{self._port}{address}"


def _maintain(script, *arguments, environment, text=None):
    command = ["php", FOLDER / "maintenance" / script, *arguments]
    done = subprocess.run(command, input=text, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def running_mediawiki():
    with tempfile.TemporaryDirectory() as folder:
        settings, password, port = Path(folder, "LocalSettings.php"), secrets.token_hex(), free_port()
        environment = os.environ | {"MW_CONFIG_FILE": str(settings)}
        _maintain(
            *("install.php", "--dbtype", "sqlite", "--dbpath", folder, "--confpath", folder, "--scriptpath", ""),
            *("--server", f"//{HOST}", "--skins", "Vector,MinervaNeue", "--pass", password, "Test", _USER),
            environment=environment,
        )
        with settings.open("a", encoding="utf-8") as file:
            file.write(_SETTINGS)
        command = ["php", "-S", f"127.0.0.1:{port}", "-t", FOLDER]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as php, direct_session() as session:
            try:
                mediawiki = MediaWiki(environment, port, session)
                while php.poll() is None:
                    with suppress(requests.ConnectionError):
                        mediawiki.log_in(password)
                        break
                    time.sleep(0.05)
                yield mediawiki
            finally:
                php.terminate()
