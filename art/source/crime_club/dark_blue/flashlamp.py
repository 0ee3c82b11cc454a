"""A fist in an oilskin sleeve signals with a flashlamp, and the beam finds a lugger heeling in heavy seas."""

from ...paths import disc, moved, polyline, slab, union
from ...poster.brush import at, edge, rounded, shape, spray, tilted, together
from ...poster.grips import finger
from ...poster.lamp import Inks, Lamp
from ...poster.sky import flare, rain, sky, wrack
from ...sheet import Sheet, fade, mix
from ..posters import poster
from .coast import AMBER, COBALT, DARK, FLAME, FOAM, GOLD, NAVY, SURF, ULTRA, sea, spume, swell
from .gear import OILSKIN
from .landmarks import lugger

SKIN = Inks(DARK, "#a05c5c", "#f0a468", "#ffe0a8")


def _lamp(sheet: Sheet) -> None:
    """Along x, with its glass at 156."""
    nickel = (SURF, "#ffffff", FOAM, COBALT, DARK, ULTRA, SURF)
    sheet.fill(slab(-70, -21, 84, 21), fade((0, -21), (0, 21), "#e8503c", "#ff9468", "#b82828", "#4c1028"))
    sheet.fill(together(slab(-70, y, 84, y + 1.4) for y in range(-16, 20, 7)), DARK, 0.5)
    for part, half in (
        (slab(-88, -24, -64, 24, 7), 24),
        (shape("78,-24! 98,-24! 114,-36 138,-46! 138,46! 114,36 98,24! 78,24!"), 46),
        (slab(136, -50, 156, 50, 4), 50),
    ):
        sheet.keyed(part, fade((0, -half), (0, half), *nickel), 0.8)
    sheet.fill(together(slab(139, y, 152, y + 1.2) for y in range(-45, 46, 6)), NAVY, 0.6)
    sheet.keyed(slab(34, -29, 66, -20, 3), FOAM, 0.8)
    sheet.fill(disc(158, 0, 11, 47), "#fffdf0")


def _fist(lamp: Lamp) -> None:
    """A left hand from the side of its palm: the fingers come up from under the lamp."""
    sheet = lamp.sheet
    lamp.cut(
        "-128,-34! -92,-38 -56,-52 -14,-48 30,0 34,38 0,50 -50,46 -90,32 -128,26!",
        SKIN,
        "-130,14! -90,22 -50,38 40,36! 40,60! -130,60!",
    )
    _lamp(sheet)
    thumb = union(
        shape("-128,-34! -92,-40 -56,-56 -14,-52 -10,-24 -40,-17 -70,-22 -98,-16 -128,-12!"),
        rounded("-40,-36 -6,-42 22,-42 48,-39", 36, 28, 25, 19),
    )
    sheet.fill(moved(thumb, 0, 3), DARK, 0.7)
    lamp.cut(thumb, SKIN, "-130,-26! -90,-28 -50,-28 -10,-32! -10,0! -130,0!; 14,-42 15,-35 13,-29/2")
    for x, tip, wide in ((-35, 2, 20), (-12, -8, 23), (12, -11, 24), (36, -6, 23)):
        finger(lamp, f"{x},38 {x - 1},18 {x - 8},{tip}", wide, SKIN)
        sheet.fill(rounded(f"{x - 6},{tip + 6} {x - 8},{tip - 1}", wide - 13, wide - 13), SKIN.light)
        lamp.ink(f"{x - 7},29 {x},32 {x + 7},29/1.8", SKIN.shade)
    sheet.fill(disc(-128, -4, 14, 44), NAVY)
    lamp.cut(
        "-132,-54! -142,-4 -130,46! -200,60 -340,84! -340,-70! -210,-62",
        Inks(DARK, "#8c5418", OILSKIN, GOLD),
        "-166,-62 -178,-4 -166,58/6; -120,16! -340,10! -340,90! -120,60!",
    )


def _paint(sheet: Sheet) -> None:
    with tilted(sheet, 8):
        sky(sheet, 20, 380, DARK, NAVY, ULTRA)
        wrack(sheet, "-60,250 250,190 480,230 720,170", 46, NAVY, COBALT, 7)
        wrack(sheet, "-60,130 250,90 480,110 720,50", 52, DARK, ULTRA, 8)
    spot = disc(436, 274, 168)
    spray(sheet, disc(436, 274, 186), AMBER, 0.6, 12)
    sheet.fill(spot, FLAME)
    edge(sheet, spot, GOLD, 10, -34, 22)
    with tilted(sheet, 8):
        sea(sheet, 366, 388, 9, 3, 30)
        for rank, (y, height) in enumerate(
            ((412, 20), (452, 27), (510, 36), (590, 46), (690, 58), (810, 70))
        ):
            swell(sheet, y, height, mix("#4a8ce0", COBALT, rank / 5), mix(ULTRA, DARK, rank / 7), 21 + rank)
    for cone, ink, alpha in (
        ([(276, 480), (268, 270), (520, 420), (346, 544)], GOLD, 0.9),
        ([(290, 494), (330, 300), (480, 400), (332, 532)], FLAME, 1),
    ):
        sheet.fill(polyline(cone), fade((310, 512), (410, 350), ink, ink + "90", ink + "00"), alpha)
    with sheet.inside(shape("270,60! 640,60! 640,430! 530,420 470,408 400,406 330,384 270,384!")):
        lugger(sheet, 430, 390, 1.24, 11, "#c8581c", "#5c2018")
    spume(sheet, "290,372 346,392 410,408", 13, 2)
    spume(sheet, "400,410 470,412 556,426", 8, 3)
    with at(sheet, 200, 626, 1.02, -46):
        _fist(Lamp(sheet, 330, 380))
    flare(sheet, 314, 508, 80, "#fffdf0")
    rain(sheet, SURF, 0.4, 150, 2)


PICTURES = poster("D2", _paint)
