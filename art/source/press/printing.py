"""Pulling a print from a plate: aged card, grain, and colour a hair out of register."""

import numpy as np
from PIL import Image

from .colours import INK, PAPER, Colour, rgb
from .curves import Floats
from .masks import EVERYWHERE, Mask
from .plate import Plate
from .shapes import noise


def _cut(phase: Floats, weight: Floats, crisp: float) -> Floats:
    """Lines that cover the share `weight` of the paper.

    They melt into even tone as `crisp` falls to 0, and wherever they crowd too closely for the pixels.
    """
    even = weight.clip(0, 1)
    if not crisp:
        return even
    slope = np.hypot(*np.gradient(phase)) + 1e-3
    ridge, clear = np.abs(phase - np.floor(phase) - 0.5) * 2, crisp * ((0.42 - slope) / 0.14).clip(0, 1)
    lines = ((weight - ridge) / (2 * slope) + 0.5).clip(0, 1) * (even / slope).clip(0, 1)
    return np.asarray(even + (lines - even) * clear)


def reduce(picture: Image.Image, width: int) -> Image.Image:
    return picture.resize((width, round(picture.height * width / picture.width)), Image.Resampling.LANCZOS)


def pull(
    plate: Plate,
    *,
    trim: Mask = EVERYWHERE,
    width: int | None = None,
    crisp: float | None = None,
    paper: Colour = PAPER,
    ink: Colour = INK,
) -> Image.Image:
    """Print the plate, transparent outside `trim`, and `width` pixels wide if that is given.

    Lines too fine for the width would beat against the pixels, so they are printed as the tone they
    add up to. `crisp` overrides that: 1 for lines, 0 for tone.
    """
    if crisp is None:
        pixels_per_unit = width / plate.width if width else plate.scale
        crisp = min(max((pixels_per_unit - 0.7) / 0.6, 0), 1)

    def grain(size: float, seed: int) -> Floats:
        return noise(size, seed).over(plate.sheet)

    tone, waver, far = plate.tone.clip(0, 1.2), grain(2.5, 1) * 0.03, plate.far[..., None]
    # Each line is cut with a pressure of its own, so they run out into the light at different lengths.
    number = np.floor(plate.phase + waver)
    pressure = np.sin(number * number * 0.37 + plate.cross * 0.21) * (0.034 - 0.02 * plate.far)
    weight = (tone - 0.1 + 0.035 * plate.far) * 0.8 + crisp * pressure * (tone / 0.1).clip(0, 1)
    first = _cut(plate.phase + waver, weight, crisp)
    second = _cut(plate.cross + waver, (tone - 0.52) * 0.95, crisp)
    lines = (first + second - first * second)[..., None] * 0.96
    slip = round(0.5 * plate.scale)
    wash = np.pad(plate.colour, ((slip, 0), (0, slip), (0, 0)), mode="edge")[: tone.shape[0], slip:]
    # A wash dries unevenly, and settles into the grain of the paper.
    depth = 1 + 0.3 * tone.clip(0, 0.6) + 0.035 * grain(0.45, 3) + 0.03 * grain(7, 4)
    wash = wash.clip(1e-4, 1) ** depth[..., None]
    sheet = rgb(paper) * (1 + 0.008 * grain(0.5, 5) + 0.008 * grain(20, 6))[..., None] * wash
    black, deep = rgb(ink), sheet * wash**1.2 * 0.62
    sheet += (black + (deep - black) * far - sheet) * lines
    key = plate.key * (0.97 + 0.03 * grain(0.4, 2)).clip(0, 1)
    sheet += (black + (deep * 0.4 + rgb("#241810") - black) * far - sheet) * key[..., None]
    pixels = np.dstack([sheet, trim.over(plate.sheet)]).clip(0, 1)
    picture = Image.fromarray((pixels * 255 + 0.5).astype(np.uint8))
    return reduce(picture, width) if width else picture
