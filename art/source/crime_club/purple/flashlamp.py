"""Janet Murch tiptoes past a great stone arch on the moor, with the moon behind her cloche.

The beam of her flashlamp picks out a line of footprints in the heather.
"""

from ...paths import disc, moved, polyline
from ...poster.brush import at, edge, shape, spray, taper, wash
from ...poster.portrait import cloth
from ...poster.props import flashlamp
from ...poster.render import render
from ...poster.sky import flare, sky, stars
from ...poster.solids import aimed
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
    boulder,
    heath,
    menhir,
    moon,
    moonlight,
    sprigs,
)

LIGHT = moonlight((-0.75, 0.3, -0.3))
_SOLE = shape("0,-24 8,-17 9,-5 6,4! -6,4! -9,-8 -6,-20")
_HEEL = shape("-6,10! 6,10! 6,19 0,23 -6,19")


def _footprints(sheet: Sheet) -> None:
    for i, (x, y, size) in enumerate(
        ((236, 626, 0.7), (244, 660, 0.9), (172, 662, 1.1), (172, 706, 1.3), (84, 700, 1.5))
    ):
        for part in (_SOLE, _HEEL):
            mark = moved(part, turn=-140 + (-1) ** i * 8, scale=size * 1.2)
            sheet.fill(polyline((x + p.x(), y + p.y() * 0.55) for p in mark.getPoints(999)), PLUM)


def _janet(sheet: Sheet) -> None:
    """In profile and on tiptoe, with her feet at the origin."""
    for leg, shoe in (
        ("-20,-96 -27,-56 -38,-12", "-43,-15! -33,-16! -30,-8 -32,2! -35,2! -37,-5! -48,2! -66,2! -56,-5"),
        ("26,-96 46,-64 70,-30", "65,-30! 73,-36! 80,-32 88,-24! 86,-22! 78,-25! 72,-6! 56,-2! 64,-13"),
    ):
        stocking = taper(leg, 17, 20, 14, 8.5)
        sheet.fill(stocking, "#d890b8")
        edge(sheet, stocking, BLUSH, -5, 0, 2)
        sheet.fill(shape(shoe), DARK)
    for tail in ("-14,-300 24,-306 54,-296 92,-310", "-14,-298 20,-290 44,-274 74,-276"):
        sheet.fill(taper(tail, 7, 11, 15, 1), "#d8489c")
    face = shape(
        "-49,-342! -50,-332 -56,-323! -50,-320! -51,-315 -48,-312 "
        "-46,-305 -35,-305! -32,-290! -14,-296! -14,-342!"
    )
    sheet.fill(face, "#d88cac")
    edge(sheet, face, VIOLET, 14, -5, 5, 0.7)
    sheet.fill(taper("-48,-330 -44,-329 -39,-332", 2.4), DARK)
    sheet.fill(shape("-52,-317! -45,-315! -50,-312!"), "#c01c5c")
    sheet.fill(shape("-30,-340! 2,-334 -4,-314 -24,-311 -38,-317! -29,-324"), DARK)
    hat = cloth(
        sheet,
        "-60,-337! -50,-348 -46,-370 -26,-382 -4,-372 2,-348 8,-326! -22,-336",
        JADE,
        LIGHT,
        turn=9,
        lift=0,
    )
    with sheet.inside(hat):
        sheet.fill(taper("-54,-352 -24,-349 6,-340", 8, 8), DARK)
    cloth(
        sheet, "-36,-298! -12,-306! 6,-284 10,-246 6,-212! 30,-176 62,-130 96,-98! "
        "60,-92 30,-76 -8,-84 -44,-78! -38,-140 -26,-206! -38,-244 -44,-268",
        JADE, LIGHT, folds=["-10,-196 -12,-140 -8,-86", "0,-196 24,-140 48,-90"], turn=16, lift=0,
    )  # fmt: skip
    sheet.fill(taper("-28,-208 -10,-208 8,-213", 9, 9), DARK)
    cloth(
        sheet, "-26,-290 -4,-282 -16,-250 -40,-222 -94,-200! -100,-217! -54,-240", JADE, LIGHT, turn=6, lift=3
    )
    cloth(sheet, "-42,-296 -26,-300 -8,-310 4,-296 -12,-282 -36,-278", "#ffffff", LIGHT, turn=6, lift=2)
    render(sheet, aimed(flashlamp(), (-110, -202, 0), (-0.72, 0.66, 0.25), size=0.36), LIGHT)
    glove = shape("-95,-216! -108,-215 -120,-206 -122,-198! -114,-202! -112,-193 -102,-194 -92,-203!")
    sheet.fill(glove, BLUSH)
    edge(sheet, glove, ORCHID, 0, 3)


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 480, PLUM, VIOLET, ORCHID, ROSE)
    stars(sheet, 330, BLUSH, 70, 7)
    moon(sheet, 392, 306, 104)
    far = [
        menhir(x, 500, tall, VIOLET, lean)
        for x, tall, lean in ((60, 110, 0.05), (140, 84, -0.06), (330, 66, 0.04), (444, 70, -0.05))
    ]
    render(sheet, far, LIGHT)
    heath(sheet, "0,496 200,490 420,494 660,486", VIOLET, DARK, ORCHID, 14, 260)
    gate = [
        boulder(226, 380, 46, 196, "#54286c", 0.03, 0.14),
        boulder(548, 384, 52, 200, "#54286c", -0.04, 0.14),
    ]
    render(sheet, [*gate, boulder(384, 170, 36, 214, "#54286c", 30)], LIGHT)
    heath(sheet, "0,574 200,566 420,580 660,570", PLUM, DARK, ORCHID, 19, 190)
    x, y = 258, 456
    spray(sheet, moved(disc(0, 0, 150, 66), 170, 676, turn=-12), MINT, 1, 9)
    wash(
        sheet,
        polyline([(x - 11, y - 10), (10, 690), (170, 730), (312, 644), (x + 11, y + 8)]),
        MINT,
        (x, y),
        (100, 820),
    )
    spray(sheet, disc(404, 626, 100, 16), ORCHID, 0.9, 9)
    _footprints(sheet)
    with at(sheet, 404, 630, 1.02):
        _janet(sheet)
    flare(sheet, x - 4, y + 4, 46, "#f4fff8")
    sprigs(sheet, "330,790 420,776 500,770", 100, 26, ROSE, ORCHID)


PICTURES = poster("P2", _paint)
