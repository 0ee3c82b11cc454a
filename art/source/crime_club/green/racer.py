"""The getaway car: a long supercharged two-seater, in metres, with its nose towards z."""

import numpy as np

from ...letters import DECO, words
from ...paths import disc, fitted, moved
from ...poster.cars import CHROME, Car, hull, wheel, wing
from ...poster.figures import Costume, motorist
from ...poster.solids import Solid, Stuff, aimed, ball, lathe, rod, stencil
from ...press.curves import Floats
from .fen import CORAL, DARK, PINE

COLBECK = Costume("#3c3038", hat="cap", hat_colour="#c8b088", girth=0.94)
CARLOTTA = Costume(CORAL, "#f0c0a0", "cloche", "#ffb088", hem=1.5, girth=0.84, skirt=True)
HEADLAMPS = np.array([(side * 0.44, 1.1, 2.0) for side in (-1, 1)])
SEATS = np.array([(0.24, 0.56, -0.92), (-0.24, 0.52, -0.84)])


def _livery(points: Floats) -> Floats:
    louvres = (np.abs(points[:, 2] - 1.05) < 0.66) & (np.abs(points[:, 1] - 0.68) < 0.07)
    return np.asarray(louvres * (np.sin(points[:, 2] * 90) > 0.2) + (np.abs(points[:, 2] - 0.15) < 0.006))


def _body() -> list[Solid]:
    marks = (
        (PINE, _livery),
        ("#6a3418", lambda p: (0.03 - np.abs(np.abs(p[:, 2] - 1.05) - 0.42)) * 300 * (p[:, 1] > 0.78)),
        (CORAL, lambda p: (0.035 - np.abs(p[:, 1] - 0.54)) * 300),
        (PINE, stencil(disc(-0.5, -0.83, 0.19), 2)),
        (
            "#f8eccc",
            stencil(
                moved(fitted(words("13", DECO, 0, 0, 100), 0, 0, 100), -0.5, -0.83, 0.0026, flip=True), 2
            ),
        ),
    )
    sections = [
        (1.92, 0.27, 0.46, 1.2),
        (1, 0.36, 0.44, 1.22),
        (0, 0.5, 0.42, 1.25),
        (-0.4, 0.55, 0.42, 1.22),
        (-0.8, 0.56, 0.42, 1.06),
        (-1.25, 0.54, 0.44, 1.16),
        (-1.9, 0.38, 0.52, 1.08),
        (-2.5, 0.1, 0.66, 0.9),
        (-2.6, 0.01, 0.76, 0.8),
    ]
    grille = Stuff(
        "#f6f0d8",
        0.7,
        marks=(
            (
                DARK,
                lambda p: (
                    (np.abs(p[:, 0] / 0.23) ** 3 + np.abs((p[:, 1] - 0.82) / 0.33) ** 3 < 1)
                    * (np.cos(p[:, 0] * 200) + 0.7)
                    * 4
                ),
            ),
        ),
    )
    parts = [
        hull(sections, Stuff("#f8eccc", 0.5, marks=marks), 3.2),
        ball((0, 0.83, 1.93), (0.29, 0.41, 0.08), grille, 3.2),
        ball((0, 1.26, 1.92), (0.035, 0.04, 0.035), CHROME),
        ball((0, 1.04, -0.78), (0.47, 0.1, 0.42), Stuff("#3a1810"), 3),
    ]
    # The supercharger juts out between the front springs.
    fins = " ".join(f"{0.21 - i % 2 * 0.05},{i * 0.026}!" for i in range(11))
    casing = lathe(f"{fins} 0.12,0.27! 0.12,0.3! 0,0.3", Stuff("#54645c", 0.8), 3.4, 0.8)
    bolts = [ball((x, 0.27, y), 0.02, CHROME) for x in (-0.15, 0.15) for y in (-0.11, 0.11)]
    intakes = [rod([(0, y, 0), (0.36, y, 0)], (0.04, 0.04, 0.04, 0.06), CHROME) for y in (0.06, 0.2)]
    return parts + aimed([casing, *bolts, *intakes], (0, 0.53, 1.98), (0, 0, 1), (0, 1, 0))


