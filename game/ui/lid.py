"""A game's box, lying on the table."""

from game.rules.setup import Game
from game.table.geometry import Box
from game.ui.painter import Painter
from game.ui.theme import GLEAM
from game.words.exhibits import LID

_SIDES = {Game.LOST_HEIR: "#4d1017", Game.CRIME_CLUB: "#22103a"}


def paint_lid(painter: Painter, game: Game, box: Box, *, lit: bool = False) -> None:
    painter.haze(box.moved(6, 11), "#000000c0", 18)
    if lit:
        painter.haze(box.inset(-4), GLEAM + "b0", 16)
    code = painter.look.code(game, LID)
    painter.fill(box.moved(2.5, 5), _SIDES[game] if code == LID else "#0b2a1a", 4)
    painter.picture(painter.look.file(game, code), box)
