"""Motor cars of the 1930s, in metres: the nose towards z, the origin on the road between the axles."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ..letters import BLACK, words
from ..paths import moved
from ..press.curves import Floats, resample, spline, through
from .solids import Solid, Stuff, aimed, ball, lathe, ring, rod, skin, stencil

CHROME = Stuff("#fff6e4", chrome=True)
_RUBBER = Stuff("#2c2428")
_FRONT, _REAR, _WAIST, _TRACK = 1.5, -1.3, 1.1, 0.7

Body = Literal["saloon", "coupe", "tourer", "streamline", "van"]
# For each body: the front and back of the cabin, its height, its backward lean, its pillars, and the tail.
_BODIES: dict[Body, tuple[float, float, float, float, tuple[float, ...], float]] = {
    "saloon": (0.42, -1.72, 1.66, 0.22, (-0.34, -1.02), -1.9),
    "coupe": (0.2, -1.05, 1.54, 0.3, (), -2.15),
    "tourer": (0.25, -1.4, 0, 0, (), -2.0),
    "streamline": (0.4, -1.95, 1.55, 0.95, (-0.42,), -2.4),
    "van": (0.45, -2.0, 1.9, 0.04, (-0.4,), -2.02),
}


@dataclass(frozen=True)
class Car:
    body: Body = "saloon"
    colour: str = "#262230"
    wings: str = "#1c1820"
    flash: str | None = None  # a second colour on the doors
    wheels: str = "#e8dcc0"
    wires: bool = True  # spokes, or else discs
    whitewalls: bool = False
    bonnet: float = 0  # extra length, up to 0.5
    rake: float = 0.05  # how far the radiator leans back, up to 0.3
    lamps: str = "#fff4cc"
    plate: str = "CC 1935"
    sign: str = ""  # on the roof; it also brings a bell
    spare: bool = True

    @property
    def headlamps(self) -> Floats:
        """The middles of the two lenses, for aiming beams."""
        return np.array([(side * 0.44, 1.0, 1.8 + self.bonnet) for side in (-1, 1)])

    @property
    def seats(self) -> Floats:
        """Where to put each `motorist`: the driver, then the passenger."""
        front, _, roof, *_ = _BODIES[self.body]
        return np.array([(side * 0.26, min(roof or 1.6, 1.66) - 1.2, front - 0.58) for side in (1, -1)])


def hull(sections: list[tuple[float, float, float, float]], stuff: Stuff, square: float) -> Solid:
    """A smooth body through sections of z, half width, bottom and top."""
    z, half, low, high = through(sections).T[..., None]
    cos, sin = ring(96, square)
    return skin(np.stack([half * cos, (high + low + (high - low) * sin) / 2, z + 0 * cos], axis=-1), stuff)


def _cabin(car: Car, paint: Stuff) -> list[Solid]:
    front, back, roof, lean, pillars, _ = _BODIES[car.body]
    if not roof:
        frame = [(-0.52, 1.05, front), (-0.5, 1.38, front - 0.1), (0, 1.42, front - 0.1)]
        screen = rod([*frame, *((-x, y, z) for x, y, z in frame[1::-1])], 0.016, CHROME)
        hood = ball((0, _WAIST + 0.04, back), (0.6, 0.09, 0.2), Stuff("#b89868"), 3)
        return [screen, hood, ball((0, _WAIST - 0.03, -0.5), (0.5, 0.05, 0.7), _RUBBER, 5)]
    up = np.sin(np.linspace(0, np.pi / 2, 70))[:, None]
    dome = (1 - ((up - 0.68) / 0.32).clip(0, 1) ** 2.3) ** 0.36
    nose, tail = front - 0.2 * up, back + lean * up**1.8
    cos, sin = ring(300, 6)
    y = _WAIST - 0.16 + (roof - _WAIST + 0.16) * up + 0 * cos
    x, z = (0.63 - 0.07 * up) * dome * cos * (1 - 0.06 * sin), (nose + tail + (nose - tail) * dome * sin) / 2
    sill, lintel = _WAIST + 0.04, min(roof - 0.15, 1.52)

    def pane(u: Floats, low: float | Floats, high: float | Floats) -> Floats:
        out = np.abs([u - (low + high) / 2, y - (sill + lintel) / 2])
        out = np.array([out[0] - (high - low) / 2, out[1] - (lintel - sill) / 2]) + 0.06
        return np.asarray(np.hypot(*out.clip(0)) + out.max(axis=0).clip(None, 0) - 0.06)

    stops: list[float | Floats] = [nose - 0.1, *pillars]
    if car.body != "van":
        stops.append(tail + 0.24)
    sides = [pane(z, stops[i + 1] + 0.035, stops[i] - 0.035) for i in range(len(stops) - 1)]
    gap = np.min([*sides, np.where(sin > 0, pane(x, -0.46, 0.46), pane(x, -0.3, 0.3))], axis=0)
    shell = skin(np.stack([x, y, z], axis=-1), paint)
    trim = skin(np.stack([x * 1.008, y, z + 0.006 * sin], axis=-1), Stuff("#e8d8b8"))
    return [replace(shell, keep=gap.ravel()), replace(trim, keep=np.minimum(gap + 0.008, 0.01 - gap).ravel())]


def wing(profile: str, widths: tuple[float, ...], drops: tuple[float, ...], stuff: Stuff) -> Solid:
    """A mudguard swept along a side view of "z,y", with a skirt that drops on either side."""
    spine = resample(spline(profile, closed=False), 90)
    way = np.gradient(spine, axis=0)
    way /= np.hypot(*way.T)[:, None]
    half, drop = resample(through(np.c_[np.arange(len(widths)), widths, drops]), 90).T[1:, :, None]
    turn = np.linspace(-1.75, 1.75, 36)
    fall = drop * (1 - np.cos(turn))
    grid = [_TRACK + half * np.sin(turn), spine[:, 1:] + fall * way[:, :1], spine[:, :1] - fall * way[:, 1:]]
    return skin(np.stack(grid, axis=-1), stuff, closed=False)


def wheel(car: Car) -> list[Solid]:
    """A wheel about the y axis, with its outer face up."""
    wall = (("#f4ead0", lambda p: (0.325 - np.hypot(p[:, 0], p[:, 2])) * 200),) if car.whitewalls else ()
    rim = Stuff(car.wheels)
    parts = [
        lathe(
            "0.25,-0.05 0.32,-0.075 0.375,-0.04 0.375,0.04 0.32,0.075 0.25,0.05", replace(_RUBBER, marks=wall)
        ),
        lathe("0.262,0.05 0.245,0.066 0.228,0.04", rim),
        lathe("0.26,-0.02 0,-0.02", _RUBBER) if car.wires else lathe("0.24,0.03 0.15,0.07 0,0.085", rim),
        lathe("0.09,0.03 0.08,0.1 0,0.13", CHROME),
    ]
    if car.wires:
        for i, turn in enumerate(np.linspace(0, 2 * np.pi, 22, endpoint=False)):
            hub = turn + (0.8 if i % 2 else -0.8)
            ends = [
                (0.07 * np.cos(hub), 0.08, 0.07 * np.sin(hub)),
                (0.24 * np.cos(turn), 0.04, 0.24 * np.sin(turn)),
            ]
            parts.append(rod(ends, 0.0048, rim))
    return parts


def _board(text: str, half: tuple[float, float], ink: str, ground: str) -> Solid:
    letters = stencil(
        moved(words(text, BLACK, 0, 36, 100, 6, width=half[0] / half[1] * 104), scale=half[1] / 60)
    )
    stuff = Stuff(
        ground,
        shines=True,
        marks=((ink, lambda p: letters(p * np.sign(p[:, 2:]) ** (1, 0, 0) * (-1, 1, 1))),),
    )
    return ball((0, 0, 0), (*half, 0.02), stuff, 12)


def _nose(car: Car) -> list[Solid]:
    z = 1.72 + car.bonnet

    def slots(p: Floats) -> Floats:
        inside = np.abs(p[:, 0] / 0.2) ** 4 + np.abs((p[:, 1] + 0.01) / 0.315) ** 4 < 1
        return np.asarray(inside * (np.abs(p[:, 0]) > 0.01) * (np.cos(p[:, 0] * 210) + 0.55) * 4)

    shell = ball((0, 0, 0), (0.245, 0.37, 0.08), Stuff("#f6ead0", 0.6, marks=(("#1c1016", slots),)), 4)
    mascot = rod([(0, 0.36, -0.03), (0, 0.43, 0), (0, 0.47, -0.07)], (0.024, 0.014, 0.003), CHROME)
    parts = aimed([shell, mascot], (0, 0.78, z - car.rake * 0.3), (0, 1, -car.rake))
    lamp = [
        lathe("0,-0.23 0.08,-0.16 0.125,-0.05 0.135,0 0.115,0.012", CHROME),
        lathe("0.115,0.01 0.07,0.028 0,0.035", Stuff(car.lamps, shines=True)),
    ]
    for lens in car.headlamps:
        parts += aimed(lamp, lens, (0, 0, 1), (0, 1, 0))
        parts.append(rod([lens - (0, 0.1, 0.08), lens - (0, 0.34, 0.1)], 0.018, CHROME))
    parts += aimed(lamp, (-0.3, 0.62, z + 0.22), (0, 0, 1), (0, 1, 0), 0.6)
    for y in (0.41, 0.47):
        parts.append(
            rod(
                [(-0.86, y, z + 0.2), (-0.6, y, z + 0.33), (0.6, y, z + 0.33), (0.86, y, z + 0.2)],
                0.024,
                CHROME,
            )
        )
    parts += aimed([_board(car.plate, (0.25, 0.058), "#f4ead0", "#1c1016")], (0, 0.31, z + 0.33))
    if car.sign:
        bell = lathe("0.085,0 0.06,0.04 0.045,0.11 0,0.14", Stuff("#ffd27a", chrome=True))
        parts += aimed([bell], (0.32, 0.53, z + 0.24))
    return parts


def motor(car: Car) -> list[Solid]:
    """The whole car. Put it on the road with `stood`."""
    front, back, roof, _, pillars, tail = _BODIES[car.body]
    axle, paint, wings = _FRONT + car.bonnet, Stuff(car.colour, 0.9), Stuff(car.wings, 1)

    def seams(p: Floats) -> Floats:
        doors = np.abs(p[:, 2:] - [front - 0.1, *(pillars or (front - 1,))]).min(axis=1) < 0.007
        louvres = (np.abs(p[:, 2] - (front + axle) / 2 - 0.1) < 0.36) & (np.abs(p[:, 1] - 0.83) < 0.09)
        return np.asarray(doors + louvres * (np.sin((p[:, 2] + p[:, 1] * car.rake) * 85) > 0.3) * 0.9)

    panels = replace(
        paint,
        marks=(
            (car.flash or car.colour, lambda p: (0.99 - p[:, 1]) * 300),
            ("#140c12", seams),
            ("#f0dcb0", lambda p: (0.009 - np.abs(p[:, 1] - 0.99)) * 400),
        ),
    )
    rump = _WAIST if back - tail < 0.3 else 0.9
    sections = [
        (axle + 0.18 - car.rake * 0.6, 0.225, 0.45, 1.13),
        (front + 0.4, 0.42, 0.42, 1.15),
        (front - 0.1, 0.6, 0.38, 1.15),
        (-0.8, 0.655, 0.36, 1.13),
        (tail + 0.42, 0.63, 0.38, rump + 0.06),
        (tail + 0.08, 0.52, 0.42, rump - 0.14),
        (tail, 0.01, 0.6, 0.64),
    ]
    side = [
        wing(
            (
                f"{axle + 0.47},0.47 {axle + 0.33},0.78 {axle},0.91"
                f" {axle - 0.5},0.75 {axle - 1.05},0.46 -0.1,0.39 -0.9,0.39"
            ),
            (0.05, 0.2, 0.2, 0.18, 0.15, 0.15, 0.15, 0.15),
            (0.02, 0.12, 0.13, 0.11, 0.05, 0.03, 0.03, 0.03),
            wings,
        ),
        wing(
            f"{_REAR + 0.52},0.37 {_REAR + 0.36},0.74 {_REAR},0.88 {_REAR - 0.42},0.7 {_REAR - 0.78},0.36",
            (0.14, 0.17, 0.17, 0.15, 0.04),
            (0.06, 0.11, 0.12, 0.12, 0.02),
            wings,
        ),
        ball((0.42, 0.6, axle - 0.2), (0.22, 0.17, 0.5), wings, 3),
        ball((_TRACK, 0.94, axle), (0.028, 0.028, 0.07), CHROME),
        rod([(0.66, 0.94, front - 0.68), (0.67, 0.94, front - 0.56)], 0.012, CHROME),
        ball((0.56, 0.72, tail + 0.03), 0.045, Stuff("#ff5030", shines=True)),
        rod([(0, 0.42, tail - 0.16), (0.6, 0.42, tail - 0.16), (0.8, 0.42, tail - 0.06)], 0.028, CHROME),
    ]
    spoked = wheel(car)
    for z in (axle, _REAR):
        side += aimed(spoked, (_TRACK, 0.375, z), (1, 0, 0))
    parts = [hull(sections, panels, 4.5), *_cabin(car, paint), *_nose(car), *side]
    parts += [*aimed(side, (0, 0, 0), mirror=True), ball((0, 0.38, 0.1), (0.6, 0.12, 1.6), _RUBBER, 6)]
    if car.spare:
        parts += aimed(spoked, (0, 0.8, tail - 0.04), (0, 0.3, -1), (0, 1, 0), 0.92)
    if car.sign:
        board = _board(car.sign, (0.36, 0.085), "#1c1016", "#fff0c8")
        parts += aimed([board], (0, (roof or 1.44) + 0.055, front - (0.45 if roof else 0.1)))
    return parts
