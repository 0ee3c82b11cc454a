"""The game's colours, its engraved index tab, and the flourishes for the two boys."""

import math
from collections.abc import Callable

from pygame import Surface

from game.games.lost_heir.rules.setup import HEIR
from game.rules.moves import Card
from game.table.geometry import Box, Point, Pose
from game.ui.render import shapes
from game.ui.render.game_theme import GameTheme, suit_colour
from game.ui.render.index_tab import CardIndex, draw_letters, draw_sign
from game.ui.render.painter import Painter
from game.ui.render.theme import BOLD, GLEAM, INK
from game.ui.table.flourishes import scatter
from game.words.language import signed
from game.words.pack import LID

_STOCK = "#f8eed5"
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def _index_tab(index: CardIndex, width: int) -> Surface:
    colour = suit_colour(index.sign)
    tab = shapes.rounded((width, round(width * 1.98)), width * 0.16, _STOCK)
    tab.blit(shapes.outline(tab.size, width * 0.16, max(round(width * 0.04), 1), colour))
    if index.rank:
        draw_letters(tab, index.rank, BOLD, 1.14, 0.54, INK)
    elif index.worth:
        draw_letters(tab, signed(index.worth), BOLD, 0.76, 1.42, colour)
    draw_sign(tab, index.sign, 0.82, 1.44 if index.rank else 0.58, colour)
    return tab


def _flourish(painter: Painter, card: Card, pose: Pose, age: float, paint_card: Callable[[], None]) -> None:
    painter.blurred(pose.box.inset(-16), GLEAM + "d0" if card == HEIR else "#c9d8e890", 44, 40)
    paint_card()
    if card == HEIR:
        _sparks(painter, (pose.x, pose.y), age)
    else:
        _snow(painter, pose.box.inset(-46, -10), age)


def _sparks(painter: Painter, centre: Point, age: float) -> None:
    for spark in range(26):
        time = (age - 0.15 - 0.3 * scatter(spark, 1)) / 0.85
        if 0 < time < 1:
            reach, angle = 110 + (70 + 90 * scatter(spark, 2)) * (1 - (1 - time) ** 2), spark * _GOLDEN_ANGLE
            point = (centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle) + 24 * time**2)
            painter.sign("BLANK", point, 6 + 4 * round(6 * math.sin(math.pi * time)), GLEAM)


def _snow(painter: Painter, sky: Box, age: float) -> None:
    for flake in range(30):
        down = scatter(flake, 1) * 0.8 - 0.25 + age * (0.3 + 0.2 * scatter(flake, 2))
        if 0 < down < 1:
            x, y = sky.point(scatter(flake, 3), down)
            size = 4 + flake % 3 * 1.5
            x += 6 * math.sin(age * 4 + flake)
            painter.fill(Box.around((x, y), size, size), "#ffffffe0", size / 2)


THEME = GameTheme(
    colours={"T": "#2c5c9e", "W": "#2f7a4a", "H": "#2a2a30", "M": "#c4620f"}
    | {"HEIR": "#962230", "BOY": "#70533a", "BLANK": "#7a735a"},
    baize="#0d4a33",
    box_sides={LID: "#4d1017"},
    index_tab=_index_tab,
    flourish=_flourish,
)
