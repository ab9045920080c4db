"""A home folder to run `mathtips setup` in, and the servers that get started from it."""

import os
from contextlib import contextmanager

import psutil

from tests.serving import free_port


def move_home(home, monkeypatch):
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    return home


def servers_on(port):
    wanted = f"mathtips serve --port {port} "
    return [found for found in psutil.process_iter(["cmdline"]) if wanted in " ".join(found.info["cmdline"] or ())]


@contextmanager
def port_to_launch_on():
    """A free port. A server that the host starts on it is nobody's child, so it is looked up and ended here."""
    port = free_port()
    try:
        yield port
    finally:
        for server in servers_on(port):
            server.terminate()
