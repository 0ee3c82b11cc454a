"""pygame's events, as what the player means by them."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeAlias

import pygame
from pygame.event import Event

from game.table.geometry import Point
from game.ui import clipboard


class Key(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    CHOOSE = auto()
    MARK = auto()
    BACK = auto()
    ERASE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    LAST_TRICK = auto()
    RULES = auto()
    SLIP = auto()
    ENLARGE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    LOG = auto()
    SEEN = auto()
    KEYS = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Hover:
    point: Point


@dataclass(frozen=True)
class Press:
    point: Point


@dataclass(frozen=True)
class Release:
    point: Point


@dataclass(frozen=True)
class Inspect:
    """A right click."""

    point: Point


@dataclass(frozen=True)
class Scroll:
    notches: float
    """Positive toward the end of a page."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    """All of one drop on the window, or the clipboard's text when it is pasted."""

    paths: tuple[Path, ...] = ()
    text: str = ""


Intent: TypeAlias = Key | Hover | Press | Release | Inspect | Scroll | Typed | Dropped

_KEYS = {
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_TAB: Key.NEXT,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_RETURN: Key.CHOOSE,
    pygame.K_KP_ENTER: Key.CHOOSE,
    pygame.K_SPACE: Key.MARK,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_h: Key.HINT,
    pygame.K_u: Key.UNDO,
    pygame.K_r: Key.REDO,
    pygame.K_l: Key.LAST_TRICK,
    pygame.K_F1: Key.RULES,
    pygame.K_F2: Key.KEYS,
    pygame.K_k: Key.KEYS,
    pygame.K_F11: Key.FULL_SCREEN,
    pygame.K_m: Key.MUTE,
    pygame.K_t: Key.LOG,
    pygame.K_c: Key.SEEN,
    pygame.K_s: Key.SLIP,
    pygame.K_e: Key.ENLARGE,
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Key.ZOOM_IN),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Key.ZOOM_OUT),
}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_WITH_CONTROL = {pygame.K_z: Key.UNDO, pygame.K_y: Key.REDO}
_WITH_SHIFT = {Key.NEXT: Key.PREVIOUS}
_NOWHERE = (-1.0, -1.0)

# A held Enter must not play a whole hand, so only these repeat.
_REPEATING = {Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.ERASE}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.06


class Listener:
    def __init__(self) -> None:
        self._held: Key | None = None
        self._until_repeat = 0.0
        self._drop = Dropped()

    def intent(self, event: Event, units: float) -> Intent | None:
        """`units` is the length of one of the pointer's steps, which on a HiDPI screen is not a pixel."""
        match event.type:
            case pygame.KEYDOWN if event.key == pygame.K_v and event.mod & _COMMAND:
                return Dropped(text=clipboard.read())
            case pygame.DROPFILE:
                self._drop = Dropped((*self._drop.paths, Path(event.file)), self._drop.text)
            case pygame.DROPTEXT:
                # X11 delivers dropped text a line at a time.
                self._drop = Dropped(self._drop.paths, f"{self._drop.text}{event.text}\n")
            case pygame.DROPCOMPLETE if self._drop != Dropped():
                drop, self._drop = self._drop, Dropped()
                return drop
            case pygame.KEYDOWN:
                key = _key(event.key, event.mod)
                self._held, self._until_repeat = key if key in _REPEATING else None, _FIRST_REPEAT
                return key
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.MOUSEMOTION:
                return Hover(_point(event, units))
            case pygame.WINDOWLEAVE:
                return Hover(_NOWHERE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(_point(event, units))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Inspect(_point(event, units))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(_point(event, units))
            case pygame.MOUSEWHEEL:
                return Scroll(-event.y)
        return None

    def repeat(self, seconds: float) -> Key | None:
        self._until_repeat -= seconds
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._held


def _point(event: Event, units: float) -> Point:
    return (event.pos[0] * units, event.pos[1] * units)


def _key(code: int, modifiers: int) -> Key | None:
    if modifiers & pygame.KMOD_ALT or code in _MODIFIERS:
        return None
    if modifiers & _COMMAND:
        key = _WITH_CONTROL.get(code)
        return Key.REDO if key and modifiers & pygame.KMOD_SHIFT else key
    key = _KEYS.get(code, Key.OTHER)
    return _WITH_SHIFT.get(key, key) if modifiers & pygame.KMOD_SHIFT else key
