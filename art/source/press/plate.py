"""The plate that a picture is built up on.

Each shape is inflated into a low relief. The relief gives the shading and bends the engraved lines
round the form; the shading sets each line's thickness.
"""

import math

import numpy as np
from scipy import ndimage

from .colours import Colour, rgb
from .curves import Floats
from .masks import Mask, Window, blur, widened

LIGHT = (-0.55, -0.55, 0.63)
CROSS_ANGLE = 52


def inflate(cover: Floats, scale: float) -> Floats:
    """Height in units of a balloon blown up inside a shape. Large shapes are worked coarsely."""
    step = max(1, min(cover.shape) // 130)
    solid = np.pad(cover[::step, ::step] > 0.5, 1)
    inside = ndimage.distance_transform_edt(solid)[1:-1, 1:-1].astype(np.float32)
    deepest = float(inside.max())
    height: Floats = blur(np.sqrt((2 * deepest - inside) * inside), 1 + deepest / 14) * (step / scale)
    if step > 1:
        fine = ndimage.zoom(height, step, order=1)[: cover.shape[0], : cover.shape[1]]
        height = ndimage.uniform_filter(fine, step)
    return height


class Plate:
    """Colour, tone, line direction and solid ink, painted back to front.

    `colour` is the wash, `tone` the depth of shading, `key` solid ink. `phase` and `cross` count lines
    across the sheet for the first and second cut: a line runs wherever they are a whole number and a half.
    Where `far` is 1, lines print in a deep tint of their wash, which leaves black to the foreground.
    Shapes and ink count as far while `distant` is set.
    `origin` is the position of the top left corner.
    """

    def __init__(
        self, width: float = 650, height: float = 900, scale: float = 2, origin: tuple[float, float] = (0, 0)
    ) -> None:
        self.width, self.height, self.scale = width, height, scale
        left, top = round(origin[0] * scale), round(origin[1] * scale)
        self.sheet = Window(left, top, left + round(width * scale), top + round(height * scale), scale)
        self.colour: Floats = np.ones((*self.sheet.shape, 3), np.float32)
        self.tone: Floats = np.zeros(self.sheet.shape, np.float32)
        self.key = np.zeros_like(self.tone)
        self.far = np.zeros_like(self.tone)
        self.distant = False
        x, y = self.sheet.grid()
        self.phase: Floats = (y + 0 * x) / 3.6
        self.cross: Floats = (y * 0.62 - x * 0.79) / 3.6

    def _sample(self, mask: Mask) -> tuple[tuple[slice, slice], Floats]:
        window = self.sheet.cut_to(mask.bounds)
        if not all(window.shape):
            window = Window(0, 0, 0, 0, self.scale)
        return window.inside(self.sheet), mask.over(window)

    def _wash(self, at: tuple[slice, slice], cover: Floats, colour: Colour) -> None:
        self.colour[at] += (rgb(colour) - self.colour[at]) * cover[..., None]

    def tint(self, mask: Mask, colour: Colour, amount: float = 1) -> None:
        """Wash colour on, leaving lines and ink as they are."""
        at, cover = self._sample(mask)
        self._wash(at, (cover * amount).clip(0, 1), colour)

    def shade(self, mask: Mask, amount: float) -> None:
        """Thicken the engraved lines, or thin them if the amount is negative."""
        at, cover = self._sample(mask)
        self.tone[at] += cover * amount

    def ink(self, mask: Mask) -> None:
        at, cover = self._sample(mask)
        self.key[at] = np.maximum(self.key[at], cover)
        self.far[at] += (self.distant - self.far[at]) * cover

    def shape(
        self,
        mask: Mask,
        colour: Colour,
        tone: float = 0,
        form: float = 0,
        angle: float = 0,
        pitch: float = 3.6,
        outline: float = 1.2,
        relief: Mask | None = None,
    ) -> None:
        """Lay a shape over what is there.

        `tone` is its even shading (crossed above 0.5), `form` how strongly its roundness is shaded, and
        `relief` extra height in units. Its lines run at `angle`, `pitch` units apart.
        """
        reach = self.sheet.padded(round(40 * self.scale) if form else 4)  # so the sheet's edge is not rounded
        window = reach.cut_to(widened(mask.bounds, outline * 3 + 2))
        seen = self.sheet.cut_to(widened(mask.bounds, outline * 3 + 2))
        if min(seen.shape) < 2:
            return
        at, part, whole = seen.inside(self.sheet), seen.inside(window), mask.over(window).clip(0, 1)
        cover = whole[part]
        shading: Floats | float = tone
        bend: Floats | float = 0
        if form or relief is not None:
            height = inflate(whole, self.scale) if form else np.zeros_like(whole)
            if relief is not None:
                height += relief.over(window)
            dy, dx = np.gradient(height[part] * self.scale)
            lit = (-dx * LIGHT[0] - dy * LIGHT[1] + LIGHT[2]) / np.sqrt(dx**2 + dy**2 + 1)
            shading = tone + form * (0.8 - lit).clip(-0.2, 1)
            bend = blur(height, 4 * self.scale)[part] * 0.26
        self._wash(at, cover, colour)
        self.tone[at] += (shading - self.tone[at]) * cover
        x, y = seen.grid()
        for lines, turn in (
            (self.phase, math.radians(angle)),
            (self.cross, math.radians(angle + CROSS_ANGLE)),
        ):
            np.copyto(lines[at], (y * math.cos(turn) - x * math.sin(turn) - bend) / pitch, where=cover > 0.5)
        self.key[at] *= 1 - cover
        self.far[at] += (self.distant - self.far[at]) * cover
        if outline:
            wide = (blur(whole, outline * 0.7 * self.scale) * 8 - 0.5).clip(0, 1)
            nudge = round(outline * 0.25 * self.scale)  # heavier on the side away from the light
            wide = np.pad(wide, (nudge, 0), mode="edge")[part]
            self.key[at] = np.maximum(self.key[at], wide * (1 - cover))
            self.far[at] += (self.distant - self.far[at]) * wide
