"""Tunes glibc's allocator, so that the memory of discarded images returns to the system."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def limit_heap_growth() -> None:
    """Fix glibc's thresholds, which otherwise rise until large freed blocks are no longer returned.

    A card's image stays below them, since fresh pages from the system cost more than turning the card.
    """
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, 4 << 20)
            mallopt(_M_TRIM_THRESHOLD, 16 << 20)
            mallopt(_M_ARENA_MAX, 1)


def return_free_memory() -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
