"""The frame of a Crime Club card: two corner indices, a title band, a penalty seal and a picture window."""

from collections.abc import Callable

import skia
from PIL import Image

from ..letters import BLACK, DECO, FIGURES, words
from ..paths import disc, fitted, moved, slab, star, union, without
from ..sheet import INK, PAPER, Painter, Sheet
from ..signs import sign
from .pack import FACES, Face

CREAM = "#fff6d8"


def numeral(rank: int, x: float, y: float, height: float) -> skia.Path:
    """A rank in poster type, centred on (x, y)."""
    if rank != 8:
        return fitted(words(str(rank), DECO, 0, 0, 100), x, y, height)
    # The font's 8 is open at both ends and reads as an S.
    bowls = union(disc(0, -26, 32, 24), disc(0, 21, 38, 29))
    return fitted(without(bowls, disc(0, -26, 11, 15), disc(0, 22, 14, 19)), x, y, height)


def _index(sheet: Sheet, face: Face, place: Callable[[skia.Path], skia.Path]) -> None:
    """Draw the top left index, passing each part through `place`."""
    palette = face.palette
    ink = palette.dark if palette.pale else CREAM
    if face.rank:
        sheet.fill(place(slab(34, 34, 142, 296)), palette.colour)
        sheet.fill(place(numeral(face.rank, 88, 86, 78)), ink)
        sheet.fill(place(sign(face.sign, 88, 170, 62)), ink)
        sheet.fill(place(slab(34, 214, 142, 296)), palette.dark)
        sheet.fill(place(sign(face.family, 88, 255, 70 if face.penalty else 62)), CREAM)
    else:
        sheet.fill(place(slab(34, 34, 142, 136)), palette.colour)
        sheet.line(place(slab(39, 39, 137, 131)), ink, 1.4)
        sheet.fill(place(sign(face.family, 88, 85, 74)), ink)


def _opposite(part: skia.Path) -> skia.Path:
    """The part carried to the far corner but kept upright, since a turned 6 reads as 9."""
    box = part.computeTightBounds()
    return moved(part, 650 - 2 * box.centerX(), 900 - 2 * box.centerY())


def _title(sheet: Sheet, face: Face, caption: str) -> None:
    palette = face.palette
    sheet.fill(slab(34, 764, 500, 866), palette.dark)
    rules = ((772, 2), (858, 2)) if caption else ((773, 2.4), (778, 0.9), (852, 0.9), (857, 2.4))
    for y, width in rules:
        sheet.fill(slab(44, y - width / 2, 490, y + width / 2), palette.light)
    title = words(face.title, DECO, 267, 0, 42 if caption else 56, 2, width=420)
    # Centred by its outline, so that a shrunken title still sits in the middle of the band.
    box = title.computeTightBounds()
    sheet.fill(fitted(title, 267, 798 if caption else 815, box.width(), box.height()), CREAM)
    if caption:
        sheet.fill(words(caption, BLACK, 267, 847, 30, 1.6, width=430), CREAM)


def _penalty(sheet: Sheet, face: Face) -> None:
    """A round seal in book type, where a rank is a poster figure in a square."""
    x, y = 556, 94
    sheet.fill(star(x, y, 28, 50, 45), CREAM)
    sheet.line(disc(x, y, 41.5), INK, 1)
    sheet.fill(words("PENALTY", BLACK, x, y - 27, 13, 1.4, bend=27), INK)
    sheet.fill(fitted(words(str(face.penalty), FIGURES, 0, 0, 60), x, y + 8, 44, 42), "#a3231f")


def framed(code: str, paint: Painter, caption: str = "") -> Image.Image:
    """The finished card, with any `caption` under the title. `paint` is clipped to the window."""
    face, sheet = FACES[code], Sheet(PAPER)
    gutter = 304 if face.rank else 144
    window = without(slab(34, 34, 616, 756), slab(0, 0, 150, gutter), slab(500, 900 - gutter, 650, 900))
    with sheet.inside(window):
        paint(sheet)
    for place in (moved, _opposite):
        _index(sheet, face, place)
    _title(sheet, face, caption)
    if face.penalty:
        _penalty(sheet, face)
    return sheet.card()
