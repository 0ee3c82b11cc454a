"""The lids of the Crime Club box: padded leatherette, purple or green, blocked in gold."""

from collections.abc import Callable
from functools import partial

import numpy as np
import skia
from PIL import Image
from scipy import ndimage

from ..files import LID_SIZE
from ..letters import DECO, words
from ..paths import grown, slab, star, thickened, union
from ..sheet import Sheet
from ..surfaces import Field, noise
from .emblem import emblem

_SHAPE = LID_SIZE[::-1]


def _mask(*shapes: skia.Path) -> Field:
    sheet = Sheet("#000000")
    for shape in shapes:
        sheet.fill(shape, "#ffffff")
    cover = sheet.picture().getchannel("R").resize(LID_SIZE, Image.Resampling.LANCZOS)
    return np.asarray(np.asarray(cover) / 255)


def _blurred(field: Field, radius: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, radius, mode="constant"))


def _lit(height: Field) -> Field:
    """How much more or less light than a flat surface each point gets, from the upper left."""
    dy, dx = np.gradient(height)
    return np.asarray((0.45 * dx + 0.62 * dy + 0.64) / np.sqrt(dx**2 + dy**2 + 1) - 0.64)


def _blocking() -> Field:
    border = union(slab(52, 92, 598, 808), slab(72, 72, 578, 828), slab(92, 52, 558, 848))
    wings = [
        slab(
            325 + side * (172 - 14 * abs(row)),
            608 + row * 16,
            325 + side * (246 - 30 * abs(row)),
            612 + row * 16,
        )
        for side in (-1, 1)
        for row in (-2, -1, 0, 1, 2)
    ]
    return _mask(
        thickened(border, 5, sharp=True),
        thickened(grown(border, -12), 1.8, sharp=True),
        words("CRIME", DECO, 325, 250, 142, 4, width=456),
        words("CLUB", DECO, 325, 392, 142, 8, width=456),
        emblem(325, 610, 1.04),
        words("THE CARD GAME", DECO, 325, 812, 27, 5),
        *wings,
        *(star(325 + x, 106, 4, size, size / 3) for x, size in ((-44, 9), (0, 16), (44, 9))),
    )


def _lid(dye: tuple[int, int, int], thread: tuple[int, int, int]) -> Image.Image:
    gold, board = _blocking(), _mask(slab(0, 0, 650, 900, 20))
    seam = skia.Path()
    skia.Paint(
        Style=skia.Paint.kStroke_Style, StrokeWidth=2, PathEffect=skia.DashPathEffect.Make([9, 5], 0)
    ).getFillPath(slab(26, 26, 624, 874, 10), seam)
    stitches, groove = _mask(seam), _mask(thickened(slab(26, 26, 624, 874, 10), 3))
    padding = 130 * _blurred(board, 60) + 34 * _blurred(board, 9) - 16 * _blurred(groove, 4)
    pebble = np.abs(noise(_SHAPE, 1.9, 1.9, 1)) ** 0.6
    light = _lit(padding + 0.5 * pebble - 4 * _blurred(gold, 2.5) - 9 * _blurred(gold, 10))
    y, x = np.mgrid[: _SHAPE[0], : _SHAPE[1]]
    sheen = np.exp(-(((x - 230) / 380) ** 2) - ((y - 250) / 480) ** 2)
    leather = np.array(dye) * (0.78 + 0.4 * sheen + light)[..., None]
    leather += (light.clip(0) ** 2 * 420 * (0.4 + sheen))[..., None]
    leather += (np.array(thread) - leather) * (stitches * 0.7)[..., None]
    shine = 0.56 + 1.2 * _lit(3.6 * _blurred(gold, 1.5)) + 0.15 * np.sin((x * 0.6 + y) / 64) + 0.12 * sheen
    shine += 0.02 * noise(_SHAPE, 0.7, 0.7, 2)
    stops = np.array([(84, 50, 16), (206, 158, 64), (255, 243, 188)])
    foil = np.dstack([np.interp(shine, (0, 0.5, 1), stops[:, channel]) for channel in range(3)])
    pixels = np.dstack([leather + (foil - leather) * gold[..., None], board * 255])
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "decks/crime-club/LID": partial(_lid, (70, 35, 102), (158, 122, 176)),
    "decks/crime-club/LID-GREEN": partial(_lid, (20, 84, 54), (128, 172, 128)),
}
