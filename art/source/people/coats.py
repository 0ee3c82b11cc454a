"""The trunk down to the hips, and the coats that go on it."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..press import Colour, Floats
from .clay import merged
from .cloth import Crease, bullion, creased, pelt, woollen
from .description import BRASS, Dress, Person
from .dress import Bust, linen, necktie, shirt_collar
from .head import flesh
from .solids import Finish, Surface, ball, bump, depth_inside, ease, metal, stack, table

HIPS = 780.0


@dataclass(frozen=True)
class Coat:
    cut: Literal["tunic", "frock", "overcoat", "reefer", "buffalo", "eton"] = "tunic"
    colour: Colour = "#5878b8"
    facing: Colour | None = None  # of the collar or lapels
    waistcoat: Colour = "#d8c8a0"
    tie: Colour = "#b5413c"
    linen: Colour = "#ffffff"
    buttons: Colour = BRASS
    bow: bool = False
    wing: bool = False
    tweed: bool = False
    fur_collar: Colour | None = None
    cape: Colour | None = None
    rings: int = 0  # of braid on each cuff
    chevrons: int = 0
    braid: Colour = BRASS


class Torso(Bust):
    """In the head's millimetres: the throat is at y 150, the breast at 300 and the belt at 560."""

    def __init__(self, person: Person) -> None:
        self.broad = 0.9 + 0.09 * person.build - 0.08 * person.soft - 0.14 * person.child
        super().__init__(person, HIPS, 260, 301)
        self.across = self.points[..., 0]

    def _section(self, y: ArrayLike) -> tuple[Floats, Floats, Floats]:
        neck, broad, belly = self.neck, self.broad, self.person.build
        trunk = (
            (158, 112),
            (184, 162),
            (214, 180),
            (300, 174),
            (540, 152 + 34 * belly),
            (HIPS, 182 + 14 * belly),
        )
        half = table(
            y, (25, neck + 3), (90, neck), (120, neck + 2), (137, neck + 22),
            *((level, width * broad) for level, width in trunk), smooth=4,
        )  # fmt: skip
        throat, deep = neck - 10 + 6 * max(belly, 0), broad / 0.9
        front = table(
            y, (25, throat + 8), (100, throat + 3), (140, throat - 3), (170, 54 * deep), (230, 84 * deep),
            (330, 102 * deep), (540, (92 + 40 * belly) * deep), (HIPS, (98 + 15 * belly) * deep), smooth=6,
        )  # fmt: skip
        nape = (25, -neck - 22), (85, -neck - 13), (130, -neck - 28)
        back = table(y, *nape, (200, -108), (330, -116), (540, -92), (HIPS, -112), smooth=6)
        return half, (front + back) / 2, (front - back) / 2

    def piece(self, outline: str) -> Floats:
        """Depth inside a shape drawn on the chest as seen from in front, and not mirrored."""
        return np.asarray(np.minimum(depth_inside(outline, self.across, self.y), -self.behind))

    def studs(
        self, places: list[tuple[float, float]], colour: Colour, lift: float, size: float = 8
    ) -> Surface:
        finish = metal(colour, 0.8)
        return merged([ball(self.front(x, y, lift), (size, size, size * 0.6), finish) for x, y in places])


def _body(torso: Torso, coat: Coat, *keep: Floats) -> Surface:
    creases: list[Crease] = []
    for side in (-1, 1):
        for knots, depth in (
            ([(150, 270), (122, 338), (78, 372)], 7), ([(152, 360), (112, 432), (46, 462)], 8),
            ([(138, 450), (108, 500), (102, 552)], 7), ([(74, 490), (62, 520), (62, 556)], 3.5),
            ([(84, 178), (118, 222), (138, 290)], 4.5), ([(96, 590), (108, 670), (112, 770)], 7),
        ):  # fmt: skip
            creases.append(([(side * x * torso.broad / 0.9, y + side * 9) for x, y in knots], depth))
    height, shade = creased(torso.across, torso.y, creases)
    return torso.shell(9 + height.clip(-6, 2.5), woollen(coat.colour, tweed=coat.tweed), *keep, shade=shade)


def _facing(coat: Coat, angle: float = 40) -> Finish:
    return replace(woollen(coat.facing or coat.colour, angle, coat.tweed and not coat.facing), tone=0.17)


def _shirt(torso: Torso, coat: Coat) -> list[Surface]:
    dress = Dress(linen=coat.linen, trim=coat.tie, bow=coat.bow, wing=coat.wing)
    front = torso.shell(0.8, linen(coat.linen), torso.below - 13, 75 - torso.x, 340 - torso.y)
    return [front, *shirt_collar(torso, dress), *necktie(torso, dress)]


def _lapels(torso: Torso, coat: Coat, vee: float, gap: float, wide: float, lift: float = 17) -> list[Surface]:
    """A coat that opens to the level `vee`, and stands `gap` apart below it."""
    n, part = torso.neck, gap - 3
    opening = torso.pattern(
        f"-20,90! {n + 4},90! {n + 2},140 {n - 8 + gap / 3},200 {part},{vee}! {part + gap},800! -20,800!"
    )
    lapel = torso.pattern(
        f"0,90! {n + 18},90! {n + 34},150 {n + wide - 4},186! {n + wide - 26},200! {n + wide},210! "
        f"{(n + wide + gap) / 2 + 10},{(vee + 220) / 2} {gap + 3},{vee + 22}! 0,{vee + 22}!"
    )
    collar = np.maximum(lapel, np.minimum(torso.behind + 3, 44 - torso.below))
    roll = lift - 4 + 5 * ease(-opening, 0, 14)
    facing = torso.shell(roll, _facing(coat), torso.below - 12, -opening, collar)
    return [
        _body(torso, coat, torso.below - 16, -opening - 2),
        *(pelt(facing, coat.fur_collar, 20) if coat.fur_collar else [facing]),
    ]


