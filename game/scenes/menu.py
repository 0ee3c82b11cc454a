"""The first screen: two boxes on the baize."""

from dataclasses import dataclass
from functools import partial

from game.rules.setup import Game
from game.scenes.box import OpenBox
from game.scenes.parlour import Parlour
from game.scenes.rule_book import RuleBook
from game.scenes.scene import Scene
from game.scenes.settings import SettingsScene
from game.scenes.table import sit_down
from game.storage.games import Unfinished
from game.table.geometry import CARD_RATIO, Box
from game.table.wording import options
from game.ui.lid import paint_lid
from game.ui.painter import Painter
from game.ui.theme import ASIDE, BRASS, CREAM, STRONG, TITLE
from game.ui.widgets import Attention, Button, Widget, focus_ring
from game.words.language import _
from game.words.names import game_name

_LID = 204


@dataclass(kw_only=True)
class Lid(Widget):
    game: Game

    def paint(self, painter: Painter, attention: Attention) -> None:
        box = self.box if attention is Attention.NONE else self.box.inset(-4, -4 * CARD_RATIO)
        paint_lid(painter, self.game, box, lit=attention is not Attention.NONE)
        if attention is Attention.FOCUSED:
            focus_ring(painter, box)
        caption = Box.around((box.centre[0], self.box.bottom + 30), 330, 20)
        painter.text(options.pitch(self.game), STRONG.inked(CREAM), caption)
        painter.text(options.origin(self.game), ASIDE.inked(BRASS), caption.moved(0, 20))


class Menu(Scene):
    def __init__(self, parlour: Parlour) -> None:
        super().__init__(parlour.stack, Game.LOST_HEIR)
        self._parlour = parlour
        self._unfinished: Unfinished | None = None

    def uncovered(self) -> None:
        before = self._unfinished
        self._unfinished, complaints = self._parlour.games.to_continue()
        if self._unfinished != before:
            self.focus.key = "continue" if self._unfinished else Game.LOST_HEIR
        if complaints:
            text = _("{complaint} The file has been left as it is.").format(complaint=complaints[0])
            self._parlour.notify(_("A saved game cannot be opened"), text)

    def leave(self) -> None:
        """Escape has nowhere further back to go, and quitting by accident would be rude."""
        self.focus.show("quit")

    def widgets(self) -> list[Widget]:
        parlour, (x, y) = self._parlour, self.stack.screen.centre
        widgets: list[Widget] = [
            Lid(
                game,
                game_name(game),
                Box.around((x + across, y + 4), _LID, _LID * CARD_RATIO),
                partial(self._open, game),
                game=game,
            )
            for game, across in zip(Game, (-176, 176), strict=True)
        ]
        buttons = [
            ("rules", _("Rules"), lambda: self.stack.push(RuleBook(self.stack, Game.LOST_HEIR))),
            ("settings", _("Settings"), lambda: self.stack.push(SettingsScene(parlour))),
            ("quit", _("Quit"), self.stack.quit),
        ]
        wide = 290 if self._unfinished else 0
        row = Box.around((x, y + 254), wide + 136 * len(buttons) - 14, 40)
        if self._unfinished:
            match = self._unfinished.match
            label = _("Continue {game}, round {number}").format(
                game=game_name(match.record.game), number=max(match.position.round, 1)
            )
            widgets.append(
                Button("continue", label, row._replace(width=wide - 14), self._continue, main=True)
            )
        boxes = Box(row.x + wide, row.y, row.width - wide, row.height).columns(len(buttons), 14)
        return widgets + [
            Button(key, label, box, action) for (key, label, action), box in zip(buttons, boxes, strict=True)
        ]

    def paint(self, painter: Painter) -> None:
        painter.backdrop(Game.LOST_HEIR)
        x, y = painter.screen.centre
        title = Box.around((x, y - 216), 700, 60)
        painter.text(_("Detective Parlour"), TITLE.sized(52).inked("#06200f"), title.moved(1.5, 2.5))
        painter.text(_("Detective Parlour"), TITLE.sized(52).inked(BRASS), title)
        painter.text(
            _("Two forgotten card games. Open a box to play."),
            ASIDE.sized(18).inked(CREAM),
            title.moved(0, 44),
        )

    def _open(self, game: Game) -> None:
        self.stack.push(OpenBox(self._parlour, game))

    def _continue(self) -> None:
        # Another copy of the program may have played on since the menu was drawn.
        self.uncovered()
        if self._unfinished:
            sit_down(self._parlour, self._unfinished.match, self._unfinished.path)
