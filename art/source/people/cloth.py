"""Cloth and fur: finishes, creases and tufts."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..press import Colour, Floats, mix, resample
from .solids import Finish, Surface, ease, normals, stack, triangles, unit

# A crease: the points that it runs through on a flat chart of the cloth, and its depth in millimetres.
Crease = tuple[list[tuple[float, float]], float]


def woollen(colour: Colour, angle: float = -52, tweed: bool = False, gloss: float = 0.1) -> Finish:
    return Finish(colour, 0.16, 0.56, angle, 3.8, 1.15, bend=0.3, gloss=gloss, weave=tweed)


def bullion(colour: Colour) -> Finish:
    """Gold or silver lace."""
    return Finish(colour, 0.14, 0.42, 62, 2.4, 0.7, gloss=0.7, casts=False)


def creased(u: Floats, v: Floats, creases: Iterable[Crease]) -> tuple[Floats, Floats]:
    """Height and shade over a chart. A crease is a pen line of straight runs, with a ridge beside it."""
    height, shade = np.zeros(u.shape), np.zeros(u.shape)
    for knots, depth in creases:
        course, wide = resample(np.array(knots, float), 40), 4 + depth * 1.1
        low, high = course.min(0) - wide * 3.5, course.max(0) + wide * 3.5
        near = (u > low[0]) & (u < high[0]) & (v > low[1]) & (v < high[1])
        offsets = stack(u[near], v[near])[:, None] - course
        nearest = (offsets**2).sum(axis=2).argmin(axis=1)
        way = unit(np.gradient(course, axis=0))[nearest]
        offset = offsets[np.arange(len(nearest)), nearest]
        aside = (offset[:, 0] * way[:, 1] - offset[:, 1] * way[:, 0]) / wide
        force = np.interp(nearest, (0, 11, 39), (0, 1, 0))  # it bites quickly and tapers away
        ridge = np.interp(aside, (-2.4, 0, 0.9, 3), (0, -0.8, 0.7, 0))
        height[near] += depth * force * ridge
        pen = (0.85 + (force * depth * 0.3 - np.abs(aside * wide)) * 0.3) * (force * 5).clip(0, 1)
        hollow = 0.34 * ease(aside / (force + 0.01), -1.9, -1.3) * (aside < 0) * min(depth / 7, 1)
        shade[near] = np.maximum.reduce([shade[near], pen, hollow])
    return height, shade


def pelt(surface: Surface, colour: Colour, length: float = 30, seed: int = 1) -> list[Surface]:
    """A grid surface grown over with fur: tufts of fine curved hairs on a dark ground."""
    dice, grid = np.random.default_rng(seed), surface.points
    share = np.linalg.norm(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)), axis=-1)
    if surface.keep is not None:
        share = share * (surface.keep > 0)
    outward = normals(grid)
    outward *= np.sign((outward * (grid - grid.mean(axis=1, keepdims=True))).sum())
    plot = length * 3.4  # one tuft grows somewhere in each plot of this area, so that none is left bald
    starts = np.arange(0, share.sum() - plot, plot)
    tufts = np.searchsorted(share.cumsum(), starts + dice.uniform(0, plot, len(starts)))
    root, out = grid.reshape(-1, 1, 1, 3)[tufts], outward.reshape(-1, 1, 1, 3)[tufts]
    # Neighbouring tufts sway together, so that the fur lies in waves.
    sway = np.sin(root[..., 1:2] / length * 1.7 + 2 * np.sin(root[..., :1] / length * 1.1))
    fall = np.array([0, 1, 0.05]) + dice.normal(0, 0.13, root.shape)
    fall = unit(fall - out * (fall * out).sum(axis=-1, keepdims=True))
    aside, run = np.cross(fall, out), np.linspace(0, 1, 5)[:, None]
    curl = 0.42 * sway + dice.normal(0, 0.12, sway.shape)
    ground = Finish(mix(colour, "#302020", 0.25), form=0.5, outline=1, furry=True)
    pieces = [replace(surface, finish=ground, chart=np.ones((*share.shape, 2)), shade=0)]
    for shade, count, girth, marks in (
        (colour, 2, 1.6, (0.45, 1.5)),
        (mix(colour, "#fff8e8", 0.3), 1, 0.9, (0.3, 1)),
        (colour, 3, 0.45, (-0.5, 0.6)),
    ):
        shape = len(tufts), count, 1, 1
        start, long = dice.uniform(-6, 6, shape), dice.uniform(0.7, 1.15, shape)
        course = fall * run + out * 0.17 * run**0.8 + aside * curl * run**2
        spine = root + out * (3.6 - 1.8 * girth) + aside * start * (1 - 0.6 * run) + course * length * long
        half = (aside + 0.3 * out) * girth * np.array([0.4, 1, 1, 0.7, 0.05])[:, None]
        hairs = np.stack([spine - half, spine + half], axis=-2).reshape(-1, 5, 2, 3)
        finish = Finish(shade, form=0, outline=0.22, furry=True, casts=False)
        chart = dice.uniform(marks[0], marks[1], len(hairs)).repeat(20).reshape(-1, 1, 2)
        faces = triangles(Surface(hairs[0], finish)) + 10 * np.arange(len(hairs))[:, None, None]
        pieces.append(Surface(hairs.reshape(-1, 1, 3), finish, chart, faces=faces.reshape(-1, 3)))
    return pieces
