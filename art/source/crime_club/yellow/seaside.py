"""The inks of the yellow story, and the people and things that recur in it."""

from ...paths import disc
from ...poster.brush import edge
from ...poster.lamp import Inks, Lamp
from ...poster.light import Light, Triple
from ...poster.sky import sky
from ...sheet import Sheet

DARK, UMBER, OCHRE, GOLD = "#2a1c1c", "#84481c", "#e0901c", "#f8bc24"
LEMON, SAND, CREAM, CHALK = "#ffdc54", "#fce09c", "#fff4c4", "#fffef4"
DEEP, SEA, AQUA, CORAL = "#0c5468", "#12949c", "#78d4c4", "#ec5436"
SKIN = Inks(DARK, "#b85c2c", "#f4a860", "#ffd8a0")
BLAZER = Inks("#0c1c24", "#123c4c", SEA, AQUA)
FLANNELS = Inks(DEEP, "#5c9ca4", CHALK, "#ffffff")


def noon(towards: Triple, cool: str = "#cc9484") -> Light:
    return Light(towards, "#fffad8", cool, DARK)


def blaze(sheet: Sheet, horizon: float) -> None:
    """The yellow sky, bleached towards the horizon."""
    sky(sheet, 0, horizon, "#f0a418", GOLD, LEMON, CREAM)


def pearl(sheet: Sheet, x: float, y: float, radius: float) -> None:
    bead = disc(x, y, radius)
    sheet.fill(disc(x - radius * 0.2, y + radius * 0.35, radius * 1.08), UMBER, 0.6)
    sheet.fill(bead, "#fffaf4")
    edge(sheet, bead, "#a8acbc", -radius * 0.35, radius * 0.5, radius * 0.22)
    edge(sheet, bead, "#ffd8c8", -radius * 0.1, radius * 0.14)
    sheet.fill(disc(x + radius * 0.28, y - radius * 0.34, radius * 0.27), "#ffffff")


def boater(lamp: Lamp) -> None:
    """A straw hat 80 across, with the middle of its brim at the origin."""
    straw = Inks(UMBER, "#b06c1c", SAND, CHALK)
    lamp.cut(disc(0, 0, 40, 8), straw, turn=4)
    lamp.cut("=0,-24! 22,-21! 23,0! 0,3!", straw, turn=6)
    lamp.ink("-23,-6 0,-3 23,-6/10 10", DEEP)
    lamp.ink("-23,-6 0,-3 23,-6/3.6 3.6", CORAL)
