"""The backs of Crime Club cards: purple fans or green scallops, within stepped gold rules."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from ..paths import disc, grown, moved, polar, polyline, slab, star, union
from ..sheet import Painter, Sheet, fade, halo, mix
from .emblem import LOZENGE, emblem
from .pack import PALETTES, Palette

_PURPLE = PALETTES["P"]
_GREEN = PALETTES["G"]
_GOLD = "#e6c170"
_FIELD = union(slab(56, 104, 594, 796), slab(80, 80, 570, 820), slab(104, 56, 546, 844))


def _scallops(sheet: Sheet) -> None:
    for _ in sheet.both_ends():
        with sheet.inside(slab(0, 0, 650, 451)):
            for row in range(10):
                for column in range(-3, 4):
                    x, y = 325 + (column + row % 2 / 2) * 108, 45 + row * 45
                    bright = mix(_GREEN.colour, "#8cc884", row / 9)
                    sheet.fill(
                        disc(x, y, 54), halo(x, y + 40, 96, _GREEN.dark, _GREEN.dark, "#1c6240", bright)
                    )
                    with sheet.inside(disc(x, y, 45)):
                        for turn in range(-36, 37, 12):
                            rib = polyline([(x, y + 40), polar(x, y + 40, 100, turn)], closed=False)
                            sheet.line(rib, _GOLD, 0.9, 0.8)
                    sheet.line(disc(x, y, 54), _GOLD, 2.4)
                    sheet.line(disc(x, y, 45), _GOLD, 0.9)
    sheet.fill(slab(0, 408, 650, 492), _GREEN.dark)
    for _ in sheet.both_ends():
        sheet.fill(union(slab(0, 406, 650, 410), slab(0, 416, 650, 417.4)), _GOLD)
        for x in (66, 84, 102):
            sheet.line(polyline([(x + 22, 426), (x, 450), (x + 22, 474)], closed=False), _GOLD, 4)
    sheet.fill(disc(325, 450, 204), _GREEN.dark)
    sheet.fill(star(325, 450, 48, 192, 120), halo(325, 450, 192, _GREEN.dark, _GREEN.colour, _GREEN.light))
    for reach, width in ((204, 4), (196, 1.3)):
        sheet.line(disc(325, 450, reach), _GOLD, width)


def _fans(sheet: Sheet) -> None:
    sheet.fill(_FIELD, _PURPLE.colour)
    light = halo(325, 450, 500, "#b87cc0", "#7f489a", "#55307a")
    for turn in range(0, 360, 10):
        ray = polyline([(325, 450), polar(325, 450, 600, turn - 2.5), polar(325, 450, 600, turn + 2.5)])
        sheet.fill(ray, light)
    for _ in sheet.both_ends():
        for x, y, radius in ((56, 56, 190), (594, 56, 190), (325, 56, 160)):
            sheet.fill(disc(x, y, radius), halo(x, y, radius, _PURPLE.middle, _PURPLE.colour, _PURPLE.dark))
            for turn in range(0, 360, 15):
                rib = polyline([polar(x, y, 56, turn), polar(x, y, radius - 12, turn)], closed=False)
                sheet.line(rib, _GOLD, 1.3)
            for reach, width in ((radius, 3.5), (radius - 12, 1.3), (56, 3)):
                sheet.line(disc(x, y, reach), _GOLD, width)
            sheet.fill(disc(x, y, 54), _PURPLE.dark)
            if x == 325:
                sheet.fill(star(x, y, 12, 48, 24), _GOLD)
    for size in (1.62, 1.42):
        step = moved(LOZENGE, 325, 450, size)
        sheet.fill(step, fade((80, 0), (570, 0), _PURPLE.colour, _PURPLE.dark, _PURPLE.colour))
        sheet.line(step, _GOLD, 2)


def _back(palette: Palette, pattern: Painter) -> Image.Image:
    sheet = Sheet()
    sheet.fill(slab(28, 28, 622, 872, 12), mix(palette.dark, palette.colour, 0.4))
    with sheet.inside(_FIELD):
        pattern(sheet)
    sheet.line(_FIELD, _GOLD, 4)
    sheet.line(grown(_FIELD, 11), _GOLD, 1.4)
    for _ in sheet.both_ends():
        for x in (52, 598):
            sheet.fill(star(x, 52, 4, 13, 4), _GOLD)
    sheet.fill(moved(LOZENGE, 325, 450, 1.25), palette.dark)
    sheet.fill(emblem(325, 450, 1.25), _GOLD)
    return sheet.card(reversible=True)


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "decks/crime-club/BACK": partial(_back, _PURPLE, _fans),
    "decks/crime-club/BACK-GREEN": partial(_back, _GREEN, _scallops),
}
