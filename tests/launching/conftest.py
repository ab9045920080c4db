import pytest

from tests.launching.homes import move_home


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty home folder, on a machine with no browser on PATH."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return move_home(tmp_path / "the reader's home", monkeypatch)
