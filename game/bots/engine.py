"""Chooses the kernel: the compiled one if it was built from the current source, or else the source itself."""

import os
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from game.bots.kernel import manifest, uncompiled


def find_compiled() -> ModuleType | None:
    try:
        compiled = import_module("game.bots.kernel._compiled")
    except ImportError:
        return None
    with suppress(OSError):
        if manifest.digest() != compiled.DIGEST:
            return None
    return compiled


if TYPE_CHECKING:
    from game.bots.kernel import uncompiled as kernel
else:
    kernel = uncompiled if os.environ.get("PARLOUR_KERNEL") == "source" else find_compiled() or uncompiled

__all__ = ["find_compiled", "is_compiled", "kernel"]


def is_compiled() -> bool:
    return kernel is not uncompiled
