"""What the painter needs of a way of drawing, whether in software or on the GPU. Measures are in pixels."""

from abc import ABC, abstractmethod
from typing import Any

from pygame import Rect, Surface

from game.ui.render.shapes import Size


class Canvas(ABC):
    def __init__(self) -> None:
        self.clip: Rect | None = None
        self.layers: list[Any] = []
        """The frame so far. A layer from an earlier frame may be added again."""

    @property
    @abstractmethod
    def size(self) -> Size: ...

    @abstractmethod
    def lay(self, image: Surface, corner: tuple[int, int] = (0, 0), alpha: int = 255) -> None:
        """Add an image to the frame. It is known by its identity, so it must not be changed afterwards."""

    @abstractmethod
    def invalidate(self) -> None:
        """Forget the last frame, and anything laid since, so that the next one is drawn whole."""

    @abstractmethod
    def present(self) -> bool:
        """Draw and show the images laid since the last frame, and return whether they must be laid again."""

    def lay_around(self, image: Surface, centre: tuple[float, float], alpha: int = 255) -> None:
        self.lay(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)), alpha)
