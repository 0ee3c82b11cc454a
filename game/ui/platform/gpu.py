"""Tells a real GPU from an emulated one, which SDL accepts but which is slower than our software path."""

import ctypes
import re
import sys
from pathlib import Path

import pygame

from game.ui.platform import sdl

_EMULATED = re.compile(
    "llvmpipe|softpipe|swrast|swiftshader|software|gdi generic|basic render", re.IGNORECASE
)
_DEVICES = ("dri/renderD*", "nvidia[0-9]*", "dxg")
"""On Linux, a GPU has one of these files in /dev. The last is for the Windows Subsystem for Linux."""
_GL_RENDERER = 0x1F01
_D3D_VERSION, _MICROSOFT = 32, 0x1414


def may_be_present() -> bool:
    """Whether a renderer is worth making. An emulated one is slow to load, and its memory is never freed."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    if sys.platform == "win32":
        return _direct3d_vendor() != _MICROSOFT
    return sys.platform != "linux" or any(any(Path("/dev").glob(pattern)) for pattern in _DEVICES)


def is_emulated(window: pygame.Window) -> bool:
    """Whether the window's renderer runs on the processor. Metal never does."""
    name = sdl.renderer_name(window)
    return bool(_EMULATED.search(_opengl_device() if name.startswith("opengl") else name))


def _opengl_device() -> str:
    prototype = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)(ctypes.c_char_p, ctypes.c_uint)
    device: bytes | None = prototype(sdl.library().SDL_GL_GetProcAddress(b"glGetString"))(_GL_RENDERER)
    return (device or b"software").decode(errors="replace")


def _direct3d_vendor() -> int:
    """Return the main adapter's maker. It is Microsoft for the emulator, and where there is no adapter."""
    vendor = _MICROSOFT
    if sys.platform == "win32":
        create = ctypes.WinDLL("d3d9").Direct3DCreate9
        create.restype = ctypes.c_void_p
        if direct3d := ctypes.c_void_p(create(_D3D_VERSION)):
            # The numbers are the methods' places in IDirect3D9, and the vendor's in D3DADAPTER_IDENTIFIER9.
            identifier, number = (ctypes.c_uint32 * 280)(), ctypes.c_uint
            identify = ctypes.WINFUNCTYPE(ctypes.c_long, number, number, ctypes.c_void_p)(5, "Identify")
            if identify(direct3d, 0, 0, identifier) == 0:
                vendor = identifier[266]
            ctypes.WINFUNCTYPE(ctypes.c_ulong)(2, "Release")(direct3d)
    return vendor
