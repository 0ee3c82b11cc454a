"""Seamless tiles for the table: baize, wood and paper."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Field = NDArray[np.float64]


def noise(shape: tuple[int, int], down: float, across: float, seed: int) -> Field:
    """Smooth noise of unit spread. Blurring in frequency space makes it wrap at the edges."""
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal(shape))
    fy, fx = np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])
    field = np.fft.irfft2(spectrum * np.exp(-2 * np.pi**2 * ((fy * down) ** 2 + (fx * across) ** 2)), shape)
    return np.asarray((field - field.mean()) / field.std())


def _dyed(colour: str, light: Field) -> Image.Image:
    pixels = np.array(ImageColor.getrgb(colour)) * (1 + light[..., None])
    return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))


def _baize(colour: str) -> Image.Image:
    field = partial(noise, (512, 512))
    fibres = field(0.4, 1.8, 2) + field(1.8, 0.4, 3)
    return _dyed(colour, 0.026 * field(0.5, 0.5, 1) + 0.014 * fibres + 0.006 * field(4, 4, 4))


def _paper() -> Image.Image:
    field = partial(noise, (512, 512))
    return _dyed("#f3e7c9", 0.006 * field(0.6, 0.6, 5) + 0.003 * field(0.8, 3, 6) + 0.002 * field(9, 9, 7))


def _wood(colours: tuple[str, str, str], stripe: float, seed: int) -> Image.Image:
    field = partial(noise, (512, 1024))
    figure = stripe * field(4, 300, seed) + 0.5 * field(1.3, 110, seed + 1) + 0.3 * field(16, 200, seed + 2)
    figure += 0.25 * field(0.5, 22, seed + 3)
    # Sliding each column up or down makes the grain wander as it does in a board.
    rows = np.arange(512)[:, None] + 2.6 * field(45, 110, seed + 4)
    above, part, columns = np.floor(rows).astype(int), rows % 1, np.arange(1024)
    figure = figure[above % 512, columns] * (1 - part) + figure[(above + 1) % 512, columns] * part
    figure -= (field(0.45, 4, seed + 5) - 1.5).clip(0) * 0.9
    stops = np.array([ImageColor.getrgb(colour) for colour in colours])
    pixels = np.dstack([np.interp(figure, (-2.4, 0, 2.4), stops[:, channel]) for channel in range(3)])
    return Image.fromarray(pixels.round().astype(np.uint8))


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "table/baize-lost-heir": partial(_baize, "#1d6c49"),
    "table/baize-crime-club": partial(_baize, "#5e1f2a"),
    "table/wood-lost-heir": partial(_wood, ("#38170d", "#5c2a17", "#7e4022"), 0.55, 10),
    "table/wood-crime-club": partial(_wood, ("#0e0a09", "#211511", "#5a3820"), 0.85, 20),
    "table/paper": _paper,
}
