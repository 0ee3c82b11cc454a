"""The coast road winds down a headland from the lighthouse, and crosses the cove on tall arches.

The yellow van is halfway over, with the surf far below.
"""

import numpy as np

from ...paths import disc, moved, slab, union, without
from ...poster.brush import at, edge, glow, shape, taper, together, wash
from ...poster.land import grass
from ...poster.render import render
from ...poster.sky import beam, birds, flare, rain, sky, wrack
from ...poster.solids import aimed
from ...press.curves import resample, spline
from ...sheet import Sheet
from ..posters import poster
from .coast import COBALT, DARK, FLAME, FOAM, GOLD, NAVY, NEAR_ROCK, SURF, ULTRA, crag, sea, spume, stormlight
from .gear import van
from .landmarks import lighthouse

LIGHT = stormlight((-0.4, 0.5, -0.75))


def _headland(sheet: Sheet) -> None:
    """The road is sunk in the turf, between low banks."""
    crag(sheet, "250,620 262,440 290,350 330,290 400,236 680,240 680,620", (DARK, NAVY, COBALT), -1, 26, 2)
    turf = shape("282,372! 316,300 366,244 420,222 500,224 680,250! 680,470! 540,440! 440,424! 350,410!")
    sheet.fill(turf, ULTRA)
    edge(sheet, turf, COBALT, -30, -40, 26)
    edge(sheet, turf, SURF, -2, -2)
    with sheet.inside(turf):
        for i, level in enumerate(range(250, 440, 26)):
            grass(
                sheet, f"280,{level + 20} 450,{level} 640,{level + 10}", 6 + i * 1.6, 26, NAVY, COBALT, seed=i
            )
    line = "424,230 510,246 566,264 572,284 500,300 400,318 350,342 376,372 480,398 670,440"
    course, widths = resample(spline(line, closed=False), 400), np.linspace(7, 27, 400)
    for ink, drop, girth in ((NAVY, 0, 1.7), (SURF, 0, 1.12), ("#5c9ce4", 0, 0.9)):
        laid = zip(course, widths * girth, strict=True)
        sheet.fill(together(disc(x, y + w * drop, w * 0.9, w / 2) for (x, y), w in laid), ink)
    for i in range(8, 384, 20):
        sheet.fill(taper(course[i : i + 10], widths[i] * 0.07, widths[i] * 0.07), FOAM)


def _viaduct(sheet: Sheet) -> None:
    """The near parapet runs along y 0. The sheet is sheared, so that the piers stay upright."""
    bays = [union(disc(x, 108, 58), slab(x - 58, 108, x + 58, 420)) for x in range(-234, 400, 152)]
    wall = without(slab(-400, 0, 400, 400), *bays)
    sheet.fill(moved(wall, 20, -4), DARK)
    sheet.fill(wall, SURF)
    with sheet.inside(wall):
        for row, y in enumerate(range(14, 330, 13)):
            stones = (slab(x, y, x + 26, y + 11.4, 2) for x in range(-340 + row % 2 * 14, 340, 28))
            sheet.fill(together(stones), COBALT, 0.45)
        for bay in bays:
            sheet.line(bay, NAVY, 27)
            sheet.line(bay, "#a8d4f8", 24)
        for x in range(-234, 400, 152):
            for turn in range(-90, 91, 12):
                sheet.fill(moved(slab(-0.7, -72, 0.7, -56), x, 108, turn=turn), NAVY)
    wash(sheet, wall, NAVY, (120, 330), (0, 20))
    sheet.fill(slab(-400, 4, 400, 9), NAVY)
    sheet.fill(slab(-400, -4, 400, 4), FOAM)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 400, NAVY, ULTRA, COBALT, SURF)
    wrack(sheet, "0,170 250,80 480,60 680,110", 40, DARK, COBALT, 3)
    sea(sheet, 400, 790, 34, 10, 3)
    lighthouse(sheet, 420, 230, 176, (60, 170, 170), (760, 190, 110))
    birds(sheet, FOAM, (230, 280, 0.8), (190, 320, 0.6), (250, 330, 0.45))
    _headland(sheet)
    crag(sheet, "330,700 360,600 480,520 680,480 680,720", NEAR_ROCK, -1, 36, 4)
    spume(sheet, "200,660 300,690 460,712", 20, 5)
    with at(sheet, 325, 546):
        sheet.canvas.skew(0, -0.19)
        for top, bottom, ink in ((-62, -57, SURF), (-57, -44, NAVY), (-44, 0, COBALT)):
            sheet.fill(slab(-400, top, 400, bottom), ink)
        sheet.fill(together(slab(x, -26, x + 26, -23) for x in range(-300, 340, 48)), FOAM)
        with sheet.inside(slab(-400, -57, 400, 0)):
            glow(sheet, -210, -20, 150, GOLD)
        sheet.fill(taper("-110,-16 130,-20", 22, 34, 22), DARK, 0.8, 2)
    render(sheet, aimed(van(), (330, 533, 0), (-0.06, -1, 0.2), (-1, 0.22, 0.3), 56), LIGHT)
    with at(sheet, 325, 546):
        sheet.canvas.skew(0, -0.19)
        _viaduct(sheet)
    spume(sheet, "20,770 150,752 330,770", 26, 6)
    for x, y in ((238, 498), (222, 493)):
        beam(sheet, (x, y), (-120, y + 80), 130, FLAME, 1.3)
        flare(sheet, x, y, 34, "#fffdf0")
    rain(sheet, SURF, 0.35, 130, 5)


PICTURES = poster("D5", _paint)
