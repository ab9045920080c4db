"""The analysis in a child process, so that a page that hangs or crashes it takes no other page with it."""

from mathtips.isolation.child import AnalysisError, load_analyzer
from mathtips.isolation.parent import AnalysisProcess, CrashError

__all__ = ["AnalysisError", "AnalysisProcess", "CrashError", "load_analyzer"]
