"""Maps keys to commands on any keyboard layout, and names the shortcuts on this system."""

import sys
from enum import Enum, auto

import pygame
from pygame.event import Event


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
    PASTE = auto()
    HINT = auto()
    DISCARD_ONCE = auto()
    DISCARD_REST = auto()
    UNDO = auto()
    REDO = auto()
    LAST_TRICK = auto()
    RULES = auto()
    SLIP = auto()
    ENLARGE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    LOG = auto()
    COMPANY = auto()
    MEMORY_AID = auto()
    KEYS = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    OTHER = auto()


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
    pygame.K_d: Key.DISCARD_ONCE,
    pygame.K_a: Key.DISCARD_REST,
    pygame.K_u: Key.UNDO,
    pygame.K_r: Key.REDO,
    pygame.K_l: Key.LAST_TRICK,
    pygame.K_F1: Key.RULES,
    pygame.K_F2: Key.KEYS,
    pygame.K_k: Key.KEYS,
    pygame.K_F11: Key.FULL_SCREEN,
    pygame.K_m: Key.MUTE,
    pygame.K_t: Key.LOG,
    pygame.K_i: Key.COMPANY,
    pygame.K_c: Key.MEMORY_AID,
    pygame.K_s: Key.SLIP,
    pygame.K_e: Key.ENLARGE,
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), Key.ZOOM_IN),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), Key.ZOOM_OUT),
    # SDL reports the number row as digits, whatever it types. Plus is on 1 in Czech and Swiss layouts,
    # on 3 in Hungarian and on 4 in Turkish; minus is on 6 in AZERTY and on 8 in BÉPO.
    **dict.fromkeys((pygame.K_1, pygame.K_3, pygame.K_4), Key.ZOOM_IN),
    **dict.fromkeys((pygame.K_6, pygame.K_8), Key.ZOOM_OUT),
}
_WITH_SHIFT = {pygame.K_TAB: Key.PREVIOUS, pygame.K_INSERT: Key.PASTE}
_WITH_COMMAND = {pygame.K_z: Key.UNDO, pygame.K_y: Key.REDO, pygame.K_v: Key.PASTE}
_MODIFIERS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE}
_OTHER_SCRIPTS = range(0x370, 0x110000)
"""The code points from Greek onwards."""


def key_of(event: Event) -> Key | None:
    """Return the key's command, or None for a modifier or a shortcut that belongs to the system."""
    code, shift = _latin_code(event), event.mod & pygame.KMOD_SHIFT
    if event.mod & pygame.KMOD_ALT or code in _MODIFIERS:
        return None
    if _on_a_mac() and code == pygame.K_f and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI:
        return Key.FULL_SCREEN
    if is_chord(event):
        key = _WITH_COMMAND.get(code)
        return Key.REDO if shift and key is Key.UNDO else key
    return _WITH_SHIFT[code] if shift and code in _WITH_SHIFT else _KEYS.get(code, Key.OTHER)


def is_chord(event: Event) -> bool:
    """Whether Ctrl or Cmd is held. Windows sends AltGr, which types a letter, as Ctrl with Alt."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT)


def chord_name(key: Key) -> str:
    """Name the shortcut of a command whose keys differ between systems. macOS reserves F11."""
    usual, mac = {
        Key.UNDO: ("Ctrl+Z", "Cmd+Z"),
        Key.REDO: ("Ctrl+Y", "Cmd+Y"),
        Key.PASTE: ("Ctrl+V", "Cmd+V"),
        Key.FULL_SCREEN: ("F11", "Ctrl+Cmd+F"),
    }[key]
    return mac if _on_a_mac() else usual


def _on_a_mac() -> bool:
    return sys.platform == "darwin"


def _latin_code(event: Event) -> int:
    """Return the key's code, using the American letter in its place on a non-Latin keyboard."""
    code: int = event.key
    if (not code or code in _OTHER_SCRIPTS) and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return int(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return code
