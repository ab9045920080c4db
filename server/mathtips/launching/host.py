"""The native-messaging host. A browser runs it for one message, and all that it can do is start the server.

| The extension sends | The reply |
|---|---|
| `{"type": "ping"}` | `{"version"}` |
| `{"type": "start", "port"}` | `{"version"}` once something listens on the port, or `{"error"}` |
"""

import json
import socket
import struct
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from filelock import FileLock

from mathtips.errors import InputError
from mathtips.launching.manifests import allowed_callers
from mathtips.ports import HOST, check_port
from mathtips.version import __version__

LEAVE_AFTER_MINUTES = 30
LOG, LOCK = "server.log", "start.lock"

_LENGTH = struct.Struct("=I")
_MAX_MESSAGE_BYTES = 1024
_OPEN_SECONDS = 60
_LOOK_SECONDS = 0.02


def framed(message: object) -> bytes:
    body = json.dumps(message).encode()
    return _LENGTH.pack(len(body)) + body


def read_message(pipe: IO[bytes]) -> object:
    """None if it is not one."""
    with suppress(struct.error, ValueError, RecursionError):
        (length,) = _LENGTH.unpack(pipe.read(_LENGTH.size))
        if length <= _MAX_MESSAGE_BYTES:
            return json.loads(pipe.read(length))
    return None


def server_command(port: int) -> list[str]:
    return [sys.executable, "-P", "-m", "mathtips", "serve", "--port", str(port)]


def main(folder: Path, arguments: list[str]) -> None:
    """`arguments` are the browser's. Chromium's first names the calling extension, and Firefox's second."""
    reply = {"version": __version__}
    try:
        if set(arguments[:2]).isdisjoint(allowed_callers(folder)):
            raise InputError("This host answers only the mathtips extension.")
        match read_message(sys.stdin.buffer):
            case {"type": "ping"}:
                pass
            case {"type": "start", "port": port} if type(port) is int and 0 < port < 2**16:
                _start_server(port, folder)
            case _:
                raise InputError('The message must be {"type": "ping"} or {"type": "start", "port": N}.')
    except (InputError, OSError) as error:
        reply = {"error": str(error)}
    sys.stdout.buffer.write(framed(reply))


def _start_server(port: int, folder: Path) -> None:
    check_port(port)
    # Several browsers may ask at once. All but the first find the port open when their turn comes.
    with FileLock(folder / LOCK, timeout=_OPEN_SECONDS):
        if _is_open(port):
            return
        with (folder / LOG).open("wb") as log:
            server = _detached([*server_command(port), "--leave-after", str(LEAVE_AFTER_MINUTES)], log)
        deadline = time.monotonic() + _OPEN_SECONDS
        while not _is_open(port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise InputError(f"The server did not start. {folder / LOG} says why.")
            time.sleep(_LOOK_SECONDS)


def _detached(command: list[str], log: IO[bytes]) -> subprocess.Popen[bytes]:
    """Browsers end the host's whole process group, or on Windows its job, once it has answered."""

    def start(flags: int = 0) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd=Path.home(),
            start_new_session=True,
            creationflags=flags,
        )

    if sys.platform == "win32":
        # A job may forbid leaving it.
        with suppress(PermissionError):
            return start(subprocess.CREATE_NO_WINDOW | subprocess.CREATE_BREAKAWAY_FROM_JOB)
        return start(subprocess.CREATE_NO_WINDOW)
    return start()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex((HOST, port)) == 0


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
