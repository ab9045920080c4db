"""Settings for a process that is ours alone, and runs all day. The Python API leaves its caller's process as it is."""

import ctypes
import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

CHILD_ENVIRONMENT = {
    # torch and LightGBM each bring an OpenMP runtime, and on macOS their threads can clash. We need none of them.
    "OMP_NUM_THREADS": "1",
    # Torch would keep a compiled kernel for each shape of batch, though hardly any shape comes twice.
    "ONEDNN_PRIMITIVE_CACHE_CAPACITY": "0",
}

# LightGBM imports these wherever they are installed, at a cost of 100 MB, for uses that we never make.
_UNUSED_MODULES = ("pandas", "pyarrow", "sklearn")
_ALLOCATIONS_PER_COLLECTION = 50_000
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8  # from glibc's malloc.h


@contextmanager
def loading_models() -> Iterator[None]:
    """What is loaded here stays for good, so the collector need not walk it: not now, and not on every page."""
    for name in _UNUSED_MODULES:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    share_freed_memory()
    gc.disable()
    yield
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.enable()


def share_freed_memory() -> None:
    """Call before any thread starts, or each keeps its own pool, as large as the largest page that it has seen."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def return_freed_memory() -> None:
    """glibc would keep what the longest article needed for as long as the process runs."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
