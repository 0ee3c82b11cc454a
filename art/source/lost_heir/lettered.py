"""Lost Heir faces in the manner of a bank note: a figure in a rosette, under the city's crest."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from ..letters import FIGURES, words
from ..paths import disc, fitted, outline, polar, polyline, slab, star
from ..sheet import INK, PAPER, Sheet, halo, mix
from ..signs import sign
from .frame import WINDOW, framed
from .ornament import DARK_BRASS, GILT, engrave, flourish, guilloche, laurel, moulding, scallop
from .pack import FACES, Face

_X, _Y = 325, 474


def glory(sheet: Sheet, x: float, y: float, colour: str) -> None:
    """A tinted sky with rays."""
    tint = mix(colour, PAPER, 0.62)
    sheet.fill(slab(0, 0, 650, 900), halo(x, y, 380, "#fbeec4", "#fbeec4", mix(tint, PAPER, 0.5), tint))
    for ray in range(48):
        turn, spread = ray * 7.5, 1.7
        wedge = polyline(
            [polar(x, y, 110, turn), polar(x, y, 460, turn - spread), polar(x, y, 460, turn + spread)]
        )
        sheet.fill(wedge, colour, 0.13)


def _rosette(sheet: Sheet, colour: str, lobes: int) -> None:
    sheet.keyed(scallop(_X, _Y, 166, 7, lobes), GILT)
    sheet.keyed(scallop(_X, _Y, 161, 7, lobes), mix(colour, INK, 0.12), 0.7)
    guilloche(sheet, _X, _Y, 122, 157, lobes, mix(colour, PAPER, 0.8), 7)
    sheet.fill(disc(_X, _Y, 118), "#f9f0d8")
    moulding(sheet, disc(_X, _Y, 118), 8, beaded=True)


def _centrepiece(face: Face, sheet: Sheet) -> None:
    glory(sheet, _X, _Y - 40, face.colour)
    leaves = {"HEIR": "#c8922f", "BOY": "#9a8a5c"}.get(face.sign, "#5f8248")
    laurel(sheet, outline("M352,702 C250,672 128,620 126,470 Q126,400 160,346"), leaves)
    _rosette(sheet, face.colour, 10 + 2 * (face.rank or 5))
    if face.rank:
        engrave(sheet, fitted(words(str(face.rank), FIGURES, 0, 0, 240), _X, _Y, 172), face.colour, 5)
        engrave(sheet, sign(face.sign, _X, 228, 158 if face.sign == "W" else 136), face.colour, 4)
    else:
        engrave(sheet, sign(face.sign, _X, _Y - 6, 172), face.colour)
        sheet.keyed(flourish(_X, 252, 1.15), GILT)
        sheet.keyed(star(_X, 182, 4, 20, 6), GILT)
    sheet.keyed(disc(_X, 692, 10), GILT)
    sheet.keyed(disc(_X, 692, 4.5), face.colour, 0.7)
    sheet.line(WINDOW, INK, 16, 0.12)


def _nothing(face: Face, sheet: Sheet) -> None:
    for inset, width in ((16, 2), (22, 0.8)):
        sheet.line(slab(88 + inset, 84 + inset, 562 - inset, 816 - inset, 237 - inset), face.colour, width)
    for _ in sheet.both_ends():
        sheet.keyed(flourish(_X, 184, 1.05), GILT, 1)
        sheet.fill(star(_X, 236, 4, 9, 3), DARK_BRASS)
        sheet.keyed(flourish(142, 450, 0.8, 90), GILT, 1)


def _card(code: str) -> Image.Image:
    face = FACES[code]
    card = framed(code, partial(_centrepiece if face.title else _nothing, face))
    # Flat inks inside black key lines survive hard compression, at half the size.
    card.info["quality"] = 30
    return card


PICTURES: dict[str, Callable[[], Image.Image]] = {
    f"decks/lost-heir/{code}": partial(_card, code) for code in FACES
}
