"""The limousine, seen from behind, takes a dead straight road that switchbacks over the moor.

Ahead of it, forked lightning strikes a tor.
"""

from ...paths import polyline, slab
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
from .moor import BLUSH, DARK, MINT, ORCHID, PLUM, ROSE, VIOLET, heath, lightning, menhir, moonlight, sprigs, tor

LIGHT = moonlight((0.7, 0.6, -0.2))
CAMERA = Camera(480, 2.3, 700, 300)


def _stretch(sheet: Sheet, x: float, top: float, bottom: float, narrow: float, wide: float) -> None:
    """The road from one crest down into the dip before it."""
    middle = (narrow * 0.62 + wide * 0.38, (top + bottom) / 2)
    road = shape(f"{x - narrow},{top}! {x + narrow},{top}! {x + middle[0]},{middle[1]} {x + wide},{bottom}! {x - wide},{bottom}! {x - middle[0]},{middle[1]}")
    sheet.line(road, PLUM, narrow * 0.12)
    sheet.fill(road, ORCHID)
    wash(sheet, road, BLUSH, (0, top + 6), (0, bottom + 30))
    for i in range(4):
        start, end = (top + (bottom - top) * ((i + share) / 4) ** 1.4 for share in (0.25, 0.8))
        sheet.fill(taper([(x, start), (x, end)], narrow * 0.05 * (1 + i * 0.5), narrow * 0.05 * (1.4 + i * 0.5)), PLUM)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 40, 380, VIOLET, ORCHID, ROSE)
    glow(sheet, 430, 270, 240, BLUSH, 0.8)
    wrack(sheet, "0,250 170,190 380,130 680,200", 44, VIOLET, ROSE, 11)
    lightning(sheet, (340, 60), (456, 296), 15, 3)
    wrack(sheet, "0,150 200,90 380,60 680,110", 48, PLUM, ORCHID, 12)
    render(sheet, [*tor(456, 362, 70, 6, PLUM), *tor(506, 368, 46, 4, PLUM), *tor(110, 374, 40, 4, VIOLET)], LIGHT)
    heath(sheet, "0,380 110,368 300,376 460,354 660,384", VIOLET, ORCHID, ROSE, 4, 30)
    _stretch(sheet, 300, 375, 430, 4, 11)
    heath(sheet, "0,396 140,424 300,418 480,430 660,404", PLUM, ORCHID, ROSE, 7, 50)
    _stretch(sheet, 300, 417, 510, 16, 38)
    heath(sheet, "0,500 160,484 300,492 500,478 660,450", PLUM, VIOLET, ORCHID, 11, 70)
    _stretch(sheet, 300, 491, 600, 48, 84)
    heath(sheet, "0,548 140,574 300,572 480,574 660,540", VIOLET, DARK, ROSE, 20, 190)
    _stretch(sheet, 300, 571, 790, 106, 290)
    wash(sheet, polyline([(236, 680), (196, 572), (370, 572), (310, 680)]), MINT, (0, 640), (0, 500))
    car = stood(limousine(), (-0.52, 0, 9.3), 9)
    ground_shadow(sheet, car, moonlight((0.3, 1, 0.6)), CAMERA, DARK, 0.85)
    render(sheet, car, LIGHT, CAMERA)
    fingerpost(sheet, 528, 600, 150, (("THE MOOR", -1), ("EXETER", 1)), LIGHT)
    sprigs(sheet, "20,730 50,700 90,670", 80, 22, ROSE, ORCHID)


PICTURES = poster("P5", _paint)
