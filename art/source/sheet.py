"""A card-sized drawing surface for flat inks, measured in the same 650 by 900 units as the press."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeAlias

import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image, ImageColor

from .paths import Point, slab
from .surfaces import noise

WIDTH, HEIGHT, SCALE = 650, 900, 2
PAPER, INK = "#f3e7c9", "#1d1a20"
WHOLE = slab(0, 0, WIDTH, HEIGHT)

Ink: TypeAlias = str | skia.Shader


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def _colour(text: str) -> int:
    return int(skia.Color(*ImageColor.getrgb(text)))


def fade(start: Point, end: Point, *colours: str) -> skia.Shader:
    """An even blend through the colours, each "#rrggbb" or "#rrggbbaa"."""
    return skia.GradientShader.MakeLinear([start, end], [_colour(colour) for colour in colours])


def halo(x: float, y: float, radius: float, *colours: str) -> skia.Shader:
    return skia.GradientShader.MakeRadial((x, y), radius, [_colour(colour) for colour in colours])


def _paint(ink: Ink, alpha: float) -> skia.Paint:
    paint = skia.Paint(AntiAlias=True)
    if isinstance(ink, str):
        paint.setColor(_colour(ink))
    else:
        paint.setShader(ink)
    paint.setAlphaf(alpha)
    return paint


@cache
def _tooth() -> NDArray[np.float32]:
    return noise((HEIGHT * SCALE, WIDTH * SCALE), 1.1, 1.1, 1).astype(np.float32)[..., None]


class Sheet:
    """Shapes are laid down back to front."""

    def __init__(self, ground: str = PAPER) -> None:
        self._pixels = np.zeros((HEIGHT * SCALE, WIDTH * SCALE, 4), np.uint8)
        self.canvas = skia.Canvas(
            self._pixels, colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType
        )
        self.canvas.clear(_colour(ground))
        self.canvas.scale(SCALE, SCALE)

    def fill(self, path: skia.Path, ink: Ink, alpha: float = 1, blur: float = 0) -> None:
        paint = _paint(ink, alpha)
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        self.canvas.drawPath(path, paint)

    def line(self, path: skia.Path, ink: Ink, width: float, alpha: float = 1) -> None:
        paint = _paint(ink, alpha)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        self.canvas.drawPath(path, paint)

    def keyed(self, path: skia.Path, ink: Ink, key: float = 1.2) -> None:
        """Fill a shape and run the black key line round it."""
        self.line(path, INK, 2 * key)
        self.fill(path, ink)

    def paste(self, picture: Image.Image) -> None:
        """Lay a picture over the whole sheet, such as one pulled from the press."""
        image = skia.Image.fromarray(np.array(picture.convert("RGBA")), colorType=skia.kRGBA_8888_ColorType)
        self.canvas.drawImageRect(
            image, skia.Rect(WIDTH, HEIGHT), skia.SamplingOptions(skia.FilterMode.kLinear)
        )

    @contextmanager
    def inside(self, path: skia.Path, outside: bool = False) -> Iterator[None]:
        """Confine drawing to the shape, or to everything but the shape."""
        with skia.AutoCanvasRestore(self.canvas):
            self.canvas.clipPath(path, skia.ClipOp.kDifference if outside else skia.ClipOp.kIntersect, True)
            yield

    def both_ends(self) -> Iterator[None]:
        """Loop twice, the second time with the sheet turned end for end."""
        for turn in (0, 180):
            with skia.AutoCanvasRestore(self.canvas):
                self.canvas.rotate(turn, WIDTH / 2, HEIGHT / 2)
                yield

    def picture(self) -> Image.Image:
        return Image.frombytes("RGBa", (WIDTH * SCALE, HEIGHT * SCALE), self._pixels.tobytes()).convert(
            "RGBA"
        )

    def card(self, radius: float = 30, reversible: bool = False) -> Image.Image:
        """The sheet with the tooth of card stock and rounded corners."""
        pixels = (self._pixels[..., :3] * (1 + 0.007 * _tooth())).clip(0, 255).astype(np.uint8)
        if reversible:
            half = len(pixels) // 2
            pixels[half:] = pixels[:half][::-1, ::-1]
        die = Sheet("#000000")
        die.fill(slab(0, 0, WIDTH, HEIGHT, radius), "#ffffff")
        return Image.fromarray(np.dstack([pixels, die._pixels[..., 0]]))


Painter = Callable[[Sheet], None]
