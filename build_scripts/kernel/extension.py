"""Turns the kernel into C, and describes it as an extension for setuptools to compile."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension

from build_scripts.kernel.translation import translate
from game.bots.kernel import manifest

NAME = "game.bots.kernel._compiled"

# Fused multiply-adds would round differently from Python, and could change a move.
FLAGS = ["-O3", "-g0", "-ffp-contract=off"]


def extension(folder: Path) -> Extension:
    """Write the kernel's C into the folder, and return the extension that compiles it."""
    code = translate(manifest.paths()) + f"\nDIGEST = {manifest.digest()!r}\n"
    joined = folder / "_compiled.pyx"
    if not joined.exists() or joined.read_text(encoding="utf-8") != code:
        folder.mkdir(parents=True, exist_ok=True)
        joined.write_text(code, encoding="utf-8")
    flags = [] if sys.platform == "win32" else FLAGS
    made: Extension
    [made] = cythonize(Extension(NAME, [joined.as_posix()], extra_compile_args=flags), quiet=True)  # type: ignore[no-untyped-call]
    made.optional = True  # Without a compiler, the kernel runs as Python.
    return made
