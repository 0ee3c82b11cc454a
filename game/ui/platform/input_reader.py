"""Turns pygame's events into intents."""

import math
from pathlib import Path

import pygame
from pygame.event import Event

from game.table.geometry import Box, Point
from game.ui.platform.intents import Cancel, Dropped, Hover, Inspect, Intent, Press, Release, Scroll, Typed
from game.ui.platform.keyboard import Key, is_chord, key_of

_NOWHERE = (-1.0, -1.0)
_INTERRUPTIONS = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWHIDDEN,
    pygame.WINDOWSIZECHANGED,
)

# A held Enter must not play a whole hand, so only these repeat.
_REPEATING = {Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.ERASE}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.06
_SWIPE_PAUSE = 0.25
"""A swipe on a trackpad ends after this many seconds without motion."""


class InputReader:
    """Reads input events, and ensures that every `Press` is followed by one `Release` or `Cancel`."""

    def __init__(self) -> None:
        self._held: Key | None = None
        self._until_repeat = 0.0
        self._in_chord = False
        """Whether Ctrl or Cmd is held. Under X11, Ctrl with a Greek or Russian letter also types it."""
        self._drop = Dropped()
        self._pressed_at: Point | None = None
        self._wheel = _Wheel()

    def intent(self, event: Event, screen: Box, units: float) -> Intent | None:
        """Translate one event. `units` converts the pointer's coordinates into table units."""
        match event.type:
            case pygame.DROPFILE:
                self._drop = Dropped((*self._drop.paths, Path(event.file)), self._drop.text)
            case pygame.DROPTEXT:
                # X11 delivers dropped text a line at a time.
                self._drop = Dropped(self._drop.paths, f"{self._drop.text}{event.text}\n")
            case pygame.DROPCOMPLETE if self._drop != Dropped():
                drop, self._drop = self._drop, Dropped()
                return drop
            case pygame.KEYDOWN:
                key = key_of(event)
                self._in_chord = is_chord(event)
                self._held, self._until_repeat = key if key in _REPEATING else None, _FIRST_REPEAT
                return (key is Key.BACK and self._cancel()) or key
            case pygame.KEYUP:
                self._held, self._in_chord = None, False
            case pygame.TEXTINPUT if not self._in_chord:
                return Typed(event.text)
            case pygame.MOUSEMOTION:
                # The button may have been let go where the window could not see it.
                released = self._pressed_at and not event.buttons[0]
                return self._cancel() if released else Hover(_point(event, units))
            case pygame.WINDOWLEAVE if not self._pressed_at:
                return Hover(_NOWHERE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pressed_at = _point(event, units)
                return Press(self._pressed_at, repeated=event.clicks > 1)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return self._cancel() or Inspect(_point(event, units))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and self._pressed_at:
                start, point, self._pressed_at = self._pressed_at, _point(event, units), None
                return Release(point, start) if screen.holds(point) else Cancel(outside=True)
            case pygame.MOUSEWHEEL if event.precise_y:
                return self._wheel.turn(-event.precise_y)
            case kind if kind in _INTERRUPTIONS:
                self._held, self._in_chord = None, False
                return self._cancel()
        return None

    def update(self, seconds: float) -> Key | None:
        """Returns a held key when it is due to repeat."""
        self._wheel.still_for += seconds
        self._until_repeat -= seconds
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._held

    def _cancel(self) -> Cancel | None:
        pressed, self._pressed_at = self._pressed_at, None
        return Cancel() if pressed else None


class _Wheel:
    """Adds up a trackpad's fractions of a notch."""

    def __init__(self) -> None:
        self.still_for = math.inf
        self._remainder = self._last = 0.0
        self._paged = False

    def turn(self, notches: float) -> Scroll:
        if notches * self._last < 0:
            self._remainder, self._paged = 0, False
        self._paged &= self.still_for < _SWIPE_PAUSE
        steps = int(round(self._remainder + notches, 4))
        self._remainder += notches - steps
        # A swipe coasts on through dozens of notches, and must not turn as many pages.
        turns = steps and (float(notches).is_integer() or not self._paged)
        self.still_for, self._last, self._paged = 0, notches, self._paged or bool(steps)
        return Scroll(notches, steps, int(math.copysign(1, steps)) if turns else 0)


def _point(event: Event, units: float) -> Point:
    return (event.pos[0] * units, event.pos[1] * units)
