"""The loose hide of a bloodhound, and its head in profile."""

import skia

from ..paths import disc, moved
from ..sheet import Sheet, mix
from .brush import at, edge, shape, spray, taper
from .hounds import Coat

EAR = (396, 330)


def mass(sheet: Sheet, knots: str, coat: Coat, turn: float, deep: float = 0) -> skia.Path:
    """A rounded form whose edge turns away over `turn`. `deep` darkens it."""
    path = shape(knots)
    sheet.fill(path, mix(coat.tan, coat.shade, deep))
    edge(sheet, path, mix(coat.shade, coat.dark, deep * 0.8), turn * 0.7, turn * 0.8, turn * 0.55)
    edge(sheet, path, mix(coat.light, coat.tan, deep), -turn * 0.6, -turn * 0.55, turn * 0.4, 0.85)
    edge(sheet, path, mix(coat.light, coat.tan, deep * 0.6), -turn * 0.14, -turn * 0.16)
    return path


def wrinkles(sheet: Sheet, coat: Coat, width: float, *lines: str) -> None:
    for line in lines:
        spray(sheet, moved(taper(line, width * 3), width, width), coat.shade, 0.8, width * 0.7)
        sheet.fill(moved(taper(line, width * 1.3), -width * 0.8, -width * 0.7), coat.light, 0.8)
        sheet.fill(taper(line, width), mix(coat.shade, coat.dark, 0.6))


def _eye(sheet: Sheet, coat: Coat) -> None:
    spray(sheet, disc(2, 6, 32, 34), coat.dark, 0.7, 9)
    socket = shape("-19,-4! -2,-13 21,-4! 14,16 2,31 -11,17")
    sheet.line(socket, coat.dark, 5)
    sheet.fill(socket, "#d4504c")
    with sheet.inside(socket):
        for x, y, radius, ink in (
            (0, -3, 20, "#fbe8d0"),
            (-4, 0, 14, "#7a3814"),
            (-5, 0, 9, coat.dark),
            (-9, -2, 3, "#ffffff"),
        ):
            sheet.fill(disc(x, y, radius), ink)
    sheet.fill(taper("-25,-2 -4,-12 16,-7 32,8", 8), coat.dark)
    sheet.fill(taper("-26,-12 -6,-25 18,-17 36,4", 12), coat.light)


def head(sheet: Sheet, coat: Coat, swing: float = 0) -> None:
    """A head 500 long, nose down to our left. `swing` blows the ear back about its root, `EAR`."""
    mass(sheet, "330,440 440,380 484,440 490,520 460,590 400,640 330,620", coat, 20, 0.6)
    mass(sheet, "250,580 330,560 340,640 300,672 260,660", coat, 10, 0.9)
    skull = mass(
        sheet,
        "420,260 384,212 336,204 276,244 234,304 216,366 214,410 200,470 290,560 340,590 380,540 430,400",
        coat,
        30,
    )
    flew = "214,404 178,470 136,528 122,580 128,622! 176,660 232,702 274,686 290,610 280,520 256,450"
    spray(sheet, moved(shape(flew), 14, 6), coat.dark, 0.55, 7)
    muzzle = mass(sheet, flew, coat, 20)
    with sheet.inside(skull):
        spray(sheet, disc(246, 416, 44, 50), coat.tan, 1, 10)
    with sheet.inside(muzzle):
        spray(sheet, disc(150, 620, 84, 80), coat.dark, 0.72, 24)
    spray(sheet, taper("226,380 196,456 156,520", 18), coat.light, 0.9, 3)
    wrinkles(
        sheet,
        coat,
        6,
        "304,226 344,244 368,296 370,360",
        "270,254 316,270 344,324 350,410 342,490",
        "246,290 292,296 322,346 326,420 304,490",
        "226,336 260,322 296,346",
        "236,436 266,462 296,438",
        "296,500 318,540 316,580",
        "196,476 232,520 250,590 244,670",
    )
    nose = shape("140,516! 170,534 176,566 158,590 136,606! 114,582 108,552 120,530")
    sheet.fill(nose, coat.dark)
    sheet.fill(taper("140,524 124,538 116,560", 6), "#b4d0e0")
    sheet.fill(taper("130,588 136,570 152,562 168,548", 3, 9, 5, 0), "#4c3440")
    for x, y in ((190, 584), (204, 574), (196, 604), (212, 594), (204, 624), (222, 614)):
        sheet.fill(disc(x, y, 1.8), coat.dark)
    with at(sheet, 266, 388, 0.95, -14):
        _eye(sheet, coat)
    with at(sheet, *EAR, turn=-swing), at(sheet, -EAR[0], -EAR[1]):
        ear = "372,310! 412,296 448,346 478,440 500,550 488,646 446,712 404,706 372,640 356,530 366,410"
        spray(sheet, moved(shape(ear), -8, 6), coat.dark, 0.6, 8)
        mass(sheet, ear, coat, 20, 0.9)
        for line, width, ink in (
            ("400,310 410,440 436,570 428,706", 16, coat.dark),
            ("386,330 388,450 408,570 406,680", 10, coat.tan),
            ("428,340 456,470 472,600", 8, coat.tan),
        ):
            spray(sheet, taper(line, width), ink, 0.9, 2)
