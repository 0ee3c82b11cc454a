"""The thief's hands, cuffed and raised against the dawn, let go of the blazing ruby."""

from ...paths import disc, moved, star
from ...poster.brush import at
from ...poster.buildings import Site
from ...poster.camera import Camera
from ...poster.grips import chain, handcuff, spread
from ...poster.lamp import Inks, Lamp
from ...poster.land import hill
from ...poster.sky import sky, sun
from ...poster.trees import tree
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, COPPER, CREAM, CRIMSON, DARK, ORANGE, RED, TEAL, WINE, dawn, oast, ruby

LIGHT = dawn((0.75, 0.45, -0.42))
SKIN = Inks(WINE, "#c04c34", "#f8ac70", "#ffecc4")
SUIT = Inks("#140a14", "#182030", TEAL, "#78c0a8")
STEEL = Inks("#140a14", "#24404c", "#88b8b4", "#ffffff")


def _arm(lamp: Lamp) -> None:
    spread(lamp, SKIN)
    lamp.cut("=0,50! 35,44! 38,80! 0,80!", Inks(WINE, "#d8805c", CREAM, CREAM), turn=5)
    lamp.sheet.fill(disc(16, 61, 4), DARK)
    sleeve = lamp.dim("-44,68! 0,74 44,68! 52,150 62,190! 58,206! 70,380! -70,380! -56,200 -50,130", SUIT)
    with lamp.sheet.inside(sleeve):
        for x in range(-40, 48, 14):
            lamp.ink(f"{x},66 {x * 1.25 + 2},190 {x * 1.5},380/1.4 1.8", SUIT.light, 0.6)
    handcuff(lamp, STEEL)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 680, DARK, WINE, CRIMSON, RED, APRICOT)
    for reach, turn, ink in ((520, 0, CRIMSON), (330, 10, RED), (190, 0, ORANGE), (110, 10, APRICOT)):
        sheet.fill(moved(star(0, 0, 18, reach, reach * 0.3), 336, 150, turn=turn), ink)
    sun(sheet, 328, 650, 54, CREAM, APRICOT)
    hill(sheet, "0,640 160,620 340,670 660,610", RED, ORANGE, 60)
    site = Site(sheet, Camera(700, 2), LIGHT)
    for x in (304, 352):
        oast(site, site.camera.ground(x, 717), 2.4, 5)
    hill(sheet, "0,700 200,718 330,712 660,700", CRIMSON, DARK, 70)
    for i, (x, tall) in enumerate(((254, 60), (404, 70))):
        tree(sheet, "oak", x, 730, tall, COPPER, LIGHT, i)
    lamp = Lamp(sheet, 350, 260)
    chain(lamp, "262,546 330,566 404,508", 7, STEEL)
    with at(sheet, 206, 516, 1.26, 10):
        _arm(lamp)
    with at(sheet, 462, 482, 1.26, -3, True):
        _arm(lamp)
    ruby(sheet, 336, 150, 50)


PICTURES = poster("R1", _paint)
