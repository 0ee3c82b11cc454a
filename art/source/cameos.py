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
    SILVER,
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
from .press import EVERYWHERE, Colour, Plate, arc, glow, mix, oval, pull, ramp, stroke

WIDTH, HEIGHT, RIM = 400, 500, 11
BLUE_EYES, GREEN_EYES, DARK_EYES = "#6c9cc4", "#7c9a62", "#5c3c28"


@dataclass(frozen=True)
class Sitting:
    ground: Colour
    pose: Pose
    person: Person
    level: float = 222  # of the eyes
    width: float = 222  # of the skull


SITTINGS = {
    "pell": Sitting("#e6dcf5", Pose(-22, 3, 4), Person(
        "woman", 60, 0.45, ROSY, 0.7,
        skull=Skull(length=-0.3, cheekbones=0.6), nose=Nose(hook=-0.2), eyes=Eyes(BLUE_EYES, opening=-0.1),
        brows=Brows(quirk=0.6), mouth=Mouth(fullness=-0.2, smile=0.75), hair=Hair("bun", GREY),
        earrings="#4a4654", dress=Dress("blouse", "#74588c", trim="#f0a898"),
    )),
    "ashby": Sitting("#dcebd0", Pose(28, -4), Person(
        "man", 68, 0.1, RUDDY, 0.8,
        skull=Skull(length=0.3, jaw=0.5, chin=0.4), nose=Nose(0.7, hook=0.9), eyes=Eyes(BLUE_EYES, opening=-0.2),
        brows=Brows(1, frown=0.4, quirk=-0.5, colour=WHITE), mouth=Mouth(smile=0),
        hair=Hair("receding", WHITE, moustache="handlebar"), spectacles="monocle",
        dress=Dress("tunic", "#d2483c", trim=BRASS),
    )),
    "fortier": Sitting("#fbe0d4", Pose(-30, -2, -3), Person(
        "man", 40, -0.3, OLIVE, 0.35,
        skull=Skull(-0.5, 0.3, -0.4, 0.4, 0.5), nose=Nose(0.4, 0.3, -0.4, 0.4), eyes=Eyes(lid=0.8, opening=-0.2),
        brows=Brows(-0.2, 0.7, quirk=0.8), mouth=Mouth(smile=0.45, smirk=0.6),
        hair=Hair("sleek", RAVEN, moustache="waxed"), dress=Dress("suit", "#58607c", trim="#c03a48", bow=True, wing=True),
    )),
    "quill": Sitting("#fff2c0", Pose(-20, 2, -5), Person(
        "woman", 26, -0.1, FAIR, 0.6,
        skull=Skull(jaw=-0.2), nose=Nose(-0.3, -0.3, hook=-0.7), eyes=Eyes(GREEN_EYES, 0.6, 0.3),
        mouth=Mouth(-0.5, 0.4, 0.5, paint="#dc4048"), hair=Hair("bob", AUBURN),
        hat=Hat("cloche", "#4fa39c", "#2f6068", cock=-4, badge="#fff0d8"), dress=Dress("blouse", "#e08a6c", trim="#4fa39c"),
    ), 238, 216),
    "rao": Sitting("#d8ecf4", Pose(20, 2, 2), Person(
        "man", 50, -0.1, BROWN, 0.2,
        skull=Skull(-0.2, 0.2, -0.2), nose=Nose(0.3, 0.4, 0.2, 0.4), eyes=Eyes(DARK_EYES, 0.3, lid=0.6),
        brows=Brows(0.4, frown=-0.25), mouth=Mouth(0.1, 0.4, 0.5),
        hair=Hair("swept", "#6c6a74", moustache="clipped", whisker_colour=RAVEN), spectacles="round",
        dress=Dress("suit", "#e2d2ac", trim="#8c3050"),
    )),
    "marsh": Sitting("#f8dce4", Pose(32, -8), Person(
        "woman", 75, -0.5, FAIR, 0.4,
        skull=Skull(-0.4, 0.7, 0.2, 0.6, 0.9), nose=Nose(0.9, 0.5, -0.3, 0.9), eyes=Eyes("#8ca4b4", opening=-0.3, lid=1),
        brows=Brows(0, 0.9, 0.6), mouth=Mouth(-0.2, -0.4, -0.1, paint="#c86874"), hair=Hair("pompadour", WHITE),
        earrings="#ffffff", dress=Dress("frock", "#484878", trim=SILVER, pearls=3),
    ), 236, 200),
    "okafor": Sitting("#fbe9c4", Pose(-24, -2), Person(
        "man", 32, 0.1, DEEP, 0.15,
        skull=Skull(0, 0, 0.4, 0.3, 0.7), nose=Nose(-0.4, -0.2, 0.9, -0.2), eyes=Eyes(DARK_EYES, 0.2),
        brows=Brows(0, 0.3), mouth=Mouth(0.4, 0.9, 0.55), hair=Hair("cropped", RAVEN),
        dress=Dress("suit", "#4c4c5c", trim="#3f8c64"),
    )),
    "lindqvist": Sitting("#cfeae6", Pose(24, -2), Person(
        "man", 55, 0.4, RUDDY, 0.8,
        skull=Skull(0.4, jaw=0.6), nose=Nose(0.3, width=0.4), eyes=Eyes(BLUE_EYES, opening=-0.5, lid=-0.4),
        brows=Brows(0.9), mouth=Mouth(smile=0.5), hair=Hair("parted", "#dcc090", moustache="walrus", beard="full"),
        hat=Hat("peaked", "#ffffff", "#39425e", cock=-4, badge=BRASS, braid=BRASS), dress=Dress("jersey", "#42568c", "#f4ecd8"),
    ), 232, 198),
    "chen": Sitting("#d8f0dc", Pose(22, 1, 4), Person(
        "woman", 30, 0, GOLDEN, 0.5,
        skull=Skull(0.1, -0.1, 0, 0, 0.7), nose=Nose(-0.6, -0.1, 0.2, -0.3), eyes=Eyes(DARK_EYES, 0.2, -0.25, 0.3, 0.4, -0.7),
        brows=Brows(0, 0.3, quirk=-0.3), mouth=Mouth(-0.2, 0.3, 0.55, -0.3, paint="#d0383c"), hair=Hair("waves", RAVEN, -1),
        earrings="#58b88c", dress=Dress("blouse", "#c8443c", trim="#58b88c"),
    )),
    "tibbs": Sitting("#eef0cc", Pose(-16, 1, -4), Person(
        "man", 62, 1, ROSY, 0.95, wrinkles=0.5,
        skull=Skull(0.7, -0.4, 0.3, -0.3), nose=Nose(-0.1, -0.3, 0.6, -0.6), eyes=Eyes(BLUE_EYES, -0.3),
        brows=Brows(0.1, 0.8, 0.8, -0.5), mouth=Mouth(smile=0.95), hair=Hair("bald", "#e4e2e4"),
        dress=Dress("cassock", "#4a4852", trim="#5c4a68"),
    ), 214),
    "duval": Sitting("#ffdcbc", Pose(-28, -5, 5), Person(
        "woman", 45, 0.3, OLIVE, 0.6, wrinkles=0.1,
        skull=Skull(length=0.3, cheekbones=0.7), nose=Nose(0.4, 0.2, hook=0.4), eyes=Eyes(DARK_EYES, 0.6, -0.1, lid=1),
        brows=Brows(-0.2, 1, 0.4), mouth=Mouth(0.3, 0.5, 0.7, parted=0.7, paint="#c02844"), hair=Hair("waves", "#8c4030"),
        hat=Hat("bandeau", "#2f7c78", BRASS, badge="#ffffff"), earrings=BRASS, dress=Dress("furs", "#2f7c78", trim="#ffffff"),
    ), 250, 204),
    "player-1": Sitting("#dce4f8", Pose(26, 1), Person(
        "man", 25, -0.1, ROSY, 0.45,
        skull=Skull(jaw=0.5, chin=0.5, cleft=0.7), eyes=Eyes(GREEN_EYES), mouth=Mouth(smile=0.55, smirk=-0.6),
        hat=Hat("trilby", "#b08c64", "#5c4034", cock=6), dress=Dress("suit", "#5c7ca8", trim="#e0a83c"),
    ), 244, 198),
    "player-2": Sitting("#e0f0ec", Pose(18, 0, -4), Person(
        "woman", 23, 0.1, ROSY, 0.65, freckles=True,
        skull=Skull(jaw=0.2), nose=Nose(hook=-0.4), eyes=Eyes(BLUE_EYES, 0.4, 0.2), brows=Brows(0.3),
        mouth=Mouth(0.1, 0.1, 0.85, parted=0.7, paint="#e0605c"), hair=Hair("waves", BLOND),
        hat=Hat("beret", "#cc4040", "#983030", cock=-11), dress=Dress("jersey", "#4c8060", "#fbe8b0"),
    ), 238, 212),
    "player-3": Sitting("#f4e4cc", Pose(-28, 1), Person(
        "man", 64, 0.3, RUDDY, 0.65,
        skull=Skull(0.2, jaw=0.6, chin=0.6), nose=Nose(0.5, 0.3, 0.7), eyes=Eyes(opening=-0.4, slant=-0.4),
        brows=Brows(0.9), mouth=Mouth(0.2, -0.4, 0.6), hair=Hair("parted", GREY), pipe=True,
        hat=Hat("cap", "#9c9c70", cock=4, tweed=True), dress=Dress("suit", "#a87850", trim="#507850", tweed=True),
    ), 230, 208),
    "player-4": Sitting("#fdf0d0", Pose(18, 3, -2), Person(
        "woman", 66, -0.1, GOLDEN, 0.55,
        skull=Skull(-0.2, 0.3, 0.4, 0.3), nose=Nose(0.3, 0.3), eyes=Eyes(size=0.2), brows=Brows(0.2, 0.4, 0.5),
        mouth=Mouth(0.2, -0.1, 0.65), hair=Hair("waves", "#d8d4dc", -1), spectacles="horn",
        dress=Dress("frock", "#4c84b0", trim="#ffffff", pearls=1),
    )),
}  # fmt: skip


