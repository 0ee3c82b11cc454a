"""Scales and turns cards in software: roughly in flight, and smoothly at rest. Poses are in pixels."""

import math
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.table.geometry import Pose
from game.ui.render import shapes
from game.ui.render.cache import SurfaceCache
from game.ui.render.canvas import Canvas
from game.ui.render.cards import DIMMED, CardImages, Face, Master, glow, master_width
from game.ui.render.image_loader import ImageLoader
from game.ui.render.theme import Colour
from game.words.pack import BACK

_FLYING_STEP = 1.07
_UNNOTICED_TURN = 4
_LEAST_COARSENESS = 1.3
_TURNED_IN_A_FRAME = 300_000
"""When more pixels than this must be turned at once, they are turned at a lower resolution."""


class _RestingCard(NamedTuple):
    face: Face
    width: int
    angle: float


class _Rotation(NamedTuple):
    job: Future[Surface] | None
    """The job is None while the card's master is still loading."""
    placeholder: Surface


class SoftwareCards:
    def __init__(self, canvas: Canvas, cache: SurfaceCache, images: CardImages, loader: ImageLoader) -> None:
        self._canvas, self._cache, self._images, self._loader = canvas, cache, images, loader
        self._rotations: dict[_RestingCard, _Rotation] = {}
        self._awaited: set[_RestingCard] = set()
        self._last_angle: dict[tuple[Face, int], float] = {}
        self._turned = self._turned_before = 0.0
        """The pixels that were roughly turned in this frame and in the last."""

    def resting(self, face: Face, pose: Pose, dimmed: bool, *, hurried: bool) -> None:
        """Lay a smoothly rotated card. That takes a third of a frame, so when hurried a thread does it."""
        resting = _RestingCard(face, round(pose.width), round(pose.angle, 1))
        image = (
            self._placeholder(resting) if hurried and not self._cache.holds(self._smooth, resting) else None
        )
        if image is None:
            image = self._cache.made(self._smooth, resting)
            self._last_angle[face, resting.width] = resting.angle
        self._canvas.lay_around(self._cache.made(_dimmed, image) if dimmed else image, pose[:2])

    def moving(self, face: Face, pose: Pose, widest: float, width_share: float, *, hurried: bool) -> None:
        """Lay a quickly rotated card. Backs use coarse sizes and angles, so they can be cached."""
        master = self._images.reduced(self._images.master(face, widest, hurried=hurried), pose.width)
        if face.code == BACK and width_share == 1:
            width = _FLYING_STEP ** round(math.log(pose.width, _FLYING_STEP))
            image = self._cache.made(_rough, master, width, round(pose.angle / 2) * 2.0, 1)
        else:
            image = self._in_time(master, pose.width, pose.angle, width_share)
        self._canvas.lay_around(image, pose[:2], round(255 * pose.opacity))

    def glow(self, pose: Pose, colour: Colour) -> None:
        upright = self._cache.made(glow, round(pose.width), colour)
        self._canvas.lay_around(self._cache.made(_turned, upright, round(pose.angle)), pose[:2])

    def request_large(self, file: Path, width: int, *, hurried: bool) -> Surface | None:
        return self._loader.request(file, width)

    def large(self, picture: Surface, rect: Rect) -> None:
        if rect.width == picture.width:
            self._canvas.lay(picture, rect.topleft)
        elif visible := rect.clip((0, 0), self._canvas.size):
            self._canvas.lay(shapes.stretched(picture, rect, visible), visible.topleft)

    def end_frame(self) -> bool:
        """Cancel the rotations that are no longer wanted, and return whether any placeholder was shown."""
        for resting in self._rotations.keys() - self._awaited:
            if job := self._rotations.pop(resting).job:
                job.cancel()
        self._awaited.clear()
        self._turned_before, self._turned = self._turned, 0
        return self._images.end_frame() or bool(self._rotations)

    def _in_time(self, master: Master, width: float, angle: float, width_share: float) -> Surface:
        """Turn a card roughly, and more roughly still if many are turning, as when a hand is picked up."""
        self._turned += master.image.width * master.image.height * (width / master.width) ** 2 * width_share
        coarseness = math.sqrt(max(self._turned, self._turned_before) / _TURNED_IN_A_FRAME)
        if coarseness < _LEAST_COARSENESS or not angle:
            return _rough(master, width, angle, width_share)
        width /= coarseness
        small = _rough(self._images.reduced(master, width), width, angle, width_share)
        return pygame.transform.scale_by(small, coarseness)

    def _placeholder(self, resting: _RestingCard) -> Surface | None:
        """Return a rough image to show for now, or None once the smooth one is ready."""
        face, width, angle = resting
        job, image = self._rotations.get(resting) or (None, None)
        if job and job.done():
            return None
        if not job or not image:
            master = self._images.master(face, width, hurried=True)
            last = resting._replace(angle=self._last_angle.get((face, width), math.inf))
            if abs(last.angle - angle) < _UNNOTICED_TURN and self._cache.holds(self._smooth, last):
                image = self._cache.made(self._smooth, last)
            image = image or self._in_time(self._images.reduced(master, width), width, angle, 1)
            if master.width == master_width(width):
                job = self._loader.run(_smoothly_turned, master, width, angle)
            self._rotations[resting] = _Rotation(job, image)
        self._awaited.add(resting)
        return image

    def _smooth(self, resting: _RestingCard) -> Surface:
        rotation = self._rotations.pop(resting, None)
        if rotation and rotation.job and not rotation.job.cancel():
            return rotation.job.result()
        face, width, angle = resting
        return _smoothly_turned(self._images.master(face, width, hurried=False), width, angle)


def _smoothly_turned(master: Master, width: float, angle: float) -> Surface:
    return pygame.transform.rotozoom(master.image, -angle, width / master.width)


def _rough(master: Master, width: float, angle: float, width_share: float) -> Surface:
    image, share = master.image, width / master.width
    size = (max(image.width * share * width_share, 1), max(image.height * share, 1))
    return _turned(pygame.transform.scale(image, size), angle)


def _turned(image: Surface, angle: float) -> Surface:
    return pygame.transform.rotate(image, -angle) if angle else image


def _dimmed(image: Surface) -> Surface:
    image = image.copy()
    image.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return image