def _flank() -> list[Solid]:
    black, spoked = Stuff("#14201c", 0.9), wheel(Car(wheels=CORAL))
    parts = [
        rod([(0.32, 0.46, 1.2), (0.32, 0.5, 2.1), (0.32, 0.4, 2.45)], 0.035, black),
        rod([(0, 0.43, 1.75), (0.7, 0.43, 1.75)], 0.035, black),
        rod([(0.5, 0.56, 0.9), (0.62, 0.5, 0.2), (0.63, 0.46, -0.9)], (0.04, 0.06, 0.06), CHROME),
        rod([(0.44, 1.02, 1.92), (0.34, 0.5, 1.92)], 0.02, CHROME),
        rod(
            [(0.1, 1.22, -0.22), (0.13, 1.38, -0.28), (0.33, 1.38, -0.28), (0.38, 1.16, -0.22)], 0.012, CHROME
        ),
    ]
    pipe = np.array([(0.33, 1.0, 0), (0.5, 0.94, -0.06), (0.58, 0.72, -0.16), (0.58, 0.54, -0.26)])
    parts += [rod(pipe - (0, 0, -z), 0.042, CHROME) for z in (1.2, 0.95, 0.7, 0.45)]
    for z in (1.75, -1.45):
        parts += aimed(spoked, (0.7, 0.44, z), (1, 0, 0), size=1.17)
        arch = " ".join(
            f"{z + 0.53 * np.cos(turn)},{0.44 + 0.53 * np.sin(turn)}" for turn in np.linspace(0.9, 2.9, 6)
        )
        parts.append(wing(arch, (0.07, 0.12, 0.12, 0.1), (0.02, 0.04, 0.04, 0.03), black))
    lamp = [
        lathe("0,-0.22 0.1,-0.15 0.15,-0.04 0.16,0 0.14,0.012", CHROME),
        lathe("0.14,0.01 0.08,0.03 0,0.04", Stuff("#fff0b0", shines=True)),
    ]
    return parts + aimed(lamp, HEADLAMPS[1], (0, 0, 1), (0, 1, 0))


def racer() -> list[Solid]:
    """With both crooks aboard and the picture strapped on the tail. Put it on the road with `stood`."""
    flank = _flank()
    parts = [*_body(), *flank, *aimed(flank, (0, 0, 0), mirror=True)]
    for costume, seat in zip((COLBECK, CARLOTTA), SEATS, strict=True):
        parts += aimed(motorist(costume), seat, size=0.95)
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    parts.append(
        rod(
            np.c_[0.24 + np.cos(turns) * 0.2, 1.2 + np.sin(turns) * 0.19, -0.46 + np.sin(turns) * 0.05],
            0.016,
            Stuff(DARK),
            closed=True,
        )
    )
    return parts + aimed(framed_canvas(), (0, 1.2, -1.86), (0, 1, -0.2), (1, 0, 0), 0.85)


def framed_canvas() -> list[Solid]:
    """The picture as it is seen from afar, upright about the origin."""
    marks = (
        ("#3c2410", lambda p: ((np.abs(p[:, 0]) < 0.25) & (np.abs(p[:, 1]) < 0.34)) * 1.0),
        ("#c83828", lambda p: ((np.hypot(p[:, 0], p[:, 1] + 0.28) < 0.23) & (p[:, 1] > -0.34)) * 1.0),
        ("#fff8e0", stencil(disc(0, 0.03, 0.15, 0.05))),
        ("#b85c24", stencil(disc(0, -0.14, 0.1, 0.11))),
        ("#ffd8a8", stencil(disc(0, -0.1, 0.072, 0.1))),
    )
    bars = [ball((0, y, 0), (0.35, 0.05, 0.05), Stuff("#f0b440", 0.5), 6) for y in (-0.39, 0.39)]
    bars += [ball((x, 0, 0), (0.05, 0.44, 0.05), Stuff("#f0b440", 0.5), 6) for x in (-0.3, 0.3)]
    return [ball((0, 0, 0), (0.3, 0.4, 0.02), Stuff("#c88c2c", shines=True, marks=marks), 12), *bars]
