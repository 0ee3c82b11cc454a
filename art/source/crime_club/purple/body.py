"""A pair of two-tone shoes sticks out, toes up, from behind a standing stone at midnight.

On the stone, in the ring of a flashlamp, falls the shadow of a man in a top hat.
"""

import numpy as np

from ...paths import disc, moved
from ...poster.brush import at, edge, glow, shape, spray, taper, together
from ...poster.render import render
from ...poster.sky import sky, stars
from ...sheet import Sheet
from ..posters import poster
from .moor import BLUSH, DARK, JADE, MINT, ORCHID, PLUM, ROSE, VIOLET, boulder, heath, menhir, moon, moonlight, sprigs

LIGHT = moonlight((-0.5, 0.3, -0.7))
_SHADOW = (
    "-44,-150! 0,-158 46,-152! 40,-110 40,-72! 66,-76! 62,-62 40,-56! 42,-30 32,-4! 56,-22! 54,20! 96,60 120,160 140,330! "
    "-120,330! -96,160 -70,70 -26,34! -20,18! -52,30! -42,6! -45,-4! -42,-12! -58,-18! -42,-42! -42,-54! -68,-56! -70,-68! -40,-68! -38,-110"
)


def _shoe(sheet: Sheet, x: float, y: float, size: float, turn: float, dim: float) -> None:
    """In side view, resting on its heel at x, y with its sole to our left, and the leg lying to our right."""
    with at(sheet, x, y, size):
        sock = shape("40,-62! 110,-60! 110,-8! 40,-8!")
        sheet.fill(sock, JADE)
        with sheet.inside(sock):
            sheet.fill(together(taper([(u, -70), (u, 0)], 4, 4) for u in range(46, 110, 10)), MINT)
        for knots in ("108,-72! 300,-84! 300,2! 108,2!", "92,-74! 116,-76! 116,3! 94,3! 90,-36"):
            leg = shape(knots)
            sheet.fill(leg, PLUM)
            edge(sheet, leg, ORCHID, 0, -22, 10)
            edge(sheet, leg, DARK, 2, 14, 6)
        with at(sheet, 0, 0, 1, turn):
            upper = shape("14,-4! 40,-1 66,-8! 60,-36 72,-64! 56,-96 42,-128 34,-160 18,-182 8,-176! 2,-130 8,-84 14,-52")
            sheet.fill(upper, "#fff6f0")
            edge(sheet, upper, ORCHID, -12, 0, 7, 0.7)
            with sheet.inside(upper):
                for patch in ("0,-112! 16,-134 26,-138! 30,-128! 50,-134! 50,-200! 0,-200!", "0,-52! 34,-40 70,-30! 80,10! 0,10!", "80,-56! 56,-60 44,-80 46,-102! 70,-104!"):
                    sheet.fill(shape(patch), "#5c1c48")
                for u, v in ((8, -128), (13, -136), (19, -142), (27, -144), (35, -139), (22, -39), (30, -36), (38, -33), (46, -30), (54, -28)):
                    sheet.fill(disc(u, v, 1.2), BLUSH)
            sheet.fill(taper("32,-148 27,-164 19,-175", 4), BLUSH)
            for i in range(4):
                sheet.fill(taper([(56 - i * 2.6, -68 - i * 7), (68 - i * 4, -72 - i * 7)], 2, 2), BLUSH)
            for loop in ("68,-70 80,-92 88,-86 68,-70", "68,-70 90,-74 88,-64 68,-70"):
                sheet.line(shape(loop), DARK, 1.8)
            sole = shape("-6,-4! 15,-2! 16,-52 11,-84 6,-130 12,-174 18,-185! 8,-184 -3,-134 3,-84 9,-50! -6,-48!")
            sheet.fill(sole, DARK)
            edge(sheet, sole, ROSE, -1.6, 0)
            sheet.fill(upper, VIOLET, dim)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 480, PLUM, VIOLET, ORCHID)
    stars(sheet, 400, BLUSH, 80, 9)
    moon(sheet, 214, 110, 44)
    render(sheet, [menhir(x, 476, tall, PLUM, lean) for x, tall, lean in ((70, 120, 0.06), (170, 90, -0.05), (240, 64, 0.03))], LIGHT)
    heath(sheet, "0,470 200,466 420,476 660,466", VIOLET, DARK, ORCHID, 14, 280)
    spray(sheet, disc(210, 650, 220, 92), ROSE, 1, 22)
    spray(sheet, disc(200, 650, 170, 62), BLUSH, 0.9, 16)
    sheet.fill(shape("150,640 230,626 400,620 400,700 200,708 96,696 130,680 200,670"), VIOLET, 0.7)
    _shoe(sheet, 176, 640, 1.02, 9, 0.15)
    _shoe(sheet, 108, 694, 1.12, -13, 0)
    render(sheet, [boulder(462, 440, 150, 340, "#7c44a0", 0.02, 0.17)], LIGHT)
    ring = disc(456, 350, 118, 150)
    spray(sheet, ring, MINT, 0.95, 5)
    sheet.line(disc(456, 350, 100, 128), "#ffffff", 7, 0.4)
    with sheet.inside(disc(456, 350, 124, 160)):
        sheet.fill(moved(shape(_SHADOW), 462, 360, 0.8, -6), PLUM, 1, 0.8)
    sprigs(sheet, "290,770 400,764 510,766", 90, 44, ROSE, ORCHID)
    sprigs(sheet, "30,790 140,800 290,790", 64, 30, ROSE, ORCHID)


PICTURES = poster("P1", _paint)