def cameo(sitting: Sitting, width: int = WIDTH) -> Image.Image:
    plate = Plate(WIDTH, HEIGHT, 2)
    x, y = WIDTH / 2, HEIGHT / 2
    whole, window = oval(x, y, x, y), oval(x, y, x - RIM, y - RIM)
    plate.shape(EVERYWHERE, mix(sitting.ground, "#ffffff", 0), pitch=4.4, outline=0)
    plate.shade(~glow(x - 30, y - 50, 330, 400), 0.2)
    # A turned face is set back from the middle, so that nose and skull are equally clear of the rim.
    Figure(sitting.person, sitting.pose, x - sitting.pose.turn * 0.25, sitting.level, sitting.width).draw(
        plate
    )
    plate.shape(~window, "#e9bd55", outline=1.1)
    plate.tint(~window * ramp((90, 90), (380, 460)), "#b98a30", 0.8)
    plate.tint(stroke(arc(x, y, x - RIM / 2, y - RIM / 2, 170, 290), 4.5).soft(0.8), "#fff6d0")
    plate.tint(~oval(x, y, x - 2, y - 2), "#7c5a20", 0.8)
    return pull(plate, trim=whole, width=width, crisp=0.85, paper="#f9f0da")


PICTURES: dict[str, Callable[[], Image.Image]] = {
    f"portraits/{name}": partial(cameo, sitting) for name, sitting in SITTINGS.items()
}
