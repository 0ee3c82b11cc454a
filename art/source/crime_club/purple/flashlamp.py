"""Janet Murch steals through the fog, under a great stone arch on the moor.

The beam of her flashlamp picks out a line of footprints in the heather.
"""

from ...paths import disc, moved, polyline, slab, star
from ...poster.brush import at, glow, shape, spray, wash
from ...poster.grips import aim
from ...poster.lamp import Inks, Lamp
from ...poster.sky import flare, sky
from ...sheet import Sheet
from ..posters import poster
from .moor import BLUSH, DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET, fog, heath, sprigs

SKIN = Inks(DARK, "#8c4890", "#f8b0a8", "#ffecd8")
COAT = Inks("#0e0818", "#22123c", "#1c8878", "#7ce8c0")
FELT = Inks("#0c2030", "#14585c", JADE, MINT)
GRANITE = Inks(DARK, "#30104c", "#542070", VIOLET)
_SOLE = shape("0,-24 8,-17 9,-5 6,4! -6,4! -9,-8 -6,-20")
_HEEL = shape("-6,10! 6,10! 6,19 0,23 -6,19")


def _footprints(sheet: Sheet) -> None:
    for i, (x, y, size) in enumerate(
        ((206, 640, 0.7), (218, 672, 0.9), (150, 670, 1.1), (156, 714, 1.3), (76, 706, 1.4))
    ):
        for part in (_SOLE, _HEEL):
            mark = moved(part, turn=-140 + (-1) ** i * 8, scale=size * 1.2)
            sheet.fill(polyline((x + p.x(), y + p.y() * 0.55) for p in mark.getPoints(999)), PLUM)


def _head(lamp: Lamp) -> None:
    """She faces right."""
    face = lamp.cut(
        """-50,-50! 52,-50! 58,-20 56,-4! 62,14 75,33 71,40 62,43! 63,53 68,59! 61,65! 65,72 57,81 58,95
        46,105 16,96! 10,140! -50,120!""",
        SKIN,
        "-70,-60! 70,-60! 60,-14! 20,-12 6,20 14,64 34,104! 20,150! -70,150!",
        "26,2! 40,8 56,4! 44,15 32,11; 26,-12 42,-16 56,-11/3",
    )
    lamp.sheet.line(face, PLUM, 2.6)
    lamp.ink("63,53! 69,59! 62,65! 66,72! 58,76 46,65!", "#c01c5c")
    lamp.dim("-76,-30! 12,-30! 4,16 10,46 30,56! 0,76 -50,78 -80,40", COAT, turn=1)
    lamp.cut(
        "-94,34! -88,-40 -60,-94 -6,-112 42,-92 62,-52 86,-14! 44,-20 0,-14 -52,6",
        FELT,
        "-110,-130! -4,-130! 2,-80 -14,-40 -30,50! -110,50!",
        "-94,-14! -40,-46 62,-60! 68,-42! -40,-26 -94,10!",
    )
    lamp.sheet.fill(star(-40, -34, 8, 22, 12), BLUSH)


def _torch(lamp: Lamp) -> None:
    nickel = Inks(DARK, VIOLET, BLUSH, "#ffffff")
    lamp.cut(slab(-96, -17, 30, 17), nickel, dark="-90,6 30,6/8 8", turn=5)
    lamp.cut("-84,-20! -104,-24 -128,-44! -146,-46! -146,46! -128,44! -104,24 -84,20!", nickel, turn=16)


