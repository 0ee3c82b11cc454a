"""The picture over the menu: a detective's mantelpiece, with a bare cartouche for the game to letter.

An oil lamp, books, a pipe and a reading glass stand on the left; cards, a sealed letter, keys and a quill
on the right. The cards are those on disk, so they are drawn first.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image, ImageFilter

from .files import ART, location
from .lost_heir.ornament import DARK_BRASS, GILT, flourish, moulding, scroll
from .paths import disc, grown, mirrored, moved, outline, star
from .people import props
from .people.engraver import engrave
from .people.hair import strands
from .people.regalia import boss
from .people.solids import Finish, Surface, ball, rotation, tube, vector
from .press import (
    BOLD,
    EVERYWHERE,
    ITALIC,
    Mask,
    Plate,
    arc,
    area,
    box,
    glow,
    lettering,
    line,
    noise,
    oval,
    pull,
    ramp,
    stroke,
    strokes,
    through,
    union,
)  # fmt: skip
from .sheet import Sheet, fade

WIDTH, HEIGHT, SHELF = 900, 210, 188
SIZE = (2 * WIDTH, 2 * HEIGHT)
_GOLD = props.polished("#f6c858")
_CARDS = (("crime-club/R3", 764, 116, -13), ("lost-heir/BACK", 816, 114, 13), ("lost-heir/T4", 796, 110, 2))


def _set(
    plate: Plate, pieces: Sequence[Surface], x: float, y: float, size: float, tilt: float = 0, nod: float = 9
) -> Mask:
    """Stand a thing on the plate, seen a little from above."""
    turned = [piece.placed(lambda p: p @ rotation(0, nod, tilt)) for piece in pieces]
    return engrave(plate, turned, x, y, size, EVERYWHERE)


def _lamp() -> list[Surface]:
    opal = Finish("#ffeeb0", 0, 0.26, 90, outline=0.8, bend=0, gloss=1, casts=False)
    shade = props.lathed("30,-352 28,-338! 62,-322 92,-286 102,-246! 0,-246", opal)
    flutes = 0.22 * (np.arange(41) % 2) * np.linspace(0.3, 1, 110)[:, None]
    return [
        props.lathed("0,-392 19,-392! 17,-340", replace(opal, colour="#f0f8f4")),
        replace(shade, shade=flutes),
        props.lathed("30,-356 33,-352 30,-346", _GOLD),
        props.lathed("102,-250 106,-245 102,-238! 0,-238", _GOLD),
        props.lathed("22,-240 30,-222 24,-208! 32,-204! 20,-196 22,-186", _GOLD),
        props.lathed("18,-190 52,-180 66,-156 50,-130 16,-118", props.polished("#e84858")),
        props.lathed(
            "0,-124 26,-122! 14,-108 9,-98 20,-84 12,-64 11,-48 26,-32 48,-22! 50,-15! 60,-11! 62,0! 0,1",
            _GOLD,
        ),
        *(tube([(s * 26, -204, 0), (s * 70, -212, 0), (s * 98, -240, 0)], [3, 3], _GOLD) for s in (-1, 1)),
    ]


def _book(plate: Plate, left: float, top: float, right: float, colour: str, title: str) -> Mask:
    spine, bottom, middle = box(left, top, right, top + 19, 4), top + 19, (left + right) / 2
    plate.shape(spine, colour, 0.16, 0.6, 0, 2, 0.7)
    for x in (left + 7, left + 19, right - 19, right - 7):
        plate.shape(box(x - 1.2, top, x + 1.2, bottom), "#f6d070", 0.05, outline=0.3)
    plate.shape(box(left + 24, top + 3.5, right - 24, bottom - 3.5), "#3c3038", 0.3, pitch=2, outline=0.3)
    plate.shape(lettering(title, middle, top + 12.5, 8.5, BOLD, 0.8), "#ffe090", outline=0)
    return spine


def _pipe() -> list[Surface]:
    briar = Finish("#c87038", 0.12, 0.6, 80, gloss=1)
    return [
        props.lathed("0,-50 15,-52! 20,-52! 24,-30 20,-9 0,0", briar),
        ball((0, -52, 2), (15, 2, 15), Finish("#e85828", 0.4)),
        tube([(6, -14, 0), (36, -13, 0), (58, -28, 0)], [13, 9, 7.5], briar),
        tube([(56, -26, 0), (63, -33, 0)], [8.6, 8.6], _GOLD),
        tube([(62, -32, 0), (84, -46, 0), (112, -40, 0), (136, -26, 0)], [7, 5, 3.4], props.EBONY),
    ]


def _key(finish: Finish) -> list[Surface]:
    return [
        *(props.ring(x, y, 10, 10, 3.4, finish) for x, y in ((0, -16), (-12, 0), (12, 0))),
        props.lathed("0,6 7,12 4,18 7,24 4,30 4,104 6,108 0,113", finish),
        *(tube([(0, y, 0), (end, y, 0)], [3.6, 3.6], finish) for y, end in ((84, 24), (92, 15), (100, 24))),
    ]


def _letter() -> list[Surface]:
    paper = Plate(150, 96, 3, origin=(-75, -96))
    paper.tint(EVERYWHERE, "#fffcf0")
    flap = np.array([(-75, -96), (0, -44), (75, -96)], float)
    paper.shade(line(flap + vector(0, 3), 5).soft(1), 0.3)
    paper.ink(line(flap, 1.2) | strokes([[(s * 75, 0), (s * 16, -55)] for s in (-1, 1)], 1.1))
    paper.ink(lettering("Confidential", 0, -10, 15, ITALIC))
    return [*props.sheet(paper, 1), boss(vector(0, -48, 6), 16, "#d83838", 9, 0.08)]


def _quill() -> list[Surface]:
    shaft = through([(0, -40, 0), (8, -130, 0), (8, -220, 0), (-14, -300, 0)], steps=16)
    vane = replace(strands("#ffffff", 0.2), tone=0.12, outline=0.4, casts=False)
    pieces = [
        props.lathed("0,-52 17,-52! 15,-40! 32,-32 36,-8 32,0! 0,1", props.polished("#5c7cc0")),
        props.lathed("0,-56 20,-56! 20,-43! 0,-43", _GOLD),
        tube(shaft[::8] + vector(0, 0, 5), [2.6, 2.6, 0.6], props.polished("#fff4d8")),
    ]
    for share, root in zip(np.linspace(0.08, 0.9, 33), shaft[16:], strict=True):
        for reach in np.array([-20, 27]) * np.sin(share * np.pi) ** 0.6:
            barb = [root, root + vector(reach * 0.6, -10, 0), root + vector(reach - 8 * share, -28, -3)]
            pieces.append(tube(barb, [4, 4.4, 3.4, 0.5], vane, 0.3))
    return pieces


def _shelf(plate: Plate) -> Mask:
    mouldings = ((26, SHELF + 11, SHELF + 18), (6, SHELF + 3, SHELF + 12))
    boards = [box(inset, top, WIDTH - inset, bottom, 4) for inset, top, bottom in mouldings]
    boards.append(area([(24, SHELF - 8), (WIDTH - 24, SHELF - 8), (WIDTH - 8, SHELF + 4), (8, SHELF + 4)]))
    for board in boards:
        plate.shape(board, "#b86c40", 0.22, 0.6, 0, 2, 0.7)
    wood = union(boards)
    plate.tint(wood * (noise(5, 2) * 0.2 + 0.2).clip(), "#7c3c28")
    plate.tint(wood * glow(90, SHELF, 190, 30), "#f8c070", 0.6)
    plate.shape(line([(10, SHELF + 4), (WIDTH - 10, SHELF + 4)], 1.4), "#f6d070", outline=0.3)
    return wood


def _printed(paint: Callable[[Plate], Mask]) -> Image.Image:
    plate = Plate(WIDTH, HEIGHT, 3)
    cover = paint(plate)
    picture = pull(plate, crisp=0.8)
    picture.putalpha(Image.fromarray((np.maximum(cover.over(plate.sheet), plate.key) * 255).astype(np.uint8)))
    return picture.resize(SIZE, Image.Resampling.LANCZOS)


def _glass(plate: Plate, x: float, y: float) -> Mask:
    """It stands behind the books, with the middle of its lens at x, y."""
    lens = oval(x, y, 23)
    plate.shape(lens, "#d0ecf0", 0.05, angle=-45, pitch=2, outline=0)
    gleams = strokes([arc(x, y, 17, 17, 190, 260), arc(x, y, 17, 17, 20, 55)], 3)
    plate.tint(gleams, "#ffffff")
    raised = [piece.placed(lambda p: p + vector(0, 135, 0)) for piece in props.magnifier()]
    return lens * 0.4 | gleams | _set(plate, raised, x, y, 0.56, -3, 0)


def _things(plate: Plate) -> Mask:
    things = [
        _glass(plate, 160, 76),
        _set(plate, _lamp(), 66, SHELF - 3, 0.45, nod=4),
        _book(plate, 92, SHELF - 20, 196, "#d04848", "EVIDENCE"),
        _book(plate, 99, SHELF - 39, 190, "#5c84c8", "ALIBIS"),
        _set(plate, _pipe(), 118, SHELF - 39, 0.5, 7),
        _set(plate, _quill(), 868, SHELF - 3, 0.52),
        _set(plate, _letter(), 800, SHELF - 1, 0.56, -3),
        _set(plate, _key(_GOLD), 672, SHELF - 9, 0.56, -88),
        _set(plate, _key(props.polished("#d8dce8")), 657, SHELF - 8, 0.5, 91),
    ]
    return union(things)


def _smoke(plate: Plate) -> Mask:
    wisps = stroke("121,120 114,104 128,84 124,60 140,40 162,34 170,16", 4.5) | stroke(
        "122,116 128,100 120,78 132,54 134,30 126,12", 2.4
    )
    plate.tint(EVERYWHERE, "#fff0c0")
    return wisps.soft(0.7) * ramp((0, -10), (0, 110)) * 0.75 | glow(66, 62, 66, 62) * 0.55


def _cartouche() -> Image.Image:
    """A sheet is narrower than the picture, so the left half is drawn and then mirrored."""
    sheet, middle = Sheet("#00000000"), WIDTH / 2
    edge = mirrored(
        outline("M451,30 C400,30 390,42 350,42 L203,42 Q201,49 189,50 L189,78 Q174,105 189,132 L189,160 "
                "Q201,161 203,168 L451,168 Z"), middle,
    )  # fmt: skip
    for x in (290, 400):
        sheet.keyed(moved(outline("M-9,0 L9,0 Q3,9 13,16 L-13,16 Q-3,9 -9,0 Z"), x, 169), GILT, 0.7)
    for x, size in ((384, 0.62), (306, 0.5)):
        sheet.keyed(moved(scroll(), x, 30 + (384 - x) * 0.03, size, flip=True), GILT, 0.6)
    sheet.fill(edge, fade((0, 30), (0, 170), "#1f1a20", "#120f14"))
    moulding(sheet, edge, 6.5, beaded=True)
    sheet.line(grown(edge, -5.5), DARK_BRASS, 0.7)
    sheet.keyed(flourish(middle, 21, 0.5), GILT, 0.6)
    sheet.keyed(disc(middle, 23, 4.5), "#b8382f", 0.6)
    sheet.keyed(star(181, 105, 4, 11, 4), GILT, 0.6)
    half = np.asarray(sheet.picture())[: SIZE[1], :WIDTH]
    return Image.fromarray(np.hstack([half, half[:, ::-1]]))


def _card(name: str, x: float, y: float, tilt: float) -> Image.Image:
    layer = Image.new("RGBA", SIZE)
    with Image.open(location(f"decks/{name}", ART)) as file:
        card = file.convert("RGBA").rotate(-tilt, Image.Resampling.BICUBIC, expand=True).reduce(7)
    layer.paste(card, (round(2 * x - card.width / 2), round(2 * y - card.height / 2)))
    return layer


def _title() -> Image.Image:
    picture = Image.new("RGBA", SIZE)
    picture.alpha_composite(_printed(_smoke))
    for layer in (_printed(_shelf), *(_card(*card) for card in _CARDS), _cartouche(), _printed(_things)):
        shadow = Image.new("RGBA", SIZE)
        shadow.paste("#000000a0", (3, 3), layer.getchannel("A").filter(ImageFilter.GaussianBlur(3)))
        picture.alpha_composite(shadow)
        picture.alpha_composite(layer)
    return picture


PICTURES: dict[str, Callable[[], Image.Image]] = {"title": _title}
