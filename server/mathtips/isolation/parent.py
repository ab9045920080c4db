"""The parent's side: hand jobs to the child, and replace it when it dies."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from operator import methodcaller
from threading import Lock
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from mathtips.errors import LimitError
from mathtips.isolation.child import AnalysisError
from mathtips.isolation.tuning import CHILD_ENVIRONMENT

if TYPE_CHECKING:
    from mathtips.analysis import Analyzer
    from mathtips.replies.shapes import SummaryReply, TooltipsReply

Result = TypeVar("Result")


class CrashError(AnalysisError):
    """The child ended without an answer."""


class AnalysisProcess:
    """An analyzer in a child process, which starts loading at once. It runs one job at a time, for at most `seconds`.

    `load` and the jobs are pickled. A pool from the standard library would not do: it cannot end one job, and a
    Dask worker may not start one.
    """

    def __init__(self, load: Callable[[], "Analyzer"], seconds: float) -> None:
        self._load = load
        self._seconds = seconds
        self._turn, self._replacing = Lock(), Lock()
        self._is_closed = False
        self._child = _Child(load)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def wait_until_ready(self) -> None:
        """Raises whatever kept the models from loading."""
        with self._turn:
            self._ready_child()

    def run(self, job: Callable[["Analyzer"], Result], seconds: float | None = None) -> Result:
        """Raises the job's `InputError`, a `LimitError` if its time runs out, and otherwise an `AnalysisError`."""
        seconds = seconds or self._seconds
        with self._turn:
            child = self._ready_child()
            started = time.monotonic()
            try:
                return cast(Result, child.ask((job, seconds)))
            except CrashError:
                is_late = time.monotonic() - started >= seconds
                self._replace_child()
                if is_late:
                    raise LimitError(f"The article took longer than the limit of {seconds:g} seconds.") from None
                raise

    def tooltips(self, **arguments: Any) -> "TooltipsReply":
        return self.run(methodcaller("tooltips", **arguments))  # type: ignore[no-any-return]

    def summary(self, **arguments: Any) -> "SummaryReply":
        return self.run(methodcaller("summary", **arguments))  # type: ignore[no-any-return]

    def close(self) -> None:
        """Does not wait for the job in hand, which gets a `CrashError`."""
        with self._replacing:
            self._is_closed = True
            self._child.end()

    def _ready_child(self) -> "_Child":
        # The system may have ended an idle child to free memory, which is no fault of the next page.
        if self._child.has_ended:
            self._replace_child()
        self._child.wait_until_ready()
        return self._child

    def _replace_child(self) -> None:
        with self._replacing:
            self._child.end()
            if not self._is_closed:
                self._child = _Child(self._load)


class _Child:
    def __init__(self, load: Callable[[], "Analyzer"]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "mathtips.isolation"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.stderr else subprocess.DEVNULL,
            env=os.environ | CHILD_ENVIRONMENT,
            # Away from the terminal: Ctrl+C is for the parent, which then ends the child.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._jobs, self._outcomes = self._process.stdin, self._process.stdout
        self._is_ready = False
        self._send(load)

    @property
    def has_ended(self) -> bool:
        """Until it is ready, its last words are still to be read."""
        return self._outcomes.closed or (self._is_ready and self._process.poll() is not None)

    def wait_until_ready(self) -> None:
        if not self._is_ready:
            try:
                self._receive()
            except Exception:
                self.end()
                raise
            self._is_ready = True

    def ask(self, job: object) -> object:
        self._send(job)
        return self._receive()

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        self._outcomes.close()
        with suppress(OSError):
            self._jobs.close()

    def _send(self, message: object) -> None:
        # If the child is gone, reading its answer will tell.
        with suppress(OSError, ValueError):
            self._jobs.write(pickle.dumps(message))
            self._jobs.flush()

    def _receive(self) -> object:
        try:
            outcome = pickle.load(self._outcomes)
        except (EOFError, ValueError, pickle.UnpicklingError):
            self.end()
            raise CrashError(f"The analysis ended with status {self._process.returncode}.") from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome
