"""The country house, its clipped yews, its limousine and its people."""

from dataclasses import replace
from random import Random

import numpy as np

from ...paths import disc, outline, polyline, slab
from ...poster.brush import at, edge, glow, shape, together, wash
from ...poster.cars import Car, motor
from ...poster.figures import Costume, motorist
from ...poster.solids import Solid, aimed
from ...sheet import Sheet, mix
from .moor import DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET

JANET = Costume(JADE, hat="cloche", hat_colour=JADE, skin="#f8d8d0", girth=0.86, skirt=True)
CAR = Car(
    "saloon",
    "#24102e",
    "#24102e",
    "#fff4f4",
    whitewalls=True,
    bonnet=0.5,
    lamps=MINT,
    plate="DR 1",
    wires=False,
)
STRETCH = 1.2  # metres let into the saloon between its axles


def limousine() -> list[Solid]:
    parts = []
    for solid in motor(CAR):
        points = solid.points.copy()
        points[:, 2] += np.interp(points[:, 2], (-0.9, 0.2), (-STRETCH, 0))
        parts.append(replace(solid, points=points))
    return [*parts, *aimed(motorist(JANET), (0.26, 0.42, -0.3), size=0.8)]


def manor(sheet: Sheet, x: float, y: float, size: float, wall: str) -> None:
    """The Jacobean front, 400 wide at size 1, with its foot at x, y."""
    shade = mix(wall, DARK, 0.55)
    with at(sheet, x, y, size):
        for u in (-186, -84, 66, 168):
            for flue in (0, 7, 14):
                sheet.fill(
                    together(
                        [
                            slab(u + flue, -168, u + flue + 5, -100),
                            slab(u + flue - 1, -168, u + flue + 6, -164),
                        ]
                    ),
                    shade,
                )
        sheet.fill(polyline([(-200, -92), (-186, -134), (186, -134), (200, -92)]), shade)
        sheet.fill(slab(-196, -94, 196, 0), mix(wall, DARK, 0.25))
        gable = outline(
            "M-38,3 L-38,-104 Q-36,-120 -24,-120 L-24,-128 Q-10,-128 -10,-144 "
            "Q0,-156 10,-144 Q10,-128 24,-128 L24,-120 Q36,-120 38,-104 L38,3 Z"
        )
        tower = outline(
            "M-26,3 L-26,-160 -30,-164 -19,-164 -19,-176 Q-24,-196 -2,-208 "
            "L0,-228 2,-208 Q24,-196 19,-176 L19,-164 30,-164 26,-160 26,3 Z"
        )
        for u, front in ((-140, gable), (140, gable), (0, tower)):
            with at(sheet, u, 0):
                sheet.fill(slab(0, -94, 46, 0), shade, 0.7)
                sheet.fill(front, wall)
                wash(sheet, front, shade, (0, 10), (0, -110), 0.7)
                edge(sheet, front, ROSE, -1.6, -1.6)
        for level in (-48, -92):
            sheet.fill(slab(-196, level, 196, level + 1.6), ROSE, 0.5)
        for i, (u, lights) in enumerate(((-140, 5), (-80, 3), (-48, 2), (0, 3), (54, 2), (84, 3), (140, 5))):
            for row, level in enumerate((-38, -82) if u else (-82, -122)):
                lit = (i * 2 + row) % 5 != 3
                left = u - lights * 4.5
                if lit:
                    glow(sheet, u, level + 13, 34, MINT, 0.3)
                panes = (
                    slab(left + j * 9, level + v, left + j * 9 + 7, level + v + tall)
                    for j in range(lights)
                    for v, tall in ((0, 8), (10, 17))
                )
                sheet.fill(together(panes), MINT if lit else DARK)
        sheet.fill(outline("M-11,3 L-11,-24 Q0,-42 11,-24 L11,3 Z"), MINT)
        sheet.fill(disc(0, -144, 10), ROSE)
        sheet.line(outline("M0,-152 L0,-144 -6,-144"), DARK, 1.4)


def yew(sheet: Sheet, x: float, y: float, height: float) -> None:
    """A clipped cone, lit from our left."""
    with at(sheet, x, y, height / 100):
        chance = Random(int(x))
        cone = shape("-21,-4! -19,-30 -10,-70 0,-100! 10,-70 19,-30 21,-4! 0,1")
        sheet.fill(cone, DARK)
        edge(sheet, cone, VIOLET, -13, -3, 6)
        edge(sheet, cone, ROSE, -1.2, -0.6)
        for _ in range(130):
            u, v = chance.uniform(-22, 12), chance.uniform(-98, 0)
            if cone.contains(u, v):
                sheet.fill(disc(u, v, 1.5, 0.7), ORCHID if u < -v * 0.14 - 14 else PLUM)
