"""A deck's `deck.json`: its game, the files that the program wrote, and any keys that the player added."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.games import Game

MANIFEST = "deck.json"


class Manifest(NamedTuple):
    game: Game | None = None
    written: Mapping[str, object] = {}
    """The SHA-256 of each picture as the program wrote it, by its path in the folder."""
    others: Mapping[str, object] = {}
    """The keys that the program does not know."""

    def encoded(self) -> bytes:
        keys = {"game": self.game, **self.others, "written": dict(sorted(self.written.items()))}
        return f"{json.dumps(keys, ensure_ascii=False, indent=2)}\n".encode(errors="backslashreplace")

    def wrote(self, folder: Path, name: str) -> bool:
        """Whether the program wrote this file, and nobody has changed it since."""
        file = folder / name
        plain = name in self.written and file.is_file() and not file.is_symlink()
        return plain and digest(file) == self.written[name]


def parse(content: bytes) -> Manifest | None:
    """The manifest, or None if it could not be written back without loss."""
    try:
        others = {**json.loads(content)}
        game = Game(others.pop("game")) if "game" in others else None
        return Manifest(game, {**others.pop("written", {})}, others)
    except (ValueError, TypeError, RecursionError):
        return None


def read(folder: Path) -> Manifest | None:
    try:
        return parse((folder / MANIFEST).read_bytes())
    except OSError:
        return None


def digest(file: Path) -> str:
    import hashlib

    return hashlib.sha256(file.read_bytes()).hexdigest()
