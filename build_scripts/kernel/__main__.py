"""Compile the kernel beside its source, in any environment that has Cython and setuptools."""

from build_scripts.kernel.compiling import compile_into
from build_scripts.kernel.extension import extension
from build_scripts.project import ROOT

compile_into(ROOT, extension(ROOT / "build" / "kernel"))
