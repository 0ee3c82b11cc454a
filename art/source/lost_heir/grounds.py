"""The repeating pattern on each frame, so that a city is known by more than its colour."""

import skia

from ..paths import disc, mirrored, moved, outline, star, thickened, union
from ..sheet import PAPER, Sheet, mix
from ..signs import sign
from .ornament import LEAF


def _motif(name: str) -> tuple[skia.Path, float, float]:
    """A motif, and its spacing across and down. Alternate rows are shifted by half."""
    match name:
        case "T":
            return union(thickened(star(0, 0, 2, 22, 22), 1.2), sign("T", 0, 0, 20)), 44, 22
        case "W":
            grains = (moved(LEAF, 1, y, 0.36, 34) for y in (-12, -3, 6, 15))
            ear = union(*grains, moved(LEAF, 0, -15, 0.34), thickened(outline("M0,14 L0,27"), 1.2))
            return mirrored(ear), 38, 29
        case "H":
            crests = "M-17,0 Q0,-22 17,0 M-11,2 Q0,-12 11,2 M-5,4 Q0,-3 5,4"
            return thickened(outline(crests), 1.4), 34, 12
        case "M":
            ogee = outline("M0,-28 C0,-14 18,-14 18,0 C18,14 0,14 0,28")
            return union(mirrored(thickened(ogee, 1.2)), sign("M", 0, 0, 21)), 36, 28
        case "HEIR":
            ermine = outline("M0,-5 Q2,6 8,10 Q3,10 0,15 Q-3,10 -8,10 Q-2,6 0,-5 Z")
            return union(ermine, disc(0, -11, 2.3), disc(-4.5, -6, 2.3), disc(4.5, -6, 2.3)), 34, 24
        case "BOY":
            darn = "M-9,-5 L9,-5 M-9,0 L9,0 M-9,5 L9,5 M13,-9 L13,9 M18,-9 L18,9 M23,-9 L23,9"
            return thickened(outline(darn), 1.5), 36, 18
        case _:
            return star(0, 0, 4, 8, 2.4), 24, 12


def ground(sheet: Sheet, area: skia.Path, name: str, colour: str) -> None:
    """Fill the area with the colour, patterned for the named sign."""
    motif, across, down = _motif(name)
    ink = mix(colour, PAPER, 0.3)
    sheet.fill(area, colour)
    with sheet.inside(area):
        for row in range(int(900 / down) + 1):
            for column in range(-14, 14):
                sheet.fill(moved(motif, 325 + (column + row % 2 / 2) * across, row * down), ink)
