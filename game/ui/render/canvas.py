"""Collects a frame's images, and redraws only where they differ from the last frame's."""

from typing import NamedTuple

from pygame import Rect, Surface

_MOST_PATCHES = 24


class Layer(NamedTuple):
    image: Surface
    """The image is compared by identity, so it must not be changed once it is on the canvas."""
    corner: tuple[int, int]
    visible: tuple[int, int, int, int]
    alpha: int


class Canvas:
    def __init__(self) -> None:
        self.clip: Rect | None = None
        self._layers: list[Layer] = []
        self._shown: list[Layer] = []

    def lay(self, image: Surface, corner: tuple[int, int] = (0, 0), alpha: int = 255) -> None:
        visible = Rect(corner, image.size)
        x, y, width, height = visible.clip(self.clip) if self.clip is not None else visible
        self._layers.append(Layer(image, corner, (x, y, width, height), alpha))

    def invalidate(self) -> None:
        """Forget the last frame, so that the next one is drawn whole."""
        self._shown = []

    def present(self, surface: Surface) -> None:
        layers, self._layers = self._layers, []
        areas = [Rect(layer.visible) for layer in layers]
        for patch in _patches(_changed(self._shown, layers), surface.get_rect()):
            for index in patch.collidelistall(areas):
                image, (x, y), _visible, alpha = layers[index]
                part = patch.clip(areas[index])
                if alpha < 255:
                    image.set_alpha(alpha)
                surface.blit(image, part, part.move(-x, -y))
                if alpha < 255:
                    image.set_alpha(255)
        self._shown = layers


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
