"""The loose hide of a bloodhound, lit from above."""

import skia

from ...paths import moved
from ...poster.brush import edge, shape, spray, taper
from ...poster.hounds import Coat
from ...sheet import Sheet, mix


def mass(sheet: Sheet, knots: str, coat: Coat, turn: float, deep: float = 0) -> skia.Path:
    """A rounded form whose edge turns away over `turn`. `deep` darkens it."""
    path = shape(knots)
    sheet.fill(path, mix(coat.tan, coat.shade, deep))
    edge(sheet, path, mix(coat.shade, coat.dark, deep * 0.8), turn * 0.7, turn * 0.8, turn * 0.55)
    edge(sheet, path, mix(coat.light, coat.tan, deep), -turn * 0.6, -turn * 0.55, turn * 0.4, 0.85)
    edge(sheet, path, mix(coat.light, coat.tan, deep * 0.6), -turn * 0.14, -turn * 0.16)
    return path


def wrinkles(sheet: Sheet, coat: Coat, width: float, *lines: str) -> None:
    for line in lines:
        spray(sheet, moved(taper(line, width * 3), width, width), coat.shade, 0.8, width * 0.7)
        sheet.fill(moved(taper(line, width * 1.3), -width * 0.8, -width * 0.7), coat.light, 0.8)
        sheet.fill(taper(line, width), mix(coat.shade, coat.dark, 0.6))
