"""Crime Club's colours, each read as a story with a line to a card."""

from dataclasses import dataclass
from functools import partial

from game.rules.setup import Game
from game.scenes.gallery.close_up import CloseUp
from game.scenes.parlour import Parlour
from game.scenes.scene import Scene
from game.table.geometry import CARD_RATIO, Box, Pose
from game.table.layout import RAIL
from game.ui.cards import Face
from game.ui.intents import Intent, page_turn
from game.ui.labels import label_for
from game.ui.notices import paint_table
from game.ui.painter import Painter
from game.ui.theme import BODY, CREAM, GLEAM, SUIT_COLOURS, ink_on
from game.ui.widgets import Attention, Link, Widget, focus_ring
from game.words.exhibits import suit_row, suits
from game.words.labels.stories import story_line, story_title
from game.words.language import _
from game.words.names import card_title, suit_name

_GAME = Game.CRIME_CLUB
_LINE = 66


@dataclass(kw_only=True)
class ColourTab(Widget):
    current: bool

    def paint(self, painter: Painter, attention: Attention) -> None:
        if self.current or attention is Attention.HOVERED:
            painter.fill(self.box.inset(-2), GLEAM if self.current else CREAM + "80", 6)
        painter.fill(self.box, SUIT_COLOURS[self.key], 4)
        painter.sign(self.key, self.box.centre, 19, ink_on(self.key))
        if attention is Attention.FOCUSED:
            focus_ring(painter, self.box.inset(-1), 4)


@dataclass
class Frame(Widget):
    def paint(self, painter: Painter, attention: Attention) -> None:
        pose = Pose(*self.box.centre, self.box.width)
        if attention is not Attention.NONE:
            painter.glow(pose)
        painter.card(Face(_GAME, self.key), pose)
        if attention is Attention.FOCUSED:
            focus_ring(painter, self.box)


class Stories(Scene):
    def __init__(self, parlour: Parlour) -> None:
        self._parlour = parlour
        self.colour = suits(_GAME)[0]
        super().__init__(parlour.stack, self.colour)

    @property
    def title(self) -> str:
        return story_title(self.colour)

    def widgets(self) -> list[Widget]:
        right = self.stack.screen.right
        tabs = [
            ColourTab(
                colour,
                suit_name(colour),
                box,
                partial(self._read, colour),
                note=story_title(colour),
                current=colour == self.colour,
            )
            for colour, box in zip(suits(_GAME), Box(right - 470, 6, 330, 24).columns(6, 10), strict=True)
        ]
        frames = []
        for code, cell in self._cells().items():
            height = cell.height - _LINE
            box = Box.around((cell.centre[0], cell.y + height / 2), height / CARD_RATIO, height)
            title = label_for(self._parlour.look, _GAME, code).title
            frames.append(Frame(code, title, box, partial(self._close_up, code), note=self._line(code)))
        return [*tabs, Link("back", _("Back"), Box(right - 114, 5, 90, 26), self.leave), *frames]

    def handle(self, intent: Intent) -> None:
        if turn := page_turn(intent):
            colours = suits(_GAME)
            self._read(colours[(colours.index(self.colour) + turn) % len(colours)])
        else:
            super().handle(intent)

    def paint(self, painter: Painter) -> None:
        paint_table(painter, _GAME, self.title, room=440)
        for code, cell in self._cells().items():
            painter.paragraph(
                self._line(code), BODY.sized(15).inked(CREAM), cell.strip(-_LINE + 4, _LINE - 7).inset(6, 0)
            )

    def _line(self, code: str) -> str:
        """The story is told of our pictures, and may not fit a scan."""
        return card_title(code) if self._parlour.look.scanned(_GAME, code) else story_line(code)

    def _cells(self) -> dict[str, Box]:
        screen = self.stack.screen
        height = min((screen.height - RAIL - 20) / 2, 340)
        cloth = Box.around(
            (screen.centre[0], (screen.height + RAIL + 12) / 2), min(screen.width - 56, 1100), height * 2
        )
        cells = [cell for row in range(2) for cell in cloth.strip(row * height, height).columns(4)]
        return dict(zip(suit_row(self.colour), cells, strict=True))

    def _read(self, colour: str) -> None:
        self.colour = self.focus.key = colour

    def _close_up(self, code: str) -> None:
        self.stack.push(CloseUp(self.stack, _GAME, suit_row(self.colour), code, self.focus.show))
