"""The landscape of each colour, in silhouette along the foot of the picture."""

from collections.abc import Callable
from math import sin
from random import Random

import skia

from ..paths import disc, mirrored, moved, outline, polyline, slab, union, without
from ..sheet import Sheet, fade, mix
from .frame import CREAM
from .pack import Palette

_POPLAR = outline("M0,-100 C12,-70 16,-24 2,-8 L2,10 -2,10 -2,-8 C-16,-24 -12,-70 0,-100 Z")
_FIR = outline(
    "M0,-100 L13,-66 6,-68 21,-34 11,-37 29,0 3,-4 3,14 -3,14 -3,-4 -29,0 -11,-37 -21,-34 -6,-68 -13,-66 Z"
)


def _tone(palette: Palette, layer: int) -> str:
    """Nearer layers are darker."""
    deep = palette.middle if palette.pale else palette.colour
    far = palette.colour if palette.pale else palette.middle
    return (far, deep, mix(deep, palette.dark, 0.55), palette.dark)[layer]


def _mass(sheet: Sheet, shape: skia.Path, palette: Palette, layer: int) -> None:
    """A shape lit along its top edge and fading into mist below."""
    top, tone = shape.getBounds().top(), _tone(palette, layer)
    sheet.fill(moved(shape, 0, -1.8), palette.light)
    mist = mix(tone, palette.light, 0.4 - 0.12 * layer)
    sheet.fill(shape, fade((0, top + 20), (0, top + 130), tone, mist))


def _ridge(sheet: Sheet, palette: Palette, layer: int, chance: Random) -> Callable[[float], float]:
    phase = layer * 2.4 + chance.random()

    def height(x: float) -> float:
        return 584 + layer * 46 + 22 * sin(x / 105 + phase)

    _mass(
        sheet, polyline([*((x, height(x)) for x in range(0, 660, 6)), (660, 780), (0, 780)]), palette, layer
    )
    return height


def _viaduct(sheet: Sheet, palette: Palette, chance: Random) -> None:
    for layer in (0, 1):
        _ridge(sheet, palette, layer, chance)
    arches = (slab(x, 664, x + 50, 820, 25) for x in range(-10, 650, 66))
    _mass(sheet, without(slab(0, 648, 650, 780), *arches), palette, 3)
    x = chance.uniform(70, 150)
    for puff in range(7, 0, -1):
        sheet.fill(
            disc(x - 2 + puff * 17, 612 - puff**0.5 * 9, 7 + puff * 2.4, 4 + puff), CREAM, 1 - puff / 9
        )
    engine = outline(
        "M-6,0 L0,-8 0,-20 7,-20 6,-30 14,-30 13,-20 24,-20 Q28,-28 32,-20 L46,-20 46,-27 66,-27 66,0 Z"
    )
    sheet.fill(moved(engine, x, 647), palette.dark)
    for coach in range(4):
        left = x + 70 + coach * 68
        panes = (slab(left + 7 + i * 11, 629, left + 13 + i * 11, 636) for i in range(5))
        sheet.fill(slab(left, 624, left + 64, 647, 3), palette.dark)
        sheet.fill(union(*panes), palette.light)


def _sea(sheet: Sheet, palette: Palette, chance: Random) -> None:
    sheet.fill(slab(0, 612, 650, 780), fade((0, 612), (0, 680), palette.middle, palette.colour))
    x = chance.uniform(84, 120)
    sheet.fill(moved(outline("M0,-112 Q30,-60 44,-12 L0,-10 Z"), x, 634), CREAM)
    sheet.fill(moved(outline("M-4,-98 Q-34,-56 -38,-12 L-4,-12 Z"), x, 634), palette.middle)
    sheet.fill(moved(outline("M-44,-8 L50,-7 38,6 -30,6 Z"), x, 634), palette.dark)
    for row in range(4):
        step, y = 50 + 22 * row, 652 + 28 * row
        shift = -chance.uniform(0, step)
        crests = "".join(f"Q{x - step * 0.3},{y + 12 + row * 4} {x},{y - 8} " for x in range(step, 900, step))
        _mass(sheet, moved(outline(f"M0,{y - 8} {crests} L900,790 0,790 Z"), shift), palette, row)


