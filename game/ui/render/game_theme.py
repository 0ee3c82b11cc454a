"""What the painter asks of a game: its colours, its index tab, its flourishes and any slip of ranks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from pygame import Surface

from game.games import Game, load_part
from game.rules.moves import Card
from game.table.geometry import Box, Pose
from game.ui.render.theme import INK, IVORY, Colour

if TYPE_CHECKING:
    from game.ui.render.index_tab import CardIndex
    from game.ui.render.painter import Painter


@dataclass(frozen=True, kw_only=True)
class GameTheme:
    colours: Mapping[str, Colour]
    """The colour of each sign. A sign is named after a suit, or after a card that has no suit."""
    pale: tuple[str, ...] = ()
    """The signs whose colours need dark ink."""
    baize: Colour
    box_sides: Mapping[str, Colour]
    """The colour of the box's sides, by the code of its lid."""
    index_tab: "Callable[[CardIndex, int], Surface]"
    """Draws a card's index at a width in pixels."""
    flourish: "Callable[[Painter, Card, Pose, float, Callable[[], None]], None] | None" = None
    """Paints the effect round a held-up card at an age in seconds. The last argument paints the card."""
    slip: "Callable[[Painter, Box], None] | None" = None


def theme_of(game: Game) -> GameTheme:
    return load_part(game, "theme", GameTheme)


def suit_colour(sign: str) -> Colour:
    return _theme_with(sign).colours[sign]


def ink_on(sign: str) -> Colour:
    """Return the ink that shows best on a suit's colour."""
    return INK if sign in _theme_with(sign).pale else IVORY


@cache
def _theme_with(sign: str) -> GameTheme:
    return next(theme for theme in map(theme_of, Game) if sign in theme.colours)
