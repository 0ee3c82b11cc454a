"""The lid of the Lost Heir box: the Heir and his puppy in a gilt oval, on a label pasted to crimson board."""

from collections.abc import Callable

from PIL import Image

from ..files import LID_SIZE
from ..letters import BLACK, ITALIC, words
from ..paths import disc, grown, moved, outline, slab, without
from ..press import Plate, pull
from ..sheet import INK, PAPER, WHOLE, Sheet, fade, mix
from ..signs import sign
from .engraved import STOCK
from .grounds import ground
from .ornament import GILT, PALE_BRASS, flourish, laurel, moulding, ribbon, scallop
from .pack import CITIES, CRIMSON
from .specials import heir

_OVAL = disc(325, 520, 160, 200)
_NAVY = "#1b2c50"


def _heir(sheet: Sheet) -> None:
    plate = Plate()
    plate.distant = True
    heir.draw(plate)
    sheet.canvas.translate(66, 196)
    sheet.canvas.scale(0.78, 0.78)
    sheet.paste(pull(plate, crisp=0.4, paper=STOCK))


def _lid() -> Image.Image:
    sheet = Sheet()
    ground(sheet, WHOLE, "BLANK", mix(CRIMSON, INK, 0.15))
    label = without(slab(34, 34, 616, 866), *(disc(x, y, 30) for x in (34, 616) for y in (34, 866)))
    sheet.fill(label, _NAVY)
    with sheet.inside(label):
        for ring in range(170, 560, 9):
            for phase in (0, 180):
                sheet.line(scallop(325, 520, ring, 4.5, 36, phase), "#4a66a0", 0.8, 0.6)
    moulding(sheet, label, 11, beaded=True)
    sheet.line(grown(label, -14), GILT, 1.5)
    for text, y, size, bend in (("THE", 112, 46, 0), ("LOST HEIR", 206, 96, 900)):
        title = words(text, BLACK, 325, y, size, 3, width=466, bend=bend)
        for step in range(7, 0, -1):
            sheet.keyed(moved(title, step * 0.7, step), CRIMSON, 1.5 if step == 7 else 0.001)
        sheet.keyed(title, fade((0, y - size * 0.7), (0, y + 20), "#fdf5d8", PALE_BRASS, "#d9a238"))
    for flip in (False, True):
        tail = flourish(0, 0, 0.62)
        sheet.keyed(moved(tail, 172 if flip else 478, 98, flip=flip), GILT, 0.8)
    ribbon(sheet, 262, 186, 56, 820)
    sheet.fill(words("L’Héritier perdu", ITALIC, 325, 275, 41, 1, bend=807), CRIMSON)
    laurel(sheet, outline("M340,746 C220,730 140,640 140,520 Q140,460 160,416"), "#c8922f", 0.85)
    with sheet.inside(_OVAL):
        _heir(sheet)
    moulding(sheet, _OVAL, 13, beaded=True)
    places = ((100, 372), (550, 372), (100, 680), (550, 680))
    for (letter, (_, colour)), (x, y) in zip(CITIES.items(), places, strict=True):
        sheet.keyed(scallop(x, y, 45, 2, 20), GILT)
        sheet.keyed(disc(x, y, 38.5), colour)
        sheet.line(disc(x, y, 35), PAPER, 0.9)
        sheet.fill(sign(letter, x, y, 50), PAPER)
    ribbon(sheet, 774, 212, 48, -1100)
    sheet.fill(words("A GAME OF FOUR CITIES", BLACK, 325, 784, 28, 2.5, width=392, bend=-1110), INK)
    sheet.keyed(flourish(325, 826, 0.6), GILT, 0.8)
    # The board turns down at its edges.
    sheet.line(slab(0, 0, 650, 900, 12), fade((0, 0), (300, 900), "#e8a0a0", CRIMSON, "#200408"), 9, 0.6)
    return sheet.card(12).resize(LID_SIZE, Image.Resampling.LANCZOS)


PICTURES: dict[str, Callable[[], Image.Image]] = {"decks/lost-heir/LID": _lid}
