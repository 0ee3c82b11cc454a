"""Two bloodhounds in a stubble field: one gazes at us while the other sniffs the thief's scarf."""

from ...paths import disc
from ...poster.brush import at, spray, taper
from ...poster.hounds import Coat, full_face, seated, tracking
from ...poster.lamp import Lamp
from ...poster.land import field, grass, hill
from ...poster.silhouettes import RUNNING, person
from ...poster.sky import cumulus, sky
from ...poster.trees import tree
from ...sheet import Sheet
from ..posters import poster
from .weald import APRICOT, COPPER, CREAM, CRIMSON, DARK, ORANGE, RED, UNIFORM, WINE, dawn, scarf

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
    with at(sheet, 140, 516, 0.52):
        sheet.fill(taper("66,-2 -40,0 -200,4", 5, 18, 12, 0), CRIMSON, 0.6)
        person(Lamp(sheet, 760, 200), RUNNING, "helmet", UNIFORM)
    spray(sheet, disc(150, 688, 150, 11), CRIMSON, 0.8, 4)
    scarf(sheet, "316,684 280,700 236,700 190,716", 17)
    with at(sheet, 160, 688, 0.48):
        tracking(sheet, Coat("#ffc878", "#d06c28", "#8c3420"))
    hill(sheet, "0,744 200,738 420,720 660,700", CRIMSON, WINE, 50)
    with at(sheet, 452, 240, 1.16):
        seated(sheet, Coat())
        with at(sheet, 0, 0, 1.08, 5):
            full_face(sheet, Coat())
    grass(sheet, "30,760 200,764 480,770", 36, 40, DARK, WINE, ORANGE)


PICTURES = poster("R3", _paint)
