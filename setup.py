"""Declares what pyproject.toml cannot: the list of packages, and the opponents' compiled kernel."""

import sys
from pathlib import Path

from setuptools import find_namespace_packages, setup

sys.path.insert(0, str(Path(__file__).parent))

from build_scripts.kernel.extension import extension

# Only game/ is searched: the Wine prefix in build/ has a link to the whole disk.
code = [f"game.{name}" for name in find_namespace_packages("game", exclude=["*__pycache__"])]
setup(packages=["game", *code, "game.art", "game.sounds"], ext_modules=[extension(Path("build", "kernel"))])