def _wooded(tree: skia.Path, count: int, sheet: Sheet, palette: Palette, chance: Random) -> None:
    for layer in range(4):
        height = _ridge(sheet, palette, layer, chance)
        for index in range(count if layer else 0):
            # Trees keep to the sides, clear of the figure.
            x = chance.uniform(40, 70 + 50 * layer) if index % 2 else chance.uniform(600 - 60 * layer, 610)
            size = chance.uniform(0.5, 0.8) + 0.14 * layer
            sheet.fill(moved(tree, x, height(x) + 9, size), _tone(palette, layer))


def _fields(sheet: Sheet, palette: Palette, chance: Random) -> None:
    for layer in range(3):
        height = _ridge(sheet, palette, layer, chance)
        for x in range(-200, 850, 26 + 8 * layer):
            foot = x + (x - 325) * 0.5 + (90 if layer % 2 else -90)
            sheet.fill(polyline([(x, height(x)), (foot, 790), (foot + 16, 790)]), palette.light, 0.35)
        if layer == 1:
            site = chance.uniform(84, 110)
            mill = outline("M-19,8 L-11,-56 Q0,-76 11,-56 L19,8 Z")
            sail, turn = outline("M-1,0 L-1,-58 12,-58 10,-14 1,-12 1,0 Z"), chance.uniform(20, 70)
            sails = (moved(sail, 0, -56, turn=turn + 90 * i) for i in range(4))
            sheet.fill(moved(union(mill, *sails), site, height(site)), palette.dark)
    _ridge(sheet, palette, 3, chance)


def _terrace(sheet: Sheet, palette: Palette, layer: int, chance: Random) -> None:
    x = -chance.uniform(0, 30)
    while x < 650:
        width, eaves = chance.uniform(48, 70), 640 + layer * 24 + chance.uniform(-12, 12)
        hip = chance.choice((8, width / 2))
        roof = polyline(
            [(x - 2, eaves), (x + hip, eaves - 22), (x + width - hip, eaves - 22), (x + width + 2, eaves)]
        )
        pots = (slab(x + left, eaves - 37, x + left + 3, eaves) for left in (7, 13))
        house = union(slab(x, eaves - 1, x + width, 780), roof, slab(x + 5, eaves - 31, x + 18, eaves), *pots)
        _mass(sheet, house, palette, layer)
        for left in range(int(x) + 9, int(x + width) - 10, 15):
            for y in range(int(eaves) + 8, 760, 21):
                if chance.random() < 0.4:
                    sheet.fill(slab(left, y, left + 6, y + 11), "#ffe9a0", 0.3 * layer)
        x += width


def _city(sheet: Sheet, palette: Palette, chance: Random) -> None:
    dome = outline(
        "M0,-128 L1.5,-128 1.5,-112 6,-106 6,-92 C26,-86 36,-70 37,-50 L41,-50 41,-20"
        "L48,-20 48,0 90,0 90,140 0,140 Z"
    )
    tower = outline("M0,-216 L4,-186 10,-176 10,-166 20,-146 22,-146 22,-104 17,-98 17,140 0,140 Z")
    _mass(sheet, moved(mirrored(dome), 556, 600), palette, 1)
    _mass(sheet, moved(mirrored(tower), 96, 640), palette, 2)
    sheet.fill(disc(96, 515, 14), "#ffe9a0")
    sheet.line(outline("M96,504 L96,515 89,510"), palette.dark, 2)
    for x in (86, 94.5, 103):
        sheet.fill(slab(x, 548, x + 3, 630), palette.light, 0.35)
    for layer in (0, 1, 3):
        _terrace(sheet, palette, layer, chance)


def landscape(sheet: Sheet, sign: str, palette: Palette, seed: int) -> None:
    """Draw the country of the colour or Joker named by `sign`. Each seed gives another view of it."""
    chance = Random(seed)
    if sign in ("P", "G"):
        _wooded(_POPLAR if sign == "P" else _FIR, 4 if sign == "P" else 8, sheet, palette, chance)
    else:
        {"R": _viaduct, "L": _sea, "Y": _fields}.get(sign, _city)(sheet, palette, chance)
