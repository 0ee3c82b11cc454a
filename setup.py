"""What pyproject.toml cannot say: packages both found and named, and the opponents' compiled kernel."""

import sys
from pathlib import Path

from setuptools import find_namespace_packages, setup

sys.path.insert(0, str(Path(__file__).parent))

from build_scripts.kernel.extension import extension

code = find_namespace_packages(include=["game", "game.*"], exclude=["*.__pycache__"])
setup(packages=[*code, "game.art", "game.sounds"], ext_modules=[extension(Path("build", "kernel"))])
