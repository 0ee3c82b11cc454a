"""A fist in an oilskin sleeve signals with a flashlamp, and the beam finds a lugger heeling in heavy seas."""

import numpy as np

from ...paths import polyline
from ...poster.brush import glow, tilted, wash
from ...poster.hands import GRIPPED, sleeve
from ...poster.render import render
from ...poster.sky import flare, rain, sky
from ...poster.solids import Solid, Stuff, aimed, ball, lathe
from ...sheet import Sheet
from ..posters import poster
from .coast import AMBER, COBALT, DARK, FLAME, GOLD, NAVY, SURF, ULTRA, sea, spume, stormlight, swell, wrack
from .gear import OILSKIN, flashlamp
from .holding import gripping
from .landmarks import lugger

LIGHT = stormlight((0.35, 0.6, -0.7))


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, 8):
        sky(sheet, 20, 380, DARK, NAVY, ULTRA)
        wrack(sheet, "-60,250 250,190 480,230 720,170", 46, NAVY, COBALT, 7)
        wrack(sheet, "-60,130 250,90 480,110 720,50", 52, DARK, ULTRA, 8)
        sea(sheet, 380, 820, 64, 7, 21)
    cone = polyline([(250, 474), (330, -20), (760, -20), (760, 420), (312, 528)])
    wash(sheet, cone, GOLD, (270, 500), (640, 0), 0.85)
    wash(sheet, polyline([(262, 484), (440, -20), (760, 200), (300, 518)]), FLAME, (270, 500), (560, 110), 0.9)
    lugger(sheet, 456, 384, 1.12, 12, "#fff8dc", AMBER)
    spume(sheet, "326,366 400,392 480,410 580,420", 15, 2)
    flare(sheet, 450, 166, 26, FLAME)
    lamp = aimed(flashlamp(), GRIPPED, (1, 0, 0))
    arm = [*sleeve(Stuff(OILSKIN, 0.4), None, 330), *lamp]
    render(sheet, gripping("#ecb890", 0.98, arm, (170, 630, 0), (-0.76, -0.65, 0), (0, 0, 1), 1.3, True), LIGHT)
    flare(sheet, 286, 494, 90, "#fffdf0")
    rain(sheet, SURF, 0.4, 150, 2)


PICTURES = poster("D2", _paint)
