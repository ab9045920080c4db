"""Runs the map step on Dask, with only a few pages in flight, so that memory does not grow with the source."""

import gc
import logging
import signal
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from queue import Empty, SimpleQueue
from typing import Any

import dask.config
from dask.system import CPU_COUNT
from distributed import Client, Future, KilledWorker, LocalCluster, Worker, WorkerPlugin
from distributed.system import MEMORY_LIMIT
from distributed.utils import silence_logging_cmgr

from mathtips.corpus.extraction import Outcome, extract
from mathtips.corpus.records import Failure, Page
from mathtips.errors import InputError
from mathtips.version import __version__

PAGES_PER_THREAD = 3
"""Enough that a worker has its next page at hand while the job stores the last."""
PAGES_BETWEEN_HEAD_COUNTS = 100
WORKER_MEMORY = 2**30
CONNECT_SECONDS = 10
STALL_SECONDS = 5

_SETTINGS = {
    # Dask keeps its last thousand messages for debugging, and each of ours holds a whole page.
    "distributed.admin.low-level-log-length": 0,
    # A page that was in flight when a worker died is tried alone, so Dask need not try it three more times first.
    "distributed.scheduler.allowed-failures": 1,
    "distributed.worker.profile.enabled": False,
    # Dask would close a local worker for good if it happened to be down again when this had passed.
    "distributed.deploy.lost-worker-timeout": "1000 days",
}

Task = Callable[[Page, str], Outcome]


class ClusterError(InputError):
    """The cluster cannot be reached or cannot run the job."""


class _IgnoreInterrupts(WorkerPlugin):
    """Ctrl+C reaches every process of the terminal. The job stops its workers itself, and without tracebacks."""

    def setup(self, worker: Worker) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def workers_that_fit() -> int:
    return max(1, MEMORY_LIMIT // WORKER_MEMORY)


@contextmanager
def local_cluster(workers: int | None) -> Iterator[str]:
    """Starts worker processes that listen on loopback only, and gives their scheduler's address."""
    with (
        dask.config.set(_SETTINGS),
        LocalCluster(  # type: ignore[no-untyped-call]
            n_workers=workers or min(CPU_COUNT, workers_that_fit()),
            threads_per_worker=1,
            # Dask would share out the machine's memory, and pause for ever a worker that came near its share.
            memory_limit=0,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            plugins=[_IgnoreInterrupts()],
            silence_logs=logging.CRITICAL,
        ) as cluster,
    ):
        yield cluster.scheduler_address


@contextmanager
def connect(scheduler: str | None, workers: int | None) -> Iterator[Client]:
    # A client that failed to connect closes when it is collected. If that is while the next one starts, Dask deadlocks.
    gc.collect()
    with dask.config.set(_SETTINGS), ExitStack() as stack:
        # A client that loses its scheduler logs tracebacks. We say it in one line.
        stack.enter_context(silence_logging_cmgr(logging.CRITICAL))
        address = scheduler or stack.enter_context(local_cluster(workers))
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise ClusterError(f"No Dask scheduler answers at {address}: {error}") from None
        yield stack.enter_context(client)


def outcomes(
    client: Client, pages: Iterable[Page], task: Task = extract, on_stall: Callable[[str], object] = lambda _: None
) -> Iterator[tuple[Page, Outcome]]:
    """Each page once, in the order of finishing, whatever happens to the workers. `on_stall` is told of a long wait."""
    flight = _Flight(client, task, on_stall)
    suspects: list[Page] = []
    for count, page in enumerate(pages):
        if count % PAGES_BETWEEN_HEAD_COUNTS == 0:
            room = PAGES_PER_THREAD * max(1, flight.count_threads())
        flight.send(page)
        yield from _survivors(flight.land(until=room - 1), suspects)
    yield from _survivors(flight.land(until=0), suspects)
    # Dask blames every page that a dead worker held. Alone, only the guilty one fails again.
    for suspect in suspects:
        flight.send(suspect)
        for page, outcome in flight.land(until=0):
            yield page, outcome or Failure(page.name, "Each worker that tried it died.")


def _survivors(landed: Iterable[tuple[Page, Outcome | None]], suspects: list[Page]) -> Iterator[tuple[Page, Outcome]]:
    for page, outcome in landed:
        if outcome:
            yield page, outcome
        else:
            suspects.append(page)


class _Flight:
    """The pages that the cluster has at the moment."""

    def __init__(self, client: Client, task: Task, on_stall: Callable[[str], object]) -> None:
        self._client = client
        self._task = task
        self._on_stall = on_stall
        self._pages: dict[Future[Outcome], Page] = {}
        self._finished: SimpleQueue[Future[Outcome]] = SimpleQueue()

    def count_threads(self) -> int:
        return sum(worker["nthreads"] for worker in self._workers())

    def send(self, page: Page) -> None:
        with self._talking(), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            future = self._client.submit(self._task, page, __version__, pure=False)
            future.add_done_callback(self._finished.put)  # type: ignore[no-untyped-call]
        self._pages[future] = page

    def land(self, until: int) -> Iterator[tuple[Page, Outcome | None]]:
        """Waits until only so many are left. A page whose workers died has no outcome."""
        while len(self._pages) > until:
            try:
                future = self._finished.get(timeout=STALL_SECONDS)
            except Empty:
                self._explain_stall()
            else:
                yield self._pages.pop(future), self._outcome(future)

    def _outcome(self, future: Future[Outcome]) -> Outcome | None:
        with self._talking():
            error = future.exception() if future.status == "error" else None  # type: ignore[no-untyped-call]
            if error is None:
                return future.result()
        if isinstance(error, KilledWorker):
            return None
        raise ClusterError(f"The cluster cannot run the job: {error}. Each machine needs this mathtips.")

    def _explain_stall(self) -> None:
        states = [worker["status"] for worker in self._workers()]
        if not states:
            self._on_stall("waiting for a worker")
        elif paused := states.count("paused"):
            self._on_stall(f"Dask has paused {paused} of {len(states)} workers; raise their --memory-limit")

    def _workers(self) -> list[dict[str, Any]]:
        with self._talking():
            return list(self._client.scheduler_info(n_workers=-1)["workers"].values())

    @contextmanager
    def _talking(self) -> Iterator[None]:
        """Dask has many ways to say that the scheduler is gone."""
        gone = ClusterError("The scheduler is gone. Start it again, and run the same command to go on.")
        if self._client.status != "running":
            raise gone
        try:
            yield
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or self._client.status != "running":
                raise gone from None
            raise
