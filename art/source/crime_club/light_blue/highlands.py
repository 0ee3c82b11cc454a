"""The inks of the light blue story, and the people and things that recur in it."""

import numpy as np
import skia

from ...paths import moved, polyline, slab, star
from ...poster.brush import at, edge, shape, taper, together
from ...poster.cars import Car, motor
from ...poster.figures import Costume, motorist
from ...poster.lamp import Inks
from ...poster.light import Light, Triple
from ...poster.solids import Solid, aimed
from ...sheet import Sheet

DARK, NAVY, BLUE, AZURE = "#0e2038", "#1a4470", "#2f7ab4", "#62b0dc"
ICE, FROST, SNOW, PEACH = "#a4d2ec", "#d6eef4", "#fffdf4", "#ffe2c0"
SHADE, SCARLET, MAROON, RUST = "#84b2dc", "#e03a2c", "#8c1e2c", "#c8703c"

TOURER = Car("tourer", "#1c4c50", "#12222e", wheels=SCARLET, bonnet=0.35, plate="ST 999", whitewalls=True)
CONSTABLE = Costume("#24406a", "#1a2c48", "peaked", "#1a2c48", hem=0.9, belt=DARK, buttons=SNOW)
INSPECTOR = Costume("#6c6a48", hat="cap", hat_colour="#24406a", girth=0.9)
REPORTER = Costume("#d08c48", "#5a4034", "cap", "#8a6a50", hem=0.45, scarf="#ffd060")
UNIFORM = Inks("#0a1a30", DARK, BLUE, ICE)
PLAID = Inks("#0a1a30", "#123038", "#2f8470", "#90d0b0")


def morning(towards: Triple, cool: str = "#7c9cd0") -> Light:
    return Light(towards, "#fff4dc", cool, DARK)


def manned_tourer() -> list[Solid]:
    """The police car with the constable at the wheel, the inspector beside him and the reporter behind."""
    car = motor(TOURER)
    for costume, seat in zip((CONSTABLE, INSPECTOR), TOURER.seats, strict=True):
        car += aimed(motorist(costume), seat + np.array([0, 0.1, 0]), size=1.05)
    car += aimed(motorist(REPORTER), (0.2, 0.56, -1.05))
    return car


def mitten(sheet: Sheet, x: float, y: float, length: float, turn: float = 0) -> None:
    """The thief's mitten, hanging down from the middle of its cuff unless it is turned."""
    with at(sheet, x, y, length / 100, turn):
        wool = shape("-16,0! 16,0! 16,26! 29,38 38,58 32,65 22,52! 22,80 12,98 -6,100 -21,84 -23,50 -16,26!")
        sheet.fill(wool, SCARLET)
        with sheet.inside(wool):
            sheet.fill(together(slab(u, 0, u + 1.4, 23) for u in range(-14, 16, 5)), MAROON, 0.8)
            sheet.fill(star(0, 62, 8, 15, 6.5), SNOW)
            sheet.fill(star(0, 62, 4, 4, 2.8), SCARLET)
            stitch = polyline([(-2.4, -2), (0, 0), (2.4, -2), (2.4, 1), (0, 3), (-2.4, 1)])
            for v in (29, 36, 85):
                sheet.fill(together(moved(stitch, u, v) for u in range(-21, 20, 6)), SNOW)
            sheet.fill(taper("22,54 19,46 17,38", 2.5), MAROON)
        edge(sheet, wool, MAROON, 7, 3, 4, 0.75)


def tartan(sheet: Sheet, area: skia.Path, x: float, y: float, turn: float, sett: float) -> None:
    """Weave a check over cloth that is already painted."""
    with sheet.inside(area), at(sheet, x, y, sett, turn):
        for start, wide, ink, alpha in (
            (0, 0.42, DARK, 0.42),
            (0.68, 0.06, SCARLET, 0.9),
            (0.19, 0.03, PEACH, 0.6),
        ):
            stops = [i + start for i in range(-12, 12)]
            sheet.fill(together(slab(u, -12, u + wide, 12) for u in stops), ink, alpha)
            sheet.fill(together(slab(-12, v, 12, v + wide) for v in stops), ink, alpha)
