"""Turning surfaces into an engraving: light becomes line weight, and steps in depth become contours."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from ..press import Floats, Mask, Plate, Window, rgb
from ..press.masks import blur
from .raster import FAR, View
from .solids import Finish, Surface, ease, unit

LIGHT = unit(np.array([-0.66, -0.38, 0.64]))
SKIN_LIGHT = unit(np.array([-0.46, -0.38, 0.8]))  # more from the front, to keep a face out of the shade
GLINT = unit(LIGHT + np.array([0, -0.1, 0.7]))
FINEST_PITCH, SKIN_PITCH = 5.8, 3.8  # pixels; closer lines would blur into grey
SECOND_WASH, SANGUINE = rgb("#f2dcd4"), rgb("#98706c")  # on skin: its shade, and the ink of its stipple
_MOTTLE = ndimage.gaussian_filter(np.random.default_rng(5).standard_normal((256, 256)), 1, mode="wrap") * 3.5


def _mottle(u: Floats, v: Floats) -> Floats:
    return np.asarray(ndimage.map_coordinates(_MOTTLE, [u % 255, v % 255], order=1))


def _shadows(view: View, side: int) -> Floats:
    """Cast shadows, found by stepping towards the light across the depth buffer."""
    casts = np.array([surface.finish.casts for surface in view.surfaces] + [False])
    coarse = np.s_[::2, :: -2 * side]  # mirrored if need be, to bring the light to the left
    depth = view.depth[coarse]
    blocker = np.where(casts[view.owner[coarse]], depth, np.float32(FAR))
    rows, columns = depth.shape
    shadow = np.zeros_like(depth)
    for reach in np.geomspace(1.5, 44, 20):  # mm; mostly overhead, so that a nose does not blot out a cheek
        dx, dy = (round(reach * part * view.density / 2) for part in (0.42, 0.9))
        rise = blocker[: rows - dy, : columns - dx] - depth[dy:, dx:] - float(reach) * 1.15 - 1.5
        np.maximum(shadow[dy:, dx:], (rise / 5).clip(0, 1), out=shadow[dy:, dx:])
    shadow = blur(shadow[:, ::-side], view.density * 0.55)
    return blur(shadow.repeat(2, 0).repeat(2, 1)[: view.shape[0], : view.shape[1]], 1)


def _spread(reach: Floats) -> Floats:
    """Each pixel's value carried out to its neighbours, falling by 1 for each pixel on the way."""
    for _ in range(math.ceil(reach.max() / 2)):
        for near, far, cost in (
            (np.s_[1:], np.s_[:-1], 1),
            (np.s_[:, 1:], np.s_[:, :-1], 1),
            (np.s_[1:, 1:], np.s_[:-1, :-1], 1.41),
            (np.s_[1:, :-1], np.s_[:-1, 1:], 1.41),
        ):
            np.maximum(reach[near], reach[far] - cost, out=reach[near])
            np.maximum(reach[far], reach[near] - cost, out=reach[far])
    return reach


def _contours(view: View, weight: float, side: int) -> Floats:
    """A pen line wherever one form passes before another. It swells in shade and runs out in the light."""
    finishes = [surface.finish for surface in view.surfaces]
    pen = np.array([finish.outline for finish in finishes] + [0], np.float32)[view.owner]
    lit = view.traits[:, :3] @ (LIGHT * [-side, 1, 1]).astype(np.float32)
    pen *= 1.08 - 0.52 * ((lit.reshape(view.shape) + 0.2) / 0.95).clip(0, 1)
    group = np.array([0 if f.flesh else 1 + finishes.index(f) for f in finishes] + [-1])[view.owner]
    feathered = np.array([finish.ragged > 1 for finish in finishes] + [False])[view.owner]
    edges = np.zeros(view.shape, np.float32)
    for near, far in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        step = view.depth[near] - view.depth[far]
        deep, seam = np.abs(step), group[near] != group[far]
        bold = ((deep - max(1.8, 4.5 / view.density)) / 7).clip(0, 0.7) + (deep / 200).clip(0, 0.4)
        bold = np.maximum(bold, seam * np.float32(0.68))
        # Hair grows out of the skin, so there is no line where they meet.
        bold *= ~(seam & (feathered[near] | feathered[far]) & (group[near] * group[far] == 0) & (deep < 5))
        np.maximum(edges[near], bold * np.where(step > 0, pen[near], pen[far]), out=edges[near])
    # The pressure is evened out along the line, which would otherwise be knotted.
    even = blur(edges**2, view.density) / (blur(edges, view.density) + 1e-4)
    edges = np.where(edges > even * 0.6, even, edges)
    line = _spread(edges**1.3 * np.float32(1.5 * weight * view.density)).clip(0, 1)
    return np.asarray((blur(line, 0.9) * 1.7 - 0.25).clip(0, 1))


