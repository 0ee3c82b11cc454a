"""The loot is laid out in the cottage loft, as day breaks beyond the window.

The old master leans among a silver candelabrum, coffee pot, salver and goblets, with pearls and sovereigns.
"""

from random import Random

from ...paths import disc, slab, thickened, union
from ...poster.brush import at, edge, glow, shape, taper, wash
from ...poster.drapery import pleats
from ...poster.light import Light
from ...poster.render import render
from ...poster.sky import EVERYTHING, flare, sky
from ...poster.solids import aimed
from ...press.curves import resample, spline
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import AMBER, DARK, GREEN, LEAF, LIME, MOSS, PINE, forest
from .spoils import candelabrum, coffee_pot, flame, goblet, old_master, salver

LIGHT = Light((0.6, 0.5, -0.6), "#fff4cc", "#4c8870", DARK, LIME, (-0.75, 0.3, 0.65))


def _loft(sheet: Sheet) -> None:
    sheet.fill(EVERYTHING, fade((0, 30), (0, 600), PINE, MOSS))
    for x in range(20, 650, 46):
        sheet.fill(taper([(x, 0), (x + 2, 600)], 2.4, 2.4), DARK, 0.6)
    wash(sheet, shape("290,90! 460,200! 200,640! -60,500!"), LIME, (380, 150), (40, 600), 0.5)
    window = disc(372, 150, 104)
    with sheet.inside(window):
        sky(sheet, 46, 200, LEAF, LIME, "#fff0b0")
        forest(sheet, 260, 490, 250, 84, PINE, MOSS)
    glazing = union(thickened(window, 14), slab(369, 46, 375, 254), slab(268, 147, 476, 153))
    sheet.fill(glazing, DARK)
    edge(sheet, glazing, LEAF, 0, -1.6)
    for line in ("330,-60 0,380", "410,-60 740,380"):
        rafter = taper(line, 44, 44)
        sheet.fill(rafter, DARK)
        edge(sheet, rafter, GREEN, 0, 4)
    glow(sheet, 536, 290, 170, AMBER, 0.35)


def _paint(sheet: Sheet) -> None:
    _loft(sheet)
    sheet.fill(slab(0, 570, 650, 800), DARK)
    baize = ["20,574 300,566 640,574", "20,660 200,690 420,670 640,640", "20,760 220,800 440,770 640,740"]
    pleats(sheet, baize, 6, (DARK, MOSS, LEAF), (0, 16), 1.6)
    with at(sheet, 310, 410, 1, -5):
        sheet.fill(slab(-186, -196, 160, 216), DARK, 0.7, 8)
        old_master(sheet)
    sheet.fill(disc(270, 708, 250, 24), DARK, 0.7, 9)
    lights = aimed(candelabrum(), (536, 592, 0), (0, -1, 0.12), (0.9, 0, 1), 0.98)
    render(sheet, lights, LIGHT)
    for wick in lights[-3:]:
        flame(sheet, *wick.points.mean(axis=0)[:2])
    silver = aimed(salver(), (420, 620, -60), (-0.15, -0.3, 1), (0, 1, 0), 0.82)
    silver += aimed(coffee_pot(), (124, 704, 40), (0, -1, 0.18), size=0.94, mirror=True)
    silver += aimed(goblet(), (454, 730, 60), (0, -1, 0.2), size=0.8)
    silver += aimed(goblet(), (236, 690, 60), (1, 0.08, 0.5), size=0.86)
    render(sheet, silver, LIGHT)
    chance = Random(6)
    for x, y in sorted(
        ((chance.gauss(350, 44), chance.uniform(712, 748)) for _ in range(26)), key=lambda coin: coin[1]
    ):
        sheet.fill(disc(x, y + 2.6, 12, 5.4), "#7c4c14")
        sheet.fill(disc(x, y, 12, 5.4), AMBER)
        sheet.line(disc(x, y, 8, 3.3), "#c08428", 1)
    for x, y in resample(spline("334,694 326,722 280,740 210,732 160,746 110,738 70,748", closed=False), 30):
        sheet.fill(disc(x - 0.8, y + 1.4, 5.6), MOSS)
        sheet.fill(disc(x, y, 4.8), "#fffbea")
    flare(sheet, 146, 620, 30, "#ffffff")


PICTURES = poster("G1", _paint)
