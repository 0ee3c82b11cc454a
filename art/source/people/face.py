"""The features, painted flat as if seen from straight ahead, to be wrapped round the head."""

import numpy as np

from ..press import (
    EVERYWHERE,
    Floats,
    Mask,
    Plate,
    Points,
    area,
    glow,
    mix,
    oval,
    ramp,
    resample,
    ribbon,
    spline,
    stroke,
    strokes,
    through,
    union,
)
from .description import EyeShape, Lips, Pose
from .head import Head
from .solids import rotation, table, vector

SIDES = (-1, 1)
# The upper lid, the lower lid and the fold above them, each from the inner corner outwards.
EYES: dict[EyeShape, tuple[str, str, str]] = {
    "almond": ("-13.5,2 -8.5,-2.6 -2,-4.9 7,-3.8 13.5,0.6", "-13.5,2 -8,2.8 1,4.6 8.5,3.4 13.5,0.6",
               "-13,-0.8 -8,-5.2 0,-7 9,-5.6 15.5,-0.5"),
    "round": ("-12,2 -8.5,-3.2 -1,-5.8 7.5,-4 12,1.4", "-12,2 -7,4 1,5.4 8,4.2 12,1.4",
              "-13,-0.5 -8,-6.4 0,-8.6 9,-6.4 14,-0.5"),
    "hooded": ("-13,1.8 -8.5,-2.8 -3,-4.4 6,-2.8 13.5,1.6", "-13,1.8 -8,2.8 0,4.2 8,3.6 13.5,1.6",
               "-13,-3 -8,-5 -1,-4.6 9,-1 18,4.6"),
    "narrow": ("-13.5,2.6 -9,-1.8 -1,-3.8 8,-3.2 15,-0.4", "-13.5,2.6 -8,2.6 1,3.5 9,2.4 15,-0.4",
               "-13.5,3 -9,-2 0,-4.4 9,-3.8 16.5,-0.6"),
    "drooping": ("-13,0.6 -8.5,-2.8 -2,-3.6 7,-1.8 13,3", "-13,0.6 -8,3 0,5.4 8,5.2 13,3",
                 "-13,-2 -8,-7 -1,-8 8,-5 15.5,2"),
    "merry": ("-13,2.6 -8.5,-2.6 -1,-4.9 7.5,-3.2 14,2.2", "-13,2.6 -7,2.4 0,2.2 8,2 14,2.2",
              "-13,-0.5 -8,-5 0,-6.8 9,-5 16.5,1.6"),
}  # fmt: skip
# The height of the upper lip at its middle and its peaks, the depth of the lower, and how far out they swell.
LIPS: dict[Lips, tuple[float, float, float, float]] = {
    "plain": (4, 5, 6.8, 0.62),
    "bow": (3.8, 6.2, 7.4, 0.48),
    "thin": (2, 2.6, 4.6, 0.66),
    "full": (5.4, 6.4, 8.2, 0.72),
}


def _sided(side: int, *knots: tuple[float, float]) -> Points:
    return through([(side * x, y) for x, y in knots])


def _complexion(plate: Plate, head: Head) -> None:
    person = head.person
    plate.tint(EVERYWHERE, person.skin)
    rose = mix(person.skin, "#ea5f55", 0.62)
    plate.tint(glow(-43, 34, 35, 33) | glow(43, 34, 35, 33), rose, person.blush * 0.52)
    plate.tint(glow(0, head.nose_y - 8, 17, 15), rose, person.blush * (0.42 - 0.26 * person.soft))
    plate.tint(glow(0, 99, 22, 14), rose, person.blush * 0.15)
    shaven = area("-75,35 -50,62 -26,56 0,51 26,56 50,62 75,35 70,125 -70,125").soft(5)
    plate.tint(shaven, mix(person.skin, "#6d7482", 0.5), 0.22 * (1 - person.soft))
    if person.freckles:
        spots = np.random.default_rng(2).normal((0, 23), (27, 6), (70, 2))
        plate.tint(union(oval(x, y, 0.75) for x, y in spots), "#c4794a", 0.75)


