"""Draws a frame on a surface, but only where it differs from the last frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.render.canvas import Canvas
from game.ui.render.shapes import Size

_MOST_PATCHES = 24
_BANDS = 8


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
        changed, bands = _changed(self._shown, layers), _bands(self.surface.get_rect())
        patches = [patch for band in bands for patch in _patches(changed, band)]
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
    old, new = _numbered(before), _numbered(after)
    kept, still = [each for each in old if each in new], [each for each in new if each in old]
    reordered = [second for first, second in zip(kept, still, strict=True) if first != second]
    return [Rect(layer.visible) for layer, _copy in (*(old.keys() ^ new.keys()), *reordered)]


def _numbered(layers: list[Layer]) -> dict[tuple[Layer, int], None]:
    """Return the layers as an ordered set, with a number that tells identical ones apart."""
    numbered: dict[tuple[Layer, int], None] = {}
    for layer in layers:
        copy = 0
        while (layer, copy) in numbered:
            copy += 1
        numbered[layer, copy] = None
    return numbered


def _bands(whole: Rect) -> list[Rect]:
    """Cut the surface into bands. Patches merge only within one, so they take in less that is unchanged."""
    height = whole.height // _BANDS + 1
    return [whole.clip(0, top, whole.width, height) for top in range(0, whole.height, height)]


def _patches(changed: list[Rect], whole: Rect) -> list[Rect]:
    """Merge the changed rectangles into a few that do not overlap."""
    patches: list[Rect] = []
    for rect in filter(None, (whole.clip(rect) for rect in changed)):
        while (touching := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(touching))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
