"""Suit and family signs, as silhouettes that stay distinct at 12 pixels."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
import skia
from PIL import Image

from .paths import disc, fitted, mirrored, moved, outline, slab, star, thickened, union, without


def _pen(text: str, width: float) -> skia.Path:
    return thickened(outline(text), width)


def _maple_leaf() -> skia.Path:
    return mirrored(
        outline(
            "M0,-52 Q3,-41 9,-33 Q14,-34 19,-38 Q15,-24 13,-10 Q13,-4 18,-8 Q25,-14 29,-23 Q30,-16 33,-13"
            "Q41,-13 49,-17 Q43,-7 43,1 Q46,5 51,6 Q36,12 27,22 Q27,28 32,34 Q16,28 2.5,28 Q2,40 4,50 L0,50 Z"
        )
    )


def _bison() -> skia.Path:
    body = outline(
        "M2,54 Q1,49 4,45 Q1,37 6,31 Q10,25 18,25 C22,14 30,6 41,7 C52,8 58,17 69,20 C79,22 89,21 93,30"
        "Q99,37 99,50 Q101,56 98,63 Q94,57 96,50 Q96,43 94,40 Q94,50 90,57 Q91,63 94,67 L93,81 94,86 85,86"
        "L87,80 86,71 Q81,66 79,61 Q78,66 79,70 L75,81 75,86 66,86 69,80 71,69 Q68,63 68,57 Q61,62 53,62"
        "Q54,69 51,74 L51,81 52,86 43,86 45,80 Q41,73 40,66 Q38,72 35,75 L33,81 33,86 24,86 27,80"
        "Q25,72 27,65 L24,67 22,62 Q19,71 12,76 Q9,68 9,60 Q4,60 2,54 Z"
    )
    horn = outline("M14,38 C7,35 4,26 10,17 C10,25 13,29 19,31 Q20,37 14,38 Z")
    cape = outline("M52,14 Q60,36 51,58 Q55.5,36 52,14 Z")
    horn_edge = outline("M11,38 Q24,44 21,28 Q22,40 11,38 Z")
    return without(union(body, horn), disc(12, 45, 1.6), cape, horn_edge)


def _anchor() -> skia.Path:
    half = outline(
        "M0,-32 L4.5,-32 6,27 Q7,35 15,33 Q27,29 32,18 L23,16 Q36,10 44,-3 Q48,12 45,26 L40,21"
        "C35,38 14,43 0,53 Z"
    )
    stock = union(slab(-22, -24, 22, -16), disc(-23, -20, 6), disc(23, -20, 6))
    return without(union(mirrored(half), stock, disc(0, -40, 12.5)), disc(0, -40, 5.5))


def _fleur_de_lis() -> skia.Path:
    petal = outline("M0,-52 C6,-42 15,-35 15,-23 C15,-12 6,-4 5,11 L0,11 Z")
    curl = outline(
        "M8.5,11 C10,-5 19,-18 32,-18 C48,-18 52,4 40,13 Q34,17 27,15 C35,10 34,-1 26,-1 Q19,-1 17,11 Z"
    )
    foot = outline(
        "M0,24 L4.5,24 Q5,31 9,37 Q6,46 0,52 Z M8,24 L15,24 Q18,32 27,29 Q26,41 17,39 Q9,36 8,24 Z"
    )
    return union(mirrored(union(petal, curl, foot)), slab(-21, 13.5, 21, 21.5, 4))


def _diamond() -> skia.Path:
    return mirrored(outline("M0,-50 Q18,-22 42,0 Q18,22 0,50 Z"))


def _waves() -> skia.Path:
    wave = outline("M-50,2 C-32,-26 -16,-16 0,-9 C16,-2 32,6 50,-2 C32,26 16,16 0,9 C-16,2 -32,-6 -50,2 Z")
    return union(*(moved(wave, 0, y) for y in (-31, 0, 31)))


def _sun() -> skia.Path:
    ray = outline("M0,-52 L10,-30 Q0,-33 -10,-30 Z")
    return union(disc(0, 0, 27), *(moved(ray, turn=45 * i) for i in range(8)))


def _crescent() -> skia.Path:
    return without(disc(0, 0, 50), disc(24, -12, 42))


def _fir() -> skia.Path:
    return mirrored(outline("M0,-50 L23,-19 11,-19 35,8 19,8 46,36 7,36 7,50 0,50 Z"))


def _coronet() -> skia.Path:
    points = mirrored(outline("M0,-28 Q4,0 13,0 Q20,0 23,-20 Q24,4 32,3 Q39,1 45,-12 L36,24 0,24 Z"))
    pearls = mirrored(union(disc(0, -33, 7.5), disc(23, -24, 6), disc(45, -16, 6)))
    jewels = (star(x, 13, 2, 6, 4.5) for x in (-22, 0, 22))
    return without(union(points, pearls, slab(-38, 28, 38, 39, 4)), *jewels)


def _cap() -> skia.Path:
    crown = outline(
        "M-38,4 C-48,-6 -30,-28 2,-32 C32,-35 54,-16 50,0 Q48,8 41,11 L40,20 Q22,24 6,19 Q-14,6 -38,4 Z"
    )
    peak = outline("M-35,8 Q-14,10 3,22 C-12,33 -38,35 -52,27 Q-47,16 -35,8 Z")
    stitches = [moved(_pen(f"M{x},-14 L{x},-7", 2), turn=90 * i) for x in (-4, 4) for i in range(4)]
    patch = union(thickened(slab(-10.5, -10.5, 10.5, 10.5), 2.4), *stitches)
    seam = outline("M-1,-29 Q-20,-20 -24,1 Q-16,-18 -1,-29 Z")
    return without(union(crown, peak, disc(3, -33, 6, 4.5)), moved(patch, 21, -5, turn=14), seam)


def _lozenge() -> skia.Path:
    ring = without(mirrored(outline("M0,-44 Q15,-16 40,0 Q15,16 0,44 Z")), star(0, 0, 2, 23, 20))
    return union(ring, disc(0, -44, 6), disc(0, 44, 6), disc(-40, 0, 6), disc(40, 0, 6))


def _scales() -> skia.Path:
    pan = union(outline("M13,12 L51,12 Q47,27 32,27 Q17,27 13,12 Z"), _pen("M16,13 L32,-28 48,13", 3))
    beam = _pen("M0,-31 C12,-38 22,-25 36,-31", 6.5)
    post = outline("M0,-52 L6,-43 3.5,-37 4.5,30 Q6,39 20,40 L20,43 27,43 27,49 0,49 Z")
    return mirrored(union(pan, beam, post))


def _mask() -> skia.Path:
    half = outline("M0,-14 C14,-24 34,-19 50,-30 C53,2 43,25 24,25 C12,25 8,12 0,11 Z")
    return mirrored(without(half, outline("M11,3 Q20,-13 38,-7 Q32,13 11,3 Z")))


def _handcuffs() -> skia.Path:
    cuff = without(union(disc(0, 0, 24), slab(-11, -35, 11, -16, 3)), disc(0, 0, 15.5), disc(0, -26, 2.8))
    link = thickened(slab(-8, -4.8, 8, 4.8, 4.8), 4.6)
    chain = union(moved(link, 20, -20, turn=68), _pen("M18,-26 L8,-35", 5.5), moved(link, 0, -36))
    return mirrored(union(moved(cuff, 27, 22, turn=-7), chain))


def _revolver() -> skia.Path:
    body = outline(
        "M0,10 L3,10 4,4 8,4 10,10 42,10 44,6 70,6 74,9 Q79,6 80,0 L86,2 Q82,8 82,15 Q84,21 89,23"
        "C96,34 100,48 100,62 Q90,67 79,63 C80,52 78,42 71,37 L45,35 40,27 22,27 22,21 0,21 Z"
    )
    guard = _pen("M49,35 C46,54 72,55 72,37", 3.6)
    trigger = outline("M60,35 L65,35 Q65,43 57,45 Q61,41 60,35 Z")
    flutes = (_pen(f"M50,{y} L66,{y}", 2.8) for y in (13.5, 20.5, 27.5))
    return moved(without(union(body, guard, trigger), *flutes, disc(87, 43, 2.4)), turn=18)


def _star() -> skia.Path:
    return star(0, 0, 5, 50, 21)


_SHAPES: dict[str, Callable[[], skia.Path]] = {
    "T": _maple_leaf,
    "W": _bison,
    "H": _anchor,
    "M": _fleur_de_lis,
    "R": _diamond,
    "L": _waves,
    "Y": _sun,
    "D": _star,
    "P": _crescent,
    "G": _fir,
    "HEIR": _coronet,
    "BOY": _cap,
    "BLANK": _lozenge,
    "JUSTICE": _scales,
    "MASK": _mask,
    "handcuffs": _handcuffs,
    "revolver": _revolver,
}


@cache
def _shape(name: str) -> skia.Path:
    return _SHAPES[name]()


def sign(name: str, x: float, y: float, size: float) -> skia.Path:
    """The named sign, centred on (x, y) and fitting a square of side `size`."""
    return fitted(_shape(name), x, y, size)


def _picture(name: str) -> Image.Image:
    alpha = np.zeros((256, 256), np.uint8)
    canvas = skia.Canvas(alpha, colorType=skia.kAlpha_8_ColorType)
    canvas.drawPath(sign(name, 128, 128, 252), skia.Paint(AntiAlias=True))
    # White even where clear, so that scaling leaves no dark fringe.
    picture = Image.new("RGBA", (256, 256), "white")
    picture.putalpha(Image.fromarray(alpha))
    return picture


PICTURES: dict[str, Callable[[], Image.Image]] = {f"signs/{n}": partial(_picture, n) for n in _SHAPES}
