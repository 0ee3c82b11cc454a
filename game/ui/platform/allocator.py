"""Keeps the memory of discarded pictures from piling up."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def limit_heap_growth() -> None:
    """Once glibc has seen a large block freed it stops giving such blocks back, unless told otherwise."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, 512 << 10)
            mallopt(_M_TRIM_THRESHOLD, 4 << 20)
            mallopt(_M_ARENA_MAX, 1)
