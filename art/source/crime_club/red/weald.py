"""The inks of the red story, and the people and things that recur in it."""

import numpy as np

from ...paths import disc, polar, polyline, slab
from ...poster.brush import at, edge, glow, shape, taper, together
from ...poster.buildings import UP, Site, turret
from ...poster.cars import Car
from ...poster.figures import Costume
from ...poster.lamp import Inks
from ...poster.light import Light, Triple, unit
from ...poster.sky import flare
from ...press.curves import Floats, resample, spline
from ...sheet import Sheet

DARK, WINE, CRIMSON, RED = "#260c1a", "#5c1428", "#a01c2e", "#d63a2a"
ORANGE, APRICOT, CREAM, TEAL = "#f27a38", "#fcba6c", "#fff0c6", "#1f6a70"
COPPER, GOLD, SHADY = (WINE, RED, "#fa9a44"), (CRIMSON, ORANGE, "#ffd27c"), (DARK, WINE, CRIMSON)
HAZY = ("#c8483c", "#e06a42", "#f8a45c")

SALOON = Car("saloon", "#1c3440", "#1c1622", plate="KN 999", sign="POLICE", wheels=CREAM)
CONSTABLE = Costume("#27506a", "#1e3448", "helmet", "#22405a", hem=0.36, belt=DARK, buttons=CREAM)
DETECTIVE = Costume("#2a6068", hat_colour="#f0dcb4", girth=1.18)
UNIFORM = Inks("#140a14", "#24182c", TEAL, APRICOT)
HIDE = Inks(DARK, "#8c2c24", "#e87c30", "#ffc878")
LIVER = Inks(DARK, WINE, "#a83820", "#e06c2c")
EARS = Inks(DARK, "#4c141e", "#b44424", "#f89c48")


def dawn(towards: Triple) -> Light:
    return Light(towards, CREAM, "#b4586c", DARK, "#ff7a48", (-0.85 if towards[0] > 0 else 0.85, 0.2, 0.5))


def ruby(sheet: Sheet, x: float, y: float, radius: float) -> None:
    glow(sheet, x, y, radius * 3.2, CREAM, 0.8)
    with at(sheet, x, y, radius):
        outer, inner = ([polar(0, 0, reach, 22.5 + 45 * i) for i in range(9)] for reach in (1, 0.55))
        sheet.fill(polyline(outer), CRIMSON)
        for i, ink in enumerate(("#ffc0a8", "#ff5a50", CRIMSON, WINE, "#e0203c", WINE, CRIMSON, "#ff5a50")):
            sheet.fill(polyline([outer[i], outer[i + 1], inner[i + 1], inner[i]]), ink)
        sheet.fill(polyline(inner), "#e81e3a")
        sheet.fill(polyline([inner[6], inner[7], inner[0], inner[1]]), "#ff7464")
    flare(sheet, x + radius * 0.55, y - radius * 0.6, radius * 1.7, "#fffbe8")


def oast(site: Site, foot: Floats, radius: float, tall: float, tiles: str = "#a83030") -> None:
    """A round hop kiln with its white cowl."""
    sheet, light = site.sheet, site.light
    turret(site, foot, [(radius, 0), (radius, tall)], "#e05a34", 0.24)
    turret(site, foot, [(radius * 1.01, tall - 0.4), (radius * 1.05, tall)], DARK)
    turret(site, foot, [(radius * 1.09, tall), (radius * 0.17, tall + radius * 2.3)], tiles, 0.3)
    with at(
        sheet,
        *site.camera.spot(foot + UP * (tall + radius * 2.26)),
        site.camera.focal / foot[2] * radius / 100,
    ):
        cowl = shape("-20,0! -6,-58 4,-72! 22,-68! 20,0! 0,-2")
        sheet.fill(together([slab(10, -30, 62, -27), polyline([(44, -29), (68, -40), (68, -17)])]), CREAM)
        sheet.fill(cowl, light.lit("#ffffff"))
        edge(sheet, cowl, light.shaded("#ffffff"), -light.side * 11, 0)
        sheet.fill(shape("12,-6! 13,-60! 21,-62! 20,-6!"), WINE)
        sheet.fill(disc(12, -72, 12, 3), CREAM)


def scarf(sheet: Sheet, line: str, width: float) -> None:
    """The thief's striped scarf along a curve, with a fringe at its far end."""
    middle = resample(spline(line, closed=False), 61)
    wool = taper(line, width * 0.7, width, width * 0.85, width * 1.1)
    way = unit(middle[-1] - middle[-3])
    for across in range(-3, 4):
        root = middle[-2] + way[::-1] * (1, -1) * across * width / 7
        sheet.fill(taper([root, root + way * width * 0.7], width / 8, width / 16), TEAL)
    sheet.fill(wool, "#238088")
    step = max(2, round(width * 0.45 / float(np.linalg.norm(middle[1] - middle[0]))))
    with sheet.inside(wool):
        for i in range(step, 60 - step, step * 2):
            sheet.fill(taper(middle[i : i + step], width * 1.3, width * 1.3), CREAM)
    edge(sheet, wool, DARK, -width * 0.25, width * 0.1, width * 0.15, 0.5)
