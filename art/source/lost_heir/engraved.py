"""From a drawing on a plate to a finished card, or to a quick proof of one."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from ..press import Plate, pull
from ..sheet import HEIGHT, SCALE, WIDTH
from .frame import framed

LEFT, TOP, RIGHT, BOTTOM = 84, 130, 566, 728  # the window, with a little to spare
QUALITY = 66
STOCK = "#fcf3dc"  # paler than the frame's cream, which would turn a blue wash grey


@dataclass(frozen=True)
class Engraving:
    """An entry for `PICTURES`. `draw` works in card units on a plate that covers only the window."""

    code: str
    draw: Callable[[Plate], None]

    def __call__(self, scale: int = SCALE) -> Image.Image:
        plate = Plate(RIGHT - LEFT, BOTTOM - TOP, scale, (LEFT, TOP))
        plate.distant = True
        self.draw(plate)

        def printed(crisp: float) -> Image.Image:
            whole = Image.new("RGBA", (WIDTH * scale, HEIGHT * scale))
            whole.paste(pull(plate, crisp=crisp, paper=STOCK), (LEFT * scale, TOP * scale))
            return framed(self.code, lambda sheet: sheet.paste(whole))

        if scale < SCALE:
            return printed(0)
        card = printed(1)
        # The table copy is reduced from a print in even tone, since lines would beat against its pixels.
        card.info.update(quality=QUALITY, unlined=printed(0))
        return card


def pictures(**drawings: Callable[[Plate], None]) -> dict[str, Engraving]:
    """`PICTURES = pictures(T1=draw)`"""
    return {f"decks/lost-heir/{code}": Engraving(code, draw) for code, draw in drawings.items()}
