"""The Toronto chief, black-bearded and splendid in braid, medals and gilt peak, points the searchers on
their way with a white-gloved hand. Behind him are the towers of Casa Loma among autumn trees."""

from ...people import (
    BRASS,
    RUDDY,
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
    regalia,
)
from ...press import Plate, box
from ...scenery import Drum, Wall, bush, cloud, flag, haze, sky
from ..engraved import pictures

CHIEF = Person(
    age=55, build=0.35, skin=RUDDY, blush=0.6,
    skull=Skull(0.3, 0.1, 0.6, 0.4, 0.6), nose=Nose(0.6, 0.1, 0.4, 0.8, 0.2),
    eyes=Eyes("#5c3c28", 0, 0.2, slant=0.3), brows=Brows(1.1, 0.2, -0.2, 1.2),
    mouth=Mouth(0, 0, -0.3, gape=0.5), hair=Hair("swept", "#686470", moustache="handlebar", beard="full"),
    hat=Hat("peaked", "#505c90", "#d0483c", cock=3, back=5, badge=BRASS, braid=BRASS),
)  # fmt: skip
RUBBLE, TILE = "#dcd0bc", "#e07858"


def _castle(plate: Plate) -> None:
    hall = Wall(plate, 70, 330, RUBBLE, (1, 0.9), trim="#fffaf0")
    hall.roof(440, 398, TILE, (0, 0))
    for u in (0.14, 0.62, 0.68):
        hall.lay(hall.panel(378, 420, u, u + 0.03), hall.trim, 0.15)
        hall.lay(hall.panel(374, 379, u - 0.005, u + 0.035), hall.trim)
    hall.face(440, 660, 5)
    hall.battlements(440, 22, 7)
    hall.cornice(440, 3, 1.5)
    for top in (458, 510):
        hall.windows(top, top + 30, 11, "flat", fill=0.6)
    keep = Drum(plate, 96, 146, RUBBLE, trim=hall.trim)
    keep.face(392, 660, 5)
    keep.battlements(386, 7)
    keep.cornice(385, 8, 4, 11)
    tower = Drum(plate, 176, 236, RUBBLE, trim=hall.trim)
    lantern = Drum(plate, 184, 228, RUBBLE, trim=hall.trim)
    lantern.face(306, 350, 5)
    lantern.windows(314, 328, 4, "flat", sash=False)
    lantern.cap(307, 240, TILE, jut=5)
    tower.face(348, 660, 5)
    tower.battlements(342, 8)
    tower.cornice(341, 9, 4, 13)
    for top in (374, 424, 474, 524):
        tower.windows(top, top + 26, 3, start=0.14, end=0.86, fill=0.4)
        keep.windows(top + 40, top + 62, 2, "pointed", 0.2, 0.8, 0.34, sash=False)
    turret = Drum(plate, 166, 182, hall.trim)
    turret.face(330, 392, 6)
    turret.cap(330, 300, TILE)
    flag(plate, 121, 374, 36)


def draw(plate: Plate) -> None:
    sky(plate, "#84b8e8", "#c4e0f0", "#fff4dc")
    cloud(plate, 220, 330, 260, 21)
    cloud(plate, 520, 400, 180, 17)
    _castle(plate)
    plate.shape(box(60, 620, 590, 740), "#88a060", 0.4, pitch=2.6, outline=0)
    bush(plate, 540, 700, 50, 50, "#e88048", 7)
    bush(plate, 530, 560, 70, 130, "#e8b048", 1)
    bush(plate, 130, 620, 70, 60, "#f0b848", 2)
    bush(plate, 220, 660, 70, 70, "#e88048", 3)
    bush(plate, 120, 705, 70, 45, "#a0b060", 4)
    haze(plate, 0.2)
    coat = Coat("tunic", "#404c88", "#d0483c", rings=4)
    man = HalfLength(CHIEF, coat, Pose(-28, -4, -3, shoulders=-10, gaze=(-10, 0)), 384, 312, 128, lean=0)
    pointing = Arm(
        -1, (270, 690, 60), (216, 586, 190), hands.POINT, (-0.8, -0.7, 0.3), (0, -0.3, -1), "#ffffff"
    )
    hanging = Arm(1, (560, 720, 0), (550, 850, 80), None)
    man.reach(pointing, hanging)
    torso = man.torso
    man.wear(regalia.epaulettes(torso), regalia.aiguillette(torso), regalia.medals(torso, 4, 34))
    man.wear(regalia.belt(torso, "#b84840", BRASS, 520))
    man.draw(plate)


PICTURES = pictures(T6=draw)
