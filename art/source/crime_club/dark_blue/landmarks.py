"""The lighthouse, the harbour town and the lugger, each drawn about its own foot."""

from random import Random

from ...paths import disc, outline, polyline, slab
from ...poster.brush import at, curve, edge, shape, taper, together
from ...poster.sky import beam, flare
from ...sheet import Sheet, mix
from .coast import COBALT, DARK, FLAME, FOAM, GOLD, NAVY, SURF, ULTRA, lit_pane


def lighthouse(sheet: Sheet, x: float, y: float, height: float, *beams: tuple[float, float, float]) -> None:
    """Each beam is the x and y where it dies, and its width there."""
    lamp = (x, y - height * 0.85)
    for u, v, width in beams:
        beam(sheet, lamp, (u, v), width, FLAME, 1.3)
    with at(sheet, x, y, height / 100):
        tower = outline("M-15,4 Q-8,-24 -7,-74 L-10,-78 10,-78 7,-74 Q8,-24 15,4 Z")
        sheet.fill(tower, FOAM)
        with sheet.inside(tower):
            for level in (-60, -30):
                sheet.fill(
                    outline(
                        f"M-20,{level} Q0,{level - 4} 20,{level} "
                        f"L20,{level + 14} Q0,{level + 10} -20,{level + 14} Z"
                    ),
                    NAVY,
                )
        edge(sheet, tower, ULTRA, 7, 0, 2.5, 0.8)
        sheet.fill(together(slab(-2.6, level, -0.4, level + 4, 1) for level in (-70, -42, -12)), DARK)
        sheet.fill(slab(-5.5, -91, 5.5, -78), GOLD)
        sheet.fill(outline("M-7,-90 Q-6,-96 -1,-97 L0,-103 1,-97 Q6,-96 7,-90 Z"), DARK)
        rails = [slab(u - 0.3, -83, u + 0.3, -78) for u in range(-10, 11, 4)]
        sheet.fill(together([*rails, slab(-10.5, -83, 10.5, -82.3), slab(-11, -79, 11, -77)]), DARK)
    flare(sheet, *lamp, height * 0.24, "#fffdf0")


def terrace(
    sheet: Sheet, left: float, right: float, y: float, slope: float, size: float, haze: float
) -> None:
    """A street of whitewashed cottages that climbs by `slope`, with a lamp in a window here and there."""
    chance, x = Random(int(y)), left
    while x < right:
        wide, tall = chance.uniform(1.1, 1.6), chance.uniform(0.8, 1.15)
        with at(sheet, x, y - (x - left) * slope, size):
            wall = mix(chance.choice((SURF, "#a8d0f4", "#5490dc")), ULTRA, haze)
            sheet.fill(slab(0, -tall, wide, 1), wall)
            gable = polyline([(0, 1), (0, -tall), (-0.25, -tall - 0.45), (-0.5, -tall), (-0.5, 1)])
            sheet.fill(gable, mix(wall, NAVY, 0.6))
            roof = polyline(
                [
                    (-0.02, 0.04 - tall),
                    (-0.27, -tall - 0.48),
                    (wide - 0.22, -tall - 0.48),
                    (wide + 0.06, 0.04 - tall),
                ]
            )
            sheet.fill(roof, mix(DARK, ULTRA, haze + 0.15))
            sheet.fill(slab(wide - 0.5, -tall - 0.72, wide - 0.3, -tall - 0.4), mix(DARK, ULTRA, haze + 0.15))
            for u in (0.2, wide - 0.42):
                for v in (0.16, 0.6):
                    pane = slab(u, v - tall, u + 0.2, v - tall + 0.26)
                    if chance.random() < 0.45:
                        lit_pane(sheet, pane, 0.4)
                    else:
                        sheet.fill(pane, NAVY)
        x += (wide + 0.35) * size


def lugger(sheet: Sheet, x: float, y: float, size: float, heel: float, canvas: str, shade: str) -> None:
    """A two-masted fishing boat heading to our left. At size 1 she is 200 long."""
    with at(sheet, x, y, size, heel):
        for spar in ("-52,-10 -46,-196", "50,-10 58,-140", "84,-20 140,-34"):
            sheet.fill(taper(spar, 4.5, 2.4), DARK)
        for rope in ("-46,-190 -98,-32", "-46,-190 -10,-18", "58,-136 30,-16", "24,-36 36,-16"):
            sheet.line(curve(rope), DARK, 0.9)
        for knots, yard in (
            ("-78,-150! -4,-204! 4,-120 26,-36! -36,-42 -96,-34! -98,-96", "-84,-145 0,-208"),
            ("36,-108! 94,-150! 104,-92 134,-38! 84,-40 38,-32! 30,-70", "31,-104 98,-154"),
        ):
            sail = shape(knots)
            sheet.fill(sail, canvas)
            edge(sheet, sail, shade, 20, 6, 12)
            with sheet.inside(sail):
                for u in range(-90, 140, 14):
                    sheet.line(curve(f"{u + 4},-210 {u - 8},-110 {u},-30"), shade, 0.8)
                sheet.fill(together(slab(u, -64, u + 1, -56) for u in range(-96, 130, 7)), DARK, 0.6)
            sheet.fill(taper(yard, 2.4, 4, 2.4), DARK)
        sheet.fill(shape("60,-14! 62,-30 66,-33! 64,-39 69,-43 73,-38 71,-33! 76,-28 77,-14!"), DARK)
        hull = shape("-102,-34! -30,-17 40,-15 94,-24! 88,4 70,20! -86,20! -98,0")
        sheet.fill(hull, DARK)
        sheet.fill(taper("-100,-27 -30,-11 40,-9 92,-18", 3, 3), canvas)
        sheet.fill(taper("-97,-12 -30,1 40,2 89,-5", 2), COBALT)
        sheet.fill(disc(-46, -198, 3), FLAME)
