"""Janet Murch, in a jade cloche, lays a finger to her lips as she slips away with the sealed will.

Light from an opening door falls across her.
"""

from ...letters import BLACK, ITALIC, words
from ...paths import disc, slab, star
from ...poster.brush import at, shape, wash
from ...poster.grips import finger, fingers
from ...poster.lamp import Inks, Lamp
from ...poster.sky import sky
from ...sheet import Sheet
from ..posters import poster
from .moor import BLUSH, DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET

SKIN = Inks(DARK, "#8c4890", "#f8b0a8", "#ffecd8")
DRESS = Inks("#0e0818", "#22123c", "#8c3c90", ROSE)
FELT = Inks("#0c2030", "#14585c", JADE, MINT)
LIPS = "#c01c5c"


def _door(lamp: Lamp) -> None:
    sheet = lamp.sheet
    sky(sheet, 0, 700, DARK, PLUM)
    shaft = shape("230,0! 560,0! 700,800! 60,800!")
    sheet.fill(shaft, ROSE)
    wash(sheet, shaft, BLUSH, (620, 200), (300, 300))
    with sheet.inside(shaft):
        for x in range(100, 640, 46):
            sheet.fill(slab(x, 0, x + 12, 800), ORCHID, 0.3)
        lamp.ink("290,120 214,150 150,300! 0,790! 300,790!", VIOLET)
    lamp.dim(
        "548,0! 660,0! 660,800! 590,800!",
        DRESS,
        dark="584,60! 660,60! 660,330! 598,330!; 600,390! 660,390! 660,800! 622,800!",
        turn=5,
    )
    lamp.cut(slab(582, 430, 606, 526, 8), FELT, turn=6)
    lamp.ink("594,496 594,512/7 4", DARK)
    sheet.fill(disc(595, 468, 18), DARK)
    lamp.cut(disc(592, 464, 17), FELT, turn=7)


def _head(lamp: Lamp) -> None:
    lamp.cut(
        "-44,50! 24,80! 26,124 44,150! -20,190! -70,150! -46,116",
        SKIN,
        "-90,40! 40,40! 32,116! -14,126 -26,190! -90,190!",
    )
    lamp.dim("-80,-30! 70,-30! 76,20 70,56 50,70! -40,84! -76,70 -90,20", DRESS, "68,0 72,30 62,56/5")
    lamp.cut(
        "-56,-50! 58,-50! 61,-16 58,2 63,22 55,54 42,84 28,104 12,103 -18,86 -46,58 -58,10",
        SKIN,
        """-90,-70! 80,-70! 80,-20! 40,-20 22,-14! 24,10 29,30! 36,39 46,38! 34,46 18,43! 17,35 21,24 14,8!
        -6,12 -26,8! -28,22 -12,36! -24,46 -18,70 6,98! 0,130! -90,130!; 36,8 42,24 47,34/2;
        38,-4! 50,-12 64,-12! 60,0!""",
        "20,-9 0,-19 -26,-20/3 3.6 1; 37,-10 48,-19 60,-21/2.6 3 1; 23,40 28,38.5 33,41/2.6",
    )
    lamp.eye("-24,-5! -8,-7 5,-4 13,4! -6,5", -11, -2, SKIN, 6.4)
    lamp.eye("37,4! 45,-4 59,-6! 51,4", 43, -1, SKIN, 5.2)
    lamp.ink("10,0 -8,-8 -31,-10/1 5 1; 38,1 48,-7 66,-11/1 4 1", DARK)
    lamp.ink("6,63! 18,59 26,56! 30,59! 35,56! 44,63! 36,73 26,75 15,71", LIPS)
    lamp.ink("5,62 26,66 44,63/2.4", DARK)
    lamp.dim(
        "-70,-30! -36,-30! -38,10 -36,36 -16,48! -36,60 -62,52 -76,20",
        DRESS,
        "-46,-6 -48,24 -38,48/4",
        turn=1,
    )
    lamp.cut(
        "-96,24! -90,-50 -60,-102 -4,-118 46,-98 68,-56 84,-18! 50,-28 0,-28 -52,-10",
        FELT,
        "-110,-130! 0,-130! 4,-90 -14,-50 -30,40! -110,40!",
        "-96,-22! -40,-58 20,-66 66,-62! 72,-46! 20,-48 -40,-38 -96,0!",
    )
    lamp.cut(star(-52, -40, 8, 20, 11), Inks(DARK, ORCHID, BLUSH, "#ffffff"), turn=4)
    lamp.sheet.fill(disc(-52, -40, 6), LIPS)


def _hush(lamp: Lamp) -> None:
    """The tip of the finger is at the origin."""
    lamp.cut("8,66! 34,62 58,78 66,112 58,160! 26,166! 16,138 2,104", SKIN, turn=9)
    finger(lamp, "16,84 6,42 0,4", 18, SKIN)
    for knots, width in (("60,90 52,112", 14), ("48,76 40,108", 17), ("32,68 26,104", 18)):
        finger(lamp, knots, width, SKIN)
    finger(lamp, "22,140 4,112 24,96", 19, SKIN)
    lamp.ink("-1,12 -1,4 0,-6/7 8 2", LIPS)
    lamp.dim("20,156! 62,146! 90,260 110,400! 30,400! 24,260", DRESS)
    lamp.cut("16,154! 64,142! 72,170! 18,182!", FELT, turn=18)


def _will(lamp: Lamp) -> None:
    sheet = lamp.sheet
    lamp.cut(slab(-66, -100, 66, 130), Inks(DARK, ORCHID, BLUSH, "#fff6e0"), turn=6)
    sheet.fill(words("Last", ITALIC, 0, -68, 27), DARK)
    sheet.fill(words("WILL", BLACK, 0, -30, 42, 1), DARK)
    lamp.ink("-66,-4 66,-4/9 9; 24,0 14,24 16,48/7 10; 28,0 42,22 46,42/7 10", ROSE)
    sheet.fill(star(26, -4, 12, 18, 15), LIPS)
    sheet.line(disc(26, -4, 10), BLUSH, 1.2)
    with at(sheet, -66, 56, 0.84, -10, True):
        lamp.cut("0,-30! 22,-22 34,14 40,70! 6,80!", SKIN, turn=12)
        lamp.dim("0,62! 46,50! 100,240! 10,240!", DRESS)
        fingers(lamp, SKIN)


def _paint(sheet: Sheet) -> None:
    lamp = Lamp(sheet, 760, 260)
    _door(lamp)
    lamp.dim(
        "270,450 170,490 110,590 70,790! 500,790! 490,600 450,500 370,460",
        DRESS,
        "420,486! 452,504 490,600! 450,560",
    )
    with at(sheet, 340, 274, 1.52, 6):
        _head(lamp)
    lamp.dim(
        "256,410! 270,470 320,540! 356,490 358,446! 410,470 420,530 330,620! 220,540 196,460",
        DRESS,
        "360,452! 408,472 418,530 340,606! 376,520; 252,420! 268,474 314,544! 256,500",
    )
    with at(sheet, 376, 364, 1.08):
        _hush(lamp)
    with at(sheet, 244, 640, 1, -12):
        _will(lamp)


PICTURES = poster("P7", _paint)
