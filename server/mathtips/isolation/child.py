"""The child's side: load the models, then answer jobs until the parent's pipe closes."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

from mathtips.errors import InputError
from mathtips.isolation.tuning import loading_models, return_freed_memory

if TYPE_CHECKING:
    from mathtips.analysis import Analyzer


class AnalysisError(Exception):
    """A fault in mathtips. The message says where, and is fit for a log: it never quotes a page."""

    @classmethod
    def hiding(cls, error: Exception) -> "AnalysisError":
        """An exception's own message may quote the page, so only its type and its frames are kept."""
        return cls(f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}")


def load_analyzer(namespaces: Path | None = None) -> "Analyzer":
    # Imported late, so that a process can name this function without paying for the models.
    from mathtips.analysis import Analyzer

    return Analyzer(namespaces)


def main() -> None:
    jobs, outcomes = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not end up among the outcomes.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        load = pickle.load(jobs)
        try:
            with loading_models():
                analyzer = load()
        except Exception as error:
            _send(error if isinstance(error, InputError) else AnalysisError(traceback.format_exc()), outcomes)
        else:
            _send(None, outcomes)
            while True:
                _send(_outcome(analyzer, *pickle.load(jobs)), outcomes)
                return_freed_memory()
    os._exit(0)  # Taking torch apart in good order would cost a second, and save nothing.


def _outcome(analyzer: "Analyzer", job: Callable[["Analyzer"], object], seconds: float) -> object:
    try:
        with _ending_after(seconds):
            return job(analyzer)
    except InputError as error:
        return error
    except Exception as error:
        return AnalysisError.hiding(error)


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """Needs no interpreter lock, so it ends even a runaway pattern, and even if the parent is gone."""
    with ExitStack() as job:
        if sys.platform == "win32":
            # Only for lack of an alarm: it reads frames that are changing, and can crash on them.
            faulthandler.dump_traceback_later(seconds, exit=True)
            job.callback(faulthandler.cancel_dump_traceback_later)
        else:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_REAL, seconds)
            job.callback(signal.setitimer, signal.ITIMER_REAL, 0)
        yield


def _send(outcome: object, pipe: IO[bytes]) -> None:
    pickle.dump(outcome, pipe)
    pipe.flush()
