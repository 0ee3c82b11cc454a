"""The player's choices, remembered in `settings.json`."""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import count, product
from pathlib import Path
from typing import Any, Self, TypeVar

from game.match.notation import quoted
from game.match.record import RecordError
from game.match.text import decode
from game.rules.games import RULEBOOKS
from game.rules.levels import Level
from game.rules.setup import Game
from game.storage.folder import cause, write_atomically
from game.words.company import PLAYER_PORTRAITS, tidy_name
from game.words.language import _

T = TypeVar("T")

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")


@dataclass(frozen=True)
class TableChoice:
    players: int = 4
    level: Level = Level.CASUAL
    options: Mapping[str, str] = field(default_factory=dict)
    """Only those that the player has changed. One that does not fit this table waits for one that it fits."""


@dataclass(frozen=True)
class Settings:
    name: str = ""
    portrait: str = PLAYER_PORTRAITS[0]
    speed: str = "normal"
    tables: Mapping[Game, TableChoice] = field(default_factory=lambda: dict.fromkeys(Game, TableChoice()))

    def with_table(self, game: Game, choice: TableChoice) -> Self:
        return replace(self, tables={**self.tables, game: choice})


class SettingsFile:
    """Uses every value that makes sense, and keeps a copy of a file with any that do not."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stored: dict[str, Any] = {}
        self._faults: list[str] = []
        self.settings = self._read()

    @property
    def complaint(self) -> str | None:
        if not self._faults:
            return None
        message = _("Not all of {file} could be used, so defaults fill the gaps. {fault}")
        return message.format(file=self._path.name, fault=self._faults[0])

    def save(self, settings: Settings) -> None:
        """Raises `OSError`; the settings hold until the program ends all the same."""
        self.settings = settings
        if self._faults and self._path.exists():
            copies = (self._path.with_name(f"settings-kept-{number}.json") for number in count(1))
            self._path.rename(next(copy for copy in copies if not copy.exists()))
        self._faults.clear()
        stored = {**self._stored, "format": FORMAT, **asdict(settings)}
        write_atomically(self._path, json.dumps(stored, indent=2, ensure_ascii=False) + "\n")

    def _read(self) -> Settings:
        try:
            text = decode(self._path.read_bytes())
            self._stored = self._section(json.loads(text if text.strip() else "{}"), self._path.name)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._faults.append(_("The file cannot be read: {cause}.").format(cause=cause(error)))
        except json.JSONDecodeError as error:
            self._faults.append(_("Line {line} is not valid JSON.").format(line=error.lineno))
        except (RecordError, RecursionError, ValueError):
            self._faults.append(_("It is not a settings file."))
        stored, usual = self._stored, Settings()
        if _spelling(stored.get("format", FORMAT)) != str(FORMAT):
            self._faults.append(_("It was written by another version."))
        tables = self._section(stored.get("tables", {}), "tables")
        name = stored.get("name", "")
        if not isinstance(name, str):
            self._reject("name")
        return Settings(
            name=tidy_name(" ".join(name.split())).strip() if isinstance(name, str) else "",
            portrait=self._pick(stored, "portrait", PLAYER_PORTRAITS, usual.portrait),
            speed=self._pick(stored, "speed", SPEEDS, usual.speed),
            tables={game: self._table(game, self._section(tables.get(game, {}), game)) for game in Game},
        )

    def _table(self, game: Game, stored: dict[str, Any]) -> TableChoice:
        usual = TableChoice()
        return TableChoice(
            players=self._pick(stored, "players", RULEBOOKS[game].players, usual.players),
            level=self._pick(stored, "level", Level, usual.level),
            options=self._options(game, self._section(stored.get("options", {}), "options")),
        )

    def _options(self, game: Game, stored: dict[str, Any]) -> dict[str, str]:
        """Those that suit a table of some size."""
        rulebook = RULEBOOKS[game]
        chosen = {_spelling(name): _spelling(value) for name, value in stored.items()}
        usable = {}
        for name, value in chosen.items():
            # Alone as well as together, since the Mystery counts depend on the number of packs.
            trials = product(rulebook.players, (chosen, {name: value}))
            if any(name in rulebook.fitting(players, trial) for players, trial in trials):
                usable[name] = value
            else:
                self._reject(name)
        return usable

    def _section(self, value: object, key: str) -> dict[str, Any]:
        if isinstance(value, dict):
            return {name: each for name, each in value.items() if each is not None}
        self._reject(key)
        return {}

    def _pick(self, stored: dict[str, Any], key: str, allowed: Iterable[T], usual: T) -> T:
        wanted = _spelling(stored.get(key, usual))
        for value in allowed:
            if str(value) == wanted:
                return value
        self._reject(key)
        return usual

    def _reject(self, key: str) -> None:
        self._faults.append(_("The value of “{key}” makes no sense.").format(key=quoted(key)))


def _spelling(value: object) -> str:
    """A value as a record would spell it, however someone typed it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return unicodedata.normalize("NFKC", str(value)).strip().lower()
