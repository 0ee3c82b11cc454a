"""The features, painted flat as if seen from straight ahead, to be wrapped round the head."""

import numpy as np

from ..press import (
    EVERYWHERE,
    Floats,
    Plate,
    Points,
    area,
    glow,
    mix,
    oval,
    resample,
    ribbon,
    spline,
    stroke,
    strokes,
    through,
    union,
)
from .description import Pose
from .eyes import Eye
from .head import Head
from .mouth import paint_mouth
from .solids import table, vector

SIDES = (-1, 1)


def _sided(side: int, *knots: tuple[float, float]) -> Points:
    return through([(side * x, y) for x, y in knots])


def _complexion(plate: Plate, head: Head) -> None:
    person = head.person
    plate.tint(EVERYWHERE, person.skin)
    rose = mix(person.skin, "#ea5f55", 0.62)
    smile = max(person.mouth.smile, 0)
    apple = 35 - 4 * smile + 9 * person.child
    for side in SIDES:  # a smile lifts the apple of the cheek into the light
        plate.tint(
            glow(side * 43, apple, 34, 32 - 3 * smile), rose, person.blush * (0.52 + 0.2 * person.child)
        )
        plate.shade(glow(side * 40, 26 - 2 * smile, 20, 14), -0.08 * smile)
    plate.tint(glow(0, head.nose_y - 8, 17, 15), rose, person.blush * (0.42 - 0.26 * person.soft))
    plate.tint(glow(0, 99, 22, 14), rose, person.blush * 0.15)
    shaven = area("-75,35 -50,62 -26,56 0,51 26,56 50,62 75,35 70,125 -70,125").soft(5)
    plate.tint(shaven, mix(person.skin, "#6d7482", 0.5), 0.22 * (1 - person.soft))
    if person.freckles:
        spots = np.random.default_rng(2).normal((0, 23), (27, 6), (70, 2))
        plate.tint(union(oval(x, y, 0.75) for x, y in spots), "#c4794a", 0.75)


def brow_line(head: Head, side: int) -> Points:
    person, brows = head.person, head.person.brows
    raised, sorrow = max(brows.quirk * side, 0), brows.sorrow
    level = -16.5 - 2.5 * brows.lift - 2 * person.soft - 2.5 * raised + 3 * max(person.eyes.wink * side, 0)
    arch = (3 + 2 * brows.arch + 0.3 * person.soft + 2.5 * raised) * (1 - 0.7 * min(sorrow, 1))
    inner = head.eye_x - 20 + 2 * person.soft
    return _sided(
        side,
        (inner - 1.5 * max(brows.frown, sorrow, 0), level + 0.3 + 4.5 * brows.frown - 10 * sorrow),
        (inner + 13, level - arch * 0.85 + 1.8 * brows.frown - 3.5 * sorrow),
        (inner + 28, level - arch + sorrow),
        (inner + 41, level + 5 + sorrow - 1.5 * max(brows.frown, 0)),
    )


def _brow(plate: Plate, head: Head, side: int) -> None:
    person = head.person
    course = resample(brow_line(head, side), 30)
    thick = (6 - 2.6 * person.soft + 0.6 * person.child) * (1 + 0.45 * person.brows.weight)
    widths = thick * table(np.linspace(0, 1, 30), (0, 0.5), (0.12, 1), (0.6, 0.85), (1, 0.08))
    colour = person.brows.colour or mix(person.hair.colour, "#40302c", 0.35)
    plate.tint(area(ribbon(course, widths)).soft(0.3), colour)
    hairs = [
        through(
            [
                point + vector(0, width * 0.45),
                point + vector(side * 2.4, -width * 0.05),
                course[min(i + 5, 29)] - [0, width * 0.4],
            ]
        )
        for i, (point, width) in enumerate(zip(course[:26], widths, strict=False))
        if i % 3 != 2
    ]
    plate.ink(strokes(hairs, 0.6) * 0.85)


def _nose(plate: Plate, head: Head, pose: Pose) -> None:
    person = head.person
    base, wide, pen = head.nose_y, head.nose_width, 1 - 0.25 * person.soft - 0.12 * person.child
    for side in SIDES:
        wing = _sided(
            side,
            (wide - 3.5, base - 13),
            (wide + 0.4, base - 7),
            (wide - 0.4, base - 1.8),
            (wide - 4.5, base + 0.2),
        )
        nostril = _sided(side, (wide * 0.22, base - 0.2), (wide * 0.45, base - 2), (wide * 0.75, base - 1))
        plate.ink(stroke(wing, 1.7 * pen) | stroke(nostril, 2.6 * pen))
    plate.ink(stroke(through([(-6, base), (0, base + 1.8), (6, base)]), 1.1 * pen))
    if 8 < abs(pose.turn) < 50:
        # An illustrator draws the far side of the nose before it truly stands clear of the cheek.
        side = 1 if pose.turn > 0 else -1
        x, y = np.meshgrid(np.linspace(0, 9, 46), np.linspace(-8, base - 1, 24))
        lean = np.radians(max(abs(pose.turn) + 7, 38))
        edge = x[0, (x * np.cos(lean) + head.nose(x, y) * np.sin(lean)).clip(None, 99)[:, :32].argmax(axis=1)]
        course: Floats = np.c_[side * np.polyval(np.polyfit(y[:, 0], edge, 3), y[:, 0]), y[:, 0]]
        plate.ink(stroke(course[round(6 * person.soft + 6 * person.child) :], 2.2 * pen))

    flank = _sided(-pose.lit_side, (9, -6), (7.5, 12), (wide * 0.65, base - 16), (wide * 0.8, base - 6))
    plate.shade(stroke(flank, 9).soft(1.8), 0.2 * pen**2)
    plate.shade(glow(0, base + 1.5, wide, 6), 0.14 * pen)


