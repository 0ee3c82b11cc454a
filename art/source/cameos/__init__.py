"""The oval portraits of the people at the table. An opponent has two more, pleased and dismayed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PIL import Image

from ..people import Figure
from ..people.solids import ease, vector
from ..press import EVERYWHERE, Floats, Plate, arc, glow, mix, oval, pull, ramp, stroke
from .moods import DISMAYED, PLEASED
from .sitters import SITTINGS
from .sitting import Look, Sitting

WIDTH, HEIGHT, RIM = 400, 500, 11
# Each mood's looks, and a colour to tinge the ground, which brightens or clouds over with the face.
_MOODS = {"pleased": (PLEASED, "#fffff0"), "dismayed": (DISMAYED, "#a8b0c4")}


class _Sitter(Figure):
    """Only the head takes part in a look, so that one portrait can be swapped for another without a jump."""

    def __init__(self, sitting: Sitting, look: Look | None) -> None:
        person, pose = sitting.person, replace(sitting.pose, light=1 if sitting.pose.turn > 0 else -1)
        # A turned face is set back from the middle, so that nose and skull are equally clear of the rim.
        place = WIDTH / 2 - pose.turn * 0.25, sitting.level, sitting.width
        self._resting, self._hunch = Figure(person, pose, *place), vector(0, sitting.hunch, 0)
        if look:
            person, pose = look.worn_by(person), look.posed(pose)
        super().__init__(person, pose, *place)

    def body_frame(self, points: Floats) -> Floats:
        body = self._resting.body_frame(points) - self._hunch
        posed: Floats = body + (self.head_frame(points) - body) * ease(points[..., 1], 104, 40)[..., None]
        return posed


def cameo(sitting: Sitting, look: Look | None = None) -> Image.Image:
    plate = Plate(WIDTH, HEIGHT, 2)
    x, y = WIDTH / 2, HEIGHT / 2
    whole, window = oval(x, y, x, y), oval(x, y, x - RIM, y - RIM)
    plate.shape(EVERYWHERE, sitting.ground, 0.16, pitch=4.4, outline=0)
    plate.shade(~glow(x, y - 30, 330, 400), 0.2)
    _Sitter(sitting, look).draw(plate)
    plate.shape(~window, "#e9bd55", outline=1.1)
    plate.tint(~window * ramp((90, 90), (380, 460)), "#b98a30", 0.8)
    plate.tint(stroke(arc(x, y, x - RIM / 2, y - RIM / 2, 170, 290), 4.5).soft(0.8), "#fff6d0")
    plate.tint(~oval(x, y, x - 2, y - 2), "#7c5a20", 0.8)
    return pull(plate, trim=whole, width=WIDTH, crisp=0.9, paper="#f9f0da")


def _in_mood(name: str, mood: str) -> Image.Image:
    sitting, (looks, tinge) = SITTINGS[name], _MOODS[mood]
    return cameo(replace(sitting, ground=mix(sitting.ground, tinge, 0.3)), looks[name])


PICTURES: dict[str, Callable[[], Image.Image]] = {
    **{f"portraits/{name}": partial(cameo, sitting) for name, sitting in SITTINGS.items()},
    **{
        f"portraits/{name}-{mood}": partial(_in_mood, name, mood)
        for mood, (looks, _) in _MOODS.items()
        for name in looks
    },
}
