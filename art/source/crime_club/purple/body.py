"""A pair of two-tone shoes sticks out, toes up, from behind a standing stone in the fog.

On the stone, in the ring of a flashlamp, falls the shadow of a man in a top hat.
"""

from random import Random

from ...paths import disc, moved
from ...poster.brush import at, edge, shape, spray, taper, together, wash
from ...poster.render import render
from ...poster.sky import sky, stars
from ...sheet import Sheet
from ..posters import poster
from .moor import (
    BLUSH,
    DARK,
    JADE,
    MINT,
    ORCHID,
    PLUM,
    ROSE,
    VIOLET,
    fog,
    heath,
    menhir,
    moonlight,
    sprigs,
)

LIGHT = moonlight((-0.5, 0.3, -0.7))
_SHADOW = (
    "-44,-150! 0,-158 46,-152! 40,-110 40,-72! 66,-76! 62,-62 "
    "40,-56! 42,-30 32,-4! 56,-22! 54,20! 96,60 120,160 140,330! "
    "-120,330! -96,160 -70,70 -26,34! -20,18! -52,30! -42,6! -45,-4! "
    "-42,-12! -58,-18! -42,-42! -42,-54! -68,-56! -70,-68! -40,-68! -38,-110"
)


def _shoe(sheet: Sheet, x: float, y: float, size: float, turn: float, dim: float) -> None:
    """In side view, resting on its heel at x, y with its sole to our left, and the leg lying to our right."""
    with at(sheet, x, y, size):
        sock = shape("34,-66! 110,-62! 110,-12! 34,-14!")
        sheet.fill(sock, JADE)
        with sheet.inside(sock):
            sheet.fill(together(taper([(u, -70), (u, 0)], 4, 4) for u in range(36, 110, 10)), MINT)
        for knots in ("108,-72! 220,-82! 220,2! 108,2!", "92,-74! 116,-76! 116,3! 94,3! 90,-36"):
            leg = shape(knots)
            sheet.fill(leg, VIOLET)
            edge(sheet, leg, ROSE, 0, -14, 10)
            edge(sheet, leg, DARK, 2, 14, 6)
        with at(sheet, 0, 0, 1, turn):
            upper = shape(
                "14,-4! 40,-1 66,-8! 60,-36 72,-64! 56,-96 42,-128 "
                "34,-160 18,-182 8,-176! 2,-130 8,-84 14,-52"
            )
            sheet.fill(upper, "#fff6f0")
            edge(sheet, upper, ORCHID, -12, 0, 7, 0.7)
            with sheet.inside(upper):
                for patch in (
                    "0,-112! 16,-134 26,-138! 30,-128! 50,-134! 50,-200! 0,-200!",
                    "0,-52! 34,-40 70,-30! 80,10! 0,10!",
                    "80,-56! 56,-60 44,-80 46,-102! 70,-104!",
                ):
                    sheet.fill(shape(patch), "#5c1c48")
                for u, v in (
                    (8, -128),
                    (13, -136),
                    (19, -142),
                    (27, -144),
                    (35, -139),
                    (22, -39),
                    (30, -36),
                    (38, -33),
                    (46, -30),
                    (54, -28),
                ):
                    sheet.fill(disc(u, v, 1.2), BLUSH)
            sheet.fill(taper("32,-148 27,-164 19,-175", 4), BLUSH)
            for i in range(4):
                sheet.fill(taper([(56 - i * 2.6, -68 - i * 7), (68 - i * 4, -72 - i * 7)], 2, 2), BLUSH)
            for loop in ("68,-70 80,-92 88,-86 68,-70", "68,-70 90,-74 88,-64 68,-70"):
                sheet.line(shape(loop), DARK, 1.8)
            sole = shape(
                "-6,-4! 15,-2! 16,-52 11,-84 6,-130 12,-174 18,-185! 8,-184 -3,-134 3,-84 9,-50! -6,-48!"
            )
            sheet.fill(sole, DARK)
            edge(sheet, sole, ROSE, -1.6, 0)
            sheet.fill(upper, VIOLET, dim)


def _stone(sheet: Sheet) -> None:
    stone = shape(
        "322,760! 306,640 312,520! 296,430 312,300! 330,190 372,128! "
        "440,112 486,150! 560,178 596,300! 612,460 640,760!"
    )
    chance = Random(6)
    sheet.fill(stone, PLUM)
    edge(sheet, stone, VIOLET, -60, -30, 30)
    with sheet.inside(stone):
        spray(sheet, disc(436, 380, 170, 210), JADE, 0.9, 12)
        spray(sheet, disc(430, 380, 150, 190), MINT, 1, 7)
        for facet in (
            "560,178! 548,300! 572,420! 556,600! 660,760! 660,170!",
            "372,128! 392,172! 480,186! 486,150! 440,100!",
        ):
            sheet.fill(shape(facet), PLUM, 0.55)
        for crack in (
            "312,300! 340,318! 346,350! 366,366",
            "312,520! 342,510! 360,530",
            "486,150! 500,210! 522,236! 518,270",
        ):
            sheet.fill(taper(crack, 4, 0), PLUM, 0.8)
        for _ in range(420):
            size = 0.8 + 3.4 * chance.random() ** 4
            fleck = disc(chance.uniform(296, 620), chance.uniform(110, 760), size, size * 0.7)
            sheet.fill(fleck, chance.choice((JADE, ORCHID)), 0.5)
        sheet.fill(moved(shape(_SHADOW), 440, 366, 0.92, -9), DARK, 0.88, 1.4)
        wash(sheet, stone, DARK, (0, 680), (0, 540))
    edge(sheet, stone, ROSE, -2.5, -1.5)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 460, DARK, PLUM, ORCHID, ROSE)
    stars(sheet, 220, BLUSH, 50, 9)
    render(
        sheet,
        [
            menhir(x, 476, tall, PLUM, lean)
            for x, tall, lean in ((74, 160, 0.06), (186, 230, -0.05), (266, 110, 0.03))
        ],
        LIGHT,
    )
    heath(sheet, "0,470 200,466 420,476 660,466", VIOLET, DARK, ORCHID, 14, 280)
    fog(sheet, 470, ROSE, 4)
    spray(sheet, disc(210, 650, 220, 92), ROSE, 1, 22)
    spray(sheet, disc(200, 650, 170, 62), BLUSH, 0.9, 16)
    sheet.fill(shape("150,640 230,626 400,620 400,700 200,708 96,696 130,680 200,670"), VIOLET, 0.7)
    _shoe(sheet, 186, 628, 1.04, 5, 0.15)
    _shoe(sheet, 116, 704, 1.16, -15, 0)
    _stone(sheet)
    sprigs(sheet, "290,770 400,764 510,766", 90, 44, ROSE, ORCHID)
    sprigs(sheet, "30,790 140,800 290,790", 64, 30, ROSE, ORCHID)


PICTURES = poster("P1", _paint)
