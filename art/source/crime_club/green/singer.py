"""Carlotta, in a coral gown and white fox, sings at a ring microphone, with the moon for a spotlight.

From one gloved hand she dangles a gold key.
"""

from dataclasses import replace
from random import Random

import numpy as np

from ...paths import disc, polar, star
from ...people import Brows, Eyes, Hair, Mouth, Nose, Person, Pose, Skull
from ...poster.arms import bangle, slender_arm
from ...poster.brush import shape, taper
from ...poster.cars import CHROME
from ...poster.clay import Clay
from ...poster.hands import GRIP, GRIPPED, NIP, NIPPED, hand
from ...poster.light import Light
from ...poster.portrait import cloth, head
from ...poster.render import render
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod
from ...press.curves import resample, spline, through
from ...sheet import Sheet, fade, mix
from ..posters import poster
from .fen import AMBER, CORAL, DARK, GREEN, LEAF, LIME, MOON, MOSS, PINE, RUST, forest, night

LIGHT = Light((-0.42, 0.36, -0.84), "#fff6dc", "#a88878", DARK, LIME, (0.7, 0.3, 0.7))
SKIN, GLOVE, GOLD = "#fbd0ac", Stuff("#181c22", 0.25), Stuff("#ffc850", 0.9)
SITTER = Person(
    "woman",
    27,
    -0.2,
    SKIN,
    0.7,
    skull=Skull(jaw=-0.6, cheekbones=0.8, length=-0.2),
    nose=Nose(size=-0.3, width=-0.6, length=-0.2),
    eyes=Eyes("#2c7848", size=0.5, opening=-0.6, slant=0.7, lid=1),
    brows=Brows(weight=-0.6, arch=1, lift=0.5, colour="#1c1418"),
    mouth=Mouth(fullness=1, smile=0.5, parted=0.5, gape=0.1, paint="#d8242c"),
    hair=Hair("waves", "#2c2028", -1),
    earrings=MOON,
)
_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_HOOP = np.c_[np.cos(_TURNS), np.sin(_TURNS), 0 * _TURNS]


def _backdrop(sheet: Sheet) -> None:
    night(sheet, 600, 336, 250, 166)
    forest(sheet, 20, 650, 600, 170, MOSS, LEAF)
    forest(sheet, 20, 650, 760, 220, PINE, MOSS)


def _body(sheet: Sheet) -> None:
    flesh = Clay(3)
    flesh.limb([(328, 300, -16), (326, 400, -16)], [35, 37], 10)
    for side in (-1, 1):
        flesh.limb([(326, 392, -24), (326 + side * 104, 432 + side * 8, -20)], [30, 35], 26)
        flesh.limb([(326 + side * 40, 450, -20), (322 + side * 40, 520, -10)], [52, 56], 26)
    face = head(SITTER, Pose(-16, -5, 9, gaze=(18, 6)), 334, 244, 160, LIGHT)
    face[0] = replace(face[0], keep=140 - face[0].chart[:, 1])
    render(sheet, [flesh.fired(Stuff(SKIN)), *face], LIGHT)
    gown = cloth(
        sheet,
        (
            "228,500! 270,484 320,530! 372,490 420,508! 412,580"
            " 392,660 414,730 430,790! 216,790! 232,724 250,660 226,570"
        ),
        CORAL,
        LIGHT,
        turn=24,
        lift=0,
    )
    chance = Random(1)
    with sheet.inside(gown):
        for turn in range(-84, 85, 12):
            sheet.fill(taper([(320, 660), polar(320, 660, 200, turn * 0.5)], 0, 3), RUST, 0.7)
            sheet.fill(taper([(320, 660), polar(320, 660, 200, 180 + turn * 0.6)], 0, 4), RUST, 0.7)
        for _ in range(130):
            sheet.fill(
                star(chance.gauss(296, 44), chance.uniform(490, 760), 4, chance.uniform(1.5, 4.5), 0.9),
                "#ffe8c0",
            )
    sheet.fill(star(320, 660, 8, 20, 9), MOON)
    sheet.fill(disc(320, 660, 7), GREEN)
    for row in range(4):
        knots = np.array([(288, 368), (298, 383), (324, 390), (354, 385), (368, 370)])
        knots += row * np.array([(-5, 4), (-2, 8), (0, 9), (2, 8), (5, 4)])
        for x, y in resample(through(knots), 13 + row * 2):
            sheet.fill(disc(x + 0.5, y + 1.2, 5), "#a87860")
            sheet.fill(disc(x, y, 3.9), "#fffbea")
    emerald = shape("322,422! 333,442 322,456 311,442")
    sheet.line(emerald, AMBER, 4)
    sheet.fill(emerald, fade((312, 430), (330, 452), LIME, GREEN, PINE))


