from contextlib import ExitStack
from functools import partial

import pytest
from distributed import Client

from tests.corpus.samples import dask_running, mathtips
from tests.serving import free_port


@pytest.fixture(scope="package")
def cluster(tmp_path_factory):
    """A client of `dask scheduler` and two `dask worker`s, started on loopback as a user would start them."""
    port = str(free_port())
    address = f"tcp://127.0.0.1:{port}"
    folder = tmp_path_factory.mktemp("dask")
    with ExitStack() as stack:
        stack.enter_context(dask_running(folder, "scheduler", "--port", port))
        stack.enter_context(dask_running(folder, "worker", address, "--nworkers", "2", "--nthreads", "1"))
        client = stack.enter_context(Client(address, timeout=120, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield client


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def corpus(cluster, out):
    """Runs `mathtips corpus` on the cluster."""
    return partial(mathtips, "corpus", "--out", out, "--scheduler", cluster.scheduler.address)
