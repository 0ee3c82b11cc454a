"""Crime Club faces as lettered posters: a great figure against the sun or moon."""

from collections.abc import Callable
from functools import partial
from random import Random

import skia
from PIL import Image

from ..paths import disc, moved, outline, polar, polyline, star
from ..sheet import WHOLE, Sheet, fade, mix
from ..signs import sign
from .country import landscape
from .frame import CREAM, framed, numeral
from .pack import FACES, Face, Palette

_X, _Y, _RADIUS = 338, 412, 172
_CLOUD = outline(
    "M-120,0 Q-90,-12 -62,-12 C-58,-32 -36,-34 -26,-26 C-18,-58 28,-58 36,-26 C50,-34 66,-26 68,-13"
    "Q96,-12 124,0 Z"
)
_BIRD = outline("M-20,-5 Q-8,-10 0,0 Q8,-12 21,-8 Q8,-6 0,5 Q-8,-5 -20,-5 Z")


def _day(sheet: Sheet, palette: Palette, chance: Random) -> None:
    top = mix(palette.colour, palette.middle if palette.pale else palette.dark, 0.45)
    low = mix(palette.colour, palette.middle, 0.5) if palette.pale else palette.middle
    sheet.fill(WHOLE, fade((0, 34), (0, 640), top, palette.colour, low, palette.light))
    for ring in range(5):
        sheet.fill(disc(_X, _Y, _RADIUS + 46 + ring * (36 + 4 * ring)), palette.light, 0.13 - 0.02 * ring)
    for x, level, size in ((570, 250, 1), (96, 420, 0.8), (590, 500, 0.7), (190, 210, 0.45)):
        y = level + round(chance.uniform(-24, 24))
        cloud = moved(_CLOUD, x + chance.uniform(-16, 16), y, size, flip=x < _X)
        sheet.fill(cloud, fade((0, y - 46 * size), (0, y + 4), CREAM, palette.light, palette.light + "30"))
    for _ in range(3):
        place = chance.uniform(470, 590), chance.uniform(70, 170)
        sheet.fill(moved(_BIRD, *place, chance.uniform(0.6, 1.1), chance.uniform(-20, 10)), CREAM)


def _night(sheet: Sheet, palette: Palette, chance: Random) -> None:
    sheet.fill(WHOLE, fade((0, 34), (0, 660), palette.dark, palette.colour, palette.middle, palette.light))
    for _ in range(46):
        size = chance.uniform(1.5, 5)
        sheet.fill(star(chance.uniform(34, 616), chance.uniform(34, 440), 4, size, size / 4), CREAM, 0.7)
    beam = fade((0, 700), (0, -100), palette.light + "b0", palette.light + "08")
    for x, turn in ((60, 20), (590, -24), (170, -14), (500, 9)):
        aim = turn + chance.uniform(-5, 5)
        sheet.fill(polyline([(x, 740), polar(x, 740, 900, aim - 3), polar(x, 740, 900, aim + 3)]), beam, 0.55)


def _figure(sheet: Sheet, shape: skia.Path, palette: Palette) -> None:
    """The shape, throwing a long shadow across the disc."""
    with sheet.inside(disc(_X, _Y, _RADIUS)):
        for step in range(220, 0, -1):
            share = min(1, step / 210)
            shadow = mix(mix(palette.light, palette.middle, 0.6), palette.light, share)
            sheet.fill(moved(shape, step * 0.7, step * 0.7), shadow)
    box = shape.computeTightBounds()
    deep = mix(palette.middle, palette.dark, 0.35) if palette.pale else palette.colour
    sheet.line(shape, CREAM, 5)
    sheet.line(shape, deep, 1)
    sheet.fill(
        shape, fade((0, box.top()), (0, box.bottom()), deep, mix(deep, palette.dark, 0.3), palette.dark)
    )


def _poster(face: Face, sheet: Sheet) -> None:
    palette = face.palette
    if face.penalty:
        _night(sheet, palette, Random(face.rank))
    else:
        _day(sheet, palette, Random(face.rank))
    sheet.fill(disc(_X, _Y, _RADIUS + 14), palette.light, 0.6, blur=20)
    for reach, width in ((8, 3), (16, 1.2)):
        sheet.line(disc(_X, _Y, _RADIUS + reach), CREAM, width)
    sheet.fill(disc(_X, _Y, _RADIUS), fade((_X - 40, _Y - 60), (_X + 150, _Y + 150), CREAM, palette.light))
    if face.rank:
        _figure(sheet, numeral(face.rank, _X, _Y, 236), palette)
        crest = sign(face.sign, _X, 132, 128)
    else:
        _figure(
            sheet,
            sign(face.sign, _X, _Y - (0 if face.penalty else 10), 280 if face.penalty else 236),
            palette,
        )
        crest = sign(face.family, _X, 132, 128)
    ink = palette.dark if palette.pale else CREAM
    sheet.fill(moved(crest, 3, 4), CREAM if palette.pale else palette.dark, 0.7)
    sheet.fill(crest, fade((0, 90), (0, 200), ink, mix(ink, palette.middle, 0.35)))
    landscape(sheet, face.sign, palette, face.rank)


PICTURES: dict[str, Callable[[], Image.Image]] = {
    f"decks/crime-club/{code}": partial(framed, code, partial(_poster, face)) for code, face in FACES.items()
}
