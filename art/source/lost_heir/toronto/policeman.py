"""A young, freckled Toronto constable holds up his hurricane lamp and calls into the night. Behind him the
moon shines on a terrace of bay-and-gable houses."""

from ...people import (
    FAIR,
    SILVER,
    Arm,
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
    hands,
    props,
    regalia,
)
from ...press import Mask, Plate, areas, moved, spline, union
from ...scenery import Wall, halo, haze, moon, nightfall, sky
from ...scenery.walls import LAMPLIGHT
from ..engraved import pictures

CONSTABLE = Person(
    age=23, build=0, skin=FAIR, blush=0.8, freckles=True,
    skull=Skull(-0.2, -0.1, -0.2, 0.2, ears=1.5, pear=-0.4), nose=Nose(-0.2, -0.8, 0.1, -1, 0.5),
    eyes=Eyes("#7c9a62", 0.3, 0.5, shape="round"), brows=Brows(0.4, 0.4, 1, -0.5),
    mouth=Mouth(0.1, 0, 0.4, gape=0.85, pucker=0.2), hair=Hair("parted", "#dc7838"),
    hat=Hat("helmet", "#4c64a8", "#44486c", back=4, badge=SILVER, strap=True),
)  # fmt: skip


def _terrace(plate: Plate) -> Mask:
    """Returns the lighted windows."""
    lit = []
    row = Wall(plate, 70, 640, "#e08c6c", (1, 0.55), horizon=640, trim="#fcecc0")
    row.roof(400, 350, hips=(0, 0))
    row.face(400, 720, 5)
    row.cornice(398, 4, 2, 90)
    for house in reversed(range(7)):
        start = house / 7 - 0.005
        stack = row.panel(322, 368, start + 0.108, start + 0.128)
        row.lay(stack, row.colour, 0.3)
        row.lay(row.panel(318, 324, start + 0.105, start + 0.131), row.trim)
        row.gable(404, 312, start, start + 0.1)
        lit.append(row.windows(360, 390, 1, start=start + 0.035, end=start + 0.065) * (house % 2))
        row.lay(row.panel(410, 720, start + 0.075, start + 0.095), row.colour, 0.42)
        for top in (428, 520, 612):
            lit.append(
                row.windows(top, top + 54, 3, "flat", start + 0.004, start + 0.094)
                * ((house + top // 90) % 3 != 1)
            )
            row.lay(row.panel(top + 66, top + 72, start, start + 0.098), row.trim)
            row.windows(top + 4, top + 54, 1, start=start + 0.102, end=start + 0.14)
    return union(lit)


def draw(plate: Plate) -> None:
    sky(plate, "#7ca4dc", "#a8d0e8", "#e0f0d8", tone=0.36, horizon=520)
    lit = _terrace(plate)
    nightfall(plate, "#c4ccf0", tone=0.03)
    haze(plate, 0.2, "#b8c8f0")
    moon(plate, 396, 208, 26)
    twinkle = spline("0,-4! 1,-1 4,0! 1,1 0,4! -1,1 -4,0! -1,-1")
    stars = (150, 262), (122, 310), (468, 228), (310, 160), (350, 280)
    plate.shape(areas(moved(twinkle, x, y, 0.9 + x % 5 / 8) for x, y in stars), "#fff8d0", outline=0)
    plate.tint(lit, LAMPLIGHT)
    plate.shade(lit, -0.42)
    halo(plate, 432, 468, 150, "#ffe890")
    coat = Coat("tunic", "#44589c", buttons=SILVER)
    pose = Pose(30, -2, 5, shoulders=30, gaze=(14, 0))
    man = HalfLength(CONSTABLE, coat, pose, 256, 366, 146, lean=10)
    lifting = Arm(1, (530, 640, 60), (520, 390, 60), hands.GRIP, (-0.6, -0.7, 0.45), (0.6, -0.6, 0))
    lifting = man.aimed(lifting, (440, 322, 150))
    hanging = Arm(-1, (50, 790, 50), (90, 940, 160), None)
    man.reach(lifting, hanging)
    hung = man.stand(man.held(lifting), tilt=3)
    man.add(props.lantern(), lambda points: hung(points * 0.92))
    man.wear(regalia.collar_badges(man.torso), regalia.pockets(man.torso, coat.colour, SILVER))
    man.draw(plate)


PICTURES = pictures(T1=draw)
