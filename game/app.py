"""The window, and the only loop."""

import os
import sys
import time
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.match.match import Match
from game.rules.levels import Level
from game.scenes import drops
from game.scenes.menu import Menu
from game.scenes.parlour import Parlour
from game.scenes.table import sit_down
from game.session import opening
from game.session.thinker import ProcessThinker
from game.storage.folder import data_folder
from game.ui.intents import Dropped, Listener
from game.ui.painter import Painter
from game.ui.prints import Prints
from game.ui.window import NoDisplayError, open_window
from game.words.language import _

_FRAME = 1 / 60
_DOZE = 1 / 30
_LONGEST_STEP = 0.1
"""After a stall, animation goes on from where it was."""


class App:
    def __init__(self, window: pygame.Window, parlour: Parlour) -> None:
        self.window, self.parlour, self.stack = window, parlour, parlour.stack
        self.prints = Prints()
        self.painter = Painter(window.get_surface(), parlour.look, self.prints)
        self._size = (0, 0)
        self._full_screen = False
        self._listener = Listener()
        self._stale = True
        self._typing = False
        self._fit()
        self.stack.push(Menu(parlour))

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    def begin(self, match: Match | None = None, path: Path | None = None, level: Level | None = None) -> None:
        """Show the menu, or go straight to the table. A record from elsewhere is played as a copy."""
        if not match:
            self.stack.top.uncovered()
        elif path and not self.parlour.games.holds(path):
            sit_down(self.parlour, opening.copied(match), level=level)
        else:
            sit_down(self.parlour, match, path, level)

    def step(self, seconds: float) -> bool:
        """One turn of the loop. Returns whether anything is going on."""
        events = pygame.event.get()
        self._fit()
        units = self.painter.screen.width / self.window.size[0]
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.stack.quit()
            elif intent := self._listener.intent(event, units):
                if isinstance(intent, Dropped):
                    drops.receive(self.parlour, intent)
                else:
                    self.stack.handle(intent)
        if repeated := self._listener.repeat(seconds):
            self.stack.handle(repeated)
        if not self.running:
            return False
        self._fill_screen(self.stack.top.full_screen)
        self._fit()
        changed = self.stack.top.update(seconds) | self.parlour.give_notices() | self.prints.collect()
        if painted := bool(changed or events or repeated or self._stale):
            self._paint()
        return painted or self.stack.top.lively or bool(self.prints.pending)

    def loop(self) -> None:
        before = time.monotonic()
        while self.running:
            now = time.monotonic()
            lively = self.step(min(now - before, _LONGEST_STEP))
            before = now
            # Sleeping costs far less than `event.wait`, which polls.
            time.sleep(max((_FRAME if lively else _DOZE) - (time.monotonic() - now), 0.001))

    def _fit(self) -> None:
        surface, look = self.window.get_surface(), self.parlour.look
        if (surface.size, look) != (self._size, self.painter.look):
            self.painter, self._size, self._stale = Painter(surface, look, self.prints), surface.size, True
            self.stack.screen, self.stack.scale = self.painter.screen, self.painter.scale
        self.painter.surface = surface
        self.stack.animated = self.parlour.speed != "instant"

    def _fill_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            # An exhibition is watched with nobody at the keys, and must not be blanked.
            pygame.display.set_allow_screensaver(not wanted)
            pygame.mouse.set_visible(not wanted)

    def _paint(self) -> None:
        self.stack.paint(self.painter)
        self.painter.present()
        self.window.flip()
        self.prints.order()
        self._stale = False
        # Left on, an input method would swallow the table's letter keys.
        if self.stack.top.typing != self._typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()


def run(
    match: Match | None = None, path: Path | None = None, level: Level | None = None, speed: str | None = None
) -> int:
    try:
        window = open_window()
    except NoDisplayError as error:
        print(_("A window cannot be opened: {cause}.").format(cause=error), file=sys.stderr)
        return 1
    thinker = ProcessThinker()
    app = App(window, Parlour(data_folder(), thinker))
    try:
        app.parlour.speed_for_now = speed
        app.begin(match, path, level)
        app.loop()
    finally:
        thinker.close()
        app.prints.close()
        pygame.quit()
    return 0
