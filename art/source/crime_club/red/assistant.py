"""The superintendent, his collar turned up, rings for a car beside the red kiosk in the village street."""

import numpy as np

from ...letters import BLACK, words
from ...paths import disc, moved, slab
from ...poster.brush import at, curve, edge, wash
from ...poster.buildings import Block, Site, turret
from ...poster.camera import Camera
from ...poster.grips import fist
from ...poster.lamp import Inks, Lamp
from ...poster.sky import birds, sky, streak
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, CREAM, CRIMSON, DARK, ORANGE, RED, TEAL, WINE, dawn

SKIN = Inks(DARK, "#b2402e", "#f6a468", "#ffe6b8")
MAC = Inks(DARK, "#8c3428", "#e8984c", "#ffd890")
FELT = Inks("#160a12", "#241420", TEAL, "#a8dcc4")


def _street(sheet: Sheet) -> None:
    sky(sheet, 20, 480, CRIMSON, RED, ORANGE, APRICOT, CREAM)
    streak(sheet, 540, 130, 260, CRIMSON, APRICOT)
    streak(sheet, 300, 70, 220, WINE, ORANGE, 2)
    birds(sheet, WINE, (560, 200, 0.7), (590, 176, 0.5))
    site = Site(sheet, Camera(520, 1.5, 620, 600), dawn((-0.7, 0.3, -0.5)))
    sheet.fill(slab(0, 520, 650, 900), "#e88a50")
    turret(site, np.array([-1.6, 0, 52]), [(2.3, 13), (0.02, 26)], "#8c3440", 0.6)
    tower = Block(site, np.array([-3.6, 0, 50]), 60, 4, 4, 13)
    tower.build("#f0a878", course=0.5)
    tower.walls[0].window(2, 9, 0.8, 2)
    cottage = Block(site, np.array([-4.6, 0, 30]), 100, 9, 5, 3)
    cottage.build(CREAM)
    for u in (2.4, 4.6):
        cottage.walls[0].window(u, 1, 1.1, 1.1, APRICOT)
    cottage.roof(RED, 3)

    kiosk = Block(site, np.array([-3.76, 0, 4.0]), 76, 1, 1, 2.9)
    turret(site, kiosk.point(0.5, 0.5, 2.9), [(0.66, 0), (0.56, 0.16), (0.34, 0.29), (0.02, 0.34)], RED)
    kiosk.build("#e8302a")
    front = kiosk.walls[0]
    letters = moved(words("TELEPHONE", BLACK, 0, 0, 100, 6, width=720), scale=0.001, turn=180, flip=True)
    sheet.fill(front.path(slab(0.1, 2.68, 0.9, 2.82)), CREAM)
    sheet.fill(front.path(moved(letters, 0.5, 2.715)), DARK)
    for wall in kiosk.walls[:2]:
        for row in range(8):
            for left, right in ((0.13, 0.27), (0.31, 0.69), (0.73, 0.87)):
                pane = wall.path(slab(left, 0.42 + row * 0.27, right, 0.65 + row * 0.27))
                sheet.fill(pane, TEAL)
                wash(sheet, pane, CREAM, (0, 160), (0, 900))
                edge(sheet, pane, WINE, -2.5, -3)


def _head(lamp: Lamp) -> None:
    """He faces right."""
    lamp.cut(
        """-80,-55! 58,-55! 69,-20 63,-4! 77,18 91,37 86,48 71,52! 74,68 69,78! 73,86 67,94! 75,110 66,127
        32,130 8,134! 4,170! -92,150! -82,70 -90,10""",
        SKIN,
        """-100,-70! 80,-70! 80,-28! 30,-24 10,-10! 14,16 34,34! 20,62 24,96 44,118 72,120! 60,180! -100,180!;
        14,-18! 66,-16! 58,-2 58,12! 40,14 22,8; 58,36! 66,42 88,44! 72,56! 56,50; 54,92 62,97 70,95/6;
        58,30 44,46 38,66/5""",
        """-100,-60! 0,-60! 2,-10 4,26! -10,26! -16,-6 -40,-4 -50,40 -84,64! -100,60!;
        72,-10 52,-14 24,-19/11 11 3; 65,46 72,44 79,47/4; 32,12 42,17 52,15/2""",
    )
    lamp.eye("33,-1! 44,-4 55,-3! 53,5! 43,5", 51, 0, SKIN, 4.6)
    lamp.dim(
        "72,50! 84,60 88,82! 78,78! 74,86! 64,82! 56,90! 48,86! 36,94! 42,70 56,55",
        Inks(DARK, WINE, "#8c3428", ORANGE),
        "72,54 79,64 81,76/4; 62,58 64,68 63,78/3",
        turn=1.5,
    )
    lamp.dim(
        "-86,-30! -86,-84 -54,-126 -6,-136 40,-120 64,-80 68,-44!",
        FELT,
        "10,-122! 42,-104 54,-66! 40,-66! 32,-96",
        "-90,-54! 0,-66 70,-62! 70,-30! -90,-20!",
    )
    lamp.dim("-116,-20! -96,-36 -20,-52 50,-50 100,-36! 96,-28 50,-36 -20,-36 -80,-20", FELT, turn=2)


def _handset(lamp: Lamp) -> None:
    lamp.dim("4,-78 -4,0 0,78/28 26 28", FELT, turn=2)
    lamp.dim("-24,-92 4,-116 34,-92 30,-62 4,-52 -20,-64", FELT, "-14,-92 -2,-106 16,-104/5", turn=2)
    lamp.dim("14,66 -6,60 -42,52! -56,80 -48,108! -10,104 12,90", FELT, "-42,58 -50,80 -44,102/6", turn=2)


def _paint(sheet: Sheet) -> None:
    _street(sheet)
    lamp = Lamp(sheet, -200, 260)
    lamp.cut(
        "330,420 230,470! 180,540 140,680 120,790! 680,790! 660,540 590,450 480,390",
        MAC,
        "330,400! 300,520 330,640 300,790! 700,790! 700,380!; 214,540 200,660 206,790/16",
        "560,500 570,600 550,720/14",
    )
    lamp.cut("300,440! 370,440! 330,600! 296,600!", Inks(WINE, "#d8805c", CREAM, CREAM), turn=14)
    lamp.ink("300,484! 320,484! 322,600! 296,690! 286,590", TEAL)
    lamp.cut("304,440! 262,466 226,536! 262,540! 240,572! 290,690! 296,540", MAC, turn=9)
    with at(sheet, 372, 272, 1.36, -5, True):
        _head(lamp)
    lamp.cut(
        "512,318! 540,380 556,450! 450,510 390,560! 410,590! 290,700! 316,560 350,474! 440,410",
        MAC,
        "530,300! 470,410 420,480 390,560! 340,640! 300,720! 600,720! 600,300!",
        "556,450 450,512 390,562/3 12 3; 410,592 350,648 290,702/9 7 2",
    )
    for x, y in ((250, 660), (252, 730)):
        sheet.fill(disc(x, y, 9), DARK)
    sheet.line(curve("316,470 300,570 220,660 120,650 20,560"), FELT.dark, 6)
    with at(sheet, 362, 378, 1.08, 32):
        _handset(lamp)
    with at(sheet, 370, 378, 0.92, 24):
        cuff = Inks(WINE, "#d8805c", CREAM, CREAM)
        fist(lamp, lambda: None, SKIN, MAC._replace(dark="#601c1c"), cuff)


PICTURES = poster("R7", _paint)
