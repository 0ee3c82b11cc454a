"""A calèche: a hooded two-wheeled carriage slung high on leather braces, with its horse and driver."""

import numpy as np

from ...press import Colour, Mask, Plate, Points, arc, area, line, moved, oval, spline, strokes
from ...scenery.walls import ruled

BAY, HARNESS = "#b87044", "#584448"


def caleche(plate: Plate, x: float, ground: float, size: float) -> None:
    """Facing right, and about 250 by 170 at size 1."""

    def course(text: str, closed: bool = False) -> Points:
        return moved(spline(text, closed), x, ground, size)

    def part(text: str, colour: Colour, tone: float = 0.14, form: float = 0.6) -> Mask:
        mask = area(course(text, True))
        plate.shape(mask, colour, tone, form, 70, 2.3, 0.65)
        return mask

    def strap(text: str, width: float, colour: Colour = HARNESS) -> None:
        plate.shape(line(course(text), width * size), colour, 0.15, pitch=2.3, outline=0.45)

    def wheel(across: float, up: float, colour: Colour) -> None:
        rim = moved(arc(across, -up, 38, 38), x, ground, size)
        hub = rim[:-1].mean(axis=0)
        spokes = ruled((np.array([hub, end]) for end in rim[:-1:6]), 1.7 * size)
        plate.shape(spokes | line(rim, 4 * size, closed=True), colour, 0.08, pitch=2.3, outline=0.6)
        plate.shape(oval(hub[0], hub[1], 5.5 * size), colour, 0.1, 0.6, outline=0.7)

    plate.shade(oval(x, ground - 1, 125 * size, 7 * size).soft(2), 0.5)
    wheel(-66, 42, "#b88848")
    part("14,-70! 34,-66! 30,-48 26,-36 28,-10 33,-3! 23,-3! 21,-12 18,-36! 20,-48", "#805038", 0.4)
    part("66,-62! 80,-62! 88,-48 93,-40! 86,-22 81,-16! 76,-21! 82,-28 84,-39! 74,-48", "#805038", 0.4)
    part("10,-92! 0,-88 -5,-70 -5,-46 -10,-32! 2,-42 5,-64 8,-80", HARNESS, 0.4)
    part(
        "8,-86 20,-96 44,-92 62,-97 74,-114 90,-128 97,-129! 99,-139! 103,-128! 109,-120 120,-101 "
        "120,-95 113,-93 106,-101 97,-107! 91,-96 87,-78 82,-62 77,-48 76,-34 74,-27 74,-11 76,-6 "
        "80,0! 69,0! 68,-10 68,-28 67,-35 66,-54! 50,-52 32,-58! 25,-48 16,-37 14,-28 14,-11 16,-6 "
        "20,0! 9,0! 8,-10 7,-30 5,-39! 10,-50 6,-68",
        BAY,
    )
    plate.ink(
        strokes(
            [
                course("32,-58 34,-70 29,-82"),
                course("66,-54 63,-66 68,-82"),
                course("97,-107 96,-113 99,-118"),
            ],
            1,
        )
    )
    part("60,-96! 68,-112 84,-128 98,-131! 105,-122! 96,-124! 86,-119 77,-107 70,-95!", HARNESS, 0.4)
    for hoof in ("69,-6! 76,-6! 80,0! 69,0!", "9,-6! 16,-6! 20,0! 9,0!"):
        part(hoof, HARNESS, 0.4, 0)
    for across, up in ((105, 116), (117, 99)):  # eye and nostril
        plate.ink(oval(x + across * size, ground - up * size, 1.5 * size))
    strap("72,-109 80,-96 88,-78", 6)
    strap("50,-94 52,-74 50,-53", 4)
    strap("98,-126 103,-110 111,-98 117,-106", 1.2)
    strap("-80,-42 -30,-58 20,-70 78,-78", 3, "#f0c050")
    part("-112,-92! -118,-122 -108,-150 -84,-160 -62,-156! -72,-126 -80,-92!", "#686078", 0.3)
    plate.ink(ruled((course(f"-84,-92 {end}") for end in ("-117,-124", "-107,-150", "-84,-159")), 0.7))
    part("-30,-94! -14,-96 -6,-92 -6,-72 1,-68! -13,-68! -15,-84! -30,-82!", "#606078", 0.3)
    part("-44,-86! -44,-112 -38,-126 -28,-126 -22,-114 -8,-110! -9,-103! -25,-105! -22,-86!", "#6888b8")
    part("-38,-136! -26,-139! -25,-134 -22,-130! -25,-129! -27,-123 -36,-126", "#f8ccb0", 0, 0.3)
    plate.ink(strokes([course("-24,-128 -28,-128 -31,-125"), course("-29.5,-133.5 -27,-133.5")], 1.6))
    part("-11,-110 -5,-111 -3,-106 -9,-103", "#f8ccb0", 0, 0)
    plate.ink(line(course("-37,-119 -30,-108 -24,-105"), 0.7))
    strap("-44,-98 -34,-96 -23,-97", 4, "#e04840")
    part("-39,-133! -46,-132 -45,-143 -34,-148 -26,-143 -25,-137!", "#e04840")
    plate.ink(
        line(course("-8,-107 46,-96 80,-100 111,-98"), 0.7)
        | line(course("-10,-102 0,-140 12,-152 22,-140"), 0.7)
    )
    body = part(
        "-116,-100! -84,-96 -68,-92! -62,-78 -50,-78 -46,-90! -22,-88! -26,-70 -46,-56 -84,-54 -108,-70",
        "#c84040",
        0.1,
    )
    plate.tint(body * ~body.shift(0, -3 * size), "#f0c050")
    strap("-112,-76 -122,-62 -112,-46 -80,-42", 2.4)
    wheel(-78, 38, "#f8d060")