def _tunic(torso: Torso, coat: Coat) -> list[Surface]:
    seam, below = torso.x + torso.behind.clip(0) * 9, torso.below
    return [
        _body(torso, coat, below - 22),
        torso.shell(3, linen(coat.linen), below + 6, 30 - below),
        torso.shell(10, _facing(coat, 10), below + 2, 32 - below, seam - 1.5),
        torso.shell(12, woollen(coat.colour), torso.piece("-15,140! 14,140! 14,800! -15,800!"), below - 32),
        torso.studs([(0, y) for y in range(182, 720, 66)], coat.buttons, 15, 9),
    ]


def _frock(torso: Torso, coat: Coat) -> list[Surface]:
    vee = torso.pattern("-20,90! 52,90! 42,190 0,275! -20,275!")
    cloth = replace(woollen(coat.waistcoat, 15), tone=0.1, form=0.55)
    join = 1.7 * bump(torso.across, 0, (8, 0), 1.5, 1)
    return [
        *_shirt(torso, coat),
        torso.shell(
            4.5 + 4 * ease(torso.x, 40, 22), cloth, -vee, 110 - torso.x, torso.below - 30, shade=join
        ),
        torso.studs([(0, y) for y in range(295, 640, 44)], coat.buttons, 10, 6),
        *_lapels(torso, coat, 430, 36, 58),
    ]


def _crossed(torso: Torso, coat: Coat) -> list[Surface]:
    """Double-breasted: an overcoat, or a reefer with its narrower lapels."""
    vee, wide = (330, 70) if coat.cut == "overcoat" else (310, 52)
    flap = torso.piece(f"-4,{vee}! 66,{vee + 50}! 62,800! -4,800! -30,500")
    edge = 1.5 * ease(np.abs(flap), 2.6, 0.6) * (torso.across > 0)
    body, *lapels = _lapels(torso, coat, vee, 0, wide)
    buttons = [(x, y) for x in (-44, 44) for y in range(vee + 70, 720, 78)]
    return [
        *_shirt(torso, coat),
        replace(body, shade=np.maximum(body.shade, edge)),
        *lapels,
        torso.studs([(float(x), y) for x, y in buttons], coat.buttons, 14, 10),
    ]


def _buffalo(torso: Torso, coat: Coat) -> list[Surface]:
    return [
        *pelt(torso.shell(12, woollen(coat.colour), torso.below - 48), coat.colour, 38),
        torso.studs([(x, y) for x in (-46, 46) for y in range(290, 720, 95)], coat.buttons, 28, 11),
    ]


def _eton(torso: Torso, coat: Coat) -> list[Surface]:
    throat = -torso.pattern("-20,90! 22,90! 18,122 0,146! -20,146!")
    wings = torso.pattern("0,144! 20,90! 84,90! 84,156 66,180 38,198!")
    collar = np.maximum(wings, np.minimum(torso.behind + 3, 50 - torso.below))
    bow = necktie(torso, Dress(trim=coat.tie, bow=True))
    return [
        *_tunic(torso, coat)[::3],
        torso.studs([(0, y) for y in range(230, 640, 66)], coat.buttons, 13),
        torso.shell(15 - 11 * ease(torso.below, 24, 6), linen(coat.linen), torso.below - 8, throat, collar),
        *(piece.placed(lambda p: p + np.array([0, 16, 18])) for piece in bow),
    ]


def _cape(torso: Torso, colour: Colour) -> list[Surface]:
    """It falls clear of the upper arms, and parts in front for the forearms."""
    y, angle = torso.y, np.radians(torso.angle)
    half = table(y, (120, 66), (140, 92), (172, 205), (230, 250), (400, 280), (HIPS, 310), smooth=6)
    deep = table(y, (120, 66), (170, 92), (260, 128), (HIPS, 170), smooth=6)
    waves = np.sin(angle * 15 + 1.5 * np.sin(angle * 4)) * ease(y, 190, 520)
    flare = (1 + 0.055 * waves) * torso.broad / 0.9
    points = stack(half * flare * np.sin(angle), y, deep * flare * np.cos(angle) - 12)
    parting = np.abs(torso.angle) - table(y, (170, 0), (300, 24), (600, 48))
    keep = np.minimum.reduce([parting * 3, torso.below - 26, 600 - y + 10 * waves])
    clasp = [ball(torso.front(x, 178, 30), (10, 10, 5), bullion(BRASS)) for x in (-16, 16)]
    return [Surface(points, woollen(colour, 70), keep=keep, shade=0.25 * ease(waves, -0.4, -1)), *clasp]


CUTS = {
    "tunic": _tunic,
    "frock": _frock,
    "overcoat": _crossed,
    "reefer": _crossed,
    "buffalo": _buffalo,
    "eton": _eton,
}


def dressed(torso: Torso, coat: Coat) -> list[Surface]:
    neck = Surface(torso.points, flesh(torso.person, angle=-28), keep=20 - torso.below)
    return [neck, *CUTS[coat.cut](torso, coat), *(_cape(torso, coat.cape) if coat.cape else [])]
