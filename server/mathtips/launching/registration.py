"""Registers the native-messaging host with browsers, for this user only."""

import json
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from platformdirs import user_data_path

from mathtips.launching.browsers import Browser, Family
from mathtips.launching.host import LOCK, LOG
from mathtips.launching.manifests import HOST_NAME, host_manifest, manifest_file
from mathtips.launching.receipt import Receipt


def own_folder() -> Path:
    """Holds the host's script, its manifests, the log of the server that it starts, and the receipt."""
    return user_data_path("mathtips", appauthor=False)


def host_script() -> Path:
    return own_folder() / ("host.bat" if sys.platform == "win32" else "host")


def register(browsers: Iterable[Browser], extension: Path) -> None:
    folder, script = own_folder(), host_script()
    manifests = {family: json.dumps(host_manifest(family, script, extension), indent=2) for family in get_args(Family)}
    receipt = Receipt(folder)
    receipt.write(script, _script([sys.executable, "-P", "-m", "mathtips.launching.host", str(folder)]))
    script.chmod(0o700)
    for name in (LOCK, LOG):
        receipt.claim(folder / name)
    for family, manifest in manifests.items():
        receipt.write(manifest_file(folder, family), manifest)
    for browser in browsers:
        if sys.platform == "win32":
            receipt.set_registry_value(_key(browser), "", str(manifest_file(folder, browser.family)))
        else:
            receipt.write(_file(browser), manifests[browser.family])


def is_registered(browser: Browser, extension: Path) -> bool:
    """Whether the browser would find our host, and let the extension in this folder call it."""
    try:
        if sys.platform == "win32":
            import winreg

            file = Path(winreg.QueryValue(winreg.HKEY_CURRENT_USER, _key(browser)))
        else:
            file = _file(browser)
        found = json.loads(file.read_bytes())
    except (OSError, ValueError):
        return False
    return bool(found == host_manifest(browser.family, host_script(), extension))


def unregister() -> bool:
    """Undoes the start at login too. Says whether there was anything to undo."""
    return Receipt(own_folder()).undo()


def _file(browser: Browser) -> Path:
    return browser.hosts_folder / f"{HOST_NAME}.json"


def _key(browser: Browser) -> str:
    return rf"{browser.hosts_key}\{HOST_NAME}"


def _script(command: list[str]) -> str:
    """A manifest can name a program, but no arguments."""
    if sys.platform == "win32":
        quoted = " ".join(f'"{word}"'.replace("%", "%%") for word in command)
        return f"@echo off\nchcp 65001 >nul <nul\n{quoted} %*\n"
    return f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'
