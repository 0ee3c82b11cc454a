"""Pulling a print from a plate: aged card, grain, and colour a hair out of register."""

import numpy as np
from PIL import Image

from .colours import INK, PAPER, Colour, rgb
from .curves import Floats
from .masks import EVERYWHERE, Mask
from .plate import Plate
from .shapes import noise


def _cut(phase: Floats, weights: list[Floats], crisp: float) -> list[Floats]:
    """For each weight, lines that cover that share of the paper.

    They melt into even tone as `crisp` falls to 0, and wherever they crowd too closely for the pixels.
    """
    if not crisp:
        return [weight.clip(0, 1) for weight in weights]
    slope = np.hypot(*np.gradient(phase)) + 1e-3
    ridge, clear = np.abs(phase - np.floor(phase) - 0.5) * 2, crisp * ((0.42 - slope) / 0.14).clip(0, 1)
    cuts = []
    for weight in weights:
        even = weight.clip(0, 1)
        lines = ((weight - ridge) / (2 * slope) + 0.5).clip(0, 1) * (even / slope).clip(0, 1)
        cuts.append(even + (lines - even) * clear)
    return cuts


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

    tone, waver = plate.tone.clip(0, 1.2), grain(2.5, 1) * 0.03
    # A line breaks into flicks as it runs out into the light.
    flicks = crisp * 0.06 * np.cos(plate.cross * 4.4) * (1 - np.abs(tone - 0.13) / 0.1).clip(0)
    first, tinted = _cut(plate.phase + waver, [(tone - 0.08) * 0.74 + flicks, (tone - 0.03) * 1.5], crisp)
    (second,) = _cut(plate.cross + waver, [(tone - 0.5) * 0.8], crisp)
    lines = (first + second - first * second) * 0.92
    key = (lines + plate.key - lines * plate.key) * (0.96 + 0.03 * grain(0.4, 2)).clip(0, 1)
    slip = round(0.5 * plate.scale)
    wash = np.pad(plate.colour, ((slip, 0), (0, slip), (0, 0)), mode="edge")[: tone.shape[0], slip:]
    # The wash is flat, but gathers along the lines.
    depth = 1 + 0.42 * tinted + 0.03 * grain(0.45, 3) + 0.03 * grain(7, 4)
    wash = wash.clip(1e-4, 1) ** depth[..., None]
    sheet = rgb(paper) * (1 + 0.008 * grain(0.5, 5) + 0.008 * grain(20, 6))[..., None] * wash
    sheet += (rgb(ink) - sheet) * key[..., None]
    pixels = np.dstack([sheet, trim.over(plate.sheet)]).clip(0, 1)
    picture = Image.fromarray((pixels * 255 + 0.5).astype(np.uint8))
    return reduce(picture, width) if width else picture
