"""The player's belongings as the scenes use them: any trouble with the disk becomes one notice."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.decks.folder import Shelf
from game.match.record import Record
from game.scenes.dialog import Dialog
from game.scenes.scene import Stack
from game.session.thinker import Thinker
from game.storage.autosave import Autosave
from game.storage.games import SavedGames
from game.storage.preferences import Settings
from game.storage.settings import SettingsFile
from game.table.manner import PACE, PAUSES, Manner
from game.ui.look import Look
from game.ui.window import desktop_language
from game.words import language
from game.words.causes import cause
from game.words.language import _


class Parlour:
    def __init__(self, folder: Path, thinker: Thinker) -> None:
        self.stack = Stack()
        self.games = SavedGames(folder / "games")
        self.decks = Shelf(folder / "decks")
        self.thinker = thinker
        self.speed_for_now: str | None = None
        """From the command line. It outranks the settings, and is not remembered."""
        self.folder = folder
        self._settings = SettingsFile(folder / "settings.json")
        self._notices: list[tuple[str, str]] = []
        self._said: set[str] = set()
        self._playing: tuple[Autosave, Record] | None = None
        self._unsaved = False
        self._system_language = desktop_language()
        self._use_language()
        if self._settings.complaint:
            # Read again, so that the fault is worded in the language that the file asks for.
            self._settings = SettingsFile(folder / "settings.json")
        if self._settings.complaint:
            self.notify(_("Trouble with the settings"), self._settings.complaint)

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    @property
    def speed(self) -> str:
        return self.speed_for_now or self.settings.speed

    @property
    def look(self) -> Look:
        decks = (self.decks.chosen(game, table.deck) for game, table in self.settings.tables.items())
        return Look(
            decks=tuple(filter(None, decks)),
            green=self.settings.back == "green",
            large_text=self.settings.large_text,
            contrast=self.settings.contrast,
        )

    @property
    def manner(self) -> Manner:
        settings = self.settings
        return Manner(
            pace=PACE[self.speed],
            pause=PAUSES[settings.pause],
            calm=settings.reduced_motion,
            ascending=settings.sorting == "low-first",
            auto_play=settings.auto_play,
            remarks=settings.remarks,
        )

    def remember(self, settings: Settings) -> None:
        self._write(lambda: self._settings.save(settings))
        self._use_language()

    def choose(self, setting: str, value: Any) -> None:  # noqa: ANN401
        if setting == "speed":
            self.speed_for_now = None
        self.remember(replace(self.settings, **{setting: value}))

    def save(self, path: Path, record: Record) -> None:
        self._write(lambda: self.games.save(path, record))

    def autosave(self, file: Autosave, record: Record) -> bool:
        """Returns whether it could."""
        self._playing = file, record
        self._unsaved = not self._write(lambda: file.save(record))
        if file.parted:
            text = _("Another window has played on with this game, so yours is now saved apart, as {file}.")
            self.notify(_("Two of the same game"), text.format(file=file.path.name))
        return not self._unsaved

    @property
    def last_saved(self) -> Record | None:
        return self._playing[1] if self._playing else None

    def save_again(self) -> bool:
        return self._playing is not None and self.autosave(*self._playing)

    def put_aside(self) -> None:
        """The table has been left, so its game may now be deleted or played elsewhere."""
        if self._unsaved:
            self.save_again()
        self._playing = None

    def notify(self, title: str, text: str) -> None:
        """The same notice is never given twice."""
        if text not in self._said:
            self._said.add(text)
            self._notices.append((title, text))

    def give_notices(self) -> bool:
        """Called between frames, since a notice may arise while scenes are being changed."""
        given = bool(self._notices)
        while self._notices:
            self.stack.push(Dialog(self.stack, *self._notices.pop()))
        return given

    def _use_language(self) -> None:
        chosen = self.settings.language
        language.use(self._system_language if chosen == "system" else chosen)

    def _write(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except OSError as error:
            text = _(
                "Nothing can be written to {folder}: {cause}. You can play on; saving is tried again at "
                "each move."
            )
            self.notify(_("Unable to save"), text.format(folder=self.folder, cause=cause(error)))
            return False
        return True
