"""Runs Windows programs on Linux, in a Wine prefix of their own."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from build_scripts import tools
from build_scripts.package.runtime import SETUP_SECONDS, make_once

NEEDS = dict.fromkeys(("wine", "wineserver"), tools.from_apt("wine wine64"))
BOOT = (("wine", "wineboot", "-i"), ("wine", "winecfg", "-v", "win10"), ("wineserver", "-w"))
"""The commands that make a Wine prefix. The last waits until its registry has been written."""

# mscoree and mshtml would offer to download Mono and Gecko. The other two make `platform` hang Wine 8.
_DLL_OVERRIDES = "mscoree=;mshtml=;winedbg.exe=;wbemprox="


def variables(prefix: Path, inherited: Mapping[str, str]) -> dict[str, str]:
    # The host's Python settings would mislead the Windows one.
    kept = {name: value for name, value in inherited.items() if not name.startswith(("PYTHON", "WINE"))}
    own = {"WINEARCH": "win64", "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _DLL_OVERRIDES}
    return kept | own | {"WINEPREFIX": str(prefix)}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class WinePython:
    folder: Path

    def run(self, step: str, arguments: list[str], seconds: float) -> None:
        make_once(self._prefix, "win10", self._boot)
        self._run(step, ["wine", str(self.folder / "python.exe"), *arguments], seconds)

    @property
    def _prefix(self) -> Path:
        return self.folder.with_name("prefix")

    def _boot(self) -> None:
        for command in BOOT:
            self._run("Preparing Wine", list(command), SETUP_SECONDS)

    def _run(self, step: str, command: list[str], seconds: float) -> None:
        windowless = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        path = ";".join(map(windows_path, (self.folder, self.folder / "Library" / "bin")))
        environment = variables(self._prefix, windowless) | {"WINEPATH": path}
        try:
            tools.run(step, command, seconds, environment)
        except tools.OutOfTime:
            # Windows programs outlive the launcher. This reaches only those in our own prefix.
            tools.run("Stopping Wine", ["wineserver", "-k"], 60, environment)
            raise
