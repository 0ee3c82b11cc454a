"""A scarlet macaw, drawn facing our left with its feet at the origin."""

import numpy as np

from ...press import Colour, Mask, Plate, area, moved, oval, spline, strokes

SCARLET, YELLOW, BLUE = "#f4543c", "#ffd848", "#48a0e8"
_FEATHER = spline("0,-3! 0.55,-4.6 0.9,-3 1,0! 0.9,3 0.55,4.2 0,3!")


def parrot(plate: Plate, x: float, y: float, size: float) -> None:
    def part(text: str) -> Mask:
        return area(moved(spline(text), x, y, size))

    def pen(*texts: str, width: float = 1) -> Mask:
        return strokes([moved(spline(text, False), x, y, size) for text in texts], width * size)

    def feather(across: float, down: float, length: float, heading: float, colour: Colour) -> None:
        blade = moved(moved(_FEATHER * [length, 1], across, down, turn=heading), x, y, size)
        plate.shape(area(blade), colour, 0.1, 0.3, heading, 2, 0.5)

    for length, heading, colour in ((66, 46, BLUE), (70, 64, BLUE), (92, 51, SCARLET), (104, 57, SCARLET)):
        feather(18, -16, length, heading, colour)
    body = part("-24,-100 -14,-113 2,-113 13,-100 17,-82 28,-56 32,-22 26,-6! 6,-7 -12,-24 -21,-52 -17,-76")
    plate.shape(body, SCARLET, 0.06, 0.55, 60, 2.1, 0.9)
    scallops = [
        moved(spline("-3,0 0,3 3,0", False) + np.array([u + v % 16 * 0.5, v]), x, y, size)
        for u in range(-24, 20, 8)
        for v in range(-72, -12, 8)
    ]
    plate.ink(strokes(scallops, 0.8) * body * 0.7)
    for level, length, colour in (
        (-52, 58, BLUE),
        (-56, 36, "#58c088"),
        (-64, 27, YELLOW),
        (-73, 20, SCARLET),
    ):
        for k in range(4):
            feather(level * 0.36 + 44 - k * 6, level - 3 + k * k * 0.8, length - k * 2, 68 - k, colour)
    plate.shape(part("-23,-102! -13,-105 -4,-101 -3,-91 -11,-82! -20,-86"), "#fffaf0", outline=0.4)
    plate.tint(pen("-15,-92 -10,-91 -6,-94", "-15,-88 -11,-87 -7,-90"), SCARLET)
    plate.shape(part("-20,-92! -14,-84! -20,-75 -32,-73! -27,-82"), "#585058", 0.3, outline=0.6)
    beak = part("-21,-105! -33,-105 -42,-95 -41,-80! -35,-89 -28,-90 -19,-91!")
    plate.shape(beak, "#fff0c8", 0.02, 0.5, 30, 2, 0.8)
    eye = x - 12 * size, y - 98 * size
    plate.shape(oval(*eye, 3.4 * size), YELLOW, outline=0.5)
    plate.ink(oval(eye[0] - 0.5, eye[1], 1.9 * size))
    for toes in (("0,-12 -5,-4 -13,-2", "-3,-8 -5,0 -7,4"), ("11,-9 8,0 2,5", "10,-5 12,2 10,8")):
        plate.shape(pen(*toes, width=4.4), "#c8c0c0", 0.1, outline=0.6)
