"""A bloodhound's great wrinkled head bends over boot prints and the red mitten, while a second casts about."""

from ...paths import disc, moved
from ...poster.brush import at, shape, spray, taper
from ...poster.hounds import Coat, tracking
from ...poster.sky import sky
from ...sheet import Sheet
from ..posters import poster
from .hide import mass, wrinkles
from .highlands import AZURE, BLUE, FROST, ICE, PEACH, SCARLET, SHADE, SNOW, mitten
from .winter import bens, bootprint, breath, drift, forest

GOLD, TAN, LIVER, BLACK = "#ffcc88", "#d4843c", "#7c3c28", "#1c1622"
HIDE = Coat(GOLD, TAN, LIVER, BLACK, BLACK, SCARLET)


def _eye(sheet: Sheet) -> None:
    spray(sheet, disc(2, 6, 32, 34), BLACK, 0.7, 9)
    socket = shape("-19,-4! -2,-13 21,-4! 14,16 2,31 -11,17")
    sheet.line(socket, BLACK, 5)
    sheet.fill(socket, "#d4504c")
    with sheet.inside(socket):
        for x, y, radius, ink in (
            (0, -3, 20, "#fbe8d0"),
            (-4, 0, 14, "#7a3814"),
            (-5, 0, 9, BLACK),
            (-9, -2, 3, SNOW),
        ):
            sheet.fill(disc(x, y, radius), ink)
    sheet.fill(taper("-25,-2 -4,-12 16,-7 32,8", 8), BLACK)
    sheet.fill(taper("-26,-12 -6,-25 18,-17 36,4", 12), GOLD)


def _shoulders(sheet: Sheet) -> None:
    mass(sheet, "530,380! 620,360! 606,520 590,640 596,720! 520,720! 540,620", HIDE, 14, 0.7)
    body = mass(sheet, "340,250 440,170 540,122 680,96! 680,500! 590,490 440,480", HIDE, 34, 0.15)
    with sheet.inside(body):
        spray(sheet, shape("470,130 500,220 570,290 700,320 700,60"), BLACK, 1, 12)
        sheet.fill(taper("500,150 570,122 650,110", 10), SHADE, 0.8)
        sheet.fill(moved(taper("436,150 506,260 530,380 516,500", 30, 34), 6, 0), BLACK, 0.5)
        sheet.fill(taper("436,150 506,260 530,380 516,500", 28, 32), "#2c7c6c")
        for x, y in ((464, 188), (488, 224), (506, 264), (519, 306), (527, 350), (528, 396), (524, 440)):
            sheet.fill(disc(x, y, 5), GOLD)
    wrinkles(sheet, HIDE, 6, "404,204 452,250 482,330", "580,350 566,420 584,484")


def _head(sheet: Sheet) -> None:
    mass(sheet, "330,440 440,380 484,440 490,520 460,590 400,640 330,620", HIDE, 20, 0.6)
    mass(sheet, "250,580 330,560 340,640 300,672 260,660", HIDE, 10, 0.9)
    skull = mass(
        sheet,
        "420,260 384,212 336,204 276,244 234,304 216,366 214,410 200,470 290,560 340,590 380,540 430,400",
        HIDE,
        30,
    )
    flew = "214,404 178,470 136,528 122,580 128,622! 176,660 232,702 274,686 290,610 280,520 256,450"
    spray(sheet, moved(shape(flew), 14, 6), BLACK, 0.55, 7)
    muzzle = mass(sheet, flew, HIDE, 20)
    with sheet.inside(skull):
        spray(sheet, disc(246, 416, 44, 50), TAN, 1, 10)
    with sheet.inside(muzzle):
        spray(sheet, disc(150, 620, 84, 80), BLACK, 0.72, 24)
    spray(sheet, taper("226,380 196,456 156,520", 18), GOLD, 0.9, 3)
    wrinkles(
        sheet, HIDE, 6, "304,226 344,244 368,296 370,360", "270,254 316,270 344,324 350,410 342,490", "246,290 292,296 322,346 326,420 304,490",
        "226,336 260,322 296,346", "236,436 266,462 296,438", "296,500 318,540 316,580", "196,476 232,520 250,590 244,670",
    )  # fmt: skip
    nose = shape("140,516! 170,534 176,566 158,590 136,606! 114,582 108,552 120,530")
    sheet.fill(nose, BLACK)
    sheet.fill(taper("140,524 124,538 116,560", 6), ICE)
    sheet.fill(taper("130,588 136,570 152,562 168,548", 3, 9, 5, 0), "#4c3440")
    for x, y in ((190, 584), (204, 574), (196, 604), (212, 594), (204, 624), (222, 614)):
        sheet.fill(disc(x, y, 1.8), BLACK)
    with at(sheet, 266, 388, 0.95, -14):
        _eye(sheet)
    ear = "372,310! 412,296 448,346 478,440 500,550 488,646 446,712 404,706 372,640 356,530 366,410"
    spray(sheet, moved(shape(ear), -8, 6), BLACK, 0.6, 8)
    mass(sheet, ear, HIDE, 20, 0.9)
    for line, width, ink in (
        ("400,310 410,440 436,570 428,706", 16, BLACK),
        ("386,330 388,450 408,570 406,680", 10, TAN),
        ("428,340 456,470 472,600", 8, TAN),
    ):
        spray(sheet, taper(line, width), ink, 0.9, 2)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 380, BLUE, AZURE, FROST, PEACH)
    bens(sheet, "-60,420 70,330 130,350 230,130 360,220 440,80 700,300", 460, -1, 0.25, 6)
    forest(sheet, "0,412 100,406 260,410", 30, 34, BLUE)
    drift(sheet, "0,420 120,412 330,450 660,440", 300, ICE)
    spray(sheet, shape("180,690 330,660 660,620 660,760 400,740"), SHADE, 0.9, 10)
    spray(sheet, disc(108, 442, 66, 5), SHADE, 1, 2)
    with at(sheet, 106, 440, 0.26):
        tracking(sheet, HIDE)
    for x, y, length, turn in (
        (116, 470, 28, -80),
        (78, 504, 36, -90),
        (84, 556, 46, -100),
        (56, 616, 60, -110),
        (320, 734, 104, 186),
    ):
        bootprint(sheet, x, y, length, turn, 0.55)
    spray(sheet, disc(144, 714, 70, 28), BLUE, 0.6, 5)
    mitten(sheet, 196, 728, 126, 112)
    _shoulders(sheet)
    _head(sheet)
    breath(sheet, "128,596 90,600 66,570 70,530", 30)


PICTURES = poster("L3", _paint)