def _fox(sheet: Sheet, line: str, width: float) -> None:
    chance, spine = Random(3), resample(spline(line, closed=False), 420)
    sheet.fill(taper(line, width * 0.6, width * 1.5, width * 1.5, width * 1.4), "#b8ccac")
    for i in range(len(spine) - 2, 0, -1):
        way = spine[i + 1] - spine[i]
        way, swell = way / np.linalg.norm(way), min(1, 0.45 + i / 110)
        for across in (chance.uniform(-1, 1) for _ in range(2)):
            out = way[::-1] * (1, -1) * across
            root = spine[i] + out * width * 0.66 * swell
            ink = mix(
                "#ffffee", "#84ac8c", float(np.clip(0.15 + out[0] * 0.6 + chance.uniform(-0.15, 0.2), 0, 1))
            )
            sheet.fill(taper([root, root + way * 10 + out * 9, root + way * 26 + out * 15], 4, 7, 0), ink)


def _microphone() -> list[Solid]:
    """With the middle of its ring at the origin."""
    parts = [
        rod(_HOOP * 44, 4.4, GOLD, closed=True),
        rod([(0, 44, 0), (0, 460, 0)], 5.5, GOLD),
        ball((0, 54, 0), (9, 12, 9), GOLD),
    ]
    pierced = Stuff(
        "#e8e0c8",
        0.6,
        marks=((DARK, lambda p: (np.sin(np.hypot(p[:, 0], p[:, 2]) * 1.3) > 0.2) * (p[:, 1] > 8) * 1.0),),
    )
    parts += aimed([lathe("0,-8 22,-8! 22,6 17,9 0,12", pierced)], (0, 0, 0), (0, 0, 1), (0, 1, 0))
    return parts + [rod([point * 20, point * 44], 1.5, GLOVE) for point in _HOOP[1::2]]


def _key() -> list[Solid]:
    """Hanging from the origin."""
    bow = [rod(_HOOP * 9 + (x, y, 0), 2.8, GOLD, closed=True) for x, y in ((0, 8), (-10, 22), (10, 22))]
    bit = [ball((9, y, 0), (10, 3.4, 2.5), GOLD, 6) for y in (84, 94)]
    return [*bow, rod([(0, 28, 0), (0, 104, 0)], 3.8, GOLD), ball((0, 38, 0), (7, 4, 7), GOLD), *bit]


def _paint(sheet: Sheet) -> None:
    _backdrop(sheet)
    _body(sheet)
    size, wrist = 0.78, (548, 372, 20)
    *fingers, nip = aimed(
        [*hand(NIP, GLOVE.colour, 0.84), ball(NIPPED, 1, GOLD)],
        (0, 0, 0),
        (-0.1, -1, 0),
        (-1, 0.1, 0.1),
        size,
        mirror=True,
    )
    lifted = [replace(part, stuff=GLOVE, keep=part.chart[:, 1] + 14) for part in aimed(fingers, wrist)]
    lifted += [
        slender_arm((452, 456, -20), (512, 570, 0), wrist, size, GLOVE),
        *bangle((547, 380, 20), (0.1, -1, 0), 24, 3, CHROME),
    ]
    render(sheet, lifted + aimed(_key(), nip.points.mean(axis=0) + wrist), LIGHT)
    _fox(sheet, "404,400 446,440 450,540 450,650 470,790", 40)
    wrist = (112, 510, 40)
    render(sheet, [slender_arm((200, 470, -40), (76, 720, 0), wrist, size, GLOVE)], LIGHT)
    _fox(sheet, "250,388 204,424 184,520 186,640 170,790", 42)
    *grasp, middle = aimed(
        [*hand(GRIP, GLOVE.colour, 0.84), ball(GRIPPED, 1, GOLD)],
        wrist,
        (0.72, -0.7, 0),
        (0.2, 0, -1),
        size,
        mirror=True,
    )
    grasp = [replace(part, stuff=GLOVE, keep=part.chart[:, 1] + 14) for part in grasp]
    grasp += bangle((110, 515, 40), (0.42, -0.9, 0), 24, 3, CHROME)
    x, _, z = middle.points.mean(axis=0)
    render(sheet, grasp + aimed(_microphone(), (x + 30, 340, z), (-0.12, 1, 0), (0.4, 0, 1)), LIGHT)


PICTURES = poster("G7", _paint)
