"""The imported decks: a folder each, laid out like our own, which appears whole or not at all."""

import json
import re
import shutil
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game.decks.progress import DeckError
from game.rules.games import RULEBOOKS
from game.rules.setup import Game
from game.words.exhibits import BACK, LID
from game.words.language import _

LONGEST_NAME = 40
TABLE = "table"
_MANIFEST = "deck.json"
_DRAFT = ".draft-"
_ABANDONED_AFTER = 24 * 3600
_FORBIDDEN = re.compile(r'[/\\:*?"<>|]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def places(game: Game) -> tuple[str, ...]:
    """Every picture that a deck can hold."""
    return (*RULEBOOKS[game].cards, BACK, LID)


@dataclass(frozen=True)
class Deck:
    folder: Path
    game: Game
    codes: frozenset[str]
    table_copies: frozenset[str]
    made: int
    """Tells a deck from the one that it replaced, whose pictures may still be cached."""

    @property
    def name(self) -> str:
        return self.folder.name

    def file(self, code: str, *, small: bool = False) -> Path:
        return self.folder / (TABLE if small and code in self.table_copies else "") / f"{code}.webp"


def checked_name(name: str) -> str:
    """A name that is one folder's on every system, so that a deck can be copied to any."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise DeckError(_("A pack needs a name."))
    if len(name) > LONGEST_NAME:
        raise DeckError(_("A pack’s name has at most {count} characters.").format(count=LONGEST_NAME))
    if _FORBIDDEN.search(name) or not name.isprintable():
        raise DeckError(_("A pack’s name cannot hold any of {signs}").format(signs='/ \\ : * ? " < > |'))
    if name.startswith(".") or name.endswith("."):
        raise DeckError(_("A pack’s name cannot begin or end with a full stop."))
    if _DEVICE.fullmatch(name):
        raise DeckError(_("Windows keeps the name “{name}” for itself.").format(name=name))
    return name


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._found: dict[tuple[Game, str], Deck | None] = {}

    def chosen(self, game: Game, name: str) -> Deck | None:
        """Remembered, since it is asked for in every frame."""
        if (game, name) not in self._found:
            deck = self.named(name) if name else None
            self._found[game, name] = deck if deck and deck.game is game else None
        return self._found[game, name]

    def look_again(self) -> None:
        self._found = {}

    def decks(self, game: Game) -> list[Deck]:
        return [deck for deck in map(_read, self._entries()) if deck and deck.game is game]

    def named(self, name: str) -> Deck | None:
        entry = self._entry(name)
        return _read(entry) if entry else None

    def free_name(self, name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" if number > 1 else name for number in count(1))
        return next(each for each in numbered if not self._entry(each))

    def rival(self, game: Game, name: str) -> Deck | None:
        """The deck of this game that has the name. Anything else that has it is not ours to replace."""
        deck = self.named(name)
        if self._entry(name) and not (deck and deck.game is game):
            raise _taken(name)
        return deck

    def rename(self, deck: Deck, name: str) -> str:
        name = checked_name(name)
        if self._entry(name) not in (None, deck.folder):
            raise _taken(name)
        deck.folder.rename(self.folder / name)
        return name

    def remove(self, deck: Deck) -> None:
        with self._scratch() as scratch:
            deck.folder.rename(scratch / "removed")

    @contextmanager
    def making(self, game: Game, name: str, replacing: Deck | None) -> Iterator[Path]:
        """A folder to fill. It becomes the deck only if the block ends well."""
        name = checked_name(name)
        with self._scratch() as scratch:
            draft, old = scratch / "new", scratch / "old"
            (draft / TABLE).mkdir(parents=True)
            (draft / _MANIFEST).write_text(json.dumps({"game": game}) + "\n", encoding="utf-8")
            yield draft
            try:
                if replacing:
                    replacing.folder.rename(old)
                if self._entry(name):
                    raise _taken(name)
                draft.rename(self.folder / name)
            except BaseException:
                if replacing and old.exists():
                    old.rename(replacing.folder)
                raise

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        """Beside the decks, since a folder moves at one stroke only within a disk."""
        from tempfile import TemporaryDirectory

        self.folder.mkdir(parents=True, exist_ok=True)
        for left in self.folder.glob(f"{_DRAFT}*"):
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
                    shutil.rmtree(left)
        with TemporaryDirectory(prefix=_DRAFT, dir=self.folder, ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)

    def _entries(self) -> list[Path]:
        try:
            shown = [entry for entry in self.folder.iterdir() if not entry.name.startswith(".")]
        except OSError:
            return []
        return sorted(shown, key=lambda entry: _folded(entry.name))

    def _entry(self, name: str) -> Path | None:
        """Looked for, never joined to the folder: a name from the settings could lead anywhere."""
        alike = [entry for entry in self._entries() if _folded(entry.name) == _folded(name)]
        return min(alike, key=lambda entry: entry.name != name, default=None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _taken(name: str) -> DeckError:
    return DeckError(_("The name “{name}” is taken. Choose another.").format(name=name))


def _read(folder: Path) -> Deck | None:
    try:
        made = folder.stat().st_mtime_ns
        codes, copies = ({file.stem for file in each.glob("*.webp")} for each in (folder, folder / TABLE))
    except OSError:
        return None
    try:
        game = Game(json.loads((folder / _MANIFEST).read_bytes())["game"])
    except (OSError, ValueError, LookupError, TypeError):
        # A folder filled by hand. The two games have no card's code in common.
        game = max(Game, key=lambda game: len(codes.intersection(places(game))))
    codes.intersection_update(places(game))
    return Deck(folder, game, frozenset(codes), frozenset(copies), made) if codes else None
