"""A young, freckled Toronto constable lifts his hurricane lamp and calls into the night, a hand cupped to his
mouth. Behind him the moon shines on a terrace of bay-and-gable houses."""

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
from ...press import Mask, Plate, areas, box, glow, moved, spline, union
from ...scenery import Wall, cloud, moon, nightfall, sky
from ...scenery.walls import LAMPLIGHT
from ..engraved import pictures

CONSTABLE = Person(
    age=23, build=-0.4, skin=FAIR, blush=0.8, freckles=True,
    skull=Skull(-0.2, -0.1, -0.2, 0.2, ears=1.5, pear=-0.4), nose=Nose(-0.2, -0.8, 0.1, -1, 0.5),
    eyes=Eyes("#7c9a62", 0.3, 0.5, shape="round"), brows=Brows(0.4, 0.2, 0.5, -0.6),
    mouth=Mouth(-0.3, 0, 0, gape=0.75), hair=Hair("parted", "#dc7838"),
    hat=Hat("helmet", "#5c7cc0", "#44486c", back=4, badge=SILVER, strap=True),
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
    sky(plate, "#78a0c8", "#a8d0dc", "#f0f0c8", tone=0.42, horizon=520)
    cloud(plate, 480, 330, 190, 4, "#c8d4e8")
    stars = ((176, 250), (214, 196), (146, 300), (372, 172), (392, 286), (492, 236), (360, 212))
    lit = _terrace(plate)
    nightfall(plate, "#b0b8dc", ~glow(496, 560, 190))
    moon(plate, 440, 250, 19)
    twinkle = spline("0,-4! 1,-1 4,0! 1,1 0,4! -1,1 -4,0! -1,-1")
    plate.shape(areas(moved(twinkle, x, y, 0.7 + x % 5 / 8) for x, y in stars), "#fff8d0", outline=0)
    plate.tint(lit, LAMPLIGHT)
    plate.shade(lit, -0.42)
    plate.tint(glow(496, 560, 130), "#ffe898", 0.9)
    plate.shade(glow(496, 560, 130), -0.4)
    coat = Coat("tunic", "#5c7cc0", buttons=SILVER)
    man = HalfLength(
        CONSTABLE, coat, Pose(-28, -5, -2, shoulders=-12, gaze=(-6, 0), light=1), 280, 338, 118, lean=-8
    )
    lifting = Arm(1, (448, 610, 80), (462, 470, 160), hands.GRIP, (0.5, -0.62, 0.6), (0, -0.8, -0.6))
    calling = Arm(-1, (150, 630, 70), (190, 492, 80), hands.CUPPED, (-0.06, -1, -0.15), (-0.7, 0, -0.75))
    man.reach(lifting, calling)
    man.add(props.lantern(), man.stand(man.held(lifting)))
    torso = man.torso
    man.wear(regalia.belt(torso), regalia.collar_badges(torso), regalia.pockets(torso, coat.colour, SILVER))
    figure = man.draw(plate)
    lamplight = figure * glow(470, 530, 190) * ~box(452, 400, 560, 640).soft(6)
    plate.tint(lamplight, "#f8e0a0", 0.2)
    plate.shade(lamplight, -0.2)


PICTURES = pictures(T1=draw)
