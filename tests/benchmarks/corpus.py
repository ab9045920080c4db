"""The many-article job's speed and memory: `python -m tests.benchmarks.corpus SHARED`."""

import json
import os
import threading
import time
from contextlib import contextmanager
from operator import add
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from mathtips.corpus.cluster import connect, local_cluster
from mathtips.corpus.extraction import extract
from mathtips.corpus.job import run_job
from mathtips.corpus.records import Page

PAPERS_ARTICLES = 20_000
SAMPLE_SECONDS = 0.25


def warm_up():
    extract(Page("warm-up", "<p>Here <i>m</i> is the mass.</p>", "Warm-up"))
    return [os.getpid(), *(child.pid for child in psutil.Process().children())]


@contextmanager
def started(workers):
    """A local cluster whose workers have loaded the model: its address, and the processes.

    They are the job's, then each worker's and its child's.
    """
    with local_cluster(workers) as address, connect(address, None) as client:
        yield (
            address,
            [psutil.Process(), *(psutil.Process(pid) for pids in client.run(warm_up).values() for pid in pids)],
        )


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def measure(address, processes, pages, copies=1):
    """One whole job, the writing of its output included."""
    samples, finished = [], threading.Event()

    def sample():
        while not finished.wait(SAMPLE_SECONDS):
            samples.append([process.memory_info().rss for process in processes])

    with TemporaryDirectory() as scratch:
        source = Path(scratch, "pages")
        source.mkdir()
        for copy in range(copies):
            for page in pages:
                # The comment keeps a copy out of the workers' caches.
                (source / f"{copy}-{page.name}").write_bytes(page.read_bytes() + f"<!-- {source} {copy} -->".encode())
        threading.Thread(target=sample, daemon=True).start()
        wall, cpu = time.perf_counter(), cpu_seconds(processes)
        result = run_job(source, Path(scratch, "out"), scheduler=address, quiet=True)
        wall, cpu = time.perf_counter() - wall, cpu_seconds(processes) - cpu
        finished.set()
    assert result.pages == {"analysed": copies * len(pages)}, result.first_failures
    return wall, cpu, samples


def peaks_by_tenth(megabytes):
    tenths = (megabytes[len(megabytes) * tenth // 10 : len(megabytes) * (tenth + 1) // 10] for tenth in range(10))
    return [round(max(tenth)) for tenth in tenths if tenth]


@click.command()
@click.argument("shared", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--copies", default=10, show_default=True, help="Of the pages, for memory and rate.")
@click.option("--every", default=1, help="Take only every Nth page, for a quick try.")
def main(shared, copies, every):
    pages = sorted(shared.glob("corpus/pages/*.html"))[::every]
    third = pages[::3]
    with started(workers=1) as cluster:
        alone, _, _ = measure(*cluster, third)
    with started(workers=2) as cluster:
        together, _, _ = measure(*cluster, third)
        speeds = {"one_worker_s": round(alone, 1), "two_workers_s": round(together, 1)}
        print(json.dumps({"pages": len(third), **speeds, "speed_up": round(alone / together, 2)}), flush=True)
        wall, cpu, samples = measure(*cluster, pages, copies)
    count = copies * len(pages)
    figures = {
        "pages": count,
        "pages_per_second": round(count / wall, 1),
        "cpu_seconds_per_page": round(cpu / count, 3),
        f"core_hours_for_{PAPERS_ARTICLES}": round(2 * wall / count * PAPERS_ARTICLES / 3600, 2),
        "job_mb_by_tenth": peaks_by_tenth([job / 1e6 for job, *_ in samples]),
        "worker_mb_by_tenth": peaks_by_tenth([max(map(add, sizes[1::2], sizes[2::2])) / 1e6 for sizes in samples]),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
