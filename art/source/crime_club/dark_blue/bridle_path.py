"""Glapthorne, lantern in hand, leads two pack ponies up a steep ridge, past a ruined mine and the moon."""

from ...paths import Point, slab, union, without
from ...poster.brush import at, glow, shape, wash
from ...poster.lamp import Inks, Lamp, stencils
from ...poster.land import grass
from ...poster.mounts import PLODDING, WALKING, Pace, outline, steed
from ...poster.render import render
from ...poster.silhouettes import TRUDGING, long_shadow, person
from ...poster.sky import flare, rain, sky, sun, wrack
from ...poster.solids import aimed
from ...sheet import Sheet
from ..posters import poster
from .coast import (
    COBALT,
    DARK,
    FLAME,
    FOAM,
    GOLD,
    NAVY,
    NEAR_ROCK,
    SURF,
    ULTRA,
    crag,
    lamplight,
    sea,
)
from .gear import lantern

NIGHT = Inks("#050818", "#0a1234", ULTRA, SURF)
LAMPLIT = Inks("#050818", "#0a1234", "#d88c1c", GOLD)


def _pony(lamp: Lamp, pace: Pace, lead: Point) -> None:
    """It has a chest on its flank and a keg on its back."""
    long_shadow(lamp, outline(pace), DARK, -0.3, 0.8)
    steed(lamp, pace, NIGHT, lead)
    lamp.dim(
        "-40,-238! 0,-247 40,-238! 40,-198! 0,-190 -40,-198!",
        LAMPLIT,
        "-36,-234! 0,-242 36,-234! 36,-222! -36,-222!",
        "-24,-250 -24,-190/5 5; 22,-250 22,-190/5 5",
        1.4,
    )
    lamp.dim(
        slab(-44, -194, 46, -136, 4),
        LAMPLIT,
        "-40,-190! 42,-190! 42,-176! -40,-176!",
        "-26,-196 -26,-134/6 6; 28,-196 28,-134/6 6",
        1.4,
    )


def _mine(lamp: Lamp) -> None:
    """A roofless engine house and its stack, on a far headland."""
    ruin = """-70,0! -70,-130! -30,-176! -18,-160! -8,-164! 10,-130! 10,-96! 22,-90! 24,-60! 36,-56!
    44,-250! 41,-258! 61,-258! 58,-250! 68,0!; -260,170! -200,70! -130,40! -90,-6! 90,-8! 170,60! 420,120!
    420,170!"""
    walls = without(
        union(*stencils(ruin)),
        *(slab(x, y, x + 16, y + 30, 8) for x, y in ((-38, -136), (-56, -84), (-22, -84))),
    )
    lamp.sheet.fill(walls, FOAM)
    wash(lamp.sheet, walls, COBALT, (0, -260), (0, 260))


def _paint(sheet: Sheet) -> None:
    sky(sheet, 40, 480, ULTRA, COBALT, SURF)
    sun(sheet, 316, 404, 236, FOAM, SURF)
    wrack(sheet, "0,230 150,130 320,90 500,110 680,200", 44, ULTRA, SURF, 1)
    wrack(sheet, "0,150 150,70 320,30 500,40 680,110", 48, NAVY, COBALT, 4)
    with at(sheet, 236, 470, 0.9):
        _mine(Lamp(sheet, 500, 200))
    sea(sheet, 610, 720, 16, 8)
    ridge = shape("0,690! 660,482! 660,800! 0,800!")
    sheet.fill(ridge, COBALT)
    wash(sheet, ridge, DARK, (400, 760), (340, 560))
    with sheet.inside(ridge):
        glow(sheet, 540, 520, 170, GOLD, 0.9)
    lamp = Lamp(sheet, 570, 330)
    glow(sheet, 556, 356, 100, GOLD, 0.9)
    with at(sheet, 290, 604, 1, -17.5):
        for x, pace, lead in ((-206, WALKING, (236, -170)), (10, PLODDING, (262, -150))):
            with at(sheet, x, 0, 0.78):
                _pony(lamp, pace, lead)
    with at(sheet, 486, 544, 1.08, -10):
        long_shadow(lamp, TRUDGING, DARK, -0.4, 0.8)
        person(lamp, TRUDGING, "cloche", LAMPLIT)
    render(sheet, aimed(lantern(), (554, 356, 0), size=0.26), lamplight((0.75, 0.35, -0.5)))
    flare(sheet, 554, 402, 24, FLAME)
    crag(sheet, "170,790 240,736 330,710 400,684 520,660 540,790", NEAR_ROCK, 1, 26, 5)
    grass(sheet, "30,790 220,740 420,684 600,620", 30, 46, DARK, NAVY)
    rain(sheet, FOAM, 0.45, 110, 7)


PICTURES = poster("D4", _paint)
