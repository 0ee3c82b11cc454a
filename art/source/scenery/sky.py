"""Sky, weather and water."""

from itertools import pairwise

import numpy as np

from ..press import (
    EVERYWHERE,
    Colour,
    Mask,
    Plate,
    arc,
    box,
    field,
    mix,
    moved,
    noise,
    oval,
    ramp,
    rgb,
    spline,
    strokes,
    union,
)  # fmt: skip


def sky(plate: Plate, *colours: Colour, top: float = 135, horizon: float = 620, tone: float = 0.26) -> None:
    """A ruled sky, brushed with flat bands of the colours from the top downwards."""
    plate.shape(EVERYWHERE, colours[0], 0.07, pitch=3.8, outline=0)
    streaks = field(
        lambda x, y: (
            np.sin(y / 5.3 + 2 * np.sin(x / 83 + y / 37)) * np.sin(x / 61 + y / 13)
            + np.sin(y / 2.1 + x / 47) * 0.3
        )
    )
    washes = [colours[0]]
    for upper, lower in pairwise(colours):
        washes += [mix(upper, lower), lower]
    for level, wash in zip(np.linspace(top, horizon, 2 * len(washes) - 1)[1::2], washes[1:], strict=True):
        edge = field(lambda _, y: y / 6) + streaks * 3.4 - float(level) / 6
        plate.tint(edge.clip(), wash)
    plate.tint(EVERYWHERE, "#ffffff", max(0.3 - tone, 0))
    plate.shade(ramp((0, horizon), (0, top)) * (streaks * 0.26 + 1), tone * 0.9)


def cloud(plate: Plate, x: float, y: float, width: float, seed: int = 0, light: Colour = "#ffffff") -> None:
    """A heap of cumulus with its flat base centred on x, y."""
    dice, fade = np.random.default_rng(seed), ramp((0, y + width * 0.04), (0, y - width * 0.07))
    for tier in (1, 0.6, 0.22):
        puffs = []
        for along in np.linspace(-1, 1, 9) + dice.normal(0, 0.06, 9):
            heap = 1.1 - abs(along) ** 1.3
            size = width * (0.035 + 0.075 * heap) * dice.uniform(0.7, 1.2)
            cx, cy = (
                x + along * width * (0.55 - 0.16 * tier),
                y - width * 0.26 * tier * heap * dice.uniform(0.5, 1),
            )
            puffs += [(cx, cy, size), (cx, (cy + y) / 2, size)]
            puffs += [
                (px, py, size * dice.uniform(0.25, 0.5))
                for px, py in arc(cx, cy, size, size * 0.8, 170, 370)[::14]
            ]
        heaped = union(oval(px, py, size * 1.1, size * 0.9) for px, py, size in puffs)
        body = heaped * fade
        plate.shape(body, light, 0.02, pitch=3, outline=0)
        under = body * ~heaped.shift(-width * 0.03, -width * 0.07).soft(width * 0.025)
        plate.shade(under, 0.2)
        plate.tint(under, "#d8c8d8", 0.55)
        plate.ink(body * ~heaped.shift(0.2, 0.8) * (noise(7, seed) * 0.3 + 0.45).clip())


def halo(plate: Plate, x: float, y: float, radius: float, colour: Colour = "#fff0b0") -> None:
    """Light as an engraver shows it: rings of flat wash, with rays cut through them."""
    for share in (1, 0.72, 0.46):
        haze(plate, 0.32, colour, oval(x, y, radius * share))
        plate.shade(oval(x, y, radius * share), -0.05)
    count = 2 * round(radius / 6 + 10)
    rays = [
        moved(np.array([(0.25, 0), (1.25 - 0.35 * (k % 2), 0)]), x, y, radius, 360 * k / count)
        for k in range(count)
    ]
    plate.shape(strokes(rays, 1 + radius / 90) * 0.85, mix(colour, "#ffffff"), outline=0)


def moon(plate: Plate, x: float, y: float, radius: float = 20) -> None:
    crescent = oval(x, y, radius) * ~oval(x - radius * 0.45, y - radius * 0.3, radius * 0.9)
    plate.shape(crescent, "#fffce0", outline=0.5)


def gull(plate: Plate, x: float, y: float, size: float = 1, turn: float = 0) -> None:
    wings = (spline(text, closed=False) for text in ("-15,-1 -8,-5 0,1", "0,1 7,-7 16,-6"))
    plate.ink(
        strokes([moved(wing, x, y, size, turn) for wing in wings], 1.9 * size)
        | oval(x, y + size, 2.2 * size, size)
    )


def water(plate: Plate, top: float, bottom: float, colour: Colour = "#8cbccc", seed: int = 0) -> None:
    """Ripples that grow as they come nearer."""
    dice = np.random.default_rng(seed)
    plate.shape(box(-10, top, 660, bottom), colour, 0.24, pitch=2.6, outline=0.4)
    ripples = [
        moved(
            spline("-1,0 -0.4,-0.1 0.3,0.06 1,-0.04", closed=False),
            x,
            top + 2 + near * (bottom - top),
            5 + near * 22,
        )
        for x, near in zip(dice.uniform(60, 590, 330), dice.random(330) ** 1.6, strict=True)
    ]
    plate.shape(strokes(ripples[::2], 2), "#f8fcf4", outline=0)
    plate.ink(strokes(ripples[1::2], 1.1) * 0.8)


def haze(plate: Plate, amount: float, colour: Colour = "#f4f0e8", where: Mask = EVERYWHERE) -> None:
    """Push all that is drawn so far into the distance, or into fog."""
    veil = where.over(plate.sheet).clip(0, 1) * amount
    plate.tint(where, colour, amount)
    plate.key *= 1 - veil
    plate.tone *= 1 - veil * 0.7


def nightfall(plate: Plate, colour: Colour = "#8c9cd0", where: Mask = EVERYWHERE, tone: float = 0.1) -> None:
    """A second, darker wash over what is drawn so far. Leave lamplight out of `where`."""
    plate.colour *= 1 + (rgb(colour) - 1) * where.over(plate.sheet).clip(0, 1)[..., None]
    plate.shade(where, tone)
