"""A small printing press: outlines go in, and a tinted engraving comes out.

    plate = Plate(650, 900, scale=2)                        # 650x900 units, 1300x1800 pixels
    plate.shape(EVERYWHERE, "#cfe6f2", outline=0)
    plate.shade(ramp((0, 470), (0, 140)), 0.3)              # ruled lines, thickening upwards

    coat = area("276,532! 160,584 92,800! 570,800! 488,566 392,514!")   # "!" marks a corner
    fold = stroke("170,610 176,670 168,740", 12).soft(4)
    plate.shape(coat, "#4a6cab", tone=0.4, form=0.6, angle=-24, relief=fold * -9)
    plate.ink(stroke("304,574 290,650 286,780", 3) * coat)
    plate.ink(lettering("TORONTO", 325, 90, 40, BLACK, tracking=5))

    plate.tint(oval(500, 200, 60), "#f2c14e")               # a wash of flat colour

    pull(plate, trim=box(0, 0, 650, 900, 30))               # a PIL image, RGBA
    pull(plate, width=260)                                  # a small copy, free of moire

Paint back to front. Positions are in units, with y downwards; angles are in degrees, clockwise.

A `Mask` is a recipe for a value at every point, worked out only over the box where it is needed, so
masks know nothing of the sheet or its scale. Combine them with `*` (overlap), `|` (union), `~` (outside),
`+` and `-`, or `.soft()`, `.grow()`, `.shift()` and `.clip()`. `field(lambda x, y: ...)` makes one from a
formula. Wherever a curve is wanted, give spline text or an array of points, which `moved` can turn,
scale and mirror.
"""

from .colours import INK, PAPER, Colour, mix, rgb
from .curves import Curve, Floats, Points, arc, moved, points, resample, ribbon, spline, through
from .lettering import BLACK, BOLD, DECO, ITALIC, ROMAN, SERIF, SERIF_ITALIC, lettering, measure
from .masks import EVERYWHERE, NOWHERE, Mask, Window, field, union
from .plate import Plate
from .printing import pull, reduce
from .shapes import area, areas, box, glow, line, noise, oval, polygon, ramp, stroke, strokes

__all__ = [
    "BLACK", "BOLD", "DECO", "EVERYWHERE", "INK", "ITALIC", "NOWHERE", "PAPER", "ROMAN", "SERIF",
    "SERIF_ITALIC", "Colour", "Curve", "Floats", "Mask", "Plate", "Points", "Window", "arc", "area",
    "areas", "box", "field", "glow", "lettering", "line", "measure", "mix", "moved", "noise", "oval",
    "points", "polygon", "pull", "ramp", "reduce", "resample", "rgb", "ribbon", "spline",
    "stroke", "strokes", "through", "union",
]  # fmt: skip
