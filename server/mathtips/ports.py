"""Where the server listens."""

import errno
import socket

from mathtips.errors import InputError

HOST = "127.0.0.1"
DEFAULT_PORT = 8731

# The Fetch standard's "bad ports": browsers send nothing to these, as other protocols live there.
BLOCKED_PORTS = frozenset({
    1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104, 109, 110,
    111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515, 526, 530, 531, 532,
    540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061,
    6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
})  # fmt: skip


class PortError(InputError):
    """The server cannot use this port."""

    def __init__(self, port: int, cause: str) -> None:
        super().__init__(
            f"Port {port} {cause}. Choose another with `mathtips serve --port N` or `make run PORT=N`, "
            "and enter it in the extension's options."
        )


def check_port(port: int) -> None:
    if port in BLOCKED_PORTS:
        raise PortError(port, "is one that browsers block")


def listen(port: int) -> socket.socket:
    check_port(port)
    try:
        # waitress would bind with SO_REUSEADDR, which on Windows lets two servers share a port unawares.
        return socket.create_server((HOST, port))
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        raise PortError(port, "is taken, perhaps by another mathtips" if is_taken else "is not allowed") from None