def _cheek(plate: Plate, head: Head, side: int) -> None:
    person, lined, wide, mouth = head.person, head.person.lined, head.mouth_width, head.person.mouth
    # The temple and the plane under the cheekbone are shaded in every face, and least in a soft one.
    temple = stroke(_sided(side, (60, -44), (55, -24), (60, -2)), 12)
    hollow = stroke(_sided(side, (66, 26), (54, 44), (46, 72)), 15)
    plate.shade((temple | hollow).soft(3.5), (0.13 - 0.11 * person.soft) * (1 - person.child))
    # The fold from the nose is pushed out and up by the corner of the mouth.
    smile, corner = max(mouth.smile + 0.6 * mouth.smirk * side, 0), float(head.mouth_line(side * wide))
    reach = max(wide, 23) + 6.5
    course = _sided(
        side,
        (head.nose_width + 2, head.nose_y - 8),
        (reach - 5, (head.nose_y + corner) / 2 - 6),
        (reach, corner - 3),
        (reach - 1.5 * smile, corner + 10 + 5 * mouth.gape),
    )
    fold = min(lined * 0.7 + (0.25 + 0.4 * smile) * (1 - person.soft) + 0.22 * smile * person.soft, 1.1)
    fold *= 1 - 0.3 * person.child
    shadow = mix(person.skin, "#b85c50", 0.5)
    plate.tint(stroke(course + vector(side * 1.5, -1), 6).soft(1.6), shadow, min(fold * 1.4, 0.5))
    if fold > 0.3:
        plate.shade(stroke(course + vector(side * 2, -1), 7).soft(1.5), 0.1 * fold)
        plate.ink(stroke(course[: round(24 + 19 * min(fold, 1))], 0.4 + 0.8 * fold) * min(0.4 + fold, 0.9))
    if lined > 0.6 and smile < 1:
        jowl = _sided(side, (wide + 3, corner + 6), (wide + 5.5, corner + 15), (wide + 4, corner + 25))
        plate.shade(stroke(jowl, 6).soft(1.5), 0.2)
        plate.ink(stroke(jowl, 0.7 * lined) * 0.7 * (1 - 0.6 * person.soft))
    if lined > 0.5 and person.build < 0.3:
        plate.shade(stroke(_sided(side, (57, 34), (48, 52), (44, 78)), 11).soft(2.5), 0.24 * lined)


def _blown_cheek(plate: Plate, head: Head, side: int) -> None:
    person = head.person
    plate.tint(glow(side * 52, 54, 36, 36), mix(person.skin, "#ea5f55", 0.75), 0.8 * person.mouth.puff)
    plate.tint(glow(side * 50, 45, 9, 7), "#ffffff", 0.7 * person.mouth.puff)
    plate.ink(stroke(_sided(side, (27, 52), (23, 66), (29, 80), (44, 87)), 1.8 * person.mouth.puff))


def _forehead(plate: Plate, head: Head) -> None:
    person, brows, lined = head.person, head.person.brows, head.person.lined
    if (furrow := lined * 0.6 + brows.frown + 0.4 * brows.sorrow) > 0.55:
        pair = [_sided(side, (5.5, -25), (3.5, -17), (5, -9)) - [0, 7 * brows.sorrow] for side in SIDES]
        plate.ink(strokes(pair, min(furrow, 1.4) * (1 - 0.3 * person.soft)) * 0.85)
    rows = (
        "-36,-34 -20,-38 0,-36 20,-38 36,-34",
        "-40,-42 -20,-46 0,-44.5 18,-46 32,-44",
        "-24,-53 0,-53 26,-53.5",
    )
    depth = min(lined + 0.5 * brows.sorrow, 1)
    for row in rows[: round(3 * depth * (1 - 0.55 * person.soft))]:
        x, y = spline(row, closed=False).T
        y = y - 1.5 * max(brows.lift, 0) - brows.sorrow * (8 * np.exp(-((x / 18) ** 2)) - 2)
        plate.ink(stroke(np.c_[x, y], 0.45 + 0.4 * depth) * 0.75)


def _chin(plate: Plate, head: Head) -> None:
    person, mouth = head.person, head.person.mouth
    if person.build > 0.5:
        plate.ink(
            stroke("-36,92 -22,104 0,108 22,104 36,92", 1.3 * person.build) * (0.85 - 0.3 * person.soft)
        )
    if (person.soft < 0.5 or mouth.smile < -0.8) and mouth.gape + mouth.parted < 0.3:
        pushed = 2.5 * min(mouth.smile, 0)
        plate.ink(stroke(through([(-12, 91 + pushed / 2), (0, 88 + pushed), (12, 91 + pushed / 2)]), 1) * 0.8)


def paint_face(head: Head, pose: Pose) -> Plate:
    plate = Plate(180, 200, 4.5, origin=(-90, -80))
    _complexion(plate, head)
    for side in SIDES:
        (_blown_cheek if head.person.mouth.puff else _cheek)(plate, head, side)
        Eye(head, pose, side).paint(plate)
        _brow(plate, head, side)
    _forehead(plate, head)
    _nose(plate, head, pose)
    paint_mouth(plate, head)
    _chin(plate, head)
    return plate
