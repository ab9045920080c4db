"""The host's manifests, which tell a browser what to run and for which extension."""

import hashlib
import json
import os
import sys
from pathlib import Path
from typing import Any, get_args

from mathtips.errors import InputError
from mathtips.launching.browsers import Family

HOST_NAME = "mathtips"

Manifest = dict[str, Any]


def chromium_id(extension: Path) -> str:
    """An unpacked extension's id is the hash of its folder's path, written with the letters a to p."""
    path = str(extension.resolve())
    spelt = (path[0].upper() + path[1:]).encode("utf-16-le") if sys.platform == "win32" else os.fsencode(path)
    return "".join(chr(ord("a") + int(digit, 16)) for digit in hashlib.sha256(spelt).hexdigest()[:32])


def extension_manifest(extension: Path) -> Manifest:
    try:
        manifest: Manifest = json.loads((extension / "manifest.json").read_bytes())
        if manifest["name"] == "mathtips":
            return manifest
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise InputError(f"{extension} does not hold the extension. `mathtips extension` prints a folder that does.")


def host_manifest(family: Family, script: Path, extension: Path) -> Manifest:
    firefox_id = extension_manifest(extension)["browser_specific_settings"]["gecko"]["id"]
    callers = {
        "chromium": {"allowed_origins": [f"chrome-extension://{chromium_id(extension)}/"]},
        "firefox": {"allowed_extensions": [firefox_id]},
    }
    about = {"name": HOST_NAME, "description": "Starts the mathtips server", "path": str(script), "type": "stdio"}
    return about | callers[family]


def manifest_file(folder: Path, family: Family) -> Path:
    return folder / f"{family}.json"


def allowed_callers(folder: Path) -> list[str]:
    """Our extension, as each family of browsers names it to a host."""
    manifests = (json.loads(manifest_file(folder, family).read_bytes()) for family in get_args(Family))
    return [caller for each in manifests for caller in each.get("allowed_origins") or each["allowed_extensions"]]
