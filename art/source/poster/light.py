"""The one light of a picture, which decides the inks of everything in it."""

from dataclasses import dataclass

import numpy as np

from ..press.colours import rgb
from ..press.curves import Floats

Triple = tuple[float, float, float]


def unit(vectors: Floats | Triple) -> Floats:
    array = np.asarray(vectors)
    return np.asarray(array / (np.linalg.norm(array, axis=-1, keepdims=True) + 1e-12))


def _written(colour: Floats) -> str:
    return "#" + "".join(f"{round(float(part) * 255):02x}" for part in colour.clip(0, 1))


@dataclass(frozen=True)
class Light:
    """Directions point at the source: x to the right, y up, z away from us."""

    towards: Triple
    warm: str  # the colour of the light
    cool: str  # what white becomes in shadow
    dark: str  # the blackest ink
    rim: str | None = None  # a second light, which only catches edges
    rim_towards: Triple = (0.8, 0.25, 0.55)

    @property
    def side(self) -> int:
        return 1 if self.towards[0] > 0 else -1

    def tones(self, colour: Floats) -> tuple[Floats, Floats, Floats]:
        """A local colour in shadow, in glancing light and in full light."""
        dark, warm = rgb(self.dark), rgb(self.warm)
        shade = dark + (rgb(self.cool) - dark) * colour**1.15
        full = colour + (warm - colour) * (0.1 + 0.22 * colour)
        return shade, shade + (colour * warm**0.8 - shade) * 0.78, full

    def shaded(self, colour: str) -> str:
        return _written(self.tones(rgb(colour))[0])

    def half(self, colour: str) -> str:
        return _written(self.tones(rgb(colour))[1])

    def lit(self, colour: str) -> str:
        return _written(self.tones(rgb(colour))[2])

    def on(self, colour: str, normal: Floats) -> str:
        """The ink for a plane that faces this way."""
        facing = float(unit(normal) @ unit(self.towards))
        return (
            self.lit(colour) if facing > 0.4 else self.half(colour) if facing > 0.05 else self.shaded(colour)
        )

    def cast(self, points: Floats) -> Floats:
        """Where the shadows of points fall on level ground."""
        return np.asarray(points - points[..., 1:2] * np.array(self.towards) / self.towards[1])
