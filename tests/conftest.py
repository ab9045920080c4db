import signal

import pytest
from hypothesis import settings

from mathtips import Analyzer
from mathtips.tagging import Tagger

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")
# A shell has its background jobs ignore Ctrl+C, and the servers that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def tagger():
    return Tagger()


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer()
