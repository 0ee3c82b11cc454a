"""Bloodhounds, cut as stencils about the origin. Place, size and flip them with `at`."""

from dataclasses import dataclass

import skia

from ..paths import disc, mirrored, moved
from ..sheet import Sheet, mix
from .brush import at, edge, shape, spray, taper, wash


@dataclass(frozen=True)
class Coat:
    light: str = "#fdbd68"
    tan: str = "#d8782e"
    shade: str = "#8c3420"
    dark: str = "#2e1018"
    saddle: str = "#2e1018"
    collar: str = "#1f6a70"


def _form(sheet: Sheet, path: skia.Path, coat: Coat, turn: float, deep: float = 0) -> None:
    """A rounded mass lit from the upper right. `deep` darkens it."""
    sheet.fill(path, mix(coat.tan, coat.shade, deep))
    edge(sheet, path, mix(coat.shade, coat.dark, deep * 0.8), -turn, turn * 0.6, turn * 0.55)
    edge(sheet, path, mix(coat.light, coat.tan, deep), turn * 0.6, -turn * 0.45, turn * 0.4, 0.8)
    edge(sheet, path, mix(coat.light, coat.tan, deep * 0.7), turn * 0.2, -turn * 0.16)


def _fold(sheet: Sheet, line: str, width: float, coat: Coat, flip: bool = False) -> None:
    crease = moved(taper(line, width), flip=flip)
    spray(sheet, moved(taper(line, width * 2.6), 0, width, flip=flip), coat.shade, 0.7, width * 0.6)
    sheet.fill(moved(crease, 0, -width * 0.8), coat.light, 0.7)
    sheet.fill(crease, mix(coat.shade, coat.dark, 0.55))


def _eye(sheet: Sheet, coat: Coat) -> None:
    """The eye on our right, with the red haw that the weight of the face pulls open."""
    spray(sheet, disc(1, 4, 19, 22), coat.dark, 0.75, 6)
    socket = shape("-11,-5! -1,-8 13,1! 9,11 2,19 -6,10")
    sheet.line(socket, coat.dark, 3)
    sheet.fill(socket, "#d0463c")
    with sheet.inside(socket):
        sheet.fill(disc(0, -1, 13, 11), "#fbe2c0")
        sheet.fill(disc(0, -1, 8.6), "#6a2c14")
        sheet.fill(disc(0, -2, 5.6), coat.dark)
        sheet.fill(disc(3, -2, 1.9), "#fff6e0")
    sheet.fill(taper("-14,-5 -2,-8 8,-3 19,8", 5), coat.dark)
    sheet.fill(taper("-15,-12 -4,-16 10,-9 22,5", 7), coat.light, 0.9)


