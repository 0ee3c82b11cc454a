"""Janet Murch stands in a ring of standing stones and swings her flashlamp towards us.

Its beam picks out a line of footprints through the heather.
"""

import numpy as np

from ...paths import disc, moved, polyline
from ...poster.brush import glow, shape, spray, wash
from ...poster.figures import Action, figure, hands_of
from ...poster.render import render
from ...poster.sky import flare, mist, sky, stars
from ...poster.solids import aimed
from ...sheet import Sheet
from ..dark_blue.gear import flashlamp
from ..posters import poster
from .manor import JANET
from .moor import BLUSH, DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET, boulder, heath, menhir, moon, moonlight, sprigs

LIGHT = moonlight((-0.75, 0.3, -0.3))
SEARCHING = Action(((20, 4, 0), (-10, -26, 26)), ((40, 62, 14), (-16, 100, 16)), 8, wind=0.2)
_SOLE = shape("0,-24 8,-17 9,-5 6,4! -6,4! -9,-8 -6,-20")
_HEEL = shape("-6,10! 6,10! 6,19 0,23 -6,19")


def _footprints(sheet: Sheet) -> None:
    for i, (x, y, size) in enumerate(((268, 612, 0.7), (268, 640, 0.9), (206, 656, 1.1), (206, 700, 1.35), (112, 712, 1.6))):
        for part in (_SOLE, _HEEL):
            mark = moved(part, turn=-140 + (-1) ** i * 8, scale=size * 1.2)
            sheet.fill(shape(np.array([(p.x(), p.y() * 0.55) for p in mark.getPoints(999)]) + (x, y)), PLUM)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 480, PLUM, VIOLET, ORCHID, ROSE)
    stars(sheet, 330, BLUSH, 70, 7)
    moon(sheet, 390, 300, 96)
    far = [menhir(x, 500, tall, VIOLET, lean) for x, tall, lean in ((60, 110, 0.05), (140, 84, -0.06), (330, 66, 0.04), (444, 70, -0.05))]
    render(sheet, far, LIGHT)
    heath(sheet, "0,496 200,490 420,494 660,486", VIOLET, DARK, ORCHID, 14, 260)
    gate = [boulder(226, 380, 46, 196, "#6c3890", 0.03, 0.14), boulder(548, 384, 52, 200, "#6c3890", -0.04, 0.14)]
    render(sheet, [*gate, boulder(384, 170, 214, 34, "#6c3890", -0.03)], LIGHT)
    heath(sheet, "0,574 200,566 420,580 660,570", PLUM, DARK, ORCHID, 19, 190)
    torch = aimed(flashlamp(), hands_of(SEARCHING)[0], (0, -0.5, 1), (0, 1, 0), 0.0017)
    janet = aimed([*figure(JANET, SEARCHING), *torch], (410, 618, 0), (0, -1, 0), (-0.62, 0, 0.78), 212, True)
    x, y, _ = janet[-2].points.mean(axis=0)
    pool = moved(disc(0, 0, 176, 70), 190, 680, turn=-18)
    spray(sheet, pool, MINT, 1, 9)
    _footprints(sheet)
    render(sheet, janet, LIGHT)
    wash(sheet, polyline([(x - 8, y - 6), (14, 706), (200, 740), (358, 640), (x + 9, y + 2)]), MINT, (x, y), (120, 780), 0.95)
    flare(sheet, x, y, 70, "#f4fff8")
    sprigs(sheet, "330,790 420,776 500,770", 100, 26, ROSE, ORCHID)


PICTURES = poster("P2", _paint)
