"""A Windows Python on Linux, kept with its Wine prefix for the next build."""

import json
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from build_scripts import tools
from build_scripts.licences import RUNTIME_LICENCES
from build_scripts.project import requirements

PYTHON_VERSION = "3.12"
SETUP_SECONDS = 600

# pip judges dependency markers by the system that it runs on, and would leave these out.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "colorama")

# The first two would offer to download Mono and Gecko. Without the last two, `platform` hangs Wine 8.
DLL_OVERRIDES = "mscoree=;mshtml=;winedbg.exe=;wbemprox="

_GET_WINE = "on Debian or Ubuntu, run `sudo apt install wine wine64`."
_GET_MICROMAMBA = "it fetches the Windows Python. Install conda-forge's micromamba and put it on PATH."


@dataclass(frozen=True)
class Wine:
    cache: Path

    def prepare(self) -> None:
        packages = [*requirements("package", "speech"), *WINDOWS_ONLY]
        python, prefix = self.cache / "python", self.cache / "prefix"
        recipe = "\n".join([PYTHON_VERSION, *packages])
        needed = {"wine": _GET_WINE, "wineserver": _GET_WINE}
        if not is_made(python, recipe):
            needed["micromamba"] = _GET_MICROMAMBA
        tools.require(needed)
        make_once(python, recipe, lambda: _fetch_python(python, packages))
        make_once(prefix, "win10", self._boot)

    def python(self, step: str, arguments: list[str], seconds: float) -> None:
        self._wine(step, [str(self.cache / "python" / "python.exe"), *arguments], seconds)

    def variables(self) -> dict[str, str]:
        # The host's Python settings would mislead the Windows one, and no step should open a window.
        unwanted = ("PYTHON", "WINE", "DISPLAY", "WAYLAND_DISPLAY")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
        folders = (self.cache / "python", self.cache / "python" / "Library" / "bin")
        return inherited | {
            "WINEPREFIX": str(self.cache / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": DLL_OVERRIDES,
            "WINEPATH": ";".join("Z:" + str(folder).replace("/", "\\") for folder in folders),
        }

    def _boot(self) -> None:
        self._wine("Making the Wine prefix", ["wineboot", "-i"], SETUP_SECONDS)
        self._wine("Choosing Windows 10", ["winecfg", "-v", "win10"], SETUP_SECONDS)
        # The registry reaches the disk when the server ends.
        tools.run("Saving the Wine prefix", ["wineserver", "-w"], SETUP_SECONDS, self.variables())

    def _wine(self, step: str, arguments: list[str], seconds: float) -> None:
        try:
            tools.run(step, ["wine", *arguments], seconds, self.variables())
        except tools.OutOfTime:
            # Windows programs outlive the launcher. This reaches only those in our own prefix.
            tools.run("Stopping Wine", ["wineserver", "-k"], 60, self.variables())
            raise


def is_made(folder: Path, recipe: str) -> bool:
    stamp = folder / "recipe.txt"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == recipe


def make_once(folder: Path, recipe: str, make: Callable[[], None]) -> None:
    """Make the folder afresh, unless an earlier run finished it to the same recipe."""
    if is_made(folder, recipe):
        return
    if folder.exists():
        shutil.rmtree(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make()
    (folder / "recipe.txt").write_text(recipe, encoding="utf-8")


def _fetch_python(folder: Path, packages: list[str]) -> None:
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), "--platform", "win-64"]
    source = ["--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
    tools.run("Fetching Python for Windows", [*create, *source], SETUP_SECONDS)
    # micromamba puts pip in a Unix-style lib/, which Windows cannot tell from Lib/.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    _keep_runtime_licences(folder)

    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:"]
    platform = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
    target = ["--upgrade", "--target", str(folder / "Lib" / "site-packages")]
    tools.run("Fetching packages for Windows", [*install, *platform, *target, *packages], SETUP_SECONDS)


def _keep_runtime_licences(folder: Path) -> None:
    """The licences of Python's DLLs are only in micromamba's own cache, which may be emptied."""
    for record in (folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if texts.is_dir() and any(name.endswith(".dll") for name in package["files"]):
            shutil.copytree(texts, folder / RUNTIME_LICENCES / package["name"])
