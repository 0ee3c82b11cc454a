"""The club's emblem: a watchful eye in a lozenge, the same either way up."""

import skia

from ..paths import disc, moved, outline, polar, polyline, star, thickened, union, without

LOZENGE = star(0, 0, 2, 150, 150)


def emblem(x: float, y: float, scale: float) -> skia.Path:
    """The emblem's gold parts. It is 300 units across at scale 1."""
    eye = outline("M-104,0 Q0,-92 104,0 Q0,92 -104,0 Z")
    white = outline("M-86,0 Q0,-76 86,0 Q0,76 -86,0 Z")
    iris = without(disc(0, 0, 33), disc(0, 0, 25))
    lashes = (
        polyline([polar(0, 0, 40, angle - 8), polar(0, 0, reach, angle), polar(0, 0, 40, angle + 8)])
        for turn, reach in ((0, 114), (17, 91), (34, 82), (51, 82))
        for angle in {turn, -turn, 180 + turn, 180 - turn}
    )
    rays = without(union(*lashes), outline("M-118,0 Q0,-104 118,0 Q0,104 -118,0 Z"))
    rims = (thickened(LOZENGE, 7, sharp=True), thickened(star(0, 0, 2, 134, 134), 2.4, sharp=True))
    return moved(union(without(eye, white), iris, star(0, 0, 4, 22, 7), rays, *rims), x, y, scale)
