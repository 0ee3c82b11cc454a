"""Tunes glibc's allocator, so that the memory of discarded images returns to the system."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def limit_heap_growth() -> None:
    """Fix glibc's thresholds, which otherwise rise until large freed blocks are no longer returned."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, 512 << 10)
            mallopt(_M_TRIM_THRESHOLD, 4 << 20)
            mallopt(_M_ARENA_MAX, 1)
