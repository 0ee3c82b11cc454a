"""Cloth and fur: finishes, creases and tufts."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..press import Colour, Floats, resample, through
from .clay import merged
from .hair import strands
from .solids import Finish, Surface, ease, normals, stack, unit, vector

# A crease: the points that it runs through on a flat chart of the cloth, and its depth in millimetres.
Crease = tuple[list[tuple[float, float]], float]


def woollen(colour: Colour, angle: float = -24, tweed: bool = False, gloss: float = 0.5) -> Finish:
    return Finish(colour, 0.2, 0.66, angle, 3.6, 1.1, bend=0.16, gloss=gloss, weave=tweed)


def bullion(colour: Colour) -> Finish:
    """Gold or silver lace."""
    return Finish(colour, 0.14, 0.42, 62, 2.4, 0.7, gloss=0.7, casts=False)


def creased(u: Floats, v: Floats, creases: Iterable[Crease]) -> tuple[Floats, Floats]:
    """Height and shade over a chart. Each crease is a trough, with a pen line in it and a roll beside it."""
    height, shade = np.zeros(u.shape), np.zeros(u.shape)
    for knots, depth in creases:
        course, wide = resample(through(knots), 40), 4 + depth * 1.1
        low, high = course.min(0) - wide * 3.5, course.max(0) + wide * 3.5
        near = (u > low[0]) & (u < high[0]) & (v > low[1]) & (v < high[1])
        offsets = stack(u[near], v[near])[:, None] - course
        nearest = (offsets**2).sum(axis=2).argmin(axis=1)
        way = unit(np.gradient(course, axis=0))[nearest]
        offset = offsets[np.arange(len(nearest)), nearest]
        aside = (offset[:, 0] * way[:, 1] - offset[:, 1] * way[:, 0]) / wide
        force = np.sin(np.pi * nearest / 39).clip(0) ** 0.8
        height[near] += depth * force * (0.7 * np.exp(-((aside - 1.2) ** 2)) - np.exp(-2 * aside**2))
        pen = 1.9 * force * min(depth / 5, 1) * np.exp(-((aside * wide / 1.7) ** 2))
        shade[near] = np.maximum(shade[near], pen + 0.1 * force * np.exp(-((aside + 0.5) ** 2)))
    return height, shade


def pelt(surface: Surface, colour: Colour, length: float = 30, seed: int = 1) -> list[Surface]:
    """A grid surface grown over with shaggy locks."""
    fur = replace(strands(colour, 0.5), outline=0.36, tone=0.27, form=0.5, pitch=2.2, casts=False)
    dice, grid = np.random.default_rng(seed), surface.points
    share = np.linalg.norm(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)), axis=-1)
    if surface.keep is not None:
        share = share * (surface.keep > 0)
    chosen = dice.choice(share.size, round(share.sum() / length**2 * 5), p=share.ravel() / share.sum())
    outward = normals(grid)
    outward *= np.sign((outward * (grid - grid.mean(axis=1, keepdims=True))).sum())
    run, turn = np.linspace(0, 1, 7)[:, None, None], np.linspace(0, 2 * np.pi, 7)[None, :, None]
    girth = length * 0.19 * (0.5 + 0.5 * ease(run, 0, 0.3)) * (1.02 - run**2)
    locks = []
    for root, out in zip(grid.reshape(-1, 3)[chosen], outward.reshape(-1, 3)[chosen], strict=True):
        fall: Floats = vector(0, 1, 0) + dice.normal(0, 0.16, 3)
        fall = unit(fall - out * (fall @ out))
        aside = np.cross(fall, out)
        spine = root + length * (fall * run + out * 0.22 * run**0.6 + aside * dice.normal(0, 0.25) * run**2)
        chart = stack(np.cos(turn[..., 0]) * girth[..., 0] + dice.uniform(0, 400), run[..., 0] * length)
        locks.append(Surface(spine + girth * (aside * np.cos(turn) + out * 0.5 * np.sin(turn)), fur, chart))
    return [replace(surface, finish=replace(fur, tone=0.34), shade=0), merged(locks)]
