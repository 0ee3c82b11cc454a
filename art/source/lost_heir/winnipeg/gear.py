"""What the Winnipeg officials carry and wear, in millimetres. A prop's origin is where the hand takes it."""

import numpy as np
from numpy.typing import ArrayLike

from ...people import props
from ...people.clay import merged
from ...people.cloth import pelt, woollen
from ...people.solids import Finish, Surface, ball, stack, tube, unit
from ...press import (
    EVERYWHERE,
    Colour,
    Plate,
    arc,
    area,
    box,
    line,
    resample,
    spline,
    strokes,
    through,
)


def band(knots: ArrayLike, painting: Plate, ripple: float = 6) -> Surface:
    """A strip of cloth along the knots, as wide as `painting`, whose pattern runs down it."""
    spine = resample(through(knots), 120)
    side = unit(np.cross(np.gradient(spine, axis=0), [0, 0, 1]))
    run, across = np.meshgrid(np.linspace(0, 1, 120), np.linspace(-0.5, 0.5, 24), indexing="ij")
    wave = np.sin(run * 13 + across * 4)
    cloth = spine[:, None] + side[:, None] * (across * painting.width * (1 + 0.06 * wave))[..., None]
    cloth[..., 2] += ripple * (wave + np.cos(across * 9))
    chart = stack((across + 0.5) * painting.width, run * painting.height)
    return Surface(cloth, Finish("#ffffff", 0.08, 0.5, 60, painting=painting), chart)


def fringe(strip: Surface, colour: Colour, length: float) -> Surface:
    dice, end = np.random.default_rng(2), strip.points[-1, 1::2]
    way = unit(strip.points[-1, 12] - strip.points[-4, 12]) * length
    threads = [
        [root - way * 0.1, root + way / 2 + dice.normal(0, 1.5, 3), root + way + dice.normal(0, 4, 3)]
        for root in end
    ]
    return merged([tube(thread, [2.6, 2.4, 1], Finish(colour, 0.08, 0.3, outline=0.5)) for thread in threads])


def fur_stole(colour: Colour) -> list[Surface]:
    """A collar of buffalo fur that hangs open down the breast."""
    edge = np.array([(0, 96, -100), (84, 104, -60), (112, 156, 20), (130, 250, 74), (132, 380, 92)])
    rolls = {side: tube(edge * [side, 1, 1], [26, 30, 32, 26, 8], woollen(colour)) for side in (-1, 1)}
    return [piece for side, roll in rolls.items() for piece in pelt(roll, colour, 22, side + 2)]


def earmuffs(colour: Colour) -> list[Surface]:
    """To be placed by `Figure.head_frame`."""
    hoop = tube(stack(*arc(0, 0, 86, 118, 180, 360)[::6].T, -6), [2.6, 2.6], props.polished("#eef1f7"), 2.4)
    plush = Finish(colour, 0.2, 0.5, curls=True)
    return [hoop, *(ball((side * 82, 16, -6), (16, 34, 29), plush) for side in (-1, 1))]


def pea_whistle() -> list[Surface]:
    """Seen from the side, with its mouthpiece at the origin and its barrel to our right."""
    brass = Finish("#ffd050", 0, 0.35, 90, gloss=1, casts=False)
    barrel = props.lathed("0,-10 19,-10! 19,10! 15,10! 14,8! 0,9", brass)
    return [
        tube([(-4, 0, 0), (44, 0, 0)], [4.5, 6.5], brass, 1.6),
        barrel.placed(lambda p: stack(p[..., 0] + 46, p[..., 2] + 12.5, p[..., 1] + 2)),
        props.slab(27, -7, 35, -1, 11, props.EBONY),
        props.ring(69, 20, 6, 6, 1.8, brass),
    ]


def handbell() -> list[Surface]:
    return [
        props.lathed("0,66 13,60 15,40 10,-30 15,-48 9,-56", props.WOOD),
        props.lathed("9,-54 14,-60 30,-68 36,-92 42,-124 54,-146 68,-158! 68,-166! 0,-166", props.polished()),
        *(
            props.lathed(f"{r},{y} {r + 2},{y - 2} {r + 1},{y - 5}", props.polished())
            for r, y in ((34, -80), (49, -138))
        ),
        tube([(0, -120, 0), (40, -168, 0)], [3, 3], props.EBONY),
        ball((42, -170, 0), 13, props.EBONY),
    ]


def skate() -> list[Surface]:
    """A child's boot and blade, with the back of its ankle at the origin and its toe towards our left."""
    boot = "4,0! 2,44 10,84 5,108! -28,108! -32,101! -70,108 -132,106! -136,86 -104,72 -70,48 -58,-4!"
    hide = Plate(170, 140, 3, origin=(-150, -15))
    hide.tint(EVERYWHERE, "#6c9cf8")
    hide.tint(box(-150, -15, 20, 13), "#ffffff")
    hide.tint(area("-150,99! -70,101 -32,94! 20,94! 20,125! -150,125!"), "#94603c")
    hide.ink(strokes(["-104,72 -98,86 -102,100", "4,58 -22,68 -30,94", "-42,13 -52,54 -86,78"], 1.8))
    for x, y in resample(spline("-60,18 -70,48 -92,66", closed=False), 5):
        hide.shape(line([(x - 3, y - 2), (x + 12, y + 6)], 3), "#ffffff", outline=0.7)
    steel = props.polished("#e4f0ff")
    runner = [(18, 132, 0), (-60, 132, 0), (-130, 131, 0), (-154, 118, 0), (-151, 101, 0), (-141, 106, 0)]
    return [
        props.stuffed(boot, hide, 20),
        tube(runner, [5, 5, 5, 4.5, 2], steel, 0.4),
        *(tube([(x, 104, 0), (x, 130, 0)], [9, 4, 5], steel, 0.4) for x in (-12, -74, -112)),
    ]


def snowshoe() -> list[Surface]:
    """A bent ash frame laced with rawhide, held by the tail."""
    half = spline("0,-520 40,-506 78,-440 88,-350 66,-240 24,-130 8,-50 6,70", closed=False)
    ash, hide = (
        Finish("#f0b868", 0.08, 0.55, 80, gloss=0.5),
        Finish("#fff0c8", 0, 0.1, outline=0.36, casts=False),
    )

    def across(y: float) -> float:
        return float(np.interp(y, half[:, 1], half[:, 0]))

    pieces = [tube(stack(side * half[::4, 0], half[::4, 1], 0), [8, 8], ash) for side in (-1, 1)]
    pieces += [tube([(-across(y), y, 0), (across(y), y, 0)], [7, 7], ash) for y in (-430, -240)]
    x, cords = np.linspace(-90, 90, 90), []
    for slope in (-1.2, 1.2):
        for level in range(-560, -100, 34):
            y = level + slope * x
            inside = (np.abs(x) < np.interp(y, half[:, 1], half[:, 0])) & (y < -130)
            if inside.sum() > 3:
                cords.append(tube(stack(x, y, -2)[inside][[0, -1]], [2.3, 2.3], hide))
    tufts = [(side * (across(y) + 10), y, 2) for side in (-1, 1) for y in (-485, -450, -280)]
    return [*pieces, merged(cords), merged([ball(tuft, 10, Finish("#e84840", curls=True)) for tuft in tufts])]
