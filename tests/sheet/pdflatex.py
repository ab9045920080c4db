"""Runs the real pdfLaTeX."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Typeset(NamedTuple):
    errors: list[str]
    log: str
    text: str


def typeset(latex):
    """The document's errors and missing characters, the log, and the text of its PDF with a form feed for each page."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "sheet.tex").write_text(latex, "utf-8")
        command = ["pdflatex", "-interaction=batchmode", "-no-shell-escape", "sheet.tex"]
        status = subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode
        log = (folder / "sheet.log").read_text("latin-1")
        errors = [line for line in log.splitlines() if line.startswith(("! ", "Missing character"))]
        if status:
            return Typeset(errors or [f"status {status}"], log, "")
        text = subprocess.run(["pdftotext", "-layout", "sheet.pdf", "-"], cwd=folder, capture_output=True, check=True)
        return Typeset(errors, log, text.stdout.decode())
