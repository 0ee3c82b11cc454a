"""The pictures among some files, folders and zips. A zip is read where it lies, and never unpacked."""

import os
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from game.decks.kinds import ARCHIVE, PICTURES, UNREADABLE
from game.decks.progress import DeckError, Progress
from game.words.causes import cause
from game.words.language import _

LARGEST_ARCHIVE = 2 * 10**9
MOST_PICTURES = 500
_SYSTEM_FOLDERS = {"__macosx", "@eadir", "$recycle.bin"}
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


@dataclass(frozen=True)
class Source:
    path: PurePosixPath
    """With the folders that it is in, which may help to name it."""
    open: Callable[[], AbstractContextManager[IO[bytes]]]

    @property
    def name(self) -> str:
        return _shown(self.path.name)


@dataclass
class Gathered:
    sources: list[Source] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """A sentence for each file that was passed over, other than the system's own."""


def gather(paths: Sequence[Path], progress: Progress) -> Gathered:
    found, seen = Gathered(), set[str]()
    for given in paths:
        for file in _files(given, found, progress):
            if (real := os.path.realpath(file)) in seen:
                continue
            seen.add(real)
            try:
                _add_file(file, found, asked_for=file == given)
            except DeckError as error:
                found.skipped.append(str(error))
            except OSError as error:
                found.skipped.append(unopened(file.name, error))
            if len(found.sources) > MOST_PICTURES:
                text = _("There are more than {count} pictures here. Give only those of the cards.")
                raise DeckError(text.format(count=MOST_PICTURES))
    if not found.sources:
        nothing = _("No JPEG, PNG, WebP, TIFF or BMP picture was found.")
        raise DeckError("\n".join(found.skipped or [nothing]))
    found.sources.sort(key=_in_natural_order)
    return found


def unopened(name: str, error: OSError) -> str:
    return _("“{file}” cannot be opened: {cause}.").format(file=_shown(name), cause=cause(error))


def _files(path: Path, found: Gathered, progress: Progress) -> Iterator[Path]:
    def note(error: OSError) -> None:
        found.skipped.append(unopened(Path(error.filename).name, error))

    if not os.path.isdir(path):  # noqa: PTH112 (pathlib's raises where it may not look)
        yield path
        return
    for folder, inner, names in os.walk(path, onerror=note):
        progress.check()
        inner[:] = [name for name in inner if not _stray(name)]
        yield from (Path(folder, name) for name in sorted(names))


def _add_file(file: Path, found: Gathered, *, asked_for: bool) -> None:
    suffix = file.suffix.lower()
    if asked_for:
        file.stat()
    if _stray(file.name) or not file.is_file():
        return
    if suffix == ARCHIVE:
        _add_archive(file, found)
    elif _wanted(file.name, found) or (asked_for and not suffix):
        path = PurePosixPath(file.absolute().parent.name, file.name)
        found.sources.append(Source(path, partial(_plain, file)))


def _add_archive(file: Path, found: Gathered) -> None:
    name = _shown(file.name)
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise DeckError(_("“{file}” is damaged, or is not a zip.").format(file=name)) from error
    if sum(member.file_size for member in members) > LARGEST_ARCHIVE:
        raise DeckError(_("“{file}” would unpack to more than 2 GB.").format(file=name))
    # With these two methods, a member cannot swell beyond the size that it declares.
    plain = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if any(member.flag_bits & _ENCRYPTED or member.compress_type not in plain for member in members):
        text = _("“{file}” has a password or an unusual compression. Unpack it, and import the folder.")
        raise DeckError(text.format(file=name))
    for member in members:
        inner = PurePosixPath(_member_name(member).replace("\\", "/").lstrip("/"))
        stray = any(_stray(part) for part in inner.parts if part != "..")
        if not member.is_dir() and not stray and _wanted(inner.name, found):
            found.sources.append(Source(file.stem / inner, partial(_member, file, member)))


def _wanted(name: str, found: Gathered) -> bool:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in UNREADABLE:
        text = _("“{file}” is in a format that cannot be read. Save it as JPEG, PNG, WebP, TIFF or BMP.")
        found.skipped.append(text.format(file=_shown(name)))
    elif suffix == ARCHIVE:
        found.skipped.append(_("“{file}” is a zip inside a zip. Unpack it first.").format(file=_shown(name)))
    return suffix in PICTURES


def _plain(file: Path) -> IO[bytes]:
    return file.open("rb")


@contextmanager
def _member(file: Path, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    with zipfile.ZipFile(file) as archive, archive.open(member) as stream:
        yield stream


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _stray(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_FOLDERS


def _shown(name: str) -> str:
    """A name may hold bytes that are no text, or codes that would drive a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _in_natural_order(source: Source) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(source.path).casefold())
