"""The kernel in use: the compiled one if it was built from this very source, or else the source itself."""

import os
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from game.bots.kernel import source, sources


def find_compiled() -> ModuleType | None:
    try:
        compiled = import_module("game.bots.kernel._compiled")
    except ImportError:
        return None
    with suppress(OSError):
        if sources.digest() != compiled.DIGEST:
            return None
    return compiled


if TYPE_CHECKING:
    from game.bots.kernel import source as kernel
else:
    kernel = source if os.environ.get("PARLOUR_KERNEL") == "source" else find_compiled() or source

__all__ = ["find_compiled", "is_compiled", "kernel"]


def is_compiled() -> bool:
    return kernel is not source
