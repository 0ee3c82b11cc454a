"""A kit of heads and shoulders, engraved from a short description at any turn of the head.

    sergeant = Person(
        age=48, build=0.5, skin=RUDDY,
        skull=Skull(jaw=0.7), nose=Nose(hook=0.6), brows=Brows(frown=0.4),
        hair=Hair("parted", AUBURN, moustache="handlebar"),
        hat=Hat("helmet", "#4a6cab", badge=SILVER, strap=True),
        dress=Dress("tunic", "#4a6cab", trim=BRASS),
    )
    figure = Figure(sergeant, Pose(turn=-30, nod=-4), x=325, y=380, width=175)
    silhouette = figure.draw(plate, within=window)
    lips = figure.on_face(0, 68)        # for a whistle; `on_body` finds where arms join

A `Figure` ends at the chest. A `HalfLength` goes down to the hips and has arms: see docs/making/art.md,
and the modules `coats`, `hands`, `regalia` and `props`.

Every part is a surface in space, so hats, spectacles and whiskers keep their places as the head turns. The
features are pen strokes on a flat painting that is wrapped round the head. `description` lists the choices.
"""

from .coats import Coat
from .description import (
    AUBURN,
    BLOND,
    BRASS,
    BROWN,
    CHESTNUT,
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
    Hair,
    Hat,
    Mouth,
    Nose,
    Person,
    Pose,
    Skull,
)
from .figure import Figure
from .half_length import Arm, HalfLength

__all__ = [
    "AUBURN", "BLOND", "BRASS", "BROWN", "CHESTNUT", "DEEP", "FAIR", "GOLDEN", "GREY", "OLIVE", "RAVEN",
    "ROSY", "RUDDY", "SILVER", "WHITE", "Arm", "Brows", "Coat", "Dress", "Eyes", "Figure", "Hair",
    "HalfLength", "Hat", "Mouth", "Nose", "Person", "Pose", "Skull",
]  # fmt: skip
