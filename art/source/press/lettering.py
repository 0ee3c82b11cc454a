"""Words as masks, set in the faces under art/fonts."""

from functools import cache
from pathlib import Path
from typing import Literal

import skia

from .masks import Mask
from .shapes import filled

FONTS = Path(__file__).resolve().parents[2] / "fonts"
ROMAN, BOLD = "OldStandard-Regular.ttf", "OldStandard-Bold.ttf"
SERIF_ITALIC = "OldStandard-Italic.ttf"
SERIF = "playfair-display-latin-700-normal.woff"
BLACK = "playfair-display-latin-900-normal.woff"
ITALIC = "playfair-display-latin-700-italic.woff"
DECO = "limelight-latin-400-normal.woff"
CUT_AT = 256  # outlines are taken at one large size, so that hinting never distorts small type


@cache
def _font(face: str) -> skia.Font:
    typeface = skia.Typeface.MakeFromFile(str(FONTS / face))
    if typeface is None:
        raise FileNotFoundError(FONTS / face)
    return skia.Font(typeface, CUT_AT)


def measure(words: str, size: float, face: str = BOLD, tracking: float = 0) -> float:
    """The width that `lettering` would give these words."""
    return float(_font(face).measureText(words)) * size / CUT_AT + tracking * (len(words) - 1)


def lettering(
    words: str,
    x: float,
    y: float,
    size: float,
    face: str = BOLD,
    tracking: float = 0,
    *,
    align: Literal["left", "centre", "right"] = "centre",
    turn: float = 0,
    bend: float = 0,
    fit: float | None = None,
) -> Mask:
    """Words on a baseline through x, y.

    `bend` is the radius of an arched baseline (negative for a dip). Words wider than `fit` are condensed.
    """
    font, width = _font(face), measure(words, size, face, tracking)
    squeeze = min(1, fit / width) if fit and words else 1
    pen = -width * {"left": 0, "centre": 0.5, "right": 1}[align]
    path = skia.Path()
    for letter in words:
        advance = measure(letter, size, face)
        middle = (pen + advance / 2) * squeeze
        place = skia.Matrix.Translate(x, y)
        place.preRotate(turn)
        if bend:
            place.preRotate(57.2958 * middle / bend, 0, bend)
        else:
            place.preTranslate(middle, 0)
        place.preTranslate(-advance * squeeze / 2, 0)
        place.preScale(size / CUT_AT * squeeze, size / CUT_AT)
        glyph = font.getPath(font.textToGlyphs(letter)[0])
        if glyph is not None:
            path.addPath(glyph, place)
        pen += advance + tracking
    return filled(path)
