"""The game's colours, its poster index tab, and the flourish for the Masked Man."""

import math
from collections.abc import Callable

from pygame import Surface

from game.games.crime_club.pack import GREEN_LID
from game.games.crime_club.slip import paint_slip
from game.rules.moves import Card
from game.table.geometry import Box, Pose
from game.ui.render import shapes
from game.ui.render.game_theme import GameTheme, ink_on, suit_colour
from game.ui.render.index_tab import CardIndex, draw_letters, draw_sign
from game.ui.render.painter import Painter
from game.ui.render.theme import EBONY, IVORY, POSTER
from game.words.pack import LID


def _index_tab(index: CardIndex, width: int) -> Surface:
    colour, ink = suit_colour(index.sign), ink_on(index.sign)
    tab = shapes.rounded((width, round(width * 2.54)), 0, colour)
    tab.fill(EBONY, (0, round(width * 1.76), width, width))
    if index.rank:
        draw_letters(tab, index.rank, POSTER, 0.98, 0.52, ink)
    elif index.worth:
        draw_letters(tab, str(index.worth), POSTER, 0.62, 1.3, "#ff8a70")
    draw_sign(tab, index.sign, 0.68 if index.rank else 0.88, 1.32 if index.rank else 0.56, ink)
    draw_sign(tab, "revolver" if index.worth else "handcuffs", 0.74, 2.14, IVORY)
    tab.blit(shapes.outline(tab.size, width * 0.1, max(round(width * 0.035), 1), IVORY))
    return shapes.with_corners(tab, width * 0.1)


def _flourish(painter: Painter, _card: Card, pose: Pose, age: float, paint_card: Callable[[], None]) -> None:
    """Darken the table, and sweep a torch beam onto the Masked Man."""
    painter.dim_screen("#03030ac8")
    search = math.cos(min(age / 0.9, 1) * 1.5 * math.pi) * max(1 - age / 0.9, 0)
    painter.blurred(Box.around((pose.x - 330 * search, pose.y), 310, 310), "#fff3c878", 36, 155)
    paint_card()


THEME = GameTheme(
    colours={"R": "#c8322b", "L": "#8cc8e8", "Y": "#f2c230", "D": "#1f3f8f", "P": "#4f2a72", "G": "#2b7a4b"}
    | {"JUSTICE": "#e2d3ab", "MASK": "#26242c"},
    pale=("L", "Y", "JUSTICE"),
    baize="#4a1226",
    box_sides={LID: "#22103a", GREEN_LID: "#0b2a1a"},
    index_tab=_index_tab,
    flourish=_flourish,
    slip=paint_slip,
)