def _paint(finish: Finish, chart: Floats) -> tuple[Floats, Floats, Floats]:
    """Colour, tone and ink at these chart positions."""
    if (painting := finish.painting) is None:
        blank = np.zeros(len(chart))
        return np.tile(rgb(finish.colour), (len(chart), 1)), blank, blank
    where = (chart * painting.scale - [painting.sheet.left + 0.5, painting.sheet.top + 0.5]).T[::-1]
    *colour, tone, key = (
        ndimage.map_coordinates(layer, where, order=1, mode="nearest")
        for layer in (*np.moveaxis(painting.colour, 2, 0), painting.tone, painting.key)
    )
    return np.stack(colour, axis=1), tone, key


def _ridges(phase: Floats) -> Floats:
    """0 along the middle of each line, and 1 midway between two."""
    return np.asarray(np.abs(phase % 1 - 0.5) * 2)


def _skin(colour: Floats, shade: Floats, lit: Floats, lines: list[Floats], face: bool) -> Floats:
    """Two flat washes and a bare light, modelled in red-brown stipple that joins into line in the shade."""
    # A face keeps to dots, set a little out of rank, since lines there would read as dirt.
    dotted = np.ones_like(shade) if face else ease(shade, 0.3, 0.14)
    shade = np.minimum(shade, 0.2 + (shade - 0.2) * 0.6) if face else shade
    row = np.floor(lines[0])
    along = _ridges(lines[0] + 0.1 * dotted * _mottle(lines[0] * 2, lines[1] * 2))
    across = _ridges(lines[1] + row * 0.5 + 0.22 * _mottle(row * 3, lines[1] * 1.5))
    bare = ease(lit - shade * 0.5 + 0.05 * along, 0.82, 0.9)
    pale = ease(colour.mean(axis=1), 0.6, 0.85)  # a dark skin keeps most of its wash in the light
    colour = colour ** (1.0 - (0.14 + 0.24 * pale) * bare)[:, None]
    second = 0.85 * ease(shade - 0.05 * along, 0.17, 0.22) + 0.45 * ease(shade, 0.44, 0.5)
    weight = (shade - 0.1).clip(0, 0.46)
    cut = ease(weight * (1 + 1.1 * dotted) - np.hypot(along, across * dotted), -0.12, 0.16)
    cut *= ease(weight, 0.02, 0.14) * (1 - 0.52 * dotted)
    return np.asarray(colour * SECOND_WASH ** second[:, None] * SANGUINE ** cut[:, None])


def _engrave(
    finish: Finish, traits: Floats, place: Floats, shadow: Floats, pitch: float, side: int
) -> Floats:
    """Colour (3), tone, ink, phase and cross phase for the pixels of one surface."""
    normal, chart, marked = unit(traits[:, :3]) * [-side, 1, 1], traits[:, 3:5], traits[:, 5]
    colour, tone, key = _paint(finish, chart)
    colour, key = colour.clip(1e-3, 1), np.maximum(key, ease(marked, 0.85, 1.05))
    lit = normal @ (SKIN_LIGHT if finish.flesh else LIGHT)
    # Light thrown back onto the far edge keeps the shadow side from going flat.
    dark = ease(lit, 0.95, -0.05) * (1 - 0.45 * ease(lit, -0.05, -0.5))
    dark = np.maximum(dark, ease(shadow, 0.1, 0.8) * (0.62 + 0.4 * dark))
    lines: list[Floats] = [
        (place @ [side * math.sin(turn), math.cos(turn), finish.bend]) / pitch
        for turn in (math.radians(finish.angle), math.radians(finish.angle + (80 if finish.flesh else 55)))
    ]
    if finish.flesh:
        dark *= ease(normal[:, 1], -0.85, -0.35)  # lines would close into rings on a bald crown
        shade = tone + finish.tone + finish.form * dark + marked.clip(None, 0.6)
        colour = _skin(colour, shade, lit, lines, finish.painting is not None)
        return np.column_stack([colour, 0 * tone, key, *lines])
    if finish.furry:  # each hair prints black once the shade is deeper than its own mark on the chart
        inked = ease(dark - chart[:, 0], 0, 0.08) * 0.9
        return np.column_stack(
            [colour ** (0.62 + dark * (1 + finish.form))[:, None], 0 * dark, inked, *lines]
        )
    glint = ease(normal @ GLINT, 0.88, 1) ** 1.5 * (1 - shadow)
    deep = ease(colour.mean(axis=1), 0.85, 0.4) * (finish.painting is None or finish.wrapped)
    tone = tone + finish.tone + finish.form * dark * (1 + 0.3 * deep) + 0.095 * deep + marked.clip(None, 0.45)
    if finish.wrapped:
        lines = [chart[:, 1] / pitch, chart @ [0.8, 0.6] / pitch]
    if finish.combed:
        across = chart[:, 0] / (pitch * 1.1)
        streak = _mottle(np.floor(across) * 2.3, chart[:, 1] / 16)  # each strand swells and thins on its own
        glint = ease(normal @ GLINT + streak * 0.045, 0.74, 0.98) * (1 - shadow)
        tone, lines = tone + streak * 0.09, [across, across]
    if finish.weave:
        threads = place[:, :2] + place[:, 2:] * [0.25 * side, 0.4]
        check = ease(np.abs(threads / 22 % 1 - 0.5), 0.2, 0.14).sum(axis=1)
        colour, tone = colour ** (0.85 + check * 0.42)[:, None], tone * 0.85 - 0.06
    if finish.curls:
        kink = _mottle(place[:, 0] * 0.8, place[:, 1] * 0.8)
        lines = [lines[0] + kink * 0.4, lines[1] - kink * 0.3]
    # The wash is flat. It is thinned where the light falls and left off a glint, and its edges run out
    # between the lines. A dark colour is laid thin, and the line makes up its depth.
    feather = _ridges(lines[0]) - 0.5
    light = ease(dark + marked.clip(0) - 0.07 * feather, 0.085, 0.055) * min(finish.form * 2, 1)
    bare = ease(glint * finish.gloss + 0.4 * feather * ease(glint, 0, 0.2), 0.4, 0.5)
    if finish.painting is None:
        colour = colour / colour.max(axis=1, keepdims=True) ** (0.3 * deep)[:, None]
    colour = colour ** ((1 - 0.36 * light) * (1 - 0.7 * bare))[:, None]
    return np.column_stack([colour, tone - 0.03 * light - glint * finish.gloss * 0.25, key, *lines])


