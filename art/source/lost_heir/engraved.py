"""From a drawing on a plate to a finished card, or to a quick proof of one."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from ..press import Plate, pull
from ..sheet import HEIGHT, SCALE, WIDTH
from .frame import framed

LEFT, TOP, RIGHT, BOTTOM = 84, 130, 566, 728  # the window, with a little to spare
QUALITY = 62


@dataclass(frozen=True)
class Engraving:
    """An entry for `PICTURES`. `draw` works in card units on a plate that covers only the window."""

    code: str
    draw: Callable[[Plate], None]

    def __call__(self, scale: int = SCALE) -> Image.Image:
        plate = Plate(RIGHT - LEFT, BOTTOM - TOP, scale, (LEFT, TOP))
        self.draw(plate)
        whole = Image.new("RGBA", (WIDTH * scale, HEIGHT * scale))
        whole.paste(pull(plate, crisp=1 if scale >= SCALE else 0), (LEFT * scale, TOP * scale))
        card = framed(self.code, lambda sheet: sheet.paste(whole))
        card.info["quality"] = QUALITY
        return card


def pictures(**drawings: Callable[[Plate], None]) -> dict[str, Engraving]:
    """`PICTURES = pictures(T1=draw)`"""
    return {f"decks/lost-heir/{code}": Engraving(code, draw) for code, draw in drawings.items()}
