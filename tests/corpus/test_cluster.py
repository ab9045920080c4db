"""Workers and jobs that die, on real processes."""

import gc
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from datetime import timedelta

import dask.config
import psutil
import pytest
from dask.utils import parse_timedelta
from distributed.core import Status

from mathtips import __version__
from mathtips.corpus.cluster import PAGES_PER_THREAD, ClusterError, connect, outcomes
from mathtips.corpus.extraction import extract
from mathtips.corpus.records import Failure, Page
from tests.corpus.samples import article, dask_running, listed, mathtips, save_articles, stated, stated_in_articles
from tests.pages import page
from tests.serving import free_port, wait_until

MANY = 300


def pages(count):
    return (Page(str(number), article(f"Article {number}"), title="") for number in range(count))


@contextmanager
def job_under_way(*arguments):
    """A real `mathtips corpus`, from the moment that its progress bar shows a finished page."""
    command = [sys.executable, "-m", "mathtips", "corpus", *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, start_new_session=True, **options) as job:
        try:
            assert any(re.search(rf"\b[1-9]\d*/{MANY}", line) for line in job.stderr)
            yield job
        finally:
            job.kill()


def test_both_workers_share_the_pages_and_load_the_models_once(cluster):
    def report_children(page, version):
        extract(page, version)
        return tuple(child.pid for child in psutil.Process().children())

    cluster.wait_for_workers(2, timeout=120)
    cluster.run(report_children, next(pages(1)), __version__)
    assert sorted(map(len, {outcome for _, outcome in outcomes(cluster, pages(20), report_children)})) == [1, 1]


def test_the_source_is_read_only_a_little_ahead(cluster):
    source = pages(100)
    next(outcomes(cluster, source))
    assert len(list(source)) >= 100 - 2 * PAGES_PER_THREAD


def test_finished_pages_are_not_kept_in_memory(cluster):
    with connect(cluster.scheduler.address, workers=None) as client:
        assert sum(1 for _ in outcomes(client, pages(100), lambda *_: "fine")) == 100
        gc.collect()
        assert sum(type(thing) is Page for thing in gc.get_objects()) < 20


def test_a_worker_with_another_version_stops_the_job_rather_than_failing_each_page(cluster):
    with pytest.raises(ClusterError, match="the job has older"):
        list(outcomes(cluster, pages(2), lambda page, _: extract(page, "older")))


def test_a_killed_job_goes_on_where_it_was(cluster, corpus, tmp_path, out):
    source = save_articles(tmp_path / "pages", MANY)
    with job_under_way(source, "--out", out, "--scheduler", cluster.scheduler.address) as job:
        job.kill()

    done, analysed = map(int, re.search(r"(\d+) already done, (\d+) analysed", corpus(source).stdout).groups())
    assert done + analysed == MANY
    assert stated(out) == stated_in_articles(MANY)


def test_a_killed_worker_loses_and_doubles_nothing(cluster, tmp_path, out):
    victim = min(cluster.run(os.getpid).values())
    source = save_articles(tmp_path / "pages", MANY)
    with job_under_way(source, "--out", out, "--scheduler", cluster.scheduler.address) as job:
        psutil.Process(victim).kill()
        assert f"Pages: {MANY} analysed\n" in job.communicate()[0]
    assert stated(out) == stated_in_articles(MANY)


def test_a_page_that_kills_every_worker_takes_no_other_page_with_it(cluster):
    def die_on_one(page, _):
        return os._exit(1) if page.name == "2" else "fine"

    results = {page.name: outcome for page, outcome in outcomes(cluster, pages(12), die_on_one)}
    assert results.pop("2") == Failure("2", "Each worker that tried it died.")
    assert list(results.values()) == ["fine"] * 11


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C to a process group")
def test_local_workers_listen_on_loopback_and_stop_with_the_job(tmp_path, out):
    with job_under_way(save_articles(tmp_path / "pages", MANY), "--out", out, "--workers", 1) as job:
        family = [psutil.Process(job.pid), *psutil.Process(job.pid).children(recursive=True)]
        sockets = [socket for process in family for socket in process.net_connections()]
        os.killpg(job.pid, signal.SIGINT)
        message = job.communicate()[1]

    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert job.returncode == 130
    assert "Run the same command again" in message
    assert "Traceback" not in message
    wait_until(lambda: all(p.status() == psutil.STATUS_ZOMBIE for p in psutil.wait_procs(family[1:], timeout=0)[1]))


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://127.0.0.1:{}"])
def test_a_scheduler_that_is_not_there_gets_one_line(tmp_path, out, monkeypatch, address):
    monkeypatch.setattr("mathtips.corpus.cluster.CONNECT_SECONDS", 0.2)
    result = mathtips(
        "corpus", save_articles(tmp_path / "pages", 1), "--out", out, "--scheduler", address.format(free_port())
    )

    assert result.exit_code == 1
    assert "No Dask scheduler answers at" in result.stderr


def test_a_page_past_the_time_limit_is_listed_and_the_others_are_done(corpus, tmp_path, out):
    source = save_articles(tmp_path / "pages", 3)
    (source / "000 slow.html").write_text(page(*(f"<p>In case {n}, <i>k</i> is the rate.</p>" for n in range(20_000))))

    assert "3 analysed, 1 failed" in corpus(source, "--time-limit", 1).stdout
    assert "longer than the limit of 1 seconds" in listed(out / "failures.jsonl")["000 slow.html"]


def test_a_local_worker_is_never_paused_nor_given_up():
    with connect(None, workers=1) as client:
        (worker,) = client.scheduler_info()["workers"].values()
        assert not worker["memory_limit"]
        patience = parse_timedelta(dask.config.get("distributed.deploy.lost-worker-timeout"))
        assert patience > timedelta(days=365).total_seconds()


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_a_job_says_that_it_has_no_worker_and_then_that_its_scheduler_is_gone(tmp_path, out, ending):
    port = free_port()
    command = [sys.executable, "-m", "mathtips", "corpus", save_articles(tmp_path / "pages", 5), "--out", out]
    with dask_running(tmp_path, "scheduler", "--port", str(port)) as scheduler:
        wait_until(lambda: any(each.laddr.port == port for each in psutil.Process(scheduler.pid).net_connections()))
        with subprocess.Popen([*command, "--scheduler", f"127.0.0.1:{port}"], stderr=subprocess.PIPE, text=True) as job:
            said = ""
            while "waiting for a worker" not in said:
                assert job.poll() is None
                said += job.stderr.read(1)
            getattr(scheduler, ending)()
            said += job.stderr.read()
    assert job.returncode == 1
    assert said.splitlines()[-1].startswith("Error: The scheduler is gone.")
    assert "Traceback" not in said


def test_a_job_says_that_workers_are_paused(cluster, monkeypatch):
    def set_status(name, dask_worker):
        dask_worker.memory_manager.memory_pause_fraction = False
        dask_worker.status = Status[name]

    def resume(message):
        stalls.append(message)
        cluster.run(set_status, "running")

    stalls = []
    monkeypatch.setattr("mathtips.corpus.cluster.STALL_SECONDS", 0.1)
    cluster.wait_for_workers(2, timeout=120)
    cluster.run(set_status, "paused")
    assert len(list(outcomes(cluster, pages(2), lambda *_: "fine", resume))) == 2
    assert "--memory-limit" in stalls[0]
