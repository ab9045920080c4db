"""Starts the server at login, for browsers that may not start it themselves."""

import plistlib
import re
import subprocess
import sys
from pathlib import Path

from mathtips.launching.browsers import config_folder
from mathtips.launching.host import server_command
from mathtips.launching.receipt import Receipt
from mathtips.launching.registration import own_folder

_LABEL = "local.mathtips.server"
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"


def start_at_login(port: int) -> None:
    receipt, (python, *arguments) = Receipt(own_folder()), server_command(port)
    if sys.platform == "win32":
        windowless = Path(python).with_name("pythonw.exe")
        receipt.set_registry_value(_RUN_KEY, "mathtips", subprocess.list2cmdline([windowless, *arguments]))
    elif sys.platform == "darwin":
        agent = plistlib.dumps({"Label": _LABEL, "ProgramArguments": [python, *arguments], "RunAtLoad": True})
        receipt.write(Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist", agent.decode())
    else:
        command = " ".join([_desktop_quoted(python), *arguments])
        entry = f"[Desktop Entry]\nType=Application\nName=mathtips\nExec={command}\nTerminal=false\n"
        receipt.write(config_folder() / "autostart" / "mathtips.desktop", entry)


def _desktop_quoted(argument: str) -> str:
    """A desktop entry is unescaped twice: as a string, and then as a command."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"{}"'.format(escaped.replace("\\", "\\\\").replace("%", "%%"))
