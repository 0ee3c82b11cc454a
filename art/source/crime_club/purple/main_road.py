"""The limousine, seen from behind, takes a dead straight road that rises and dips over the moor.

Ahead of it, forked lightning strikes a tor.
"""

from ...poster.brush import glow, shape, taper, wash
from ...poster.camera import Camera
from ...poster.land import fingerpost
from ...poster.render import ground_shadow, render
from ...poster.sky import flare, sky
from ...poster.solids import stood
from ...sheet import Sheet
from ..dark_blue.coast import wrack
from ..posters import poster
from .manor import limousine
from .moor import BLUSH, DARK, ORCHID, PLUM, ROSE, VIOLET, heath, lightning, moonlight, sprigs, tor

LIGHT = moonlight((0.7, 0.6, -0.2))
CAMERA = Camera(480, 2.3, 700, 300)


def _stretch(sheet: Sheet, x: float, top: float, bottom: float, narrow: float, wide: float) -> None:
    """The road from one crest down into the dip before it."""
    middle = (narrow * 0.62 + wide * 0.38, (top + bottom) / 2)
    road = shape(
        f"{x - narrow},{top}! {x + narrow},{top}! {x + middle[0]},{middle[1]} "
        f"{x + wide},{bottom}! {x - wide},{bottom}! {x - middle[0]},{middle[1]}"
    )
    sheet.fill(road, ORCHID)
    wash(sheet, road, BLUSH, (0, top + 6), (0, bottom + 30))
    for i in range(4):
        start, end = (top + (bottom - top) * ((i + share) / 4) ** 1.4 for share in (0.25, 0.8))
        sheet.fill(
            taper([(x, start), (x, end)], narrow * 0.05 * (1 + i * 0.5), narrow * 0.05 * (1.4 + i * 0.5)),
            PLUM,
        )


def _paint(sheet: Sheet) -> None:
    sky(sheet, 100, 380, PLUM, VIOLET, ORCHID, ROSE)
    glow(sheet, 456, 330, 150, BLUSH, 0.9)
    wrack(sheet, "0,250 170,190 380,130 680,200", 44, PLUM, ORCHID, 11)
    lightning(sheet, (340, 60), (456, 286), 22, 3)
    wrack(sheet, "0,150 200,90 380,60 680,110", 48, DARK, VIOLET, 12)
    render(
        sheet,
        [*tor(456, 362, 70, 6, PLUM), *tor(506, 368, 46, 4, PLUM), *tor(110, 374, 40, 4, VIOLET)],
        LIGHT,
    )
    heath(sheet, "0,380 110,368 300,376 460,354 660,384", VIOLET, ORCHID, ROSE, 4, 30)
    _stretch(sheet, 300, 375, 424, 4, 15)
    heath(sheet, "0,396 140,424 300,418 480,430 660,404", PLUM, ORCHID, ROSE, 7, 50)
    _stretch(sheet, 300, 417, 496, 19, 44)
    heath(sheet, "0,500 160,484 300,492 500,478 660,450", PLUM, VIOLET, ORCHID, 11, 70)
    _stretch(sheet, 300, 491, 576, 52, 94)
    heath(sheet, "0,548 140,574 300,572 480,574 660,540", VIOLET, DARK, ROSE, 20, 190)
    _stretch(sheet, 300, 571, 790, 106, 270)
    car = stood(limousine(), (-0.3, 0, 10.4), 12)
    ground_shadow(sheet, car, moonlight((0.3, 1, 0.6)), CAMERA, DARK, 0.85)
    render(sheet, car, LIGHT, CAMERA)
    for lamp in (part for part in car if part.stuff.shines and part.stuff.colour == "#ff5030"):
        flare(sheet, *CAMERA.spot(lamp.points.mean(axis=0)), 18, "#ff6888")
    fingerpost(sheet, 520, 610, 180, (("HIGH TOR", -1), ("EXETER", 1)), LIGHT)
    sprigs(sheet, "20,730 50,700 90,670", 80, 22, ROSE, ORCHID)


PICTURES = poster("P5", _paint)
