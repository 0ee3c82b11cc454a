"""What was stolen: a portrait of a lady in a ruff, and the silver."""

import numpy as np

from ...paths import disc, polar, slab, star, without
from ...poster.brush import at, curve, edge, glow, shape, spray, taper, together
from ...poster.lamp import Inks, Lamp
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...press.curves import resample, spline
from ...sheet import Sheet, fade, halo
from .fen import AMBER, DARK, RUST

SILVER = Stuff("#e4f0e8", chrome=True)
_UMBER, _OCHRE, _GILT = "#4a2810", "#c88c2c", "#ffe498"
_SKIN = Inks("#48200c", "#c88c5c", "#f8cc9c", "#fff0d4")
_HAIR = Inks("#38140c", "#7c2c14", "#c05820", "#f09840")
_VELVET = Inks("#24080c", "#701418", "#b83024", "#e86038")
_LACE = Inks(_UMBER, "#c0a070", "#f8e8c0", "#fffbe8")


def _face(lamp: Lamp) -> None:
    """She turns a little to our right, and looks back at us."""
    sheet = lamp.sheet
    lamp.cut(
        "-2,-104! 30,-116 66,-96 84,-52 76,-4 56,24! -60,34! -88,0 -96,-52 -76,-100 -36,-118", _HAIR, turn=26
    )
    for x, y in resample(spline("-88,-10 -88,-64 -50,-112 -2,-104 34,-112 74,-74 78,-16", closed=False), 26):
        sheet.fill(disc(x, y, 4.4), _LACE.light)
    lamp.cut(
        "4,-66! 30,-76 52,-58 58,-18 57,2 60,24 53,56 38,86 20,102 0,100 -28,80 -50,50 -58,6 -54,-48 -28,-76",
        _SKIN,
        """-70,-90! -36,-90! -40,-30 -40,10 -32,46 -18,78 4,104! -70,110!; 12,-10! 14,14 10,36! 18,44 32,42!
        22,38 19,32 20,12; -28,-4! -14,-14 6,-8 12,2! -8,-6; 30,2! 40,-11 55,-8! 42,-5; 6,80 16,82
        26,79/4""",
        "8,-16 -8,-25 -30,-19/2 3 0.6; 30,-16 42,-24 55,-19/1.6 2.6 0.6; 13,40 17,38.5 21,41/2.4",
    )
    for x in (-16, 48):
        spray(sheet, disc(x, 36, 15 - x / 8, 13), "#f07858", 0.4, 7)
    lamp.eye("-27,1! -13,-5 -1,-3 6,4! -11,6", -12, 0, _SKIN, 5.6)
    lamp.eye("31,4! 40,-3 48,-4 54,0! 44,6", 40, 0, _SKIN, 5)
    lamp.ink("-2,62! 9,59 14,56! 18,59! 22,56! 34,61! 26,70 17,72 7,69", "#c03828")
    lamp.ink("-4,60 17,64 35,59/2", _SKIN.dark)
    lamp.ink("-10,-96 -46,-92 -70,-56/4; -64,-44 -72,-14 -64,14/4; 14,-98 46,-92 68,-56/4", _HAIR.shade)
    sheet.keyed(star(2, -80, 4, 12, 7), RUST, 1.4)
    for x, y in ((2, -60), (-56, 52)):
        sheet.keyed(disc(x, y, 5.4, 8), _LACE.light, 0.8)


def _sitter(sheet: Sheet) -> None:
    lamp = Lamp(sheet, 1400, 0)
    sheet.fill(slab(-130, -170, 130, 170), halo(40, -60, 220, "#86602c", "#3c2410", "#1c1008"))
    lamp.cut(
        "=0,30! 60,44 104,56 128,96 134,190! 0,190!",
        _VELVET,
        "-140,30! -70,40! -76,120 -60,190! -140,190!; 66,60 72,120 62,190/12",
        "-72,70 -70,130 -62,190/6",
    )
    lamp.ink("=92,72 96,92 94,116/7; =112,84 116,104 114,128/6", _GILT)
    lamp.cut("=0,50! 44,50! 22,180! 0,180!", Inks(_UMBER, "#8c5c1c", _OCHRE, _GILT), turn=14)
    for i in range(5):
        sheet.fill(star(0, 92 + i * 19, 4, 8, 4), RUST)
    for reach, drop in ((56, 66), (70, 96)):
        for turn in np.linspace(-1.4, 1.4, 25):
            sheet.fill(disc(np.sin(turn) * reach, 44 + np.cos(turn) * drop, 3.3), _LACE.light)
    with at(sheet, 0, 8, turn=-5):
        sheet.canvas.scale(1, 0.62)
        for turn in range(0, 360, 12):
            sheet.keyed(disc(*polar(0, 0, 88, turn), 10, 13), _LACE.light, 0.5)
            sheet.fill(disc(*polar(0, 0, 91, turn), 3.6, 6), _LACE.shade)
        lamp.cut(disc(0, 0, 85), _LACE, "-60,-60 0,-60 26,20 -4,52 -50,30")
        for turn in range(6, 360, 12):
            sheet.fill(taper([polar(0, 0, 30, turn), polar(0, 0, 86, turn)], 0.6, 3), "#a88050")
    with at(sheet, -2, -48, 0.72, -5):
        _face(lamp)


