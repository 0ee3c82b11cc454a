"""Packs a build into the archive that a player downloads."""

import tarfile
import zipfile
from pathlib import Path

from build_scripts import tools
from build_scripts.package import identity
from build_scripts.project import ROOT, BuildError

MAX_BYTES = 90_000_000
DIST = ROOT / "dist"


def path_for(target: str) -> Path:
    return DIST / f"{identity.NAME}-{identity.version()}-{target}.{'tar.gz' if target == 'linux' else 'zip'}"


def make(target: str, folder: Path) -> Path:
    path = path_for(target)
    unfinished = path.with_name(f"{path.name}.part")
    try:
        {"linux": _tar, "windows": _zip, "macos": _ditto}[target](folder, unfinished)
        if (size := unfinished.stat().st_size) >= MAX_BYTES:
            raise BuildError(
                f"{path.name} would be {size / 1e6:.0f} MB; it must be under {MAX_BYTES / 1e6:.0f}."
            )
        return unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _tar(folder: Path, path: Path) -> None:
    with tarfile.open(path, "w:gz") as archive:
        archive.add(folder, folder.name, filter=_anonymise)


def _anonymise(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Remove the builder's user name and umask from a member of the archive."""
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _zip(folder: Path, path: Path) -> None:
    with zipfile.ZipFile(
        path, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(folder.parent))


def _ditto(folder: Path, path: Path) -> None:
    """Archive with ditto, because zipfile would lose a bundle's links and so break its signature."""
    tools.run("Archiving", ["ditto", "-c", "-k", "--keepParent", str(folder), str(path)], 600)
