"""The frame of a Lost Heir card: border, indices, banner, titles and an arched picture window."""

import skia
from PIL import Image

from ..letters import BLACK, FIGURES, ITALIC, words
from ..paths import disc, fitted, grown, mirrored, moved, outline, slab, star, union, without
from ..sheet import INK, PAPER, Painter, Sheet, mix
from ..signs import sign
from .grounds import ground
from .ornament import DARK_BRASS, GILT, moulding, ribbon, scallop
from .pack import FACES, Face

PANEL = slab(28, 28, 622, 872, 12)
WINDOW = union(disc(325, 372, 237), slab(88, 372, 562, 724))
_PENNANT = mirrored(outline("M0,46 L36,46 Q36,55 45,55 L45,200 C45,226 14,228 0,246 Z"))


def _index(sheet: Sheet, face: Face, x: float) -> None:
    pennant = moved(_PENNANT, x)
    sheet.fill(pennant, PAPER)
    moulding(sheet, pennant, 4.5)
    if face.rank:
        sheet.fill(fitted(words(str(face.rank), FIGURES, 0, 0, 100), x, 100, 74), INK)
        sheet.fill(sign(face.sign, x, 181, 68), face.colour)
    elif face.points:
        # Points are reversed out of a seal below the sign, where a rank is black and above it.
        sheet.fill(sign(face.sign, x, 98, 72), face.colour)
        sheet.fill(scallop(x, 176, 35, 1.8, 18), face.colour)
        sheet.line(disc(x, 176, 30), PAPER, 0.9)
        sheet.fill(fitted(_points(face.points), x, 176, 46), PAPER)
    else:
        sheet.fill(sign(face.sign, x, 102, 68), face.colour)
        for y, size in ((162, 12), (194, 8)):
            sheet.fill(star(x, y, 4, size, size / 3), face.colour)


def _points(text: str) -> skia.Path:
    """A signed figure. The font's own plus and minus are too wide and too fine for a seal."""
    bar = slab(-46, -39, -8, -29)
    mark = union(bar, slab(-32, -53, -22, -15)) if text.startswith("+") else bar
    return union(mark, words(text[1:], FIGURES, 24, 0, 100))


def _titles(sheet: Sheet, face: Face) -> None:
    ribbon(sheet, 78, 134, 54, 620)
    sheet.fill(words(face.banner, BLACK, 325, 91, 38, 3, width=236, bend=607), INK)
    notches = (disc(x, y, 15) for x in (56, 594) for y in (746, 852))
    tablet = without(slab(56, 746, 594, 852), *notches)
    sheet.fill(tablet, PAPER)
    moulding(sheet, tablet, 4.5)
    sheet.line(grown(tablet, -7), DARK_BRASS, 0.9)
    sheet.fill(words(face.title, BLACK, 325, 801, 52, 3, width=474), INK)
    french = words(face.french, ITALIC, 325, 833, 27, 0.6)
    accent = mix(face.colour, INK, 0.25)
    sheet.fill(french, accent)
    dash = union(outline("M8,0 L16,-1.6 84,0 16,1.6 Z"), star(10, 0, 2, 4.5, 7))
    sheet.fill(mirrored(moved(dash, french.getBounds().right() + 10, 825), 325), accent)


def framed(code: str, paint: Painter) -> Image.Image:
    """The finished card. `paint` draws in card units and is clipped to `WINDOW`."""
    face, sheet = FACES[code], Sheet()
    ground(sheet, PANEL, face.sign, face.colour)
    moulding(sheet, PANEL, 6)
    # A blank has no titles, so its window takes their place.
    window = WINDOW if face.title else slab(88, 84, 562, 816, 237)
    sheet.line(window, mix(face.colour, INK, 0.35), 20)
    with sheet.inside(window):
        sheet.fill(window, PAPER)
        paint(sheet)
    moulding(sheet, window, 10, beaded=True)
    if face.title:
        _titles(sheet, face)
        sheet.keyed(star(325, 133, 4, 17, 7), GILT)
    for x in (92, 558):
        _index(sheet, face, x)
    return sheet.card()
