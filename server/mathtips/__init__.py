"""Point at a letter in a Wikipedia formula and read what it means."""

import os
from typing import TYPE_CHECKING

from mathtips.errors import InputError, LimitError
from mathtips.version import __version__

if TYPE_CHECKING:
    from mathtips.analysis import Analyzer, summary, tooltips

__all__ = ["Analyzer", "InputError", "LimitError", "__version__", "summary", "tooltips"]

# ONNX Runtime would report to its maker, and keep an id for this machine. It looks for this when it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> object:
    # The analysis is slow to import, and `mathtips --help` must not wait for it.
    if name in __all__:
        from mathtips import analysis

        return getattr(analysis, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
