"""Checks each link between an article and its tooltips. Each check says what it found, or raises what to do."""

import io
import json
import subprocess
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from mathtips.errors import InputError
from mathtips.isolation import AnalysisError, AnalysisProcess, load_analyzer
from mathtips.launching.browsers import known_browsers
from mathtips.launching.host import framed, read_message
from mathtips.launching.manifests import allowed_callers, extension_manifest
from mathtips.launching.registration import host_script, is_registered, own_folder
from mathtips.limits import SECONDS_FOR_A_REQUEST
from mathtips.ports import HOST, PortError, check_port, listen
from mathtips.version import __version__

_SAMPLE = "<p>The force is <math><mi>F</mi><mo>=</mo><mi>m</mi><mi>a</mi></math>, where <i>m</i> is the mass.</p>"
_ANSWER_SECONDS = 10
_SET_UP_AGAIN = "Run `mathtips setup` again."


class BrokenLinkError(InputError):
    """What is wrong, and what to do about it."""


def examine(port: int, extension: Path) -> Iterator[tuple[str, str]]:
    """Each sound link with what was found, up to the first that is broken."""
    yield "Models", _check_models()
    server = _running_version(port)
    yield "Port", f"mathtips answers on {port}" if server else f"{port} is free; the server is not running"
    host, found = _check_host(extension)
    yield "Host", found
    yield "Versions", _check_versions(server, host, extension)


def _check_models() -> str:
    try:
        with AnalysisProcess(load_analyzer, SECONDS_FOR_A_REQUEST) as analysis:
            analysis.tooltips(html=_SAMPLE)
    except AnalysisError as error:
        cause = str(error).strip().splitlines()[-1]
        advice = "Install mathtips again: in a clone, delete .venv and run `make run`."
        if "omp" in cause:
            advice = "Install OpenMP: `brew install libomp` on macOS, or `apt install libgomp1` on Debian."
        raise BrokenLinkError(f"The models do not work: {cause}\n{advice}") from None
    return "they load, and analyse a sample"


def _running_version(port: int) -> str | None:
    check_port(port)
    try:
        with closing(HTTPConnection(HOST, port, timeout=_ANSWER_SECONDS)) as connection:
            connection.request("GET", "/v1/health")
            health = json.loads(connection.getresponse().read(1024))
    except ConnectionRefusedError:
        listen(port).close()
        return None
    except TimeoutError:
        raise BrokenLinkError(
            f"Something holds port {port} and does not answer. If it is a server that you suspended, "
            "resume it with `fg`, or end it."
        ) from None
    except (OSError, HTTPException, ValueError):
        health = None
    match health:
        case {"name": "mathtips", "version": str(version)}:
            return version
    raise PortError(port, "is taken by another program")


def _check_host(extension: Path) -> tuple[str | None, str]:
    """The host's version, and what was found."""
    if not host_script().exists():
        return None, "not set up, which is fine: `mathtips setup` would let the browser start the server"
    browsers = [browser for browser in known_browsers() if browser.is_installed]
    for browser in browsers:
        if not is_registered(browser, extension):
            raise BrokenLinkError(f"{browser.name} has no host for the extension in {extension}. {_SET_UP_AGAIN}")
    try:
        command = [str(host_script()), *allowed_callers(own_folder())]
        said = subprocess.run(command, input=framed({"type": "ping"}), capture_output=True, timeout=_ANSWER_SECONDS)
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise BrokenLinkError(f"The host does not run: {error}. {_SET_UP_AGAIN}") from None
    match read_message(io.BytesIO(said.stdout)):
        case {"version": str(version)}:
            return version, f"it answers, for {', '.join(browser.name for browser in browsers) or 'no browser'}"
    raise BrokenLinkError(f"The host does not answer. Was mathtips moved? {_SET_UP_AGAIN}")


def _check_versions(server: str | None, host: str | None, extension: Path) -> str:
    for part, version, advice in (
        ("running server", server, "Stop it, and start it again."),
        ("host", host, _SET_UP_AGAIN),
        ("extension", extension_manifest(extension)["version"], "Load the one that `mathtips extension` prints."),
    ):
        if version not in (None, __version__):
            raise BrokenLinkError(f"The {part} is version {version}, and this mathtips is {__version__}. {advice}")
    return f"all are {__version__}"