def _eye(plate: Plate, head: Head, pose: Pose, side: int) -> None:
    person, eyes = head.person, head.person.eyes
    size = 1.09 + 0.13 * eyes.size + 0.05 * person.soft + 0.04 * person.child
    tall = 1.03 + 0.26 * eyes.opening + 0.12 * person.soft + 0.14 * person.child - 0.1 * person.lined
    tall *= 1 - 0.6 * max(eyes.squint * side, 0)
    squint = 1 - 0.36 * max(person.mouth.smile, 0)
    slant = 0.02 + 0.12 * eyes.slant + 0.03 * person.soft - 0.05 * person.lined

    def drawn(text: str, lift: float = 0, open_by: float = 1) -> Points:
        x, y = spline(text, closed=False).T * size
        return np.stack([side * (head.eye_x + x), y * open_by - lift - slant * x], axis=1)

    above, beneath, fold = EYES[eyes.shape]
    upper = drawn(above, open_by=tall)
    lower = drawn(beneath, open_by=(tall * squint + 1) / 2 * (0.5 + squint / 2))
    droop = pose.downcast * np.sin(np.linspace(0, np.pi, len(upper)))[:, None] * [0, tall]
    upper, lower = upper + 3.6 * droop, lower + 1.6 * droop
    opening = area(np.vstack([upper, lower[::-1]]))
    socket = glow(side * (head.eye_x - 5), -6, 24, 13)
    plate.shade(socket, 0.3 - 0.15 * person.soft + 0.05 * eyes.lid)
    plate.tint(socket, mix(person.skin, "#8a5560", 0.5), 0.5)
    plate.tint(opening, mix("#ffffff", person.skin, 0.14))
    plate.shade(opening, -0.6)

    across, down = pose.gaze or (-pose.turn if abs(pose.turn) < 48 else 0, -pose.nod)
    x = side * (head.eye_x + 0.3) + 10.5 * np.sin(np.radians(across))
    y = -1.3 + 8 * np.sin(np.radians(down)) + 2.5 * pose.downcast
    # The iris is widened by as much as the turn will narrow it, so that it prints round.
    span = head.front([x - 4, x + 4], [0, 0]) @ rotation(pose.turn)
    radius = (6 + 0.3 * person.soft + 0.4 * person.child) * size
    wide = radius / float(np.clip(abs(span[1, 0] - span[0, 0]) / 8, 0.72, 1.1))
    iris = oval(x, y, wide, radius)
    glint = oval(x - wide * 0.36, y - radius * 0.22, wide * 0.21, radius * 0.21)
    plate.tint(iris * opening, eyes.colour)
    plate.tint(glow(x + 1, y + 4, 5, 3.5) * iris * opening, mix(eyes.colour, "#ffffff", 0.45))
    pupil = oval(x, y, wide * 0.47, radius * 0.47) | iris * ~oval(x, y, wide - 0.7, radius - 0.7) * 0.85
    plate.ink((pupil | (~opening).shift(0, 2.2).soft(0.7) * (iris * 0.5 + 0.3)) * opening * ~glint)
    plate.tint(glint * opening, "#ffffff")

    woman = person.sex == "woman"
    lash = np.vstack(
        [upper, upper[-1] + np.linspace(0.1, 1, 8)[:, None] * [side * 3.2, -1.2 if woman else 1.2]]
    )
    weight = table(np.linspace(0, 1, len(lash)), (0, 0.5), (0.3, 2.2), (0.75, 2.7), (1, 0.2))
    plate.ink(area(ribbon(lash - [0, 0.5], weight * (1.3 if woman else 1))))
    if woman and person.age < 55:
        flicks = [
            through([p, p + np.array([side * 2.4, -1.2]), p + np.array([side * 3.8, -3.2])])
            for p in upper[34::7]
        ]
        plate.ink(strokes(flicks, 1.1))
    plate.ink(stroke(lower[10:], 0.95) * 0.85 | stroke(lower[:14], 0.7) * 0.7)
    if eyes.lid > -0.8:
        crease = drawn(fold, 1.9 + 1.3 * eyes.lid + 4 * (tall - 1))
        plate.ink(stroke(crease, 1.7 if eyes.shape == "hooded" else 1.2))
        plate.shade(stroke(crease - [0, 2], 5).soft(0.8), 0.16 - 0.08 * person.soft)
    if (smile := person.mouth.smile) > 0.6:  # the cheek pushes up under the eye
        plate.ink(stroke(drawn("-6,7.4 3,6.6 11,7 17,9.5"), 0.8 * smile) * 0.8)
    bags = max(person.lined, 0.3 * (1 - person.soft)) * (0.5 if smile > 0.6 else 1)
    if bags > 0.2:
        plate.ink(stroke(drawn("-10,6.5 -2,9.6 6,9.6 13,6.4"), 0.35 + 0.55 * bags) * 0.85)
        plate.shade(glow(side * (head.eye_x - 3), 10, 16, 6), 0.16 * bags)
    if person.lined > 0.3:
        feet = ("17,0 21,-1 25,-3", "17,3 21,4 26,4.5", "15,6 19,9 22,13")
        plate.ink(strokes([drawn(foot) for foot in feet], 0.8 * person.lined) * 0.85)
    if person.lined > 0.75:
        plate.ink(stroke(drawn("-7,12 1,16 10,15"), 0.65) * 0.8)