def engrave(
    plate: Plate, surfaces: Sequence[Surface], x: float, y: float, size: float, within: Mask, side: int = -1
) -> Mask:
    """Draw surfaces with their origin at x, y and `size` units to the mm, and return the area covered.

    They are lit from our left if `side` is -1, and from our right if it is 1.
    """
    spread = np.vstack([surface.points.reshape(-1, 3)[:, :2] for surface in surfaces])
    low, high = (spread.min(0) - 4) * size + [x, y], (spread.max(0) + 4) * size + [x, y]
    window = plate.sheet.cut_to((low[0], low[1], high[0], high[1])).cut_to(within.bounds)
    if min(window.shape) < 64:
        raise ValueError("the figure is off the plate, or too small to engrave")
    pixels_per_mm = size * plate.scale
    # Contours need a few samples across their width, except in a rough proof.
    fine = math.ceil(2.6 / pixels_per_mm) if plate.scale >= 2 else 1
    rows, columns = window.shape
    origin = ((x * plate.scale - window.left) * fine, (y * plate.scale - window.top) * fine)
    view = View((rows * fine, columns * fine), origin, pixels_per_mm * fine)
    for surface in surfaces:
        view.add(surface)

    shadow, owner = _shadows(view, side).ravel(), view.owner.ravel()
    layers: Floats = np.zeros((len(owner), 7), np.float32)
    order = np.argsort(owner, kind="stable")
    starts = np.searchsorted(owner[order], np.arange(len(surfaces) + 1))
    for surface, pixel in zip(surfaces, np.split(order, starts)[1:], strict=False):
        if not len(pixel):
            continue
        down, across = np.divmod(pixel, view.shape[1])
        place = np.c_[across / view.density, down / view.density, view.depth.ravel()[pixel]]
        finest = SKIN_PITCH if surface.finish.flesh else FINEST_PITCH
        pitch = max(surface.finish.pitch, finest / pixels_per_mm)
        layers[pixel] = _engrave(surface.finish, view.traits[pixel], place, shadow[pixel], pitch, side)
    layers = layers.reshape(*view.shape, 7)

    clip = within.over(window)

    def settle(values: Floats) -> Floats:
        total = sum((values[i::fine, j::fine] for i in range(fine) for j in range(fine)), np.float32(0))
        return np.asarray(total * (clip if values.ndim == 2 else clip[..., None]) / fine**2)

    at, cover = window.inside(plate.sheet), settle((view.owner >= 0).astype(np.float32))
    key = np.maximum(layers[..., 4], _contours(view, max(1, 1.7 / pixels_per_mm), side))
    plate.colour[at] = plate.colour[at] * (1 - cover[..., None]) + settle(layers[..., :3])
    plate.tone[at] = plate.tone[at] * (1 - cover) + settle(layers[..., 3])
    plate.distant = False  # whatever is drawn after a figure stands in front of it
    plate.far[at] *= 1 - np.maximum(cover, settle(key))
    plate.key[at] = (plate.key[at] * (1 - cover) + settle(key)).clip(0, 1)
    x_row, y_column = window.grid()
    for lines, layer, slant in ((plate.phase, 5, 0.5), (plate.cross, 6, -1.2)):
        phase = layers[::fine, ::fine, layer]
        # Lines open into blots where a form turns end on, as at an elbow, so a plain ruling takes over.
        ruled = (y_column + x_row * slant) * plate.scale / math.hypot(1, slant) / FINEST_PITCH
        phase = np.where(np.hypot(*np.gradient(phase)) < 0.45 / FINEST_PITCH, ruled, phase)
        np.copyto(lines[at], phase, where=cover > 0.5)

    def covered(asked: Window) -> Floats:
        across, down = asked.grid()
        where = np.broadcast_arrays(
            down * plate.scale - window.top - 0.5, across * plate.scale - window.left - 0.5
        )
        return np.asarray(ndimage.map_coordinates(cover, where, order=1))

    return Mask(covered, (low[0], low[1], high[0], high[1]))
