"""Words as outlines, so that they can be filled, engraved and embossed like any shape."""

from functools import cache
from math import degrees

import skia

from .files import ART
from .paths import moved, polar

BLACK = "playfair-display-latin-900-normal.woff"
ITALIC = "playfair-display-latin-700-italic.woff"
FIGURES = "OldStandard-Bold.ttf"
DECO = "limelight-latin-400-normal.woff"


@cache
def _typeface(face: str) -> skia.Typeface:
    return skia.Typeface.MakeFromFile(str(ART / "fonts" / face))


def words(
    text: str,
    face: str,
    x: float,
    y: float,
    size: float,
    tracking: float = 0,
    width: float = 10_000,
    bend: float = 0,
) -> skia.Path:
    """Text centred on x with its baseline at y, shrunk if need be to `width`.

    `bend` is the radius of an arch for the baseline to follow; a negative one sags.
    """
    font = skia.Font(_typeface(face), size)
    font.setLinearMetrics(True)
    font.setHinting(skia.FontHinting.kNone)
    glyphs = font.textToGlyphs(text)
    advances = font.getWidths(glyphs)
    length = sum(advances) + tracking * (len(glyphs) - 1)
    scale = min(1, width / length)
    line, cursor = skia.Path(), -length / 2
    for glyph, advance in zip(glyphs, advances, strict=True):
        along = (cursor + advance / 2) * scale
        cursor += advance + tracking
        if (shape := font.getPath(glyph)) is None:
            continue
        turn = degrees(along / bend) if bend else 0
        left, base = polar(x, y + bend, bend, turn) if bend else (x + along, y)
        line.addPath(moved(moved(shape, -advance / 2), left, base, scale, turn))
    return skia.Simplify(line)
