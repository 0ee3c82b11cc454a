"""Softly modelled things: a head from the people kit for the old master, cloth, and rounded forms."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np
import skia
from scipy import ndimage

from ..people import Figure, Person, Pose
from ..people.solids import Finish, Surface
from ..press import Plate
from ..press.colours import rgb
from ..press.curves import Floats
from ..sheet import Sheet, mix
from .brush import edge, shape, spray, taper
from .light import Light
from .solids import Solid, Stuff, skin

_NECK = 165  # mm below the eyes; lower than this the kit's bare shoulders would show through a coat


def _painted(plate: Plate, dark: str, chart: Floats) -> Floats:
    where = (chart[:, :2] * plate.scale - [plate.sheet.left + 0.5, plate.sheet.top + 0.5]).T[::-1]
    *parts, tone, key = (
        ndimage.map_coordinates(layer, where, order=1, mode="nearest")
        for layer in (*np.moveaxis(plate.colour, 2, 0), plate.tone, plate.key)
    )
    colour = np.stack(parts, axis=1) * (1 - tone.clip(0, 1)[:, None] * [0.45, 0.75, 0.75])
    # The engraver's faint strokes become folds of skin; only the strong ones stay as ink.
    colour *= 1 - key[:, None] * [0.2, 0.42, 0.45]
    return np.asarray(colour + (rgb(dark) - colour) * ((key - 0.72) / 0.24).clip(0, 1)[:, None])


def _locks(chart: Floats) -> Floats:
    return np.asarray((np.sin(chart[:, 0] * 0.9 + 2 * np.sin(chart[:, 0] * 0.23)) - 0.4) * 0.5)


def _stuff(finish: Finish, dark: str) -> Stuff:
    if finish.painting:
        return Stuff(finish.colour, painting=partial(_painted, finish.painting, dark))
    if finish.combed:
        return Stuff(finish.colour, marks=((dark, _locks),))
    return Stuff(finish.colour, gloss=0.7 if finish.gloss > 0.6 else 0)


def _solid(surface: Surface, figure: Figure, dark: str) -> Solid:
    solid = skin(surface.points * figure.size + (figure.x, figure.y, 0), _stuff(surface.finish, dark), False)
    flat = surface.points[..., :2] if surface.chart is None else surface.chart
    keep = _NECK - surface.points[..., 1]
    if surface.keep is not None:
        keep = np.minimum(keep, surface.keep)
    return replace(solid, chart=np.pad(flat.reshape(-1, 2), ((0, 0), (0, 1))), keep=keep.ravel())


def head(person: Person, pose: Pose, x: float, y: float, width: float, light: Light) -> list[Solid]:
    """A head, hat and bare neck for the studio. x, y is between the ears, level with the eyes."""
    figure = Figure(replace(person, dress=None), pose, x, y, width)
    return [_solid(surface, figure, light.dark) for surface in figure.surfaces()]


def cloth(
    sheet: Sheet,
    knots: str,
    colour: str,
    light: Light,
    shadows: Iterable[str] = (),
    folds: Iterable[str] = (),
    turn: float = 16,
    lift: float = 5,
) -> skia.Path:
    """One piece of a garment, and its outline.

    `shadows` are shapes of flat shade and `folds` strokes of it. `turn` is how wide an edge turns away from
    the light, and `lift` how far the piece stands off what is under it.
    """
    path, side, shade = shape(knots), light.side, light.shaded(colour)
    if lift:
        under = skia.Path(path)
        under.offset(-side * lift * 0.7, lift)
        sheet.fill(under, light.dark, 0.45)
    sheet.fill(path, colour)
    edge(sheet, path, light.lit(colour), side * turn, -turn * 0.6, turn * 0.6)
    edge(sheet, path, shade, -side * turn, turn * 0.3, turn * 0.7, 0.85)
    with sheet.inside(path):
        for patch in shadows:
            spray(sheet, shape(patch), shade, 0.5, 9)
            sheet.fill(shape(patch), shade)
        for fold in folds:
            spray(sheet, taper(fold, 18), shade, 0.4, 5)
            sheet.fill(taper(fold, 6), shade)
    if light.rim and lift == 0:
        edge(sheet, path, light.rim, -side * 4, -2.5, alpha=0.9)
    return path


def model(sheet: Sheet, path: skia.Path, colour: str, light: Light, turn: float) -> skia.Path:
    """Ink a rounded form whose edge turns from the light over `turn`."""
    sheet.fill(path, colour)
    edge(sheet, path, light.shaded(colour), -light.side * turn * 0.7, turn * 0.8, turn * 0.45)
    edge(sheet, path, mix(colour, light.warm, 0.24), light.side * turn * 0.4, -turn * 0.45, turn * 0.25)
    edge(sheet, path, mix(colour, light.rim or light.warm, 0.7), light.side * 1.1, -0.9)
    return path
