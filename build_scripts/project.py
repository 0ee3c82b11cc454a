"""Where the project is, what it declares, and how a build script gives up."""

import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PAPERS = ROOT / "build_scripts" / "package" / "files"
"""Texts and desktop files that go into the archives."""


class BuildError(Exception):
    """A failure that the person can act on, shown without a traceback."""


def declared() -> dict[str, Any]:
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"])


def requirements(*extras: str) -> list[str]:
    """What the game needs to run, followed by the given extras."""
    project = declared()
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(line for extra in extras for line in optional[extra])]
