"""Several renames that happen together or not at all, even if the program is killed among them."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from game.storage import atomic

Rename = tuple[Path, Path]

JOURNAL = "moves.json"


def make(renames: Sequence[Rename], scratch: Path) -> None:
    """Make every rename, or undo them all if one fails. Each target must be free when its turn comes."""
    listed = [[str(path.relative_to(scratch.parent)) for path in move] for move in renames]
    atomic.write_atomically(scratch / JOURNAL, json.dumps(listed))
    try:
        _make_pending(renames)
    except BaseException:
        _make_pending([(target, source) for source, target in reversed(renames)])
        (scratch / JOURNAL).unlink()
        raise
    (scratch / JOURNAL).unlink(missing_ok=True)


def resume(scratch: Path) -> None:
    """Finish the renames that a kill interrupted."""
    listed = json.loads((scratch / JOURNAL).read_bytes())
    _make_pending([(scratch.parent / source, scratch.parent / target) for source, target in listed])
    (scratch / JOURNAL).unlink()


def _make_pending(renames: Sequence[Rename]) -> None:
    for source, target in renames:
        if os.path.lexists(source) and not os.path.lexists(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            atomic.rename(source, target)
