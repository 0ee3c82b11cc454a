"""The back of a Lost Heir card: crimson lathe work."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from ..paths import disc, polyline, slab, star
from ..sheet import INK, PAPER, Sheet, mix
from .ornament import guilloche, scallop
from .pack import CRIMSON

_DEEP, _THREAD = mix(CRIMSON, INK, 0.3), mix(CRIMSON, PAPER, 0.82)


def _braid(sheet: Sheet) -> None:
    for _ in sheet.both_ends():
        for phase in np.linspace(0, 2 * np.pi, 6, endpoint=False):
            across, down = np.linspace(58, 592, 400), np.linspace(58, 842, 600)
            top = zip(across, 58 + 16 * np.sin((across - 325) / 9.5 + phase), strict=True)
            side = zip(58 + 16 * np.sin((down - 450) / 9.5 + phase), down, strict=True)
            for thread in (top, side):
                sheet.line(polyline(thread, closed=False), _THREAD, 1)


def _rose(sheet: Sheet, x: float, y: float, radius: float, lobes: int) -> None:
    edge = scallop(x, y, radius, radius * 0.06, lobes)
    sheet.line(edge, _DEEP, 13)
    sheet.line(edge, PAPER, 6)
    sheet.fill(edge, CRIMSON)
    inner = radius * (0.66 if radius > 100 else 0.4)
    guilloche(sheet, x, y, inner, radius - 4, lobes, _THREAD, radius * 0.06)
    sheet.fill(disc(x, y, inner - 2), PAPER)
    sheet.fill(star(x, y, 8, inner - 4, inner * 0.45), CRIMSON)


def _back() -> Image.Image:
    sheet, field = Sheet(), slab(82, 82, 568, 818)
    sheet.fill(slab(28, 28, 622, 872, 14), CRIMSON)
    sheet.line(slab(36, 36, 614, 864, 8), PAPER, 1.6)
    _braid(sheet)
    sheet.fill(field, _DEEP)
    with sheet.inside(field):
        for x in range(325 - 6 * 46, 650, 46):
            for y in range(450 - 9 * 46, 900, 46):
                sheet.line(disc(x, y, 32.5), mix(CRIMSON, PAPER, 0.42), 1.2)
                sheet.fill(star(x, y, 4, 10, 3), mix(CRIMSON, PAPER, 0.6))
    sheet.line(field, PAPER, 3.5)
    for _ in sheet.both_ends():
        _rose(sheet, 325, 178, 68, 10)
        for x in (76, 574):
            _rose(sheet, x, 76, 37, 8)
    _rose(sheet, 325, 450, 186, 20)
    sheet.fill(disc(325, 450, 122), PAPER)
    guilloche(sheet, 325, 450, 78, 113, 16, CRIMSON, 5)
    sheet.fill(scallop(325, 450, 72, 3, 16), CRIMSON)
    sheet.fill(star(325, 450, 4, 62, 20, 44, 20), PAPER)
    sheet.fill(disc(325, 450, 14), CRIMSON)
    sheet.fill(disc(325, 450, 7), PAPER)
    return sheet.card(reversible=True)


PICTURES: dict[str, Callable[[], Image.Image]] = {"decks/lost-heir/BACK": _back}
