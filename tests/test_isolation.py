"""The child process, with an empty dictionary in place of the models."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import methodcaller
from pathlib import Path

import psutil
import pytest

from mathtips import InputError, LimitError
from mathtips.isolation import AnalysisError, AnalysisProcess, CrashError
from tests.serving import wait_until


@pytest.fixture(autouse=True)
def importable_jobs(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)


@pytest.fixture
def process():
    with AnalysisProcess(dict, seconds=600) as started:
        yield started


def pid(_):
    print("Noise on standard output.", flush=True)
    return os.getpid()


def backtrack(_, started=None):
    """Holds the interpreter's lock for ever."""
    if started:
        started.touch()
    re.match("(a+)+$", "a" * 100 + "b")


def crash(_):
    os._exit(3)


def refuse(_=None):
    raise InputError("Unusable.")


def test_jobs_share_what_was_loaded(process):
    process.run(methodcaller("update", kept=1))
    assert process.run(methodcaller("get", "kept")) == 1
    assert process.run(pid) != os.getpid()


def test_a_runaway_job_is_told_the_limit_and_the_next_is_served():
    with AnalysisProcess(dict, seconds=1) as process:
        with pytest.raises(LimitError, match="longer than the limit of 1 seconds"):
            process.run(backtrack)
        assert process.run(len) == 0


def test_the_limit_ends_the_child_by_a_signal_that_dumps_no_page_to_disk(process):
    with pytest.raises(LimitError) as raised:
        process.run(backtrack, seconds=0.1)
    assert f"status {-signal.SIGALRM}." in str(raised.value.__context__)


def test_a_crash_costs_only_its_own_job(process):
    with pytest.raises(CrashError):
        process.run(crash)
    assert process.run(len) == 0


def test_a_child_that_was_killed_while_idle_costs_no_job(process):
    child = psutil.Process(process.run(pid))
    child.kill()
    wait_until(lambda: child.status() == psutil.STATUS_ZOMBIE and child.num_threads() == 1)
    assert process.run(pid) != child.pid


def test_bad_input_keeps_its_message_and_a_fault_of_ours_loses_it(process):
    with pytest.raises(InputError, match="Unusable"):
        process.run(refuse)
    with pytest.raises(AnalysisError, match="KeyError") as raised:
        process.run(methodcaller("pop", "words of a page"))
    assert "words of a page" not in str(raised.value)


@pytest.mark.parametrize(("load", "error"), [(refuse, InputError), (partial(int, "x"), AnalysisError)])
def test_models_that_do_not_load_say_why(load, error):
    with AnalysisProcess(load, seconds=600) as process, pytest.raises(error, match=r"Unusable|invalid literal"):
        process.wait_until_ready()


def test_closing_ends_the_job_in_hand_and_starts_no_other_child(process, tmp_path):
    child = psutil.Process(process.run(pid))
    siblings = set(psutil.Process().children()) - {child}
    with ThreadPoolExecutor() as pool:
        job = pool.submit(process.run, partial(backtrack, started=tmp_path / "started"))
        wait_until((tmp_path / "started").exists)
        process.close()
        assert isinstance(job.exception(), CrashError)
    assert set(psutil.Process().children()) <= siblings
