"""The oval portraits of the people at the table. All of them are invented."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from .people import (
    AUBURN,
    BLOND,
    BRASS,
    BROWN,
    FAIR,
    GOLDEN,
    GREY,
    OLIVE,
    RAVEN,
    ROSY,
    RUDDY,
    WHITE,
    Brows,
    Dress,
    Eyes,
    Figure,
    Hair,
    Hat,
    Mouth,
    Nose,
    Person,
    Pose,
    Skull,
)
from .press import EVERYWHERE, Colour, Plate, arc, glow, oval, pull, ramp, stroke

WIDTH, HEIGHT, RIM = 400, 500, 11
BLUE_EYES, GREEN_EYES, DARK_EYES = "#6c9cc4", "#7c9a62", "#5c3c28"


@dataclass(frozen=True)
class Sitting:
    ground: Colour
    pose: Pose
    person: Person
    level: float = 222  # of the eyes
    width: float = 226  # of the skull


SITTINGS = {
    "pell": Sitting("#e6dcf8", Pose(-14, 7, 9), Person(
        "woman", 62, 1.1, ROSY, 1,
        skull=Skull(0.6, -1, -0.2, -0.3, 1.2, pear=0.4), nose=Nose(-0.3, -0.7, 0.2, -0.6, 0.9),
        eyes=Eyes(BLUE_EYES, -0.1, 0.1, shape="merry"), brows=Brows(0.2, 0.6, 0.6, -0.3, 0.6),
        mouth=Mouth(-0.1, -0.1, 1.25, 0.3, lips="thin"), hair=Hair("bun", GREY), earrings="#4a4654",
        spectacles="pince-nez", dress=Dress("lace", "#8464a0", trim="#f0a898"),
    ), 232, 214),
    "ashby": Sitting("#dcebd0", Pose(32, -7), Person(
        "man", 68, 0.4, RUDDY, 1,
        skull=Skull(0, 0.3, 0.8, 0.5, ears=0.6, pear=0.4), nose=Nose(1.2, 0.2, 0.3, 1.3, 0.5),
        eyes=Eyes(BLUE_EYES, -0.1, 0.1, shape="hooded"), brows=Brows(1.4, frown=0.5, quirk=-1, colour=WHITE),
        mouth=Mouth(smile=0.1), hair=Hair("receding", WHITE, moustache="handlebar", beard="chops"),
        spectacles="monocle", dress=Dress("tunic", "#d2483c", trim=BRASS),
    ), 214, 204),
    "fortier": Sitting("#fcdcd4", Pose(-32, -5, -6), Person(
        "man", 40, -0.3, OLIVE, 0.4,
        skull=Skull(-0.5, 0.2, -0.6, 0.5, 0.6, pear=-0.4), nose=Nose(1, 0.5, -0.5, 0.6, -0.7),
        eyes=Eyes(lid=1, shape="drooping"), brows=Brows(0, 1, 0.3, quirk=1.2),
        mouth=Mouth(smile=0.7, smirk=0.8, lips="bow"),
        hair=Hair("sleek", RAVEN, moustache="waxed"),
        dress=Dress("suit", "#58607c", trim="#c03a48", bow=True, wing=True),
    ), 206, 204),
    "quill": Sitting("#fff2b8", Pose(-20, 5, -9), Person(
        "woman", 24, 0.1, FAIR, 0.9, freckles=True,
        skull=Skull(0.2, -0.8, -0.6, pear=-0.5), nose=Nose(-0.5, -0.8, hook=-1),
        eyes=Eyes(GREEN_EYES, 0.8, 0.2, 0.4, shape="round"), brows=Brows(lift=0.3),
        mouth=Mouth(-0.6, 0.4, 0.8, paint="#dc4048", lips="bow"),
        hair=Hair("bob", AUBURN), hat=Hat("cloche", "#4fa39c", "#2f6068", cock=-4, back=5, badge="#fff0d8"),
        dress=Dress("scarf", "#3f8884", trim="#f8a070"),
    ), 242, 216),
    "rao": Sitting("#d0ecfc", Pose(16, 6, 5), Person(
        "man", 52, -0.4, BROWN, 0.2,
        skull=Skull(-0.1, 0.1, -0.7, forehead=1, ears=0.5, pear=-0.7), nose=Nose(0.6, 0.7, 0.2, 0.6, 0.4),
        eyes=Eyes(DARK_EYES, 0.4, 0.1, lid=0.8, shape="round"), brows=Brows(0.6, 0.5, 0.9, -0.5),
        mouth=Mouth(0.1, 0.2, 0.9), spectacles="round",
        hair=Hair("swept", "#8c8a94", moustache="clipped", whisker_colour=RAVEN),
        dress=Dress("suit", "#e2d2ac", trim="#8c3050"),
    ), 218, 206),
    "marsh": Sitting("#fadcec", Pose(38, -11), Person(
        "woman", 77, -0.5, FAIR, 0.7, wrinkles=0.5,
        skull=Skull(-0.5, 0.8, 0.1, 1.1, 1.3), nose=Nose(1.4, 0.6, -0.2, 1.3, -0.4),
        eyes=Eyes("#7c9cb4", 0.1, -0.2, lid=1.3, shape="drooping"), brows=Brows(0.2, 1.1, 0.7, 0.4, -0.8),
        mouth=Mouth(0, 0, -0.1, -0.4, paint="#c85868", lips="thin"), hair=Hair("pompadour", WHITE),
        earrings="#ffffff", dress=Dress("frock", "#484878", trim="#8888b8", pearls=3),
    ), 232, 194),
    "okafor": Sitting("#fde8bc", Pose(-22, -3, 4), Person(
        "man", 32, 0, "#c08c68", 0.15,
        skull=Skull(-0.1, -0.1, 0.2, 0.4, 1, forehead=0.4), nose=Nose(-0.3, -0.3, 0.9, -0.2, 0.5),
        eyes=Eyes(DARK_EYES, 0.3, 0.2), brows=Brows(0.1, 0.4, 0.5, quirk=0.5, colour="#38302e"),
        mouth=Mouth(0.4, 0.4, 1.1, parted=0.9, lips="full"), hair=Hair("cropped", RAVEN),
        dress=Dress("suit", "#4c4c5c", trim="#3f8c64"),
    ), 212, 210),
    "lindqvist": Sitting("#c8ece8", Pose(22, -4, -3), Person(
        "man", 55, 0.5, RUDDY, 1,
        skull=Skull(0.5, -0.3, 0.6, cheekbones=0.8), nose=Nose(0.5, -0.2, 0.6, bulb=1),
        eyes=Eyes(BLUE_EYES, squint=0.6, shape="hooded"), brows=Brows(1.1, lift=0.3, frown=-0.2),
        mouth=Mouth(smile=1), hair=Hair("parted", "#e8c898", moustache="walrus", beard="full"),
        hat=Hat("peaked", "#ffffff", "#39425e", cock=-4, back=4, badge=BRASS, braid=BRASS),
        dress=Dress("jersey", "#42568c", "#f4ecd8"),
    ), 232, 194),
    "chen": Sitting("#d4f2d8", Pose(22, 4, 5), Person(
        "woman", 30, 0.2, GOLDEN, 0.7,
        skull=Skull(0.3, -0.4, 0, 0, 1), nose=Nose(-0.6, -0.3, 0.3, -0.3, 0.3),
        eyes=Eyes(DARK_EYES, 0.4, 1, 0.2, -0.3, -0.7, shape="narrow"), brows=Brows(0.3, 0.1, quirk=-0.7),
        mouth=Mouth(-0.1, -0.5, 0.85, -0.4, paint="#d0383c", lips="full"), hair=Hair("waves", RAVEN, -1),
        earrings="#58b88c", dress=Dress("suit", "#c8443c", trim="#38484c", bow=True),
    ), 224, 214),
    "tibbs": Sitting("#eef2c4", Pose(-12, 0, -8), Person(
        "man", 62, 1.3, ROSY, 1, wrinkles=0.5,
        skull=Skull(0.5, -0.8, 0, -0.5, 0.6, ears=1.1, pear=0.5), nose=Nose(-0.1, -0.7, 0.5, -0.7, 1.2),
        eyes=Eyes(BLUE_EYES, -0.1, 0.2, shape="merry"), brows=Brows(0.9, 1, 1.2, -0.6),
        mouth=Mouth(0.1, 0, 1.3, lips="thin"),
        hair=Hair("bald", "#eceaee"), dress=Dress("cassock", "#4a4852", trim="#5c4a68"),
    ), 216, 214),
    "duval": Sitting("#ffdcbc", Pose(-28, -8, 7), Person(
        "woman", 45, 0.6, ROSY, 0.8, wrinkles=0.1,
        skull=Skull(length=0.2, jaw=0.2, cheekbones=1), nose=Nose(0.6, 0.3, hook=0.6),
        eyes=Eyes(DARK_EYES, 0.7, -0.3, slant=0.4, lid=1.3), brows=Brows(-0.2, 1.2, 0.6),
        mouth=Mouth(0.4, 0.5, 0.9, parted=0.7, paint="#c02844", lips="bow"), hair=Hair("waves", "#984834"),
        hat=Hat("bandeau", "#2f7c78", BRASS, badge="#ffffff"), earrings=BRASS,
        dress=Dress("furs", "#2f7c78", trim="#ffffff"),
    ), 250, 200),
    "player-1": Sitting("#ccdcff", Pose(24, -2), Person(
        "man", 24, -0.1, ROSY, 0.6,
        skull=Skull(0, -0.1, 0.8, 0.7, cleft=1), nose=Nose(0.1, -0.3), eyes=Eyes(GREEN_EYES, 0.2, 0.2),
        brows=Brows(0.5, lift=0.2, frown=-0.2), mouth=Mouth(0.2, smile=0.9, smirk=-0.8),
        hat=Hat("trilby", "#b89470", "#5c4034", cock=6, back=8),
        dress=Dress("suit", "#5c7ca8", trim="#e0a83c"),
    ), 244, 192),
    "player-2": Sitting("#e8f8f4", Pose(17, -2, -6), Person(
        "woman", 23, 0.3, ROSY, 0.9, freckles=True,
        skull=Skull(length=-0.3, jaw=0.3, cheekbones=0.8), nose=Nose(-0.2, -0.4, hook=-0.5),
        eyes=Eyes(BLUE_EYES, 0.4, 0.3, shape="merry"), brows=Brows(0.4),
        mouth=Mouth(0.3, 0.1, 1.1, parted=0.9, paint="#e0605c"), hair=Hair("waves", BLOND),
        hat=Hat("beret", "#cc4040", "#983030", cock=-11), dress=Dress("jersey", "#4c8060", "#fbe8b0"),
    ), 242, 204),
    "player-3": Sitting("#ecdcc8", Pose(-26, 0), Person(
        "man", 68, 0.3, RUDDY, 0.8,
        skull=Skull(0, -0.1, 0.3, 1.1, 1, ears=1.3), nose=Nose(1, 0.4, 0.7, bulb=1.2),
        eyes=Eyes(slant=-0.3, shape="hooded"), brows=Brows(1.1, lift=0.3, frown=-0.4),
        mouth=Mouth(0.3, -0.2, 0.95, 0.6, lips="thin"), hair=Hair("parted", GREY), pipe=True,
        hat=Hat("cap", "#a8a47c", cock=4, back=7, tweed=True),
        dress=Dress("suit", "#a87850", trim="#507850", tweed=True),
    ), 226, 200),
    "player-4": Sitting("#fffae4", Pose(16, 4, -4), Person(
        "woman", 58, -0.2, OLIVE, 0.7,
        skull=Skull(-0.4, 0.5, 0, 0.3), nose=Nose(0.4, 0.5, -0.2, bulb=0.2),
        eyes=Eyes(size=0.3, shape="round"), brows=Brows(0.2, 0.6, 1.1, -0.2),
        mouth=Mouth(0.3, 0, 1, paint="#dc8078"), hair=Hair("waves", "#e4e2ec", -1), spectacles="horn",
        dress=Dress("frock", "#4c84b0", trim="#ffffff", pearls=1),
    ), 224, 212),
}  # fmt: skip


def cameo(sitting: Sitting, width: int = WIDTH) -> Image.Image:
    plate = Plate(WIDTH, HEIGHT, 2)
    x, y = WIDTH / 2, HEIGHT / 2
    whole, window = oval(x, y, x, y), oval(x, y, x - RIM, y - RIM)
    plate.shape(EVERYWHERE, sitting.ground, 0.16, pitch=4.4, outline=0)
    plate.shade(~glow(x, y - 30, 330, 400), 0.2)
    # A turned face is set back from the middle, so that nose and skull are equally clear of the rim.
    Figure(sitting.person, sitting.pose, x - sitting.pose.turn * 0.25, sitting.level, sitting.width).draw(
        plate
    )
    plate.shape(~window, "#e9bd55", outline=1.1)
    plate.tint(~window * ramp((90, 90), (380, 460)), "#b98a30", 0.8)
    plate.tint(stroke(arc(x, y, x - RIM / 2, y - RIM / 2, 170, 290), 4.5).soft(0.8), "#fff6d0")
    plate.tint(~oval(x, y, x - 2, y - 2), "#7c5a20", 0.8)
    return pull(plate, trim=whole, width=width, crisp=0.9, paper="#f9f0da")


PICTURES: dict[str, Callable[[], Image.Image]] = {
    f"portraits/{name}": partial(cameo, sitting) for name, sitting in SITTINGS.items()
}
