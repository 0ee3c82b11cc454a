"""A steam locomotive with a red cowcatcher, modelled facing us with its origin at the smokebox door."""

from dataclasses import replace

import numpy as np

from ...people import (
    props,
)
from ...people.clay import merged
from ...people.engraver import engrave
from ...people.solids import Finish, Surface, ball, rotation, stack, tube, vector
from ...press import (
    EVERYWHERE,
    Plate,
    arc,
)

IRON = Finish("#707890", 0.24, 0.6, 80, outline=0.8, gloss=1)
RED = Finish("#e85848", 0.08, 0.5, 80, outline=0.7, gloss=0.5)
GREEN = Finish("#58a080", 0.16, 0.6, 80, outline=0.8, gloss=1)
RAIL = 190


def _lengthwise(profile: str, finish: Finish, x: float = 0, y: float = 0) -> Surface:
    """A turned form whose profile runs back from the front."""
    return props.lathed(profile, finish).placed(lambda p: stack(p[..., 0] + x, p[..., 2] + y, -p[..., 1]))


def _standing(profile: str, finish: Finish, z: float) -> Surface:
    return props.lathed(profile, finish).placed(lambda p: p + vector(0, 0, z))


def _wheel(z: float, radius: float) -> list[Surface]:
    rim = arc(z, RAIL - radius, radius - 4, radius - 4)[:-1:5]
    hub = (62, RAIL - radius, z)
    return [
        tube(stack(62, rim[:, 1], rim[:, 0]), [5, 5], props.polished("#d8e0f0"), closed=True),
        merged([ball(hub, 10, RED), *(tube([hub, (62, y, along)], [3, 2.4], RED) for along, y in rim)]),
    ]


def _boiler() -> list[Surface]:
    brass = props.polished()
    return [
        _lengthwise("0,-18 30,-14 52,-4! 54,0! 68,0! 68,80!", IRON),
        _lengthwise("66,80 70,420", GREEN),
        *(_lengthwise(f"71,{z} 71,{z + 7}", brass) for z in (78, 160, 240, 320)),
        props.ring(0, 0, 55, 55, 2.6, brass).placed(lambda p: p + vector(0, 0, 3)),
        merged([ball((x, y, 1), 2.4, brass) for x, y in arc(0, 0, 63, 63)[::3]]),
        _lengthwise("0,-24 17,-22! 18,-12", brass),
        _standing("0,-146 27,-146! 28,-138! 20,-130 18,-80 30,-60", IRON, -52),
        *(_standing("0,-112 20,-105 26,-86 27,-72 36,-58", brass, z) for z in (-150, -260)),
        _lengthwise("21,-34! 24,-34! 22,-24! 21,14! 0,16", brass, y=-86),
        ball((0, -86, 31), (21, 21, 6), Finish("#fffce0", 0, 0, outline=0.6)),
        tube([(70, -26, -8), (74, -26, -400)], [2, 2], brass),
    ]


def locomotive(plate: Plate, x: float, y: float, size: float, turn: float) -> None:
    """Draw it turned towards our left."""
    across = np.linspace(-1, 1, 15)
    top, foot = stack(across * 84, 108, 26), stack(across * 88, 180, 30 + (1 - np.abs(across)) * 84)
    pieces = [
        *_boiler(),
        props.slab(-56, 50, 56, 170, -30, replace(IRON, tone=0.6)),
        tube([(0, 110, -40), (0, 110, -420)], [54, 54], replace(IRON, tone=0.7)),
        tube([(-92, 102, 22), (92, 102, 22)], [11, 11], RED),
        *(tube(bar, [3.6, 3.6], RED) for bar in (*np.stack([top, foot], axis=1), foot[:8], foot[7:])),
        props.slab(-80, 104, 80, 178, 12, replace(IRON, tone=0.8)),
        tube([(78, 52, -20), (78, 52, -420)], [4, 4], RED),
        tube([(74, 150, -90), (74, 156, -340)], [4, 4], props.polished("#eef1f7")),
        *_wheel(-62, 26),
        *(piece for z in (-170, -285) for piece in _wheel(z, 54)),
    ]
    for side in (-1, 1):
        pieces.append(_lengthwise("0,4 22,6! 26,10! 26,92! 0,94", IRON, side * 70, 96))
        pieces.append(tube([(side * 44, 48, 0), (side * 62, 94, 20)], [3, 3], IRON))
    turned = rotation(turn)
    engrave(plate, [piece.placed(lambda p: p @ turned) for piece in pieces], x, y, size, EVERYWHERE)
