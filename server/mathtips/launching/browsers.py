"""The browsers on this machine, and where each looks for a native-messaging host."""

import os
import shutil
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Family = Literal["chromium", "firefox"]


@dataclass(frozen=True)
class Browser:
    """An entry of browsers.toml."""

    name: str
    programs: list[str]
    data: dict[str, str]
    registry: str
    family: Family = "chromium"
    snap: str | None = None
    flatpak: str | None = None

    @property
    def sandbox(self) -> str | None:
        """The kind of package, if the browser is installed as one that may not start programs outside it."""
        if self.snap and (Path.home() / "snap" / self.snap).is_dir():
            return "Snap"
        if self.flatpak and (Path.home() / ".var" / "app" / self.flatpak).is_dir():
            return "Flatpak"
        return None

    @property
    def is_installed(self) -> bool:
        """Outside a sandbox. A Snap puts a program on PATH too, so beside one that proves nothing."""
        was_used = self._data_folder.is_dir() or (self.family == "firefox" and (_mozilla() / "firefox").is_dir())
        return was_used or (not self.sandbox and any(map(shutil.which, self.programs)))

    @property
    def hosts_folder(self) -> Path:
        """On Linux and macOS."""
        if self.family == "chromium":
            return self._data_folder / "NativeMessagingHosts"
        if sys.platform == "darwin":
            return config_folder() / "Mozilla" / "NativeMessagingHosts"
        return _mozilla() / "native-messaging-hosts"

    @property
    def hosts_key(self) -> str:
        """On Windows."""
        return rf"Software\{self.registry}\NativeMessagingHosts"

    @property
    def _data_folder(self) -> Path:
        return config_folder() / self.data.get(sys.platform, self.data["linux"])


def known_browsers() -> list[Browser]:
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Browser(name, **entry) for name, entry in entries.items()]


def config_folder() -> Path:
    if sys.platform == "win32":
        return Path.home() / "AppData"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _mozilla() -> Path:
    return Path.home() / ".mozilla"
