"""Paints a game's box lying on the table."""

from game.games import Game
from game.table.geometry import Box
from game.ui.render.game_theme import theme_of
from game.ui.render.painter import Painter
from game.ui.render.theme import GLEAM
from game.words.pack import LID


def paint_lid(painter: Painter, game: Game, box: Box, *, lit: bool = False) -> None:
    painter.blurred(box.moved(6, 11), "#000000c0", 18)
    if lit:
        painter.blurred(box.inset(-4), GLEAM + "b0", 16)
    code = painter.appearance.code(game, LID)
    painter.fill(box.moved(2.5, 5), theme_of(game).box_sides[code], 4)
    painter.picture(painter.appearance.file(game, code), box)
