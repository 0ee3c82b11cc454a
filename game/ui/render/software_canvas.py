"""Draws a frame on a surface, but only where it differs from the last frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.render.canvas import Canvas
from game.ui.render.shapes import Size

_MOST_PATCHES = 24


class Layer(NamedTuple):
    image: Surface
    """The image is compared by identity, so it must not be changed once it is on the canvas."""
    corner: tuple[int, int]
    visible: tuple[int, int, int, int]
    alpha: int


class SoftwareCanvas(Canvas):
    def __init__(self, surface: Surface, show: Callable[[Sequence[Rect]], object] = lambda _: None) -> None:
        """`show` is given the parts of the surface that each frame has changed."""
        super().__init__()
        self.surface, self._show = surface, show
        self.layers: list[Layer] = []
        self._shown: list[Layer] = []

    @property
    def size(self) -> Size:
        return self.surface.size

    def lay(self, image: Surface, corner: tuple[int, int] = (0, 0), alpha: int = 255) -> None:
        visible = Rect(corner, image.size)
        x, y, width, height = visible.clip(self.clip) if self.clip is not None else visible
        self.layers.append(Layer(image, corner, (x, y, width, height), alpha))

    def invalidate(self) -> None:
        self._shown, self.layers, self.clip = [], [], None

    def present(self) -> bool:
        layers, self.layers = self.layers, []
        areas = [Rect(layer.visible) for layer in layers]
        patches = _patches(_changed(self._shown, layers), self.surface.get_rect())
        for patch in patches:
            for index in patch.collidelistall(areas):
                image, (x, y), _visible, alpha = layers[index]
                part = patch.clip(areas[index])
                if alpha < 255:
                    image.set_alpha(alpha)
                self.surface.blit(image, part, part.move(-x, -y))
                if alpha < 255:
                    image.set_alpha(255)
        self._shown = layers
        if patches:
            self._show(patches)
        return False


def _changed(before: list[Layer], after: list[Layer]) -> list[Rect]:
    common = set(before) & set(after)
    kept, still = ([layer for layer in layers if layer in common] for layers in (before, after))
    if len(kept) != len(still):
        return [Rect(layer.visible) for layer in after]
    reordered = [new for old, new in zip(kept, still, strict=True) if old != new]
    return [Rect(layer.visible) for layer in (*(set(before) ^ set(after)), *reordered)]


def _patches(changed: list[Rect], whole: Rect) -> list[Rect]:
    """Merge the changed rectangles into a few that do not overlap."""
    patches: list[Rect] = []
    for rect in filter(None, (whole.clip(rect) for rect in changed)):
        while (touching := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touching))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
