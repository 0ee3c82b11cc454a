"""A tall, stooping Halifax detective in bowler and caped tweed overcoat lifts a boy's dripping sailor cap on
a boathook. Behind him fish stores and schooners' masts fade into the morning fog."""

import numpy as np

from ...people import (
    FAIR,
    Brows,
    Coat,
    Eyes,
    Hair,
    HalfLength,
    Hat,
    Mouth,
    Nose,
    Person,
    Pose,
    Skull,
    props,
)
from ...people.solids import Finish, Surface, ball, stack, tube, vector
from ...press import BOLD, EVERYWHERE, Plate, areas, glow, lettering, moved, oval, spline, union
from ...scenery import Wall, fog, gull, haze, sky, water
from ...scenery.walls import ruled
from ..engraved import pictures
from .capes import cape
from .schooners import Schooner

DETECTIVE = Person(
    age=54, build=-1.1, skin=FAIR, blush=0.3, wrinkles=0.9,
    skull=Skull(-0.5, 0.7, -0.1, 0.4, 1, ears=1.1), nose=Nose(1.6, 1.2, -0.1, 0.3, 0.5),
    eyes=Eyes("#7c8c94", 0.3, 0.3, slant=-0.2, lid=0.7, shape="drooping"), brows=Brows(0.9, 0.3, 0.7, -0.8),
    mouth=Mouth(-0.2, 0, -0.2), hair=Hair("parted", "#a88868", moustache="walrus"),
    hat=Hat("bowler", "#686470", "#44404c", back=9),
)  # fmt: skip
HORIZON, TWEED = 590, "#b0b494"
LAPELS = (132, 62), (200, 34), (280, 36), (350, 58), (430, 84)  # the cape parts to clear them


def _fish_store(plate: Plate, left: float, right: float, eaves: float, colour: str) -> None:
    front = Wall(plate, left, right, colour, horizon=HORIZON, trim="#fffaf0")
    piles = np.linspace(0, 0.96, 7)
    plate.shape(front.panel(606, 626), "#58686c", 0.55, pitch=2.5, outline=0)
    front.lay(union(front.panel(606, 634, u, u + 0.05) for u in piles), "#a08868", 0.25)
    plate.shade(union(front.panel(634, 664, u, u + 0.05) for u in piles).soft(1.5), 0.4)
    front.face(eaves, 606, 0)
    plate.ink(ruled((front.level(y) for y in np.arange(eaves, 606, 4)), 0.45) * 0.6)
    front.gable(eaves + 1, eaves - (right - left) * 0.5, -0.04, 1.04, 60)
    front.windows(eaves - 14, eaves + 4, 1, "flat", fill=0.2, sash=False)
    front.windows(eaves + 18, eaves + 36, 3, "flat")
    front.windows(578, 604, 1, "flat", fill=0.36, sash=False)
    front.cornice(604, 4, 5, colour="#c8b090")


def _moored(schooner: Schooner) -> None:
    schooner.furl_sails()
    schooner.hull()


def _boathook() -> list[Surface]:
    """Its point is at the origin."""
    return [
        props.lathed("10,130 12,800", Finish("#d8a868", 0.1, 0.6, 60, gloss=0.6)),
        props.lathed("0,-6 6,0 5,70 10,92 13,140! 0,141", props.polished()),
        tube([(0, 104, 0), (26, 84, 0), (46, 98, 0), (42, 130, 0)], [7, 6, 5, 3], props.polished()),
    ]


def _sailor_cap() -> list[Surface]:
    tally = Plate(340, 30, 4, origin=(-170, -2))
    tally.tint(EVERYWHERE, "#383850")
    tally.tint(lettering("H.M.S. HOPE", 0, 19, 15, BOLD), "#ffe890")
    about, y = np.meshgrid(np.linspace(-np.pi, np.pi, 80), np.linspace(0, 26, 6))
    band = stack(58 * np.sin(about), y, 58 * np.cos(about))
    return [
        props.lathed("0,-36 50,-33 82,-24 84,-18 70,-8 57,1", Finish("#5c8ce0", 0.1, 0.55, -8, gloss=0.7)),
        props.ring(0, 0, 84, 84, 2.4, Finish("#ffffff", 0, 0.3, outline=0.6)).placed(
            lambda p: p[..., [0, 2, 1]] - [0, 21, 0]
        ),
        Surface(band, Finish("#ffffff", 0, 0.3, painting=tally), stack(about * 54, y)),
        ball((0, -43, 0), (15, 12, 15), Finish("#e85040", 0.2, 0.5, curls=True)),
    ]


def draw(plate: Plate) -> None:
    sky(plate, "#90b0c4", "#d8e0d8", "#fce8b8", tone=0.24, horizon=500)
    plate.tint(glow(400, 226, 120), "#fff8d8", 0.9)
    plate.shade(glow(400, 226, 110), -0.24)
    plate.shape(oval(400, 226, 22), "#fffcec", outline=0)
    water(plate, HORIZON, 740, "#94b8b4")
    _moored(Schooner(plate, 130, 596, 310, 1))
    _fish_store(plate, 396, 474, 536, "#e8c070")
    _fish_store(plate, 478, 570, 520, "#d86c58")
    haze(plate, 0.2, "#f0ecdc")
    fog(plate, 440, 660, 0.6, seed=8)
    plate.shade(oval(480, 702, 90, 12).soft(4), 0.4)
    _moored(Schooner(plate, 490, 694, 204, -1, mirror=True))
    gull(plate, 340, 186, 0.8, -10)
    coat = Coat("overcoat", TWEED, "#6c7060", tie="#a04840", buttons="#7c5840", tweed=True)
    man = HalfLength(DETECTIVE, coat, Pose(34, 0, 6, shoulders=34, gaze=(22, -2)), 276, 298, 118, 12, 10)
    tip, tilt = vector(468, 336, 170), 27
    up = vector(np.sin(np.radians(tilt)), -np.cos(np.radians(tilt)), 0)
    man.add(_boathook(), man.stand(tuple(tip), tilt=tilt))
    man.reach(
        man.gripping(1, (318, 590, 10), tuple(tip - up * 225), tuple(up)),
        man.gripping(-1, (166, 636, 60), tuple(tip - up * 370), tuple(up)),
    )
    hung = man.stand((460, 346, 170), nod=4, tilt=20)
    man.add(_sailor_cap(), lambda points: hung(points * 1.12))
    knot, silk = hung(vector(63, 16, 10)), Finish("#484868", 0.2, 0.5, gloss=0.8)
    for sway, length in ((4, 96), (22, 78)):
        tail = [knot, knot + vector(sway * 0.7 + 5, length / 2, 0), knot + vector(sway, length, 0)]
        man.add([tube(tail, [4, 7, 7, 8], silk, 0.2)])
    man.wear(cape(man.torso, TWEED, "#707860", (LAPELS, LAPELS), hem=430, tweed=True))
    man.draw(plate)
    drop = spline("0,-7! 2.6,0 0,3 -2.6,0")
    drips = ((505, 468), (503, 446), (520, 452), (470, 394), (486, 430), (411, 352), (410, 376))
    plate.shape(areas(moved(drop, x, y) for x, y in drips), "#d8f4ff", outline=0.6)


PICTURES = pictures(H4=draw)
