"""What was stolen: a portrait of a lady in a ruff, and the silver. All are for the studio."""

import numpy as np

from ...paths import disc, polar, slab, star, without
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.brush import at, curve, edge, glow, shape, taper, together
from ...poster.light import Light
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...sheet import Sheet, fade, halo
from .fen import AMBER, DARK, RUST

SILVER = Stuff("#e4f0e8", chrome=True)
_UMBER, _OCHRE, _GILT = "#4a2810", "#c88c2c", "#ffe498"
_VARNISH = Light((-0.6, 0.4, -0.7), "#ffeab8", "#b07850", "#24120a")
_LADY = Person(
    "woman", 24, 0.3, "#ffe0b8", 0.8, skull=Skull(forehead=0.8, jaw=-0.4), nose=Nose(length=0.4, width=-0.3),
    eyes=Eyes("#5a4020", lid=0.8, size=0.3), brows=Brows(weight=-0.8, arch=0.7, lift=0.4),
    mouth=Mouth(width=-0.5, smile=0.5, paint="#c8483c"), hair=Hair("bun", "#b85c24"), earrings="#fff6e0",
)  # fmt: skip


def _sitter(sheet: Sheet) -> None:
    sheet.fill(slab(-130, -170, 130, 170), halo(40, -60, 220, "#86602c", "#3c2410", "#1c1008"))
    cloth(
        sheet,
        "-40,30 -96,62 -122,110 -132,190! 132,190! 120,110 92,62 40,30",
        "#b83024",
        _VARNISH,
        folds=["-74,90 -66,130 -70,176", "74,90 66,130 70,176"],
    )
    cloth(sheet, "-44,50! 44,50! 20,180! -26,180!", "#e0a840", _VARNISH, turn=8)
    for i in range(6):
        sheet.fill(star(-2, 76 + i * 19, 4, 8, 4), RUST)
    for reach, drop in ((56, 66), (70, 96)):
        for turn in np.linspace(-1.4, 1.4, 25):
            sheet.fill(disc(np.sin(turn) * reach, 44 + np.cos(turn) * drop, 3.3), "#fff4d8")
    with sheet.inside(slab(-130, -170, 130, 30)):
        render(sheet, head(_LADY, Pose(-22, 2, -3), 4, -58, 90, _VARNISH), _VARNISH)
    for turn in sorted(np.linspace(-2.1, 2.1, 27), key=np.cos):
        out = np.array([np.sin(turn), np.cos(turn) * 0.36])
        root, tip = out * (30, 20) + (2, 8), out * 80 + (2, 20)
        sheet.fill(taper([root, tip], 5, 15), "#e8d4a4")
        sheet.fill(taper([root, tip], 2, 9), "#fff8e0")
        sheet.fill(disc(tip[0], tip[1] + 4, 6.6, 11), "#fff8e0")
        sheet.fill(disc(tip[0], tip[1] + 4, 3.2, 7.4), "#a88050")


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