def old_master(sheet: Sheet) -> None:
    """The picture in its frame, 330 by 410 about the origin."""
    with sheet.inside(slab(-130, -170, 130, 170)):
        _sitter(sheet)
    for outer, inner, inks in (
        (40, 28, (_GILT, _OCHRE)),
        (28, 10, (_UMBER, _OCHRE)),
        (10, 0, (_GILT, _OCHRE)),
    ):
        moulding = without(*(slab(-125 - by, -165 - by, 125 + by, 165 + by) for by in (outer, inner)))
        sheet.fill(moulding, fade((-160, -200), (160, 200), *inks, *inks))
        edge(sheet, moulding, _UMBER, 2, 2)
        edge(sheet, moulding, _GILT, -1.4, -1.4)
    beads = [disc(x, y, 3, 5.6) for x in range(-126, 127, 9) for y in (-184, 184)]
    beads += [disc(x, y, 5.6, 3) for y in range(-171, 172, 9) for x in (-144, 144)]
    sheet.fill(together(beads), _GILT, 0.85)
    shells = (
        (-142, -182, -45),
        (142, -182, 45),
        (142, 182, 135),
        (-142, 182, 225),
        (0, -184, 0),
        (0, 184, 180),
    )
    for x, y, turn in shells:
        with at(sheet, x, y, 1, turn):
            for angle in (-112, 112, -84, 84, -56, 56, -28, 28, 0):
                lobe = taper([(0, 8), polar(0, 4, 36 - abs(angle) / 10, angle)], 2, 8, 12, 13, 4)
                sheet.line(lobe, _UMBER, 2)
                sheet.fill(lobe, halo(0, 8, 34, _OCHRE, AMBER, _GILT))
            sheet.keyed(disc(0, 7, 6), _GILT, 0.8)


def candelabrum() -> list[Solid]:
    """330 high with its candles, standing on the origin. The last three solids are the wicks."""
    stem = "0,0 52,0! 50,8 26,18 10,34 16,44 8,54 10,100 16,128 8,142 13,152 7,164 7,214"
    parts, wicks = [lathe(stem, SILVER)], []
    for x, y in ((-74, 196), (0, 216), (74, 196)):
        socket = lathe("4,-6 24,2! 8,6! 12,14 11,28 16,32! 0,32", SILVER)
        parts += aimed([socket, lathe("7.5,30 7,92! 0,94", Stuff("#fff4d0"))], (x, y, 0))
        wicks.append(ball((x, y + 97, 0), (1, 4, 1), Stuff(DARK)))
        if x:
            parts.append(
                rod(
                    [(0, 160, 0), (x * 0.3, 182, 0), (x * 0.6, 158, 0), (x * 0.94, 164, 0), (x, y, 0)],
                    5,
                    SILVER,
                )
            )
    return parts + wicks


def flame(sheet: Sheet, x: float, y: float) -> None:
    glow(sheet, x, y - 14, 46, AMBER, 0.75)
    with at(sheet, x, y):
        tongue = shape("0,2 -7,-8 -3,-22 3,-38! 5,-20 7,-8")
        sheet.fill(tongue, "#fffbe0")
        sheet.line(curve("0,3 0,-5"), RUST, 1.4)


def coffee_pot() -> list[Solid]:
    """230 high, with its spout towards x."""
    return [
        lathe(
            "0,0 40,0! 38,7 22,18! 46,36 57,64 44,104 31,146 33,170! 37,174 30,180 22,198 5,208! 9,218 0,232",
            SILVER,
        ),
        rod([(46, 56, 0), (76, 80, 0), (84, 136, 0), (108, 168, 0)], (16, 12, 7, 5), SILVER),
        rod(
            [(-30, 158, 0), (-72, 168, 0), (-94, 126, 0), (-74, 80, 0), (-52, 62, 0)],
            (7, 8, 6, 5),
            Stuff("#3a2014", 0.6),
        ),
    ]


def goblet() -> list[Solid]:
    return [lathe("0,0 32,0! 28,6 8,16 5,30 11,40 5,50 8,60 28,74 35,100 38,130! 34,129! 28,90 0,74", SILVER)]


def salver() -> list[Solid]:
    """A chased dish, 200 across, facing up y."""

    def chasing(points: np.ndarray) -> np.ndarray:
        reach, turn = np.hypot(points[:, 0], points[:, 2]), np.arctan2(points[:, 2], points[:, 0])
        petals = (np.abs(reach - 30 - 26 * np.abs(np.sin(turn * 6))) < 1) | (np.abs(reach - 20) < 1.2)
        return np.asarray(petals * 0.8 + (np.abs(reach - 86) < 7) * (np.sin(turn * 48) > 0.3) * 0.7)

    dish = lathe("0,6 40,3 66,0! 76,10! 98,13 100,9", Stuff("#d4e4dc", 0.8, marks=(("#24483c", chasing),)))
    beads = [
        ball((np.cos(turn) * 99, 13, np.sin(turn) * 99), 4, SILVER) for turn in np.arange(72) * np.pi / 36
    ]
    return [dish, *beads]
