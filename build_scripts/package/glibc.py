"""Checks that a Linux build needs no library newer than an old system has."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from build_scripts.project import BuildError

OLDEST_MINOR = 28
"""The minor version of the oldest glibc supported: 2.28, as in Debian 10 and Red Hat 8."""
SPEECH_MINOR = 34
"""The minor version of glibc that speech needs. frozen_entry.py switches speech off below it."""

SYSTEM_LIBRARIES = {
    "ld-linux-x86-64.so.2", "libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "libresolv.so.2",
    "librt.so.1", "libutil.so.1", "libgcc_s.so.1", "libstdc++.so.6", "libz.so.1",
}  # fmt: skip
"""The libraries that every desktop has. A shipped copy could be too old for the graphics driver."""

# GCC 8 and zlib 1.2.11 came with glibc 2.28.
_NEWEST = {
    "GLIBC": (2, OLDEST_MINOR),
    "GLIBCXX": (3, 4, 25),
    "CXXABI": (1, 3, 11),
    "GCC": (7, 0, 0),
    "ZLIB": (1, 2, 11),
}
_NEWEST_FOR_SPEECH = {
    **_NEWEST, "GLIBC": (2, SPEECH_MINOR), "GLIBCXX": (3, 4, 29), "CXXABI": (1, 3, 13),
}  # fmt: skip
_SPEECH = {"prism", "prismatoid.libs"}


def wheel_tags() -> tuple[str, ...]:
    """List the wheel platforms in order of preference. The last is too new for anything but speech."""
    old = (f"manylinux_2_{minor}_x86_64" for minor in range(OLDEST_MINOR, 4, -1))
    return (*old, "manylinux2014_x86_64", f"manylinux_2_{SPEECH_MINOR}_x86_64")


def check(build: Path) -> None:
    files = sorted(path for path in build.rglob("*") if path.is_file())
    shipped = {path.name for path in files}
    faults = []
    for path in filter(_is_elf, files):
        name = path.relative_to(build)
        headers = subprocess.check_output(
            ["objdump", "-p", path], env=os.environ | {"LC_ALL": "C"}, text=True
        )
        speech = not _SPEECH.isdisjoint(name.parts)
        faults += [f"{name} needs {need}" for need in unmet(headers, shipped, speech=speech)]
    if faults:
        raise BuildError(
            "\n".join([f"This build would not start on a system with glibc 2.{OLDEST_MINOR}:", *faults])
        )


def unmet(headers: str, shipped: set[str], *, speech: bool) -> Iterator[str]:
    """Yield each library or symbol version in objdump's output that the build and an old system lack."""
    yield from sorted(set(re.findall(r"NEEDED +(\S+)", headers)) - shipped - SYSTEM_LIBRARIES)
    newest: Mapping[str, tuple[int, ...]] = _NEWEST_FOR_SPEECH if speech else _NEWEST
    references = headers.partition("Version References:")[2]
    for family, version in sorted(set(re.findall(r"\b([A-Z]+)_(\S+)$", references, re.MULTILINE))):
        # Versions without a number, such as GLIBC_ABI_DT_RELR, are all recent.
        numbers = tuple(map(int, version.split("."))) if version[0].isdigit() else None
        if family in newest and (numbers is None or numbers > newest[family]):
            yield f"{family}_{version}"


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return not path.is_symlink() and file.read(4) == b"\x7fELF"
