"""Makes the changes of `mathtips setup`, and notes each, so that removing it undoes those and no others."""

import json
import sys
from contextlib import suppress
from pathlib import Path

_RECEIPT = "receipt.jsonl"


class Receipt:
    def __init__(self, folder: Path) -> None:
        self._file = folder / _RECEIPT

    def write(self, file: Path, content: str) -> None:
        self._make_folder(file.parent)
        self.claim(file)
        file.write_text(content, encoding="utf-8", errors="surrogateescape")

    def claim(self, file: Path) -> None:
        """Notes a file that will be written later."""
        self._note("file", str(file))

    def set_registry_value(self, key: str, name: str, value: str) -> None:
        """Under HKEY_CURRENT_USER. The empty name is a key's default value, and makes the whole key ours."""
        if sys.platform == "win32":
            import winreg

            self._note("registry", key, name)
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, key) as opened:
                winreg.SetValueEx(opened, name, 0, winreg.REG_SZ, value)

    def undo(self) -> bool:
        """Whether there was anything to undo. A folder stays if something else has been put in it."""
        changes = self._changes()
        for kind, *place in changes:
            if kind == "file":
                Path(*place).unlink(missing_ok=True)
            elif kind == "registry":
                _delete_registry_value(*place)
        self._file.unlink(missing_ok=True)
        for folder in sorted((place[0] for kind, *place in changes if kind == "folder"), reverse=True):
            with suppress(OSError):
                Path(folder).rmdir()
        return bool(changes)

    def _make_folder(self, folder: Path) -> None:
        missing = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        for made in missing:
            self._note("folder", str(made))

    def _note(self, *change: str) -> None:
        self._make_folder(self._file.parent)
        if list(change) not in self._changes():
            with self._file.open("a", encoding="utf-8") as lines:
                print(json.dumps(change), file=lines)

    def _changes(self) -> list[list[str]]:
        return list(map(json.loads, self._file.read_bytes().splitlines())) if self._file.exists() else []


def _delete_registry_value(key: str, name: str) -> None:
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError):
            if name:
                with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key, access=winreg.KEY_SET_VALUE) as opened:
                    winreg.DeleteValue(opened, name)
            else:
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
