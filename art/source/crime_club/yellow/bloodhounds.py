"""Two bloodhounds bound along the beach after the spilt pearls, ears flying.

Mr. Evans has kept hold of the leads, but not of the ground or his boater.
"""

from ...paths import disc
from ...poster.brush import at
from ...poster.hounds import BOUNDING, hound
from ...poster.lamp import Inks, Lamp
from ...poster.sky import sky, sun
from ...sheet import Sheet
from ..posters import poster
from .seaside import BLAZER, CHALK, CORAL, DARK, FLANNELS, GOLD, LEMON, OCHRE, SEA, SKIN, boater, pearl
from .shore import dune, pier, sea, surf

TAN = Inks("#24141a", "#8c3c1c", "#dc7c28", "#ffc470"), Inks("#24141a", "#4c2018", "#a8501c", "#f0a040")
LIVER = Inks("#24141a", "#5c241c", "#a8481c", "#e88c3c"), Inks("#24141a", "#38181a", "#8c3c1c", "#d87830")


def _evans(lamp: Lamp) -> None:
    """He flies to the right with his shoulder at the origin, and holds the leads at 112, 70."""
    lamp.dim("-166,-112! -148,-116! -150,-134! -196,-140! -198,-132 -174,-122", BLAZER, turn=1)
    lamp.cut("-80,-30! -122,-64! -146,-116! -168,-110! -156,-44! -104,4!", FLANNELS, turn=12)
    lamp.dim("-208,-30! -218,-8! -228,18! -238,18! -238,-30! -222,-38!", BLAZER, turn=1)
    lamp.cut("-90,-24! -160,-8! -206,-36! -220,-12! -168,30! -90,24!", FLANNELS, turn=9)
    with at(lamp.sheet, -16, -2, turn=-12):
        lamp.cut(
            """-4,-90 -6,-112/14 19; -12,-108 -22,-126/6 4; -8,-110 -11,-132/6 4; -3,-110 -1,-132/6 4;
            0,-102 14,-116/7 4""",
            SKIN,
            turn=2,
        )
        lamp.dim("-20,-20! -6,-58! -14,-92! 4,-98! 20,-58! 10,-10!", BLAZER, turn=1.5)
    lamp.dim(
        "10,-22 28,4 6,36 -48,42 -92,28! -118,36! -106,0 -136,-44! -84,-40 -30,-34",
        BLAZER,
        "-10,-26! -70,-32 -122,-40! -84,-22 -40,-18",
        "-20,24 -56,24 -92,10/5",
        turn=1.5,
    )
    with at(lamp.sheet, 38, -54, 0.42, 6):
        head = lamp.cut(
            """-70,-20 -50,-80 6,-96 52,-68 64,-20 62,-2! 92,36 86,48 66,50! 62,90 50,112 10,110 -10,130!
            -70,90!""",
            SKIN,
            "-90,-40! -30,-10 -16,60 20,100 60,100! 40,140! -90,140!",
            "40,74! 64,74! 54,96",
        )
        lamp.sheet.line(head, SKIN.shade, 4)  # holds the profile against the yellow sky
        lamp.ink("-40,-40! -112,-56! -92,-30! -122,-16! -90,0! -106,24! -56,40! -34,10", CHALK)
        lamp.ink("70,46! 80,76! 56,72 36,80 12,94! 22,64 44,48; 20,-34 40,-44 60,-34/11", CHALK)
        lamp.sheet.fill(disc(42, 0, 20), CHALK)
        lamp.sheet.line(disc(42, 0, 21), DARK, 5)
        lamp.sheet.fill(disc(48, 2, 7), DARK)
        lamp.ink("22,-2 -24,0/4 4", DARK)
    lamp.ink("-1,-26! 14,-14 32,-8! 29,3! 10,-4 -6,-17!", CHALK)
    lamp.ink("31,1! 27,15! 40,13!; 31,1! 46,5! 43,-6!", CORAL)
    lamp.cut(
        "90,50 108,56 120,66 116,80 102,80 88,68", SKIN, dark="108,64 118,72/1.6; 104,70 112,78/1.6", turn=4
    )
    lamp.dim(
        "-12,-6 14,-6 52,28! 100,52! 92,72! 38,52! -8,22", BLAZER, "8,-2! 50,32! 96,55! 44,40!", turn=1.5
    )


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 360, OCHRE, "#f0a418", GOLD, LEMON)
    sun(sheet, 190, 330, 96, CHALK, LEMON, 20)
    sea(sheet, 350, 600, 190)
    pier(sheet, 556, 366, 0.9, flip=True)
    dune(sheet, "0,500 200,470 420,436 660,420", 300, GOLD)
    surf(sheet, "0,496 200,466 420,432 660,416", 10)
    lamp = Lamp(sheet, 100, -300)
    with at(sheet, 404, 200, 0.86, -12, True):
        _evans(lamp)
    with at(sheet, 330, 84, 0.9, -24):
        boater(lamp)
    lamp.ink("120,580 300,570 520,550/20; 110,734 300,730 520,706/30", OCHRE)
    for x, y, size, turn, (coat, ears), collar in (
        (296, 452, 0.6, -4, LIVER, SEA),
        (320, 606, 0.72, -5, TAN, CORAL),
    ):
        with at(sheet, x, y, size, turn, True):
            hound(lamp, BOUNDING, coat, ears, collar)
    lamp.ink("322,279 213,397/3 4; 322,279 220,540/3 4.4", "#d83420")
    for x, y in ((46, 706), (62, 716), (74, 730), (91, 738), (110, 741), (146, 744)):
        pearl(sheet, x, y, 8.5)


PICTURES = poster("Y3", _paint)
