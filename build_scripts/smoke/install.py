"""An archive, extracted into the most awkward place that a player might choose."""

import json
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from build_scripts import tools
from build_scripts.measure.footprint.screen import PATIENCE
from build_scripts.package import identity, wine
from build_scripts.project import BuildError

SOUND = "sound.raw"
"""SDL writes here, in the working directory, what a sound card would play."""


@dataclass(frozen=True)
class Install:
    windows: bool
    folder: Path
    """Read-only."""
    home: Path
    """The player's own, and the working directory."""
    environment: Mapping[str, str]

    @property
    def data(self) -> Path:
        """Where the game keeps things when nobody tells it where."""
        if self.windows:
            return self.home / "wine/drive_c/users" / _player().pw_name / "AppData/Local" / identity.NAME
        return self.home / ".local/share" / identity.NAME

    def set(self, **settings: object) -> None:
        self.run(["mkdir", "-p", str(self.data)])  # as the player, who must be able to write there
        (self.data / "settings.json").write_text(json.dumps(settings), encoding="utf-8")

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        """The program that is double-clicked."""
        return self._spawn([*self._program("parlour.exe"), *arguments], subprocess.DEVNULL)

    def ask(self, *arguments: str | Path) -> str:
        """What the command line prints."""
        path = wine.windows_path if self.windows else str
        words = [path(each) if isinstance(each, Path) else each for each in arguments]
        return self.run([*self._program("parlour-cli.exe"), *words])

    def run(self, command: Sequence[str]) -> str:
        process = self._spawn(command, subprocess.PIPE)
        try:
            printed = process.communicate(timeout=2 * PATIENCE)[0].decode(errors="replace")
        except subprocess.TimeoutExpired:
            raise BuildError(f"`{' '.join(command)}` did not finish.") from None
        if process.returncode:
            raise BuildError(f"`{' '.join(command)}` failed with status {process.returncode}. {printed}")
        return printed

    def processes(self) -> dict[int, str]:
        """Each that runs from this folder, with the files that it has loaded."""
        found = {}
        for maps in Path("/proc").glob("[0-9]*/maps"):
            with suppress(OSError):  # it has ended, or is somebody else's
                if str(self.folder) in (loaded := maps.read_text(encoding="utf-8", errors="replace")):
                    found[int(maps.parent.name)] = loaded
        return found

    def has_loaded(self, name: str) -> bool:
        return any(name in loaded for loaded in self.processes().values())

    def _program(self, on_windows: str) -> list[str]:
        return ["wine", str(self.folder / on_windows)] if self.windows else [str(self.folder / "parlour")]

    def _spawn(self, command: Sequence[str], output: int) -> subprocess.Popen[bytes]:
        with tools.relayed() as errors:
            root, player = os.geteuid() == 0, _player()
            return subprocess.Popen(
                command,
                cwd=self.home,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                user=player.pw_uid,
                group=player.pw_gid if root else None,
                extra_groups=[] if root else None,
            )


@contextmanager
def installed(archive: Path, display: str) -> Iterator[Install]:
    windows = archive.suffix == ".zip"
    with tempfile.TemporaryDirectory(prefix="parlour-smoke-") as name:
        top = Path(name).resolve()
        top.chmod(0o755)
        shelf, home = top / "Jeux de société 侦探", top / "Zoë Müller 玩家"
        _extract(archive, shelf)
        home.mkdir()
        os.chown(home, _player().pw_uid, -1)
        # Nothing else is inherited, so that the build can lean on nothing of the builder's.
        environment = {
            "PATH": os.environ["PATH"] if windows else os.defpath,
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "USER": _player().pw_name,
            "DISPLAY": display,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # or SDL starts a bus, which outlives the game
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": SOUND,
        }
        if windows:
            environment = wine.variables(home / "wine", environment)
        install = Install(windows, shelf / identity.NAME, home, environment)
        try:
            for command in wine.BOOT if windows else ():
                install.run(command)
            yield install
        finally:
            _stop(install)


def _player() -> pwd.struct_passwd:
    """Root could write to a read-only folder."""
    return pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")


def _extract(archive: Path, folder: Path) -> None:
    shutil.unpack_archive(archive, folder)
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o555 if path.stat().st_mode & 0o100 else 0o444)


def _stop(install: Install) -> None:
    for process in install.processes():
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)
    if install.windows:
        with suppress(BuildError):  # it has already ended
            install.run(["wineserver", "-k"])