def full_face(sheet: Sheet, coat: Coat) -> None:
    """A head looking at us: 220 wide over the ears, from y -104 at the crown to 210 at their tips."""
    dewlap = mirrored(shape("0,60! 54,60 52,130 36,180 14,208 0,200!"))
    _form(sheet, dewlap, coat, 12, 0.45)
    skull = mirrored(shape("0,-106! 18,-102 40,-80 54,-40 60,20 62,76 54,122 40,140 0,120!"))
    _form(sheet, skull, coat, 20)
    sheet.fill(disc(0, 112, 26, 30), coat.dark)
    _form(sheet, shape("-19,118 0,110 19,118 13,138 0,144 -13,138"), coat, 6, 0.5)
    for flip in (True, False):
        for line in ("10,150 13,178 6,204", "34,142 30,168 20,192"):
            _fold(sheet, line, 3.5, coat, flip)
        for line in (
            "3,-74 16,-84 32,-74 44,-52",
            "4,-56 18,-66 36,-54 52,-24",
            "5,-30 12,-46 28,-44 46,-22 56,14",
        ):
            _fold(sheet, line, 3.4, coat, flip)
        for line in ("20,10 34,26 46,22 52,6", "30,32 46,52 54,84 52,116"):
            _fold(sheet, line, 3.4, coat, flip)
    sheet.fill(taper("0,-92 0,-24", 3), coat.shade)
    muzzle = mirrored(shape("0,-26! 11,-18 19,16 35,52 46,98 44,134 32,146 19,128 9,102 0,92!"))
    spray(sheet, moved(muzzle, -6, 9), coat.dark, 0.7, 5)
    _form(sheet, muzzle, coat, 12)
    with sheet.inside(muzzle):
        wash(sheet, muzzle, coat.tan, (0, -26), (0, 10))
        spray(sheet, disc(0, 88, 30, 30), coat.dark, 0.6, 12)
        sheet.fill(taper("3,-22 5,10 6,42", 13), coat.light)
    sheet.fill(taper("0,66 0,96", 3, 3.5), coat.dark)
    nose = mirrored(shape("0,38! 16,39 25,50 20,66 8,75 0,77!"))
    sheet.fill(nose, mix(coat.dark, coat.shade, 0.18))
    sheet.fill(taper("-10,45 4,42 19,47", 5), coat.light, 0.85)
    for flip in (True, False):
        with at(sheet, 0, 0, flip=flip):
            sheet.fill(shape("5,59 11,53 19,57 13,65"), "#12060a")
            for x, y in ((22, 88), (30, 84), (27, 99), (35, 96)):
                sheet.fill(disc(x, y, 1.1), coat.dark, 0.7)
        with at(sheet, -30 if flip else 30, -14, flip=flip):
            _eye(sheet, coat)
        ear = moved(
            shape("44,-66! 68,-48 88,4 108,84 112,150 98,200 80,212 68,184 66,120 58,50 54,-14"), flip=flip
        )
        with sheet.inside(skull):
            spray(sheet, moved(ear, -7, 6), coat.dark, 0.6, 5)
        _form(sheet, ear, coat, 15, 0.95 if flip else 0.6)
        sheet.fill(moved(taper("60,-36 76,40 88,120 82,204", 10), flip=flip), coat.dark, 0.75)
        sheet.fill(moved(taper("58,-20 68,50 76,120 74,190", 6), flip=flip), coat.tan, 0.8)


def seated(sheet: Sheet, coat: Coat) -> None:
    """The chest and fore legs that go under `full_face`, down to y 520."""
    for side in (-1, 1):
        with at(sheet, 0, 0, flip=side < 0):
            haunch = shape("60,300 118,350 146,430 138,490 166,504 164,520! 40,520!")
            _form(sheet, haunch, coat, 16, 0.7)
    sheet.fill(disc(0, 420, 60, 100), mix(coat.shade, coat.dark, 0.7))
    chest = (
        "0,40! 56,60 74,160 98,240 100,310 82,400 74,480 86,506 80,522! 26,522! 24,500 30,470 22,384! 0,396!"
    )
    _form(sheet, mirrored(shape(chest)), coat, 18, 0.2)
    for flip in (True, False):
        _fold(sheet, "52,300 38,350 22,386", 5, coat, flip)
        _fold(sheet, "62,214 46,268 14,310", 5, coat, flip)
    spray(sheet, disc(-10, 200, 74, 40), coat.dark, 0.8, 12)
    sheet.fill(taper("-76,176 -44,212 0,224 44,212 76,176", 20, 20), coat.collar)
    sheet.fill(disc(0, 244, 13), "#ffe09a")
    edge(sheet, disc(0, 244, 13), coat.tan, -5, 4)


