"""A bloodhound's great wrinkled head bends over boot prints and the red mitten, while a second casts about."""

import skia

from ...paths import disc, moved
from ...poster.brush import at, curve, edge, shape, spray, taper
from ...poster.hounds import Coat, tracking
from ...poster.sky import sky
from ...sheet import Sheet, mix
from ..posters import poster
from .highlands import AZURE, BLUE, DARK, FROST, ICE, NAVY, PEACH, SCARLET, SHADE, SNOW, mitten
from .winter import bens, bootprint, breath, drift, forest, glitter

GOLD, TAN, LIVER, BLACK = "#ffcc88", "#d4843c", "#7c3c28", "#1c1622"


def _mass(sheet: Sheet, knots: str, turn: float, deep: float = 0) -> skia.Path:
    """Loose hide, lit from the upper left, that shades whatever it hangs over."""
    path = shape(knots)
    sheet.fill(path, mix(TAN, LIVER, deep))
    edge(sheet, path, mix(LIVER, BLACK, deep * 0.8), turn, turn * 0.6, turn * 0.55)
    edge(sheet, path, mix(GOLD, TAN, deep), -turn * 0.7, -turn * 0.5, turn * 0.4, 0.85)
    edge(sheet, path, mix(GOLD, TAN, deep * 0.6), -turn * 0.16, -turn * 0.14)
    return path


def _wrinkles(sheet: Sheet, width: float, *lines: str) -> None:
    for line in lines:
        spray(sheet, moved(taper(line, width * 3), width, width), LIVER, 0.8, width * 0.7)
        sheet.fill(moved(taper(line, width * 1.3), -width * 0.8, -width * 0.7), GOLD, 0.8)
        sheet.fill(taper(line, width), mix(LIVER, BLACK, 0.6))


def _eye(sheet: Sheet) -> None:
    spray(sheet, disc(2, 6, 32, 34), BLACK, 0.7, 9)
    socket = shape("-19,-4! -2,-13 21,-4! 14,16 2,31 -11,17")
    sheet.line(socket, BLACK, 5)
    sheet.fill(socket, "#d4504c")
    with sheet.inside(socket):
        for x, y, radius, ink in ((0, -3, 20, "#fbe8d0"), (-4, 0, 14, "#7a3814"), (-5, 0, 9, BLACK), (-9, -2, 3, SNOW)):
            sheet.fill(disc(x, y, radius), ink)
    sheet.fill(taper("-25,-2 -4,-12 16,-7 32,8", 8), BLACK)
    sheet.fill(taper("-26,-12 -6,-25 18,-17 36,4", 12), GOLD)


def _near_hound(sheet: Sheet) -> None:
    _mass(sheet, "530,380! 620,360! 606,520 590,640 596,720! 520,720! 540,620", 14, 0.7)
    body = _mass(sheet, "340,250 440,170 540,122 680,96! 680,460! 560,470 440,480", 34, 0.15)
    with sheet.inside(body):
        spray(sheet, shape("470,130 500,220 570,290 700,320 700,60"), BLACK, 1, 12)
        sheet.fill(taper("500,150 570,122 650,110", 10), SHADE, 0.8)
        sheet.fill(moved(taper("440,160 506,260 530,380 516,490", 30, 34), 6, 0), BLACK, 0.5)
        sheet.fill(taper("440,160 506,260 530,380 516,490", 28, 32), "#2c7c6c")
        for x, y in ((464, 188), (488, 224), (506, 264), (519, 306), (527, 350), (528, 396), (524, 440)):
            sheet.fill(disc(x, y, 5), GOLD)
    _wrinkles(sheet, 6, "404,200 460,260 486,350")
    _mass(sheet, "330,440 490,380 500,480 470,560 410,596 340,570", 20, 0.55)
    _mass(sheet, "236,340 290,330 250,470 200,560 170,560 176,460", 12, 1)
    skull = _mass(
        sheet, "420,260 376,216 330,214 276,250 238,310 222,372 212,410 178,478 138,548 132,590 164,630 216,664 266,668 304,632 "
        "326,570 380,520 430,400", 30,
    )  # fmt: skip
    with sheet.inside(skull):
        spray(sheet, disc(160, 610, 80, 66), BLACK, 0.7, 24)
        spray(sheet, taper("226,400 190,474 152,540", 22), GOLD, 0.9, 4)
    _wrinkles(
        sheet, 5.5, "300,234 340,250 366,300 368,360", "272,258 316,274 342,324 346,400 336,450", "250,292 292,300 320,346 322,410 300,462",
        "232,338 262,328 296,350", "232,436 262,456 290,436", "214,474 262,500 288,560 276,640", "290,480 314,530 310,600", "350,440 350,500 330,556",
        "186,490 206,506 216,530",
    )  # fmt: skip
    nose = shape("146,534 172,548 180,580 160,610 130,606 116,578 124,550")
    sheet.fill(nose, BLACK)
    sheet.fill(taper("146,542 130,554 123,576", 7), ICE)
    sheet.fill(shape("140,592 150,576 166,576 160,590"), "#050308")
    for x, y in ((200, 584), (214, 574), (210, 602), (226, 592), (222, 618), (238, 608)):
        sheet.fill(disc(x, y, 1.8), BLACK)
    with at(sheet, 266, 388, 0.95, -14):
        _eye(sheet)
    ear = "372,300! 408,282 440,330 462,430 484,540 478,640 444,702 408,694 384,630 366,520 370,400"
    spray(sheet, moved(shape(ear), 10, 4), BLACK, 0.6, 8) 
    _mass(sheet, ear, 20, 0.9)
    for line, width, ink in (("400,300 410,440 436,570 432,696", 16, BLACK), ("388,320 392,450 414,570 414,670", 10, TAN), ("424,330 448,470 464,590", 7, TAN)):
        sheet.fill(taper(line, width), ink, 0.8)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 380, BLUE, AZURE, FROST, PEACH)
    bens(sheet, "-60,420 70,330 130,350 230,130 360,220 440,80 700,300", 460, -1, 0.25, 6)
    forest(sheet, "0,452 100,446 260,450", 30, 34, BLUE)
    drift(sheet, "0,470 120,462 330,490 660,470", 300, ICE)
    spray(sheet, shape("180,690 330,660 660,620 660,760 400,740"), SHADE, 0.9, 10)
    with at(sheet, 112, 478, 0.3, flip=True):
        tracking(sheet, Coat(GOLD, TAN, LIVER, BLACK, BLACK, SCARLET))
    for x, y, length, turn in ((60, 520, 34, -100), (92, 556, 44, -110), (56, 600, 58, -110), (84, 672, 80, -120), (330, 734, 104, 186)):
        bootprint(sheet, x, y, length, turn, 0.55)
    spray(sheet, disc(196, 716, 76, 24), BLUE, 0.6, 5)
    mitten(sheet, 250, 724, 132, 104)
    _near_hound(sheet)
    breath(sheet, "128,596 90,600 66,570 70,530", 30)
    glitter(sheet, 660, 750, 16)


PICTURES = poster("L3", _paint)