def brow_line(head: Head, side: int) -> Points:
    person, brows = head.person, head.person.brows
    raised = max(brows.quirk * side, 0)
    level = -16.5 - 2.5 * brows.lift - 2 * person.soft - 2 * raised
    arch = 3 + 2 * brows.arch + 0.3 * person.soft + 2.5 * raised
    inner = head.eye_x - 20 + 2 * person.soft
    return _sided(
        side,
        (inner, level + 0.3 + 4 * brows.frown),
        (inner + 13, level - arch * 0.85 + 1.5 * brows.frown),
        (inner + 28, level - arch),
        (inner + 41, level + 5),
    )


def _brow(plate: Plate, head: Head, side: int) -> None:
    person = head.person
    course = resample(brow_line(head, side), 30)
    thick = (6 - 3.1 * person.soft + 0.8 * person.child) * (1 + 0.45 * person.brows.weight)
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
    base, wide, pen = head.nose_y, head.nose_width, 1 - 0.25 * head.person.soft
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
        plate.ink(stroke(course[round(5 * head.person.soft) :], 2.2 * pen))

    flank = _sided(-pose.lit_side, (9, -6), (7.5, 12), (wide * 0.65, base - 16), (wide * 0.8, base - 6))
    plate.shade(stroke(flank, 9).soft(1.8), 0.2 * pen**2)
    plate.shade(glow(0, base + 1.5, wide, 6), 0.14 * pen)


def _mouth(plate: Plate, head: Head) -> None:
    person, mouth, wide = head.person, head.person.mouth, head.mouth_width
    out = np.linspace(-1, 1, 49)
    x, meet = out * wide, head.mouth_line(out * wide)
    full = 1 + 0.38 * mouth.fullness + 0.25 * person.soft - 0.22 * person.lined
    part = meet + 6.5 * mouth.parted * (1 - out**2) ** 0.8 + 14 * mouth.gape * (1 - out**2) ** 0.6
    dip, peak, deep, swell = LIPS[mouth.lips]
    full *= 1 - 0.25 * min(mouth.parted + mouth.gape, 1)  # open lips are stretched thin
    top = meet - full * table(np.abs(out), (0, dip), (0.22, peak), (swell, peak * 0.55), (0.95, 0.2), (1, 0))
    pout = table(np.abs(out), (0, deep), (0.3, deep), (swell, deep * 0.6), (0.93, 0.3), (1, 0))
    bottom = part + full * pout

    def between(above: Floats, below: Floats) -> Mask:
        return area(np.vstack([np.c_[x, above], np.c_[x, below][::-1]]))

    colour = mouth.paint or mix(person.skin, "#c4504e", 0.36 + 0.16 * person.soft)
    plate.tint(between(top, bottom).soft(0.2 if mouth.paint else 0.55), colour)
    plate.shade(between(top, meet), 0.1 if mouth.paint else 0.22)
    plate.shade(between(part, bottom), -0.15)
    plate.tint(glow(-3, float(part[24]) + 3.4 * full, 9, 2.2), "#ffffff", 0.42)
    if mouth.gape:
        teeth = meet + (3.2 + 1.6 * max(mouth.smile, 0)) * (1 - (out * 1.25) ** 4).clip(0)
        plate.tint(between(meet, part), "#b8484c")
        plate.tint(between(meet, teeth), "#ffffff")
        plate.ink(between(teeth, part) * ~oval(0, float(part[24]), wide * 0.45, 4 * mouth.gape).soft(0.8))
        plate.ink(stroke(np.c_[x, part], 1.2))
    elif mouth.parted:
        plate.tint(between(meet, part), "#ffffff")
        plate.shade(between(meet, part), -0.7)
        plate.ink(
            between(meet, part)
            * (ramp((wide * 0.5, 0), (wide * 0.85, 0)) | ramp((-wide * 0.5, 0), (-wide * 0.85, 0)))
        )
        plate.ink(stroke(np.c_[x, part], 1))
    plate.ink(area(ribbon(np.c_[x, meet], table(np.abs(out), (0, 1.8), (0.5, 1.3), (0.9, 1.8), (1, 1)))))
    plate.ink(stroke(np.c_[x, bottom + 0.8][15:34], 1.3 - 0.4 * person.soft) * 0.9)
    plate.shade(glow(0, float(bottom[24]) + 4, 18, 7), 0.3 - 0.17 * person.soft)
    for side, y in zip(SIDES, (meet[0], meet[-1]), strict=True):
        plate.ink(
            stroke(_sided(side, (wide - 1.2, y - 2.4), (wide + 1, y - 0.6), (wide + 1.4, y + 2.2)), 0.95)
        )


