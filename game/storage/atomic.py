"""Writes and moves the player's files so that neither a kill nor a virus scanner can damage them."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32
_RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4, 0.5, 0.5)
"""The seconds between attempts at a rename, which add up to two."""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` only if the block ends without an error.

    Whenever the program or the power stops, `path` is either as it was or complete.
    """
    draft = path.with_name(f".parlour-{os.urandom(4).hex()}.tmp")
    file = draft.open("xb")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file's content, making its folder if need be. Text is written as UTF-8."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


def rename(source: Path, target: Path) -> Path:
    """Move a file or a folder, replacing any file at `target`.

    Windows refuses while a virus scanner or an indexer has either one open, so that is waited out.
    """
    for delay in _RETRY_DELAYS:
        try:
            return source.replace(target)
        except OSError as error:
            held = getattr(error, "winerror", None) in (_ACCESS_DENIED, _SHARING_VIOLATION)
            # A read-only file gives the same error, and no wait would help.
            if not held or (os.path.lexists(target) and not os.access(target, os.W_OK)):
                raise
        time.sleep(delay)
    return source.replace(target)


def unused(wanted: Path) -> Path:
    """This path if it is free, and otherwise the first free one with a number added."""
    names = chain([wanted], (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))
