"""The back of a Crime Club card: purple fans and stepped gold rules."""

from collections.abc import Callable

from PIL import Image

from ..paths import disc, grown, moved, polar, polyline, slab, star, union
from ..sheet import Sheet, fade, halo, mix
from .emblem import LOZENGE, emblem
from .pack import PALETTES

_PURPLE = PALETTES["P"]
_GOLD = "#e6c170"


def _back() -> Image.Image:
    sheet = Sheet()
    field = union(slab(56, 104, 594, 796), slab(80, 80, 570, 820), slab(104, 56, 546, 844))
    sheet.fill(slab(28, 28, 622, 872, 12), mix(_PURPLE.dark, _PURPLE.colour, 0.4))
    with sheet.inside(field):
        sheet.fill(field, _PURPLE.colour)
        light = halo(325, 450, 500, "#b87cc0", "#7f489a", "#55307a")
        for turn in range(0, 360, 10):
            ray = polyline([(325, 450), polar(325, 450, 600, turn - 2.5), polar(325, 450, 600, turn + 2.5)])
            sheet.fill(ray, light)
        for _ in sheet.both_ends():
            for x, y, radius in ((56, 56, 190), (594, 56, 190), (325, 56, 160)):
                sheet.fill(
                    disc(x, y, radius), halo(x, y, radius, _PURPLE.middle, _PURPLE.colour, _PURPLE.dark)
                )
                for turn in range(0, 360, 15):
                    rib = polyline([polar(x, y, 56, turn), polar(x, y, radius - 12, turn)], closed=False)
                    sheet.line(rib, _GOLD, 1.3)
                for reach, width in ((radius, 3.5), (radius - 12, 1.3), (56, 3)):
                    sheet.line(disc(x, y, reach), _GOLD, width)
                sheet.fill(disc(x, y, 54), _PURPLE.dark)
                if x == 325:
                    sheet.fill(star(x, y, 12, 48, 24), _GOLD)
        for size in (1.62, 1.42):
            step = moved(LOZENGE, 325, 450, size)
            sheet.fill(step, fade((80, 0), (570, 0), _PURPLE.colour, _PURPLE.dark, _PURPLE.colour))
            sheet.line(step, _GOLD, 2)
    sheet.line(field, _GOLD, 4)
    sheet.line(grown(field, 11), _GOLD, 1.4)
    for _ in sheet.both_ends():
        for x in (52, 598):
            sheet.fill(star(x, 52, 4, 13, 4), _GOLD)
    sheet.fill(moved(LOZENGE, 325, 450, 1.25), _PURPLE.dark)
    sheet.fill(emblem(325, 450, 1.25), _GOLD)
    return sheet.card(reversible=True)


PICTURES: dict[str, Callable[[], Image.Image]] = {"decks/crime-club/BACK": _back}
