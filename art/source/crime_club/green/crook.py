"""Mr. Colbeck, a gaunt connoisseur with a monocle, steals past a Gothic window clasping an old master.

He lights his way with the silver candelabrum, which he is also stealing.
"""

from ...paths import disc, moved, outline, slab, thickened, union
from ...poster.brush import at, edge, wash
from ...poster.drapery import pleats
from ...poster.grips import fingers, grip
from ...poster.lamp import Inks, Lamp
from ...poster.light import Light
from ...poster.render import render
from ...poster.sky import sky
from ...poster.solids import aimed
from ...sheet import Sheet, fade
from ..posters import poster
from .fen import AMBER, CORAL, DARK, GREEN, LEAF, LIME, MOSS, PINE, RUST, forest
from .spoils import candelabrum, flame, old_master

SKIN = Inks("#061410", "#1c4c38", "#e8b050", "#fff0b8")
COAT = Inks("#081c16", "#18402c", "#7c8434", "#f0c868")
HAIR = Inks("#040c0a", "#0c241c", LEAF, "#fff8d8")
HANDS = Inks("#28200c", "#9c7c38", "#e8b050", "#fff0b8")
SILK = Inks(DARK, "#5c2018", RUST, CORAL)
CANDLES = Light((0.62, 0.08, -0.78), "#ffeab0", "#748468", DARK, "#fff4d8", (-0.7, 0.35, 0.7))


def _window(sheet: Sheet) -> None:
    sky(sheet, 20, 420, GREEN, LEAF, LIME)
    forest(sheet, 20, 650, 470, 220, GREEN, LEAF)
    forest(sheet, 20, 650, 600, 190, MOSS, GREEN)
    sheet.fill(slab(0, 590, 650, 800), fade((0, 590), (0, 720), GREEN, PINE, DARK))
    arch = outline("M70,800 L70,330 C70,170 190,70 325,14 C460,70 580,170 580,330 L580,800 Z")
    lancet = outline("M-85,800 L-85,330 Q-85,220 0,170 Q85,220 85,330 L85,800")
    with sheet.inside(arch):
        for x in range(-500, 700, 44):
            sheet.line(outline(f"M{x},0 L{x + 500},800 M{x + 500},0 L{x},800"), PINE, 1, 0.4)
        bars = [moved(lancet, x) for x in (155, 325, 495)] + [disc(x, 140, 62) for x in (240, 410)]
        tracery = union(*(thickened(bar, 9) for bar in bars))
        sheet.fill(tracery, DARK)
        edge(sheet, tracery, LEAF, -2, -1)
    with sheet.inside(arch, outside=True):
        sheet.fill(slab(0, 0, 650, 900), DARK)
        for width, ink in ((64, MOSS), (60, DARK), (34, GREEN), (30, PINE), (6, LEAF)):
            sheet.line(arch, ink, width)
    curtain = ["470,20 452,240 440,420 450,600 440,790", "660,20 650,400 660,790"]
    pleats(sheet, curtain, 6, (DARK, PINE, GREEN), (16, 0), 1.6)


def _head(lamp: Lamp) -> None:
    lamp.cut(
        """-70,-50 -40,-98 10,-104 48,-76 60,-40 68,-16 61,-4! 72,16 96,42! 88,50 68,54! 68,66 62,74! 66,82
        60,90! 72,112 62,126 36,120 4,104! -10,160! -80,130! -64,60 -80,0""",
        SKIN,
        """-100,-120! 20,-120! 26,-70 14,-36 4,-10 24,22! 2,36! 18,52 20,84 40,124! 0,180! -100,180!;
        12,-22! 66,-14! 58,-2! 58,12 42,18 20,10; 64,34 46,42 30,52/2 7 1; 48,87 57,92 66,92/6;
        30,-52 42,-50 56,-44/3; 30,-64 42,-62 52,-57/2.4""",
        """70,-6 50,-18 32,-34 14,-28/6 8 6 1; 66,48 74,45 86,51/4.4;
        65,71! 46,68 28,56! 40,76 62,80!; 24,52 27,56 26,64/2.4""",
    )
    lamp.ink("63,72.5! 46,70.5 35,63! 44,74 61,76.5!", SKIN.light)
    lamp.eye("26,-6! 42,-5 55,2! 50,7! 38,5", 38, 0, SKIN, 4.6)
    lamp.sheet.line(disc(44, 0, 19, 21), AMBER, 2.6)
    lamp.ink("28,12 4,70 6,150/1.4 1.4", AMBER)
    lamp.dim(
        """20,-104! -30,-108 -76,-76 -96,-20 -118,20! -98,16! -112,56! -86,44! -84,76! -50,40 -38,-8 -14,-6
        -4,26! 2,-20 -8,-56! -16,-80""",
        HAIR,
        "0,-98 -50,-84 -84,-30/7; -14,-50 -50,-36 -82,24/6; -6,-30 -8,-8 -4,18/5",
        "-20,-72 -60,-52 -90,4/4; -50,-6 -62,30 -80,60/4",
        1.5,
    )
    lamp.dim("-16,4 -30,-8 -42,6 -36,32 -22,44 -14,30", SKIN, dark="-22,10 -33,6 -28,28/4", turn=0.8)
    lamp.cut(
        "58,100! 72,104 86,126 104,150! 72,142 44,126 26,104! 46,112",
        HAIR._replace(shade=GREEN, body=HAIR.light),
        "20,100! 44,116 62,134 104,152! 40,150!; 62,108 74,124 88,138/3",
    )


def _candelabrum(lamp: Lamp) -> None:
    silver = aimed(candelabrum(), (0, 84, 0), (0, -1, 0.08), (0.5, 0, 1), 1.02)
    render(lamp.sheet, silver, CANDLES)
    for wick in silver[-3:]:
        flame(lamp.sheet, *wick.points.mean(axis=0)[:2])


def _paint(sheet: Sheet) -> None:
    _window(sheet)
    lamp = Lamp(sheet, 560, 330, LIME)
    with at(sheet, 522, 476, 0.86, 3, True):
        grip(lamp, lambda: _candelabrum(lamp), HANDS, COAT, HANDS._replace(body="#fff8d8"), 6)
    lamp.dim(
        "190,330 100,380 40,500 10,790! 480,790! 440,620 390,490 320,420",
        COAT,
        "370,480! 400,520 440,620 470,760! 410,620",
    )
    with at(sheet, 292, 250, 1.42, 10):
        _head(lamp)
    lamp.dim(
        "190,350! 250,400 316,420! 340,470 350,560! 280,520 200,440",
        SILK,
        "270,412! 316,422 338,470! 296,456; 310,480 330,510 346,550/10",
    )
    lamp.dim("140,290! 200,360 250,450 330,560! 220,510 130,420", COAT, "206,380! 250,452 326,556! 240,480")
    with at(sheet, 262, 650, 0.82, -11):
        old_master(sheet)
        wash(sheet, slab(-165, -205, 165, 205), DARK, (-190, 60), (-20, 0), 0.6)
        with at(sheet, -160, -40, 1.2, flip=True):
            lamp.cut("0,-36! 20,-30 38,10 44,70! 6,80!", HANDS, turn=14)
            lamp.dim("0,62! 52,44! 110,240! 0,240!", COAT)
            fingers(lamp, HANDS)


PICTURES = poster("G8", _paint)
