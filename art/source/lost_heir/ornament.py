"""The engraver's stock: ruling, guilloche, scrolls, laurel and ribbons."""

import numpy as np
import skia

from ..paths import disc, mirrored, moved, outline, polar, polyline, thickened, union
from ..sheet import INK, PAPER, Ink, Sheet, fade, mix

BRASS, PALE_BRASS, DARK_BRASS = "#dfae45", "#f7df94", "#a87628"
GILT = fade((0, 0), (650, 900), *[BRASS, PALE_BRASS, BRASS, "#c8922f"] * 3)
LEAF = outline("M0,0 C-8,-9 -8,-22 0,-36 C8,-22 8,-9 0,0 Z")


def rule(sheet: Sheet, area: skia.Path, ink: Ink, pitch: float, width: float, slope: float = 0) -> None:
    """Shade an area with parallel lines."""
    box = area.getBounds()
    rise = box.width() * slope
    with sheet.inside(area):
        for y in np.arange(box.top() - abs(rise), box.bottom() + abs(rise), pitch):
            sheet.line(polyline([(box.left(), y), (box.right(), y + rise)], closed=False), ink, width)


def moulding(sheet: Sheet, edge: skia.Path, width: float, beaded: bool = False) -> None:
    sheet.line(edge, INK, width + 2.4)
    sheet.line(edge, GILT, width)
    if beaded:
        measure = skia.PathMeasure(edge, True)
        length = measure.getLength()
        for along in np.linspace(0, length, 2 * round(length / width / 2.1), endpoint=False):
            x, y = measure.getPosTan(float(along))[0]
            sheet.fill(disc(x + 0.4, y + 0.5, width * 0.33), mix(DARK_BRASS, INK, 0.5))
            sheet.fill(disc(x - 0.2, y - 0.2, width * 0.25), "#fcefc0")


def scallop(x: float, y: float, radius: float, swing: float, lobes: int, phase: float = 0) -> skia.Path:
    """A circle with a wave running round it."""
    turns = np.linspace(0, 360, lobes * 20, endpoint=False)
    return polyline(polar(x, y, radius + swing * np.cos(np.radians(t * lobes + phase)), t) for t in turns)


def guilloche(
    sheet: Sheet, x: float, y: float, inner: float, outer: float, lobes: int, ink: Ink, swell: float = 0
) -> None:
    """A ring of lathe work. `swell` pushes its outer edge into petals."""
    turns = np.linspace(0, 2 * np.pi, lobes * 48, endpoint=False)
    edge = outer + swell * np.cos(turns * lobes)
    for phase in np.linspace(0, 2 * np.pi, 5, endpoint=False):
        reach = inner + (edge - inner) * (0.5 + 0.5 * np.sin(turns * lobes + phase))
        sheet.line(polyline(zip(x + reach * np.sin(turns), y - reach * np.cos(turns), strict=True)), ink, 1.1)


def laurel(sheet: Sheet, stem: skia.Path, colour: str, size: float = 1) -> None:
    """A branch along `stem`, and its reflection across the middle of the card."""
    for branch in (stem, moved(stem, 650, flip=True)):
        measure = skia.PathMeasure(branch, False)
        length, side = measure.getLength(), 1 if branch is stem else -1
        sheet.keyed(thickened(branch, 2.4 * size), DARK_BRASS, 0.8)
        for step, along in enumerate(np.arange(length, 34 * size, -11.5 * size)):
            (x, y), (dx, dy) = measure.getPosTan(float(along))
            heading = float(np.degrees(np.arctan2(dx, -dy)))
            splay = 36 * side * (-1) ** step if step else 0
            scale = size * (1.25 - 0.35 * along / length)
            leaf = moved(LEAF, x, y, scale, heading + splay)
            sheet.keyed(leaf, mix(colour, PAPER, 0.3), 0.9)
            with sheet.inside(leaf):
                shaded = moved(outline("M0,0 L0,-40 12,-40 12,0 Z"), x, y, scale, heading + splay, side < 0)
                sheet.fill(shaded, mix(colour, INK, 0.2))
            if step % 4 == 3:
                sheet.keyed(disc(*polar(x, y, 17 * size, heading - splay * 2), 3.4 * size), "#b8382f", 0.8)


def scroll() -> skia.Path:
    """A leafy scroll that springs from the origin and runs about 110 units to the right."""
    turns = np.linspace(0, 1, 70)
    coil = polyline((polar(84, -4, 21 * (1 - t) ** 1.1 + 3, 180 - 560 * t) for t in turns), closed=False)
    stem = outline("M0,0 C26,-14 50,20 84,20")
    leaves = ((22, -3, 0.85, 58), (30, 1, 0.62, 152), (44, 8, 0.8, 26), (56, 15, 0.6, 140), (103, 7, 0.7, 72))
    bud = disc(85, -6, 6)
    return union(thickened(stem, 3.6), thickened(coil, 3.6), bud, *(moved(LEAF, *leaf) for leaf in leaves))


def flourish(x: float, y: float, scale: float, turn: float = 0) -> skia.Path:
    """Two scrolls either side of a palmette."""
    fan = (moved(LEAF, 0, 2, size, angle) for size, angle in ((1.05, 0), (0.8, 36), (0.5, 180)))
    return moved(mirrored(union(scroll(), *fan, disc(0, 0, 6))), x, y, scale, turn)


def ribbon(sheet: Sheet, y: float, half: float, height: float, bend: float, ink: Ink = PAPER) -> None:
    """A banner centred on (325, y), arched on the radius `bend`, with its tails folded behind."""

    def at(along: float, up: float) -> tuple[float, float]:
        return polar(325, y + bend, bend + up, float(np.degrees(along / bend)))

    def band(reach: float, up: float) -> skia.Path:
        steps = np.linspace(-reach, reach, 40)
        return polyline([*(at(s, up) for s in steps), *(at(-s, -up) for s in steps)])

    up, drop = height / 2, height / 5
    for side in (-1, 1):
        root, tip, notch = side * (half - 20), side * (half + height * 0.5), side * (half + height * 0.25)
        corners = ((root, up), (tip, up), (notch, 0), (tip, -up), (root, -up))
        tail = polyline(at(along, rise - drop) for along, rise in corners)
        sheet.keyed(tail, mix(PAPER, DARK_BRASS, 0.25))
        rule(sheet, tail, mix(INK, PAPER, 0.35), 3.4, 0.7)
        sheet.keyed(polyline([at(side * half, -up), at(root, -up), at(root, -up - drop)]), "#6b5330")
    sheet.keyed(band(half, up), ink)
    sheet.line(band(half - 4, up - 4), DARK_BRASS, 0.9)
