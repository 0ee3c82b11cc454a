"""A fist in an oilskin sleeve signals with a flashlamp, and the beam finds a lugger heeling in heavy seas."""

from ...paths import disc, polyline
from ...poster.brush import shape, spray, tilted, wash
from ...poster.hands import GRIPPED, sleeve
from ...poster.render import render
from ...poster.sky import flare, rain, sky
from ...poster.solids import Stuff, aimed
from ...sheet import Sheet, mix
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
    cone = shape("260,480! 287,256 340,152 446,114 562,160 606,280 522,416 302,520!")
    spray(sheet, cone, GOLD, 1, 9)
    spray(sheet, disc(446, 276, 138), FLAME, 1, 14)
    with sheet.inside(cone):
        rain(sheet, AMBER, 0.4, 420, 4)
    with tilted(sheet, 8):
        sea(sheet, 350, 372, 9, 3, 30)
        for rank, (y, height) in enumerate(
            ((392, 20), (432, 27), (490, 36), (570, 46), (680, 58), (810, 70))
        ):
            swell(sheet, y, height, mix("#4a8ce0", COBALT, rank / 5), mix(ULTRA, DARK, rank / 7), 21 + rank)
    wash(sheet, polyline([(260, 480), (292, 270), (560, 380), (302, 520)]), GOLD, (300, 460), (400, 290))
    wash(sheet, polyline([(264, 484), (330, 270), (500, 380), (298, 516)]), FLAME, (300, 460), (390, 320))
    with sheet.inside(shape("290,100! 640,100! 640,410! 530,404 470,392 400,392 330,368 290,370!")):
        lugger(sheet, 436, 378, 1.1, 11, "#c8581c", "#5c2018")
    spume(sheet, "306,362 350,378 410,394", 13, 2)
    spume(sheet, "400,396 470,396 556,410", 8, 3)
    lamp = aimed(flashlamp(), GRIPPED, (1, 0, 0))
    arm = [*sleeve(Stuff(OILSKIN, 0.4), None, 330, 4), *lamp]
    render(
        sheet, gripping("#ecb890", 1.08, arm, (170, 630, 0), (-0.76, -0.65, 0), (0, 0, 1), 1.3, True), LIGHT
    )
    flare(sheet, 286, 494, 90, "#fffdf0")
    rain(sheet, SURF, 0.4, 150, 2)


PICTURES = poster("D2", _paint)
