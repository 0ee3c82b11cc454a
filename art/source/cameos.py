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
    DEEP,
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
    "pell": Sitting("#e6dcf8", Pose(-20, 4, 5), Person(
        "woman", 60, 0.6, ROSY, 0.75,
        skull=Skull(0.3, -0.6, -0.2, cheekbones=0.9), nose=Nose(-0.1, -0.3, 0.1, -0.3, 0.6),
        eyes=Eyes(BLUE_EYES, opening=-0.25), brows=Brows(0.2, frown=-0.15, quirk=0.6),
        mouth=Mouth(0, -0.1, 1, 0.3), hair=Hair("bun", GREY), earrings="#4a4654",
        dress=Dress("lace", "#8464a0", trim="#f0a898"),
    ), 228, 226),
    "ashby": Sitting("#dcebd0", Pose(26, -4), Person(
        "man", 68, 0.2, RUDDY, 0.8,
        skull=Skull(0, 0.2, 0.5, 0.3, ears=0.5), nose=Nose(0.7, 0, 0.2, 0.9, 0.4),
        eyes=Eyes(BLUE_EYES, -0.2, -0.2), brows=Brows(1, frown=0.25, quirk=-0.8, colour=WHITE),
        mouth=Mouth(smile=0.1), hair=Hair("receding", WHITE, moustache="handlebar"), spectacles="monocle",
        dress=Dress("tunic", "#d2483c", trim=BRASS),
    )),
    "fortier": Sitting("#fcdcd4", Pose(-28, -2, -4), Person(
        "man", 40, -0.2, OLIVE, 0.4,
        skull=Skull(-0.4, 0.1, -0.4, 0.3, 0.5), nose=Nose(0.4, 0.1, -0.4, 0.4, -0.5),
        eyes=Eyes(lid=0.8, opening=-0.35), brows=Brows(-0.2, 0.7, quirk=0.9),
        mouth=Mouth(smile=0.6, smirk=0.6), hair=Hair("sleek", RAVEN, moustache="waxed"),
        dress=Dress("suit", "#58607c", trim="#c03a48", bow=True, wing=True),
    )),
    "quill": Sitting("#fff2b8", Pose(-20, 2, -6), Person(
        "woman", 26, 0, FAIR, 0.65,
        skull=Skull(length=-0.4, jaw=-0.2), nose=Nose(-0.4, -0.5, hook=-0.7),
        eyes=Eyes(GREEN_EYES, 0.6, 0.3), mouth=Mouth(-0.4, 0.4, 0.7, paint="#dc4048"),
        hair=Hair("bob", AUBURN), hat=Hat("cloche", "#4fa39c", "#2f6068", cock=-4, badge="#fff0d8"),
        dress=Dress("scarf", "#3f8884", trim="#f8a070"),
    ), 246, 224),
    "rao": Sitting("#d0ecfc", Pose(18, 2, 3), Person(
        "man", 50, 0, BROWN, 0.2,
        skull=Skull(-0.1, -0.1, -0.3, forehead=0.5), nose=Nose(0.3, 0.3, 0.2, 0.4, 0.4),
        eyes=Eyes(DARK_EYES, 0.2, lid=0.6), brows=Brows(0.3, lift=0.5, frown=-0.3),
        mouth=Mouth(0.1, 0.3, 0.7), spectacles="round",
        hair=Hair("swept", "#7c7a84", moustache="clipped", whisker_colour=RAVEN),
        dress=Dress("suit", "#e2d2ac", trim="#8c3050"),
    ), 226),
    "marsh": Sitting("#fadcec", Pose(30, -9), Person(
        "woman", 75, -0.2, FAIR, 0.5,
        skull=Skull(-0.2, 0.3, 0.2, 0.7, 0.9), nose=Nose(0.8, 0.2, -0.1, 0.9),
        eyes=Eyes("#7c9cb4", 0, -0.6, slant=0.4, lid=1), brows=Brows(0.2, 0.8, 0.3, 0.55, -0.7),
        mouth=Mouth(0.1, -0.2, 0.1, -0.3, paint="#c85868"), hair=Hair("pompadour", WHITE),
        earrings="#ffffff", dress=Dress("frock", "#484878", trim="#8888b8", pearls=3),
    ), 240, 208),
    "okafor": Sitting("#fde8bc", Pose(-22, -1, 2), Person(
        "man", 32, 0, DEEP, 0.15,
        skull=Skull(-0.1, -0.1, 0.1, 0.3, 0.7, forehead=0.4), nose=Nose(-0.4, -0.3, 0.8, -0.2, 0.5),
        eyes=Eyes(DARK_EYES, 0.2), brows=Brows(0, 0.3, 0.3, colour="#38302e"),
        mouth=Mouth(0.3, 0.8, 0.75), hair=Hair("cropped", RAVEN),
        dress=Dress("suit", "#4c4c5c", trim="#3f8c64"),
    )),
    "lindqvist": Sitting("#c8ece8", Pose(22, -2), Person(
        "man", 55, 0.3, RUDDY, 0.8,
        skull=Skull(0.4, -0.3, 0.5), nose=Nose(0.3, -0.2, 0.4, bulb=0.7),
        eyes=Eyes(BLUE_EYES, opening=-0.4, lid=-0.4), brows=Brows(0.9, lift=0.3, frown=-0.2),
        mouth=Mouth(smile=0.8), hair=Hair("parted", "#e8c898", moustache="walrus", beard="full"),
        hat=Hat("peaked", "#ffffff", "#39425e", cock=-4, badge=BRASS, braid=BRASS),
        dress=Dress("jersey", "#42568c", "#f4ecd8"),
    ), 236, 202),
    "chen": Sitting("#d4f2d8", Pose(20, 1, 4), Person(
        "woman", 30, 0.1, GOLDEN, 0.55,
        skull=Skull(0.1, -0.3, -0.1, 0, 0.7), nose=Nose(-0.6, -0.3, 0.2, -0.3, 0.3),
        eyes=Eyes(DARK_EYES, 0.2, -0.25, 0.2, 0.3, -0.7), brows=Brows(0.1, 0.2, quirk=-0.4),
        mouth=Mouth(-0.1, 0.3, 0.75, -0.3, paint="#d0383c"), hair=Hair("waves", RAVEN, -1),
        earrings="#58b88c", dress=Dress("suit", "#c8443c", trim="#38484c", bow=True),
    ), 230, 228),
    "tibbs": Sitting("#eef2c4", Pose(-15, 1, -5), Person(
        "man", 62, 1, ROSY, 0.95, wrinkles=0.5,
        skull=Skull(0.4, -0.5, 0.1, -0.4, ears=0.8), nose=Nose(-0.1, -0.6, 0.5, -0.6, 1),
        eyes=Eyes(BLUE_EYES, -0.3), brows=Brows(0.1, 0.8, 0.8, -0.5), mouth=Mouth(smile=1.1),
        hair=Hair("bald", "#eceaee"), dress=Dress("cassock", "#4a4852", trim="#5c4a68"),
    ), 220, 232),
    "duval": Sitting("#ffdcbc", Pose(-26, -4, 5), Person(
        "woman", 45, 0.3, ROSY, 0.6, wrinkles=0.1,
        skull=Skull(length=0.1, cheekbones=0.7), nose=Nose(0.3, 0.1, hook=0.4),
        eyes=Eyes(DARK_EYES, 0.6, -0.45, lid=1), brows=Brows(-0.2, 1, 0.3),
        mouth=Mouth(0.3, 0.5, 0.85, parted=0.7, paint="#c02844"), hair=Hair("waves", "#984834"),
        hat=Hat("bandeau", "#2f7c78", BRASS, badge="#ffffff"), earrings=BRASS,
        dress=Dress("furs", "#2f7c78", trim="#ffffff"),
    ), 254, 212),
    "player-1": Sitting("#ccdcff", Pose(24, 0), Person(
        "man", 24, -0.1, ROSY, 0.5,
        skull=Skull(0, -0.3, 0.3, 0.3, cleft=0.7), nose=Nose(-0.1, -0.4), eyes=Eyes(GREEN_EYES),
        brows=Brows(lift=0.2, frown=-0.2), mouth=Mouth(smile=0.8, smirk=-0.6),
        hat=Hat("trilby", "#b89470", "#5c4034", cock=6, back=3),
        dress=Dress("suit", "#5c7ca8", trim="#e0a83c")), 248, 202),
    "player-2": Sitting("#e8f8f4", Pose(17, 0, -4), Person(
        "woman", 23, 0.15, ROSY, 0.65, freckles=True,
        skull=Skull(length=-0.2, jaw=0.2), nose=Nose(-0.2, -0.4, hook=-0.4), eyes=Eyes(BLUE_EYES, 0.4, 0.1),
        brows=Brows(0.3), mouth=Mouth(0.1, 0.1, 1, parted=0.8, paint="#e0605c"), hair=Hair("waves", BLOND),
        hat=Hat("beret", "#cc4040", "#983030", cock=-11), dress=Dress("jersey", "#4c8060", "#fbe8b0"),
    ), 246, 214),
    "player-3": Sitting("#ecdcc8", Pose(-26, 0), Person(
        "man", 64, 0.2, RUDDY, 0.65,
        skull=Skull(0, -0.1, 0.4, 0.7, ears=1), nose=Nose(0.6, 0.2, 0.6, bulb=1),
        eyes=Eyes(opening=-0.3, slant=-0.3), brows=Brows(0.9, lift=0.3, frown=-0.4),
        mouth=Mouth(0.2, -0.4, 0.85, 0.5), hair=Hair("parted", GREY), pipe=True,
        hat=Hat("cap", "#a8a47c", cock=4, back=4, tweed=True),
        dress=Dress("suit", "#a87850", trim="#507850", tweed=True),
    ), 232, 212),
    "player-4": Sitting("#fffae4", Pose(16, 3, -3), Person(
        "woman", 66, 0.1, OLIVE, 0.6,
        skull=Skull(-0.1, 0.1, 0.3, 0.3), nose=Nose(0.3, 0.1, bulb=0.3), eyes=Eyes(size=0.1),
        brows=Brows(0.2, 0.4, 0.8, -0.2), mouth=Mouth(0.2, 0, 0.9, paint="#dc8078"),
        hair=Hair("waves", "#e4e2ec", -1), spectacles="horn",
        dress=Dress("frock", "#4c84b0", trim="#ffffff", pearls=1),
    ), 232, 228),
}  # fmt: skip


def cameo(sitting: Sitting, width: int = WIDTH) -> Image.Image:
    plate = Plate(WIDTH, HEIGHT, 2)
    x, y = WIDTH / 2, HEIGHT / 2
    whole, window = oval(x, y, x, y), oval(x, y, x - RIM, y - RIM)
    plate.shape(EVERYWHERE, sitting.ground, pitch=4.4, outline=0)
    plate.shade(~glow(x, y - 30, 330, 400), 0.3)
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
