"""Justice's ivory and gold, and her arms and hands."""

import skia

from ...paths import moved, slab, union
from ...poster.brush import at, edge, rounded, shape, spray, taper
from ...sheet import Sheet, fade, mix

BASALT, SLATE, STONE, SAND, IVORY = "#1e1a18", "#4a423a", "#8e806a", "#c4ac84", "#fdf3da"
BRONZE, GOLD, GILT = "#7c4e1a", "#dca63c", "#ffe9a0"
_SHADE = "#c4a068"


def _carved(sheet: Sheet, part: skia.Path, turn: float, deep: float = 0) -> None:
    sheet.line(part, BRONZE, 1.3)
    sheet.fill(part, mix(IVORY, _SHADE, deep))
    edge(sheet, part, _SHADE, -turn * 1.5, turn * 0.3, turn * 0.4, 0.7)
    edge(sheet, part, mix(_SHADE, BRONZE, 0.3 + deep * 0.5), -turn * 1.1, turn * 0.2)
    edge(sheet, part, "#ffffff", 1.4, -1.2, alpha=0.9 - deep)


def _armlet(sheet: Sheet, x: float, y: float, half: float, turn: float, ribs: int) -> None:
    with at(sheet, x, y, turn=turn):
        for rib in range(ribs):
            band = moved(rounded(f"{-half},0 0,4 {half},0", 5, 5.4, 5), 0, (rib - ribs / 2) * 5.2)
            sheet.line(band, BRONZE, 1.4)
            sheet.fill(band, fade((-half, 0), (half, 0), BRONZE, GOLD, GILT, GOLD))


def raised_arm(sheet: Sheet) -> None:
    """Its finger and thumb meet at 486, 106."""
    for finger, width, deep in (
        ("430,92 440,70 456,62 468,64", 12, 0.3),
        ("436,88 456,68 476,65 489,72", 13.5, 0.2),
        ("442,88 468,73 488,77 499,90", 14, 0.1),
    ):
        _carved(sheet, rounded(finger, width + 2, width - 1, width - 3, width - 5.5), 3, deep)
    arm = union(
        shape(
            "268,334! 290,304 320,266 346,236 360,206 384,168 402,134 411,108 424,84 440,77 454,86! "
            "447,98 448,110! 440,126 424,143 412,178 398,218 380,256 354,298 324,348 306,386!"
        ),
        rounded("442,89 468,83 482,90 487,102", 19, 14, 11, 8.4),
        rounded("424,126 446,121 466,118 483,110", 24, 16, 11.5, 7.6),
    )
    _carved(sheet, arm, 9)
    with sheet.inside(arm):
        for hollow in ("420,122 428,102 440,88", "310,330 318,340 316,358"):
            spray(sheet, taper(hollow, 5), _SHADE, 0.7, 2)
        for nail in ("485,94 488,99 488,104", "475,116 480,114 485,110"):
            sheet.fill(taper(nail, 4), GOLD)
    _armlet(sheet, 407, 152, 14.5, 25, 4)
    _armlet(sheet, 336, 286, 24, 36, 2)


def lowered_arm(sheet: Sheet) -> None:
    """Its fingers are hooked at 106, 630."""
    arm = union(
        shape(
            "170,326! 140,330 122,354 112,398 100,446 92,478 90,520 89,552 84,578 80,602! 98,612 116,602! "
            "117,578 112,552 122,518 134,482 139,456 154,418 172,376!"
        ),
        rounded("86,596 84,614 89,626", 12, 11, 8),
        rounded("95,598 93,622 100,638", 13, 12, 9),
        rounded("104,598 104,626 112,643", 13, 12, 9),
        rounded("111,596 115,620 122,634", 13, 11.6, 8.6),
        rounded("106,566 122,586 130,602 131,618", 20, 15, 11, 8),
    )
    _carved(sheet, arm, 5)
    with sheet.inside(arm):
        for gap in ("89,602 89,618 94,630", "99,604 99,624 106,640", "108,604 110,622 117,638"):
            sheet.fill(taper(gap, 0, 1.6, 1.8), BRONZE)
        sheet.fill(shape("110,330! 146,340! 126,400 106,470 99,540 92,590! 70,600! 70,470!"), _SHADE)
    _armlet(sheet, 102, 540, 14.5, 8, 4)
    _armlet(sheet, 134, 406, 23, 17, 2)


def _storey(sheet: Sheet, half: float, top: float, bottom: float, bays: int) -> None:
    wall = slab(-half, top, half, bottom)
    sheet.line(wall, BASALT, 2)
    sheet.fill(wall, fade((-half, 0), (half, 0), STONE, SAND, IVORY, SAND))
    for bay in range(bays):
        x = (bay + 0.5 - bays / 2) * half * 1.84 / bays
        sheet.fill(slab(x - 3.2, top + 10, x + 3.2, bottom - 6, 3.2), BASALT)
    sheet.fill(slab(-half - 3, top - 1, half + 3, top + 3.5), GOLD)


def courts(sheet: Sheet) -> None:
    """A domed court house, with its foot at the origin."""
    for x in (-104, 104):
        with at(sheet, x, 0):
            _storey(sheet, 13, -112, -80, 2)
            sheet.keyed(shape("-14,-113! -10,-126 0,-132! 10,-126 14,-113!"), GOLD, 0.8)
    _storey(sheet, 7, -228, -200, 1)
    sheet.fill(shape("-9,-229! -2,-237 0,-252! 2,-237 9,-229!"), GOLD)
    dome = shape("-50,-152! -40,-186 0,-206 40,-186 50,-152!")
    sheet.keyed(dome, fade((-50, 0), (50, 0), BRONZE, GOLD, GILT, GOLD), 1)
    for x in range(-40, 41, 16):
        sheet.fill(taper(f"{x * 0.1},-205 {x * 0.78},-186 {x},-152", 0.6, 1.8), BRONZE)
    _storey(sheet, 52, -152, -100, 8)
    _storey(sheet, 66, -102, -70, 0)
    _storey(sheet, 126, -80, 0, 16)
    _storey(sheet, 56, -66, 0, 7)
    sheet.keyed(shape("-64,-66! 0,-96! 64,-66!"), IVORY, 1)
    sheet.fill(shape("-44,-70! 0,-90! 44,-70!"), SLATE)