def _janet(lamp: Lamp) -> None:
    """She steps to the right, with her feet at the origin."""
    for knots in (
        "30,-384 -30,-404 -86,-386 -150,-410/16 20 26 2",
        "24,-380 -30,-376 -70,-350 -124,-352/14 18 22 2",
    ):
        lamp.cut(knots, Inks(DARK, "#7c1848", "#c01c5c", "#e84c88"), turn=6)
    lamp.cut("-22,-124! -48,-120! -68,-92 -82,-62 -104,-40! -94,-30! -70,-56 -46,-84", SKIN, turn=6)
    lamp.dim(
        "-104,-44! -92,-32! -90,-14 -72,-4! -74,1! -98,0! -106,-24! -120,-16! -122,-19! -114,-34",
        COAT,
        turn=1,
    )
    lamp.cut("34,-124! 62,-124! 66,-84 72,-48 80,-22! 68,-18! 56,-50 40,-84", SKIN, turn=5)
    lamp.dim("66,-24! 80,-22! 92,-12 112,-6! 110,0! 86,0! 74,-10! 73,2! 69,2! 64,-12", COAT, turn=1)
    lamp.dim(
        """26,-396! 60,-380 70,-346 54,-308 38,-276! 52,-222 74,-162 84,-118! 40,-104 -20,-114 -70,-108
        -132,-142! -86,-178 -46,-230 -14,-278! -16,-322 -4,-370""",
        COAT,
        """26,-262! 38,-262! 72,-164 82,-120! 48,-108! 44,-180; 6,-256! 10,-180 2,-112! -20,-116! -6,-180;
        -12,-250! -40,-170 -66,-110! -84,-116! -50,-176; 44,-326! 60,-330! 36,-284! 26,-286!""",
        "-16,-284! 40,-282! 42,-268! -20,-270!",
        turn=1.6,
    )
    with at(lamp.sheet, 54, -428, 0.42, 14):
        _head(lamp)
    lamp.cut(
        "-4,-388 6,-412 30,-400 54,-384 72,-380 68,-356 40,-356 10,-368",
        Inks(PLUM, ORCHID, BLUSH, "#ffffff"),
        turn=8,
    )
    with at(lamp.sheet, 152, -260, 0.44, 48, True):
        aim(lamp, lambda: _torch(lamp), SKIN)
    lamp.dim(
        "14,-358 40,-358 80,-318! 134,-296! 122,-272! 62,-292! 22,-326",
        COAT,
        "22,-328! 64,-296! 124,-278! 128,-286! 70,-306!",
        turn=1.4,
    )
    lamp.cut("124,-298 136,-297 130,-280 120,-268 112,-276", Inks(PLUM, ORCHID, BLUSH, "#ffffff"), turn=4)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 520, PLUM, VIOLET, ORCHID, ROSE)
    glow(sheet, 440, 400, 280, BLUSH)
    lamp = Lamp(sheet, 120, 640)
    for x, tall in ((56, 170), (130, 110), (300, 90), (470, 120)):
        with at(sheet, x, 560, tall / 100):
            lamp.ink("-18,0! -16,-60 -8,-100! 10,-92! 18,-40 20,0!", ORCHID)
    fog(sheet, 540, ROSE, 1)
    heath(sheet, "0,566 200,560 420,566 660,556", VIOLET, DARK, ORCHID, 14, 220)
    for stone, planes, cracks in (
        (
            "150,590! 158,400 166,300! 172,130! 244,124! 252,260! 244,400 258,594!",
            "228,126! 250,126! 262,596! 226,596! 220,400! 232,270!",
            "166,300 196,320! 204,372/4 0",
        ),
        (
            "532,600! 540,420! 528,300 534,124! 620,124! 640,600!",
            "524,124! 556,124! 550,300! 564,424! 556,600! 524,600!",
            "620,330 584,350! 576,410/4 0",
        ),
        (
            "136,140! 146,78! 290,58! 460,66 640,52! 640,138! 420,146! 300,136!",
            "136,122! 300,118! 420,130! 640,118! 640,150! 136,150!",
            "290,58 306,90! 296,118/4 0",
        ),
    ):
        lamp.dim(stone, GRANITE, planes, cracks, turn=1)
    fog(sheet, 590, ORCHID, 2)
    x, y = 176, 480
    spray(sheet, moved(disc(0, 0, 126, 60), 146, 684, turn=-12), MINT, 1, 4)
    wash(
        sheet,
        polyline([(x - 12, y - 11), (10, 700), (150, 730), (266, 656), (x + 12, y + 10)]),
        MINT,
        (x, y),
        (90, 900),
    )
    _footprints(sheet)
    spray(sheet, disc(380, 692, 140, 30), ORCHID, 1, 7)
    with at(sheet, 378, 700, 1.04, flip=True):
        _janet(lamp)
    flare(sheet, x - 4, y, 46, "#f4fff8")
    sprigs(sheet, "300,800 420,790 500,786", 80, 26, ROSE, ORCHID)


PICTURES = poster("P2", _paint)
