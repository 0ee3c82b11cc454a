"""Two bloodhounds in a stubble field: one gazes at us while the other sniffs the thief's scarf."""

from ...paths import disc
from ...poster.brush import at, spray
from ...poster.camera import Camera
from ...poster.figures import RUNNING, figure
from ...poster.hounds import Coat, full_face, seated, tracking
from ...poster.land import field, grass, hill
from ...poster.render import stage
from ...poster.sky import cumulus, sky
from ...poster.solids import stood
from ...poster.trees import tree
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, CONSTABLE, COPPER, CREAM, CRIMSON, DARK, ORANGE, RED, WINE, dawn, scarf

LIGHT = dawn((0.8, 0.4, -0.3))


def _paint(sheet: Sheet) -> None:
    sky(sheet, 20, 440, CRIMSON, RED, ORANGE, APRICOT)
    cumulus(sheet, 420, 400, 620, CREAM, "#f8a060", seed=5)
    hill(sheet, "0,400 140,384 340,420 520,396 660,380", "#c8403c", ORANGE)
    for i, (x, y, tall) in enumerate(((600, 440, 110), (560, 444, 70), (56, 436, 90), (220, 440, 60))):
        tree(sheet, "oak", x, y, tall, COPPER, LIGHT, i)
    field(
        sheet,
        "0,436! 300,432 660,442! 660,800! 0,800!",
        "#ffd27c",
        "#f8a850",
        "-900,800 -300,520 60,430",
        "900,800 760,520 700,430",
        26,
    )
    camera = Camera(400, 1.6)
    stage(sheet, stood(figure(CONSTABLE, RUNNING), camera.ground(150, 528), 112), LIGHT, camera, 0.5)
    spray(sheet, disc(330, 680, 260, 34), CRIMSON, 0.8, 8)
    with at(sheet, 408, 190, 1.0):
        seated(sheet, Coat())
        with at(sheet, 0, 0, 1.08, 5):
            full_face(sheet, Coat())
    hill(sheet, "0,716 200,706 420,716 660,700", CRIMSON, WINE, 50)
    spray(sheet, disc(230, 738, 200, 10), DARK, 0.8, 5)
    scarf(sheet, "490,722 450,738 410,732 370,746", 20)
    with at(sheet, 244, 738, 0.82):
        tracking(sheet, Coat("#ffc878", "#e08434", "#9a3a20"))
    grass(sheet, "30,756 200,764 340,764", 30, 24, DARK, WINE, ORANGE)


PICTURES = poster("R3", _paint)
