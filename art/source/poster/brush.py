"""Stencils and the airbrush: shapes from splines, grainy sprays and lit edges."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
import skia

from ..paths import disc, moved, polyline, union
from ..press.curves import Curve, Floats, points, resample, ribbon
from ..sheet import HEIGHT, SCALE, WIDTH, Ink, Sheet, fade, halo
from ..surfaces import noise


def shape(knots: Curve) -> skia.Path:
    """A closed shape through "x,y x,y! ...", where "!" marks a corner. An array of points is not smoothed."""
    return polyline((x, y) for x, y in points(knots))


def curve(knots: Curve) -> skia.Path:
    return polyline(((x, y) for x, y in points(knots, closed=False)), closed=False)


def taper(knots: Curve, *widths: float) -> skia.Path:
    """A brush stroke. One width swells in the middle; several are spaced evenly along it."""
    along = np.linspace(0, 1, 48)
    if len(widths) == 1:
        breadth = widths[0] * np.sin(along * np.pi).clip(0) ** 0.8
    else:
        breadth = np.interp(along, np.linspace(0, 1, len(widths)), widths)
    return shape(ribbon(resample(points(knots, closed=False), 48), breadth))


def rounded(knots: Curve, *widths: float) -> skia.Path:
    """A stroke with round ends, such as a finger or a sleeve."""
    (x, y), *_, (u, v) = points(knots, closed=False)
    return union(taper(knots, *widths), disc(x, y, widths[0] / 2), disc(u, v, widths[-1] / 2))


def together(paths: Iterable[skia.Path]) -> skia.Path:
    """Many shapes as one, far faster than a union. Overlapping shapes must wind the same way."""
    whole = skia.Path()
    for path in paths:
        whole.addPath(path)
    return whole


@cache
def grain() -> Floats:
    """The spatter of the airbrush, one value of unit spread for each pixel of the sheet."""
    return noise((HEIGHT * SCALE, WIDTH * SCALE), 0.85, 0.85, 11).astype(np.float32)


def lay(sheet: Sheet, pixels: Floats, left: int, top: int) -> None:
    """Put premultiplied RGBA, from 0 to 255, on the sheet's own pixels."""
    image = skia.Image.fromarray(
        np.ascontiguousarray(pixels.clip(0, 255), np.uint8),
        colorType=skia.kRGBA_8888_ColorType,
        alphaType=skia.kPremul_AlphaType,
    )
    with skia.AutoCanvasRestore(sheet.canvas):
        sheet.canvas.resetMatrix()
        sheet.canvas.drawImage(image, left, top)


class _Scrap(Sheet):
    """A clear film over part of a sheet."""

    def __init__(self, under: Sheet, box: skia.IRect) -> None:
        self.film = np.zeros((box.height(), box.width(), 4), np.uint8)
        self.canvas = skia.Canvas(
            self.film, colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType
        )
        self.canvas.translate(-box.left(), -box.top())
        self.canvas.concat(under.canvas.getTotalMatrix())


def spray(sheet: Sheet, path: skia.Path, ink: Ink, alpha: float = 1, blur: float = 0) -> None:
    """Like `Sheet.fill`, but ink that is not solid breaks into grain."""
    box = sheet.canvas.getDeviceClipBounds()
    reach = sheet.canvas.getTotalMatrix().mapRect(path.getBounds().makeOutset(3 * blur, 3 * blur)).roundOut()
    if box.isEmpty() or not (path.isInverseFillType() or box.intersect(reach)):
        return
    scrap = _Scrap(sheet, box)
    scrap.fill(path, ink, alpha, blur)
    wet = scrap.film[..., 3] / np.float32(255)
    specks = grain()[box.top() : box.bottom(), box.left() : box.right()]
    grained = (wet + specks * 0.44 * (wet * (1 - wet)) ** 0.8).clip(0, 1)
    lay(sheet, scrap.film * (grained / (wet + 1e-6))[..., None], box.left(), box.top())


def wash(
    sheet: Sheet,
    path: skia.Path,
    colour: str,
    start: tuple[float, float],
    end: tuple[float, float],
    alpha: float = 1,
) -> None:
    """Spray that is full at `start` and gone by `end`."""
    spray(sheet, path, fade(start, end, colour, colour + "70", colour + "00"), alpha)


def glow(sheet: Sheet, x: float, y: float, radius: float, colour: str, alpha: float = 1) -> None:
    ink = halo(x, y, radius, colour, colour + "98", colour + "38", colour + "00")
    spray(sheet, skia.Path.Circle(x, y, radius), ink, alpha)


def edge(
    sheet: Sheet, path: skia.Path, colour: str, dx: float, dy: float, blur: float = 0, alpha: float = 1
) -> None:
    """Colour a band inside the shape, on the side that faces (dx, dy): crisp, or airbrushed if blurred."""
    beyond = moved(path, -dx, -dy)
    beyond.toggleInverseFillType()
    with sheet.inside(path):
        if blur:
            spray(sheet, beyond, colour, alpha, blur)
        else:
            sheet.fill(beyond, colour, alpha)


@contextmanager
def at(
    sheet: Sheet, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False
) -> Iterator[None]:
    """Draw about the origin, and have it appear at x, y."""
    with skia.AutoCanvasRestore(sheet.canvas):
        sheet.canvas.translate(x, y)
        sheet.canvas.rotate(turn)
        sheet.canvas.scale(-size if flip else size, size)
        yield


@contextmanager
def tilted(sheet: Sheet, degrees: float) -> Iterator[None]:
    """Tip the whole scene clockwise about the middle of the picture."""
    with skia.AutoCanvasRestore(sheet.canvas):
        sheet.canvas.rotate(degrees, 325, 400)
        yield
