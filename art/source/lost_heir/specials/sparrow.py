"""A house sparrow, drawn facing our left with its feet at the origin."""

import numpy as np

from ...press import Mask, Plate, area, moved, oval, spline, strokes


def sparrow(
    plate: Plate, x: float, y: float, size: float, mirror: bool = False, turn: float = 0, flying: bool = False
) -> None:
    def part(text: str) -> Mask:
        return area(moved(spline(text), x, y, size, turn, mirror))

    def pen(*texts: str, width: float = 1) -> Mask:
        return strokes([moved(spline(text, False), x, y, size, turn, mirror) for text in texts], width * size)

    def feather(root: tuple[float, float], length: float, heading: float, colour: str) -> None:
        blade = moved(spline("0,-2.4! 0.6,-3 1,0! 0.6,2.6 0,2.4!") * [length, 1], *root, turn=heading)
        plate.shape(
            area(moved(blade, x, y, size, turn, mirror)), colour, 0.16, angle=heading, pitch=2, outline=0.45
        )

    if not flying:
        plate.ink(
            pen("1,-11 -1,-5 -3,0", "7,-11 6,-5 4,0", "-8,2 -3,-0.5 1,1.5", "0,2.5 4,-0.5 9,1.5", width=1.7)
        )
    for heading in (30, 22, 14):
        feather((18, -20), 28, heading, "#a87c58")
    body = part("-21,-42 -15,-51 -4,-51 3,-42 15,-34 26,-18! 14,-11 0,-8 -13,-15 -19,-28")
    plate.shape(body, "#f8ecd8", 0.04, 0.45, 50, 2, 0.7)
    plate.tint(body * part("-14,-45 -4,-48 0,-56 34,-22! 14,-24 -2,-34 -4,-40"), "#c47c44")
    plate.tint(body * part("-24,-44 -12,-47 -2,-49 -6,-56 -22,-54"), "#a8a4a8")
    plate.ink(body * part("-22,-39 -16,-38 -13,-31 -11,-25 -20,-24") * 0.85)
    plate.shape(part("-19,-44.5! -28,-40.5! -19,-37.5!"), "#f0c060", outline=0.5)
    headings = np.linspace(-4, -84, 8) if flying else np.linspace(38, 18, 5)
    for length, colour in (
        (42 if flying else 31, "#946844"),
        (21, "#fff4dc"),
        (18, "#c8844c"),
        (10, "#b87040"),
    ):
        for k, heading in enumerate(headings.tolist()):
            feather((-2, -30) if flying else (-4 + k * 1.2, -27 - k * 2), length, heading, colour)
    ((ex, ey),) = moved(np.array([(-13.5, -43.0)]), x, y, size, turn, mirror)
    plate.ink(oval(ex, ey, 2.2 * size) * ~oval(ex - 0.6 * size, ey - 0.7 * size, 0.7 * size))
