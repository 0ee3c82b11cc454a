"""Turning surfaces into an engraving: light becomes line weight, and steps in depth become contours."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from ..press import Floats, Mask, Plate, Window, rgb
from ..press.masks import blur
from .raster import FAR, View
from .solids import Finish, Surface, ease, unit

LIGHT = unit(np.array([-0.6, -0.44, 0.67]))
GLINT = unit(LIGHT + np.array([0, -0.1, 0.7]))
FINEST_PITCH, SKIN_PITCH = 5.6, 4.2  # pixels; closer lines would blur into grey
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
    for reach in np.geomspace(1.5, 30, 18):  # mm; mostly overhead, so that a nose does not blot out a cheek
        dx, dy = (round(reach * part * view.density / 2) for part in (0.42, 0.9))
        rise = blocker[: rows - dy, : columns - dx] - depth[dy:, dx:] - float(reach) * 1.15 - 1.5
        np.maximum(shadow[dy:, dx:], (rise / 5).clip(0, 1), out=shadow[dy:, dx:])
    shadow = blur(shadow[:, ::-side], view.density * 0.55)
    return blur(shadow.repeat(2, 0).repeat(2, 1)[: view.shape[0], : view.shape[1]], 1)


def _contours(view: View, weight: float, side: int) -> Floats:
    """A pen line wherever one form passes in front of another, bolder for a deeper step and in shade."""
    finishes = [surface.finish for surface in view.surfaces]
    pen = np.array([finish.outline for finish in finishes] + [0], np.float32)[view.owner]
    lit = view.traits[:, :3] @ (LIGHT * [-side, 1, 1]).astype(np.float32)
    pen *= 1.2 - 0.52 * (lit.reshape(view.shape) / 0.7).clip(0, 1)
    group = np.array([0 if f.flesh else 1 + finishes.index(f) for f in finishes] + [-1])[view.owner]
    feathered = np.array([finish.ragged > 1 for finish in finishes] + [False])[view.owner]
    edges = np.zeros(view.shape, np.float32)
    for near, far in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        step = view.depth[near] - view.depth[far]
        bold = ((np.abs(step) - max(1.6, 4 / view.density)) / 5).clip(0, 0.7) + (np.abs(step) / 150).clip(
            0, 0.3
        )
        seam = group[near] != group[far]
        bold = np.maximum(bold, seam * np.float32(0.55))
        # Hair grows out of the skin, so there is no line where they meet.
        bold *= ~(
            seam & (feathered[near] | feathered[far]) & (group[near] * group[far] == 0) & (np.abs(step) < 5)
        )
        bold *= np.where(step > 0, pen[near] * 1.15, pen[far] * 0.9)
        np.maximum(edges[near], bold, out=edges[near])
    sigma = 0.55 * weight * view.density
    line: Floats = ((blur(edges, sigma) * sigma * 2.5 - 0.26) * 7).clip(0, 1)
    return line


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


def _engrave(
    finish: Finish, traits: Floats, place: Floats, shadow: Floats, pitch: float, side: int
) -> Floats:
    """Colour (3), tone, ink, phase and cross phase for the pixels of one surface."""
    normal, chart = unit(traits[:, :3]) * [-side, 1, 1], traits[:, 3:5]
    colour, tone, key = _paint(finish, chart)
    lit = normal @ LIGHT
    # Light thrown back onto the far edge keeps the shadow side from going flat.
    dark = ease(lit, 1, -0.15) * (1 - 0.4 * ease(lit, 0.05, -0.45))
    if finish.flesh:  # the lines close into rings on a bald crown, so it is left in the light
        dark *= ease(normal[:, 1], -0.85, -0.35)
    dark = np.maximum(dark, shadow * (0.62 + 0.4 * dark))
    glint = ease(normal @ GLINT, 0.88, 1) ** 1.5 * (1 - shadow)
    tone = tone + finish.tone + finish.form * dark + traits[:, 5].clip(None, 0.6 if finish.flesh else 0.32)
    key = np.maximum(key, ease(traits[:, 5], 0.85, 1.1))
    lines: list[Floats] = [
        (place @ [side * math.sin(turn), math.cos(turn), finish.bend]) / pitch
        for turn in (math.radians(finish.angle), math.radians(finish.angle + 55))
    ]
    if finish.combed:
        across = chart[:, 0] / (pitch * 1.1)
        streak = _mottle(np.floor(across) * 2.3, chart[:, 1] / 16)  # each strand swells and thins on its own
        glint = ease(normal @ GLINT + streak * 0.045, 0.74, 0.98) * (1 - shadow)
        tone = tone + streak * 0.09
        lines = [across, across]
    if finish.weave:
        threads = place[:, :2] + place[:, 2:] * [0.25 * side, 0.4]
        check = ease(np.abs(threads / 15 % 1 - 0.5), 0.24, 0.1).sum(axis=1)
        colour = colour ** (0.85 + check * 0.36)[:, None]
        tone = tone * 0.85 - 0.04
    if finish.curls:
        kink = _mottle(place[:, 0] * 0.8, place[:, 1] * 0.8)
        lines = [lines[0] + kink * 0.4, lines[1] - kink * 0.3]
    if finish.furry:  # each hair prints black once the shade is deeper than its own mark on the chart
        inked = ease(dark - chart[:, 0], 0, 0.08) * 0.9
        return np.column_stack([colour ** (0.85 + 0.6 * dark)[:, None], dark * finish.form, inked, *lines])
    colour, tone = _washes(finish, colour.clip(1e-3, 1), tone, dark, glint, lines[0])
    return np.column_stack([colour, tone, key, *lines])


def _washes(
    finish: Finish, colour: Floats, tone: Floats, dark: Floats, glint: Floats, phase: Floats
) -> tuple[Floats, Floats]:
    """Colour and tone, with the colour laid flat and the highlights left as nearly bare paper."""
    if finish.flesh:  # a soft warm wash models the skin, and only real shadow takes a line
        shade = tone.clip(0, 1)
        colour = colour ** (1 + 0.6 * shade - 0.5 * glint * finish.gloss)[:, None]
        warm = (dark * 0.5 + shade * 0.6)[:, None] * [0.07, 0.19, 0.22]
        return colour * (1 - warm), (tone - 0.2).clip(0) * 0.72
    feather = np.abs(phase % 1 - 0.5) * 4 - 1  # a highlight's edge runs out between the lines
    bare = ease(glint * finish.gloss + 0.16 * feather * ease(glint, 0, 0.2), 0.24, 0.36)
    if finish.painting is None:  # a dark colour is thinned, and the line makes up its depth
        deep = float(ease(rgb(finish.colour).mean(), 0.8, 0.35))
        colour = (colour / rgb(finish.colour).max() ** (0.26 * deep)) ** 0.94
        tone = tone + deep * (0.04 + 0.05 * dark)
        colour = colour ** (1 - 0.22 * ease(dark + 0.022 * feather, 0.06, 0.03))[:, None]
    return colour ** (1 - 0.62 * finish.gloss**0.7 * bare)[:, None], tone - glint * finish.gloss * 0.22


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
    plate.key[at] = (plate.key[at] * (1 - cover) + settle(key)).clip(0, 1)
    for lines, layer in ((plate.phase, 5), (plate.cross, 6)):
        np.copyto(lines[at], layers[::fine, ::fine, layer], where=cover > 0.5)

    def covered(asked: Window) -> Floats:
        across, down = asked.grid()
        where = np.broadcast_arrays(
            down * plate.scale - window.top - 0.5, across * plate.scale - window.left - 0.5
        )
        return np.asarray(ndimage.map_coordinates(cover, where, order=1))

    return Mask(covered, (low[0], low[1], high[0], high[1]))
