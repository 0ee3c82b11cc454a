"""Compiling the kernel beside its source, outside an install."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution
from setuptools.errors import BaseError, CCompilerError

from build_scripts import tools
from build_scripts.kernel.extension import FLAGS, extension
from build_scripts.project import ROOT, BuildError
from game.bots.kernel import sources

WORK = ROOT / "build" / "kernel"
SECONDS = 900


def for_this_python() -> None:
    kernel = extension(WORK)
    kernel.optional = False
    distribution = Distribution({"ext_modules": [kernel]})
    with TemporaryDirectory() as scratch:
        command = distribution.get_command_obj("build_ext")
        command.build_lib, command.build_temp = str(ROOT), scratch
        try:
            distribution.run_command("build_ext")
        except (BaseError, CCompilerError) as error:
            raise BuildError(
                f"Could not compile the opponents' kernel: {error}. It needs a C compiler and Python's "
                "headers: on Debian or Ubuntu, run `sudo apt install gcc python3-dev`."
            ) from None


def for_windows(python: Path, version: str) -> None:
    """With Zig's C compiler, for the Windows Python in that folder."""
    tag = version.replace(".", "")
    zig = [
        sys.executable,
        "-m",
        "ziglang",
        "cc",
        "-target",
        "x86_64-windows-gnu",
        "-mcpu=baseline",
        "-shared",
    ]
    inputs = [f"-I{python / 'include'}", *map(str, extension(WORK).sources), f"{python}/libs/python{tag}.lib"]
    # The linker leaves other files beside its output.
    made = WORK / f"_compiled.cp{tag}-win_amd64.pyd"
    command = [*zig, *FLAGS, "-DMS_WIN64", *inputs, "-o", str(made)]
    tools.run("Compiling the opponents' kernel", command, SECONDS)
    made.replace(sources.FOLDER / made.name)
