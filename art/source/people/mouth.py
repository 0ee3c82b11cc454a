"""The mouth, painted flat: lips, teeth and the tucks at its corners."""

import numpy as np

from ..press import Floats, Mask, Plate, area, glow, mix, oval, ribbon, stroke, strokes, through
from .description import Lips
from .head import Head
from .solids import table, vector

# The height of the upper lip at its middle and its peaks, the depth of the lower, and how far out they swell.
LIPS: dict[Lips, tuple[float, float, float, float]] = {
    "plain": (4, 5, 6.8, 0.62),
    "bow": (3.8, 6.2, 7.4, 0.48),
    "thin": (2.4, 3, 5, 0.66),
    "full": (5.4, 6.4, 8.2, 0.72),
}
_OUT = -np.cos(np.linspace(0, np.pi, 61))  # from corner to corner, crowded where an open mouth is steep
_MIDDLE = 30


def _between(x: Floats, above: Floats, below: Floats) -> Mask:
    return area(np.vstack([np.c_[x, above], np.c_[x, below][::-1]]))


def _inside(plate: Plate, head: Head, upper: Floats, lower: Floats) -> None:
    """The upper teeth curve away into the dark at each side, with the tongue below them."""
    mouth, wide = head.person.mouth, head.mouth_width
    x, gap = _OUT * wide, float(lower[_MIDDLE] - upper[_MIDDLE])
    opening = _between(x, upper, lower)
    bared = 0.78 if mouth.parted or mouth.smile > 0.3 else 0.3
    shown = min(gap * bared, 4.2 + 1.7 * max(mouth.smile, 0)) * (1 - 0.7 * mouth.pucker)
    edge = upper + shown * (1 - np.abs(_OUT / 0.84) ** 5).clip(0)
    if mouth.smile < 0:  # the teeth stay level behind an arched lip
        edge = np.maximum(upper, np.minimum(edge, edge[_MIDDLE] + 1.5 * _OUT**2))
    teeth = _between(x, upper, edge) * opening
    tongue = oval(0, float(lower[_MIDDLE]), wide * 0.52, max(gap - shown - 3, 0.1) * 0.55).soft(0.5)
    plate.tint(opening, "#8c2830")
    plate.tint(tongue * opening, "#e87878")
    plate.tint(teeth, "#ffffff")
    plate.shade(opening, -0.8)
    plate.ink(opening * ~teeth * ~tongue * 0.74)
    gaps = [[(at, upper[_MIDDLE] - 8), (at, upper[_MIDDLE] + 14)] for at in (-17, -12.5, -7, 0, 7, 12.5, 17)]
    plate.ink(strokes(gaps, 0.6) * teeth * 0.2)
    plate.ink(stroke(np.c_[x, lower], 1.1) * 0.85)


def paint_mouth(plate: Plate, head: Head) -> None:
    person, mouth, wide = head.person, head.person.mouth, head.mouth_width
    x, out = _OUT * wide, np.abs(_OUT)
    upper, lower = head.lips(x)
    opened = min(mouth.parted + mouth.gape, 1)
    full = 1 + 0.38 * mouth.fullness + 0.25 * person.soft - 0.22 * person.lined - 0.1 * person.child
    full *= 1 - 0.24 * opened - 0.06 * max(mouth.smile, 0) + 0.2 * mouth.pucker  # stretched lips are thinner
    dip, peak, deep, swell = LIPS[mouth.lips]
    top = upper - full * table(out, (0, dip), (0.22, peak), (swell, peak * 0.6), (0.95, 0.3 + opened), (1, 0))
    pout = table(out, (0, deep), (0.3, deep), (swell, deep * 0.66), (0.93, 0.4 + 1.6 * opened), (1, 0))
    bottom = lower + full * pout
    under, shadow = float(bottom[_MIDDLE]), mix(person.skin, "#a85444", 0.5)

    colour = mouth.paint or mix(person.skin, "#c8504c", 0.38 + 0.16 * person.soft)
    plate.tint(glow(0, under + 3, 17, 6), shadow, 0.5)
    plate.tint(_between(x, top, bottom).soft(0.2 if mouth.paint else 0.55), colour)
    plate.shade(_between(x, top, upper), 0.1 if mouth.paint else 0.18 - 0.1 * person.soft)
    plate.shade(_between(x, lower, bottom), -0.15)
    plate.tint(glow(-3, float(lower[_MIDDLE]) + 3.4 * full, 9, 2.2), "#ffffff", 0.42)
    if opened:
        _inside(plate, head, upper, lower)
    # The pen presses harder the stronger the feeling, which is what still shows when the face is small.
    pen = (1 + 0.4 * min(abs(mouth.smile), 1.6) * (1 - opened)) * (1 - 0.25 * person.child)
    weight = table(out, (0, 1.8), (0.35, 1.25), (0.85, 2), (1, 1.2))
    plate.ink(area(ribbon(np.c_[x, upper], weight * pen)))
    plate.ink(stroke(np.c_[x, bottom + 0.8][23:38], 1.4 - 0.4 * person.soft) * (0.9 - 0.3 * person.child))
    plate.shade(glow(0, under + 4, 18, 7), 0.22 - 0.13 * person.soft)
    for side, y in ((-1, upper[0]), (1, upper[-1])):
        raised = mouth.smile + 0.6 * mouth.smirk * side
        if raised > 0.15:
            tuck = np.array([(-2.6, -2.4), (0.8, -1.2), (2.6, 2.2)]) * min(0.6 + 0.5 * raised, 1.4)
        else:
            tuck = np.array([(-1.5, -1.2), (1.2, 0.6), (2.6, 3.6)]) * min(
                0.6 - 0.5 * raised, 1.2 - 0.3 * person.soft
            )
        plate.tint(glow(side * (wide + 1.5), y, 6, 7), shadow, 0.45)
        plate.ink(stroke(through((tuck + vector(wide, y)) * [side, 1]), pen) * (1 - 0.6 * mouth.pucker))
