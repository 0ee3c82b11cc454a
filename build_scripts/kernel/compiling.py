"""Compiles the kernel beside its source, for this Python or for one that is being packaged."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution
from setuptools.errors import BaseError, CCompilerError

from build_scripts import tools
from build_scripts.kernel.extension import FLAGS, extension
from build_scripts.project import ROOT, BuildError
from game.bots.kernel import manifest

WORK = ROOT / "build" / "kernel"
SECONDS = 2400  # On its first run, Zig also compiles a C library.

_GET_COMPILER = {
    "win32": "install Visual Studio's Build Tools, with “Desktop development with C++”.",
    "darwin": "run `xcode-select --install`.",
}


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
            advice = _GET_COMPILER.get(sys.platform, tools.from_apt("gcc python3-dev"))
            raise BuildError(
                f"Could not compile the opponents' kernel: {error}. It needs a C compiler: {advice}"
            ) from None


def for_windows(python: Path, version: str) -> None:
    """Cross-compile the kernel for the Windows Python in the folder `python`."""
    tag = version.replace(".", "")
    options = ["-DMS_WIN64=", f"-I{python}/include", f"{python}/libs/python{tag}.lib"]
    _with_zig("x86_64-windows-gnu", options, f"cp{tag}-win_amd64.pyd")


def for_old_linux(python: Path, version: str, glibc: int) -> None:
    """Compile the kernel with Zig, since the system's compiler would bind it to the system's own glibc."""
    tag = version.replace(".", "")
    options = ["-fPIC", "-s", f"-I{python}/include/python{version}"]
    _with_zig(f"x86_64-linux-gnu.2.{glibc}", options, f"cpython-{tag}-x86_64-linux-gnu.so")


def _with_zig(target: str, options: list[str], suffix: str) -> None:
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", target, "-mcpu=baseline", "-shared"]
    # The linker leaves other files beside its output.
    made = WORK / f"_compiled.{suffix}"
    command = [*zig, *FLAGS, *map(str, extension(WORK).sources), *options, "-o", str(made)]
    tools.run("Compiling the opponents' kernel", command, SECONDS)
    made.replace(manifest.FOLDER / made.name)
