"""The player's belongings as the scenes use them: any trouble with the disk becomes one notice."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.decks.folder import DeckLibrary
from game.match.record import Record
from game.scenes.dialog import Dialog
from game.scenes.scene import Stack
from game.session.thinker import Thinker
from game.storage.games import SavedGames
from game.storage.preferences import Settings
from game.storage.saver import GameFile, Saver
from game.storage.settings import SettingsFile
from game.table.preferences import PACE, PAUSES, TablePreferences
from game.ui.platform.window import desktop_language
from game.ui.render.appearance import Appearance
from game.words import language
from game.words.causes import cause
from game.words.language import _

_RETRY_EVERY = 3.0


class Parlour:
    def __init__(self, folder: Path, thinker: Thinker) -> None:
        self.stack = Stack()
        self.games = SavedGames(folder / "games")
        self.saver = Saver(self.games)
        self.decks = DeckLibrary(folder / "decks")
        self.thinker = thinker
        self.speed_for_now: str | None = None
        """From the command line. It outranks the settings, and is not remembered."""
        self.folder = folder
        self._settings = SettingsFile(folder / "settings.json")
        self._notices: list[tuple[str, str]] = []
        self._said: set[str] = set()
        self._playing: tuple[GameFile, Record] | None = None
        self._failing, self._until_retry = False, 0.0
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
    def appearance(self) -> Appearance:
        decks = (self.decks.chosen(game, table.deck) for game, table in self.settings.tables.items())
        return Appearance(
            decks=tuple(filter(None, decks)),
            box=self.settings.back,
            large_text=self.settings.large_text,
            contrast=self.settings.contrast,
        )

    @property
    def preferences(self) -> TablePreferences:
        settings = self.settings
        return TablePreferences(
            pace=PACE[self.speed],
            pause=PAUSES[settings.pause],
            reduced_motion=settings.reduced_motion,
            ascending=settings.sorting == "low-first",
            auto_play=settings.auto_play,
            remarks=settings.remarks,
        )

    def remember(self, settings: Settings) -> None:
        try:
            self._settings.save(settings)
        except OSError as error:
            self._report(error)
        self._use_language()

    def choose(self, setting: str, value: Any) -> None:  # noqa: ANN401
        if setting == "speed":
            self.speed_for_now = None
        self.remember(replace(self.settings, **{setting: value}))

    def save(self, file: GameFile, record: Record) -> None:
        self._playing = file, record
        if not self.saver.save(file, record):
            self._report(self.saver.error)
        if file.forked:
            text = _("Another window has played on with this game, so yours is now saved apart, as {file}.")
            self.notify(_("Two of the same game"), text.format(file=file.path.name))

    @property
    def last_saved(self) -> Record | None:
        return self._playing[1] if self._playing else None

    def save_again(self) -> bool:
        """Returns whether there is a game on the table, and it is saved."""
        return self._playing is not None and self.saver.save(*self._playing)

    def put_aside(self) -> None:
        """The table has been left, so its game may now be deleted or played elsewhere."""
        self._playing = None
        self.retry_saving()

    def retry_saving(self) -> None:
        self.saver.retry()
        if self._settings.unsaved:
            with suppress(OSError):
                self._settings.save(self.settings)

    def update(self, seconds: float) -> bool:
        """Keep trying whatever could not be saved. Returns whether saving has just begun to work again."""
        if not self._failing:
            return False
        self._until_retry -= seconds
        if self._until_retry <= 0:
            self._until_retry = _RETRY_EVERY
            self.retry_saving()
        if self.saver.unsaved or self._settings.unsaved:
            return False
        self._failing = False
        self.stack.toast.show(_("Saving works again, and nothing has been lost."))
        return True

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

    def _report(self, error: OSError | None) -> None:
        """There is one notice for each spell of trouble."""
        if error and not self._failing:
            self._failing, self._until_retry = True, _RETRY_EVERY
            text = _(
                "Nothing can be written to {folder}: {cause}. You can play on: your moves are kept, and "
                "will be saved as soon as they can be."
            )
            self._notices.append((_("Unable to save"), text.format(folder=self.folder, cause=cause(error))))