def _wrinkles(plate: Plate, head: Head) -> None:
    person, lined, wide = head.person, head.person.lined, head.mouth_width
    fold = lined * 0.8 + (0.25 + 0.4 * max(person.mouth.smile, 0)) * (1 - person.soft)
    for side in SIDES:
        # The temple and the plane under the cheekbone are shaded in every face, and least in a soft one.
        planes = stroke(_sided(side, (60, -44), (55, -24), (60, -2)), 12) | stroke(
            _sided(side, (66, 26), (54, 44), (46, 72)), 15
        )
        plate.shade(planes.soft(3.5), 0.13 - 0.08 * person.soft)
        if fold > 0.25:
            start = (head.nose_width + 2, head.nose_y - 8)
            course = _sided(side, start, (wide + 2.5, 50), (wide + 7, 60), (wide + 6, 74))
            plate.shade(stroke(course + vector(side * 2, -1), 7).soft(1.5), 0.16 * min(fold, 1))
            plate.ink(stroke(course[: round(24 + 19 * min(fold, 1))], 0.4 + 0.8 * fold) * 0.9)
        if lined > 0.6:
            jowl = _sided(side, (wide + 3, 73), (wide + 5.5, 82), (wide + 4, 93))
            plate.shade(stroke(jowl, 6).soft(1.5), 0.2)
            plate.ink(stroke(jowl, 0.7 * lined) * 0.7 * (1 - 0.6 * person.soft))
        if lined > 0.5 and person.build < 0.3:
            plate.shade(stroke(_sided(side, (57, 34), (48, 52), (44, 78)), 11).soft(2.5), 0.24 * lined)
        if (furrow := lined * 0.6 + person.brows.frown) > 0.55:
            plate.ink(stroke(_sided(side, (5.5, -27), (4, -19), (5, -11)), min(furrow, 1.1)) * 0.85)
    rows = (
        "-36,-34 -20,-38 0,-36 20,-38 36,-34",
        "-40,-42 -20,-46 0,-44.5 18,-46 32,-44",
        "-24,-53 0,-53 26,-53.5",
    )
    if count := round(3 * lined * (1 - 0.55 * person.soft)):
        plate.ink(strokes(rows[:count], 0.45 + 0.35 * lined) * 0.75)
    if person.build > 0.5:
        plate.ink(stroke("-36,92 -22,104 0,108 22,104 36,92", 1.3 * person.build) * 0.85)
    if person.soft < 0.5 and not person.mouth.gape:
        plate.ink(stroke("-12,91 0,88 12,91", 1) * 0.8)


def paint_face(head: Head, pose: Pose) -> Plate:
    plate = Plate(180, 200, 4.5, origin=(-90, -80))
    _complexion(plate, head)
    for side in SIDES:
        _eye(plate, head, pose, side)
        _brow(plate, head, side)
    _nose(plate, head, pose)
    _mouth(plate, head)
    _wrinkles(plate, head)
    return plate
