"""The coast road zigzags down a sheer headland from the lighthouse, with the surf far below.

The yellow van is on the last bend, and its lamps shine out over the drop.
"""

import numpy as np

from ...paths import disc
from ...poster.brush import taper, together
from ...poster.render import render
from ...poster.sky import beam, birds, flare, rain, sky, wrack
from ...poster.solids import aimed
from ...press.curves import resample, spline
from ...sheet import Sheet
from ..posters import poster
from .coast import (
    COBALT,
    DARK,
    FLAME,
    FOAM,
    NAVY,
    NEAR_ROCK,
    SURF,
    ULTRA,
    crag,
    sea,
    spume,
    stormlight,
)
from .gear import van
from .landmarks import lighthouse

LIGHT = stormlight((-0.4, 0.5, -0.75))


def _leg(sheet: Sheet, line: str, far: float, near: float) -> None:
    """A length of road, with white posts along its brink."""
    course, widths = resample(spline(line, closed=False), 481), np.linspace(far, near, 481)
    for ink, drop in ((DARK, 0.3), (ULTRA, 0.12), ("#9cd0f8", 0)):
        sheet.fill(
            together(disc(x, y + w * drop, w * 0.8, w / 2) for (x, y), w in zip(course, widths, strict=True)),
            ink,
        )
    for i in range(8, 464, 24):
        width = widths[i]
        sheet.fill(taper(course[i : i + 12], width * 0.06, width * 0.06), ULTRA)
        across, down = course[i + 1] - course[i]
        if abs(across) > 2 * abs(down):
            x, y = course[i] + (0, width * 0.56)
            sheet.fill(taper([(x, y), (x, y - width * 0.3)], width * 0.13, width * 0.11), DARK)
            sheet.fill(
                taper([(x, y - width * 0.15), (x, y - width * 0.32)], width * 0.11, width * 0.1), "#ffffff"
            )


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 400, NAVY, ULTRA, COBALT, SURF)
    wrack(sheet, "0,170 250,80 480,60 680,110", 40, DARK, COBALT, 3)
    sea(sheet, 400, 790, 34, 10, 3)
    lighthouse(sheet, 404, 232, 170, (60, 170, 170), (760, 190, 110))
    upper = (NAVY, ULTRA, "#5498e4")
    crag(sheet, "280,520 296,330 330,250 372,228 470,226 680,250 680,520", upper, -1, 22, 2)
    _leg(
        sheet,
        "424,234 500,248 570,266 586,282 560,296 440,314 350,334 326,352 356,372 480,398 660,440",
        9,
        30,
    )
    crag(sheet, "190,800 184,690 158,600 170,548 300,506 480,468 680,444 680,800", NEAR_ROCK, -1, 36, 4)
    _leg(sheet, "680,452 480,484 300,524 214,556 206,590 270,622 420,664 600,730", 34, 62)
    spume(sheet, "120,770 170,720 186,650", 26, 5)
    sheet.fill(taper("326,519 420,499 516,481", 14, 22, 14), NAVY, 0.8, 2)
    render(sheet, aimed(van(), (420, 499, 0), (-0.2, -1, 0.2), (-1, 0.28, 0.36), 47), LIGHT)
    for x, y in ((338, 469), (326, 465)):
        beam(sheet, (x, y), (-60, y + 100), 150, FLAME, 1.3)
        flare(sheet, x, y, 26, "#fffdf0")
    birds(sheet, FOAM, (230, 300, 0.8), (190, 340, 0.6), (250, 356, 0.45))
    rain(sheet, SURF, 0.35, 130, 5)


PICTURES = poster("D5", _paint)