def profile(sheet: Sheet, coat: Coat, nod: float) -> None:
    """A head 200 long, facing right, with the back of the skull at the origin. The ear always hangs."""
    with at(sheet, 0, 0, turn=nod):
        _form(sheet, shape("-30,20 110,60 112,104 70,136 20,140 -30,104"), coat, 14, 0.45)
        _form(sheet, shape("110,70 176,66 170,90 130,104"), coat, 6, 0.8)
        skull = shape(
            "-22,10 -4,-36 18,-48 56,-46 90,-32 110,-14 150,-8"
            " 188,-2 200,22 196,56 176,88 142,112 112,108 84,84 20,70"
        )
        _form(sheet, skull, coat, 18)
        with sheet.inside(skull):
            spray(sheet, disc(196, 40, 40, 56), coat.dark, 0.62, 16)
        for line in (
            "44,-44 58,-22 56,10",
            "66,-41 74,-26 68,-6 70,26",
            "74,24 92,36 112,22",
            "136,4 118,44 114,80 126,106",
            "84,44 88,72 104,100",
            "76,96 56,118 22,126",
        ):
            _fold(sheet, line, 4.5, coat)
        sheet.fill(shape("176,-6 196,-6 208,8 203,28 186,26 176,12"), coat.dark)
        sheet.fill(taper("180,-2 194,-2 203,8", 4), coat.light)
        with at(sheet, 96, -2, 0.95, -12, flip=True):
            _eye(sheet, coat)
    with at(sheet, 8, 22, turn=6):
        ear = shape("-14,-18 10,-22 28,10 36,70 40,130 26,176 2,190 -22,164 -34,100 -28,30")
        spray(sheet, moved(ear, -6, 6), coat.dark, 0.6, 5)
        _form(sheet, ear, coat, 14, 0.85)
        sheet.fill(taper("0,-8 6,60 10,120 0,184", 10), coat.dark, 0.8)
        sheet.fill(taper("10,0 18,70 22,120 14,170", 6), coat.tan, 0.8)


def tracking(sheet: Sheet, coat: Coat) -> None:
    """A whole hound going right with its nose down: x -250 to 270, paws at y 0, collar at 120, -200."""
    for far in (
        "-150,-190 -84,-180 -70,-116 -98,-66 -76,-22 -52,-16 -50,-2! -92,-2! -130,-66 -124,-106",
        "30,-160 84,-150 62,-90 28,-46 20,-22 34,-12 30,-2! -2,-4! 0,-50 22,-96",
    ):
        _form(sheet, shape(far), coat, 8, 0.95)
    tail = taper("-160,-200 -204,-232 -222,-284 -204,-336", 26, 17, 11, 2)
    _form(sheet, tail, coat, 6, 0.3)
    body = shape(
        "150,-196 104,-224 50,-236 -20,-226 -100,-232 -156,-220"
        " -184,-180 -186,-126 -214,-88 -236,-72! -240,-24 -238,0! "
        "-196,0! -198,-14 -212,-22! -206,-56 -160,-84 -126,-118"
        " -108,-148! -60,-130 0,-104 52,-100! 70,-66 96,-26 "
        "102,0! 148,0! 146,-14 126,-24! 108,-70 104,-106! 140,-96 170,-130"
    )
    _form(sheet, body, coat, 17)
    with sheet.inside(body):
        saddle = shape("96,-250 62,-200 26,-156 -30,-144 -90,-166 -134,-180 -180,-190 -190,-250")
        spray(sheet, saddle, coat.saddle, 1, 5)
        sheet.fill(taper("70,-228 20,-226 -30,-220 -100,-226 -150,-216", 8), coat.light, 0.75)
        for line in ("52,-166 44,-130 54,-98", "-112,-176 -106,-150 -122,-116", "100,-160 106,-130 104,-104"):
            _fold(sheet, line, 4, coat)
        for x in (122, 134, -220, -209):
            sheet.fill(taper(f"{x},-14 {x + 4},-7 {x + 4},2", 2.5), coat.dark)
        sheet.fill(taper("122,-222 116,-160 96,-120", 15, 15), coat.collar)
    with at(sheet, 166, -158, 0.76):
        profile(sheet, coat, 48)
