"""The queue before the analysis, so that the server's other threads are free to answer."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from mathtips.isolation import AnalysisProcess, load_analyzer
from mathtips.web.limits import MAX_WAITING_REQUESTS
from mathtips.web.refusals import Refusal

if TYPE_CHECKING:
    from mathtips.analysis import Analyzer

Analysis: TypeAlias = "Analyzer | AnalysisProcess"
Result = TypeVar("Result")


class Worker:
    """Runs jobs in order of arrival, the first being to load the models. Two at once would need twice the memory."""

    def __init__(self, load: Callable[[], Analysis] = load_analyzer, places: int = MAX_WAITING_REQUESTS) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="analysis")
        self._analyzer = self._thread.submit(load)
        self._places = BoundedSemaphore(places)
        self._is_stopped = False

    @property
    def is_ready(self) -> bool:
        return self._analyzer.done() and self._analyzer.exception() is None

    @property
    def has_failed(self) -> bool:
        return self._analyzer.done() and self._analyzer.exception() is not None

    def wait_until_ready(self) -> None:
        """Raises whatever kept the models from loading."""
        self._analyzer.result()

    def run(self, job: Callable[[Analysis], Result]) -> Result:
        """Wait for a turn and run the job, or refuse at once if the queue is full."""
        if not self._places.acquire(blocking=False):
            raise Refusal(429, "busy", "Too many pages are waiting to be analysed. Try again in a moment.")
        try:
            return self._thread.submit(lambda: job(self._analyzer.result())).result()
        except Exception:
            if self._is_stopped:
                raise Refusal(503, "stopping", "The server is stopping.") from None
            raise
        finally:
            self._places.release()

    def stop(self) -> None:
        self._is_stopped = True
        self._thread.shutdown(wait=False, cancel_futures=True)
