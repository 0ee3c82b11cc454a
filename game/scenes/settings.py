"""The player's name and portrait, and how the table behaves."""

from dataclasses import dataclass, replace
from functools import partial

from game.scenes.parlour import Parlour
from game.scenes.scene import Scene
from game.storage.settings import SPEEDS
from game.table.geometry import Box
from game.table.wording import options
from game.ui.fields import Choice, TextField
from game.ui.focus import Focus
from game.ui.painter import Painter
from game.ui.panels import Panel
from game.ui.plates import paint_portrait
from game.ui.theme import ASIDE, CRIMSON, TITLE
from game.ui.widgets import Attention, Button, Widget, focus_ring
from game.words.company import PLAYER_PORTRAITS, tidy_name
from game.words.language import _


def name_field(parlour: Parlour, row: Box, focus: Focus, after: str) -> TextField:
    """Enter moves the focus on to `after`."""
    return TextField(
        "name",
        _("Your name"),
        row,
        partial(focus.show, after),
        note=_("Your name goes on your plate from the next game."),
        text=parlour.settings.name,
        placeholder=_("Type a name, if you like"),
        change=lambda name: parlour.remember(replace(parlour.settings, name=tidy_name(name).lstrip())),
        editing=focus.key == "name",
    )


@dataclass(kw_only=True)
class Portrait(Widget):
    chosen: bool

    def paint(self, painter: Painter, attention: Attention) -> None:
        if self.chosen or attention is not Attention.NONE:
            painter.fill(self.box, CRIMSON if self.chosen else "#96763a38", 5.5)
        paint_portrait(painter, self.key, Box.around(self.box.centre, 76, 95))
        if attention is Attention.FOCUSED:
            focus_ring(painter, self.box)


class SettingsScene(Scene):
    overlay = True

    def __init__(self, parlour: Parlour) -> None:
        super().__init__(parlour.stack, "done")
        self._parlour = parlour

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 470, 400)

    def widgets(self) -> list[Widget]:
        parlour, page = self._parlour, self._box.inset(34, 0)
        frames = page.strip(70, 110).columns(len(PLAYER_PORTRAITS), 10)
        portraits = [
            Portrait(
                portrait,
                _("Portrait {number}").format(number=place),
                frame,
                partial(parlour.remember, replace(parlour.settings, portrait=portrait)),
                note=_("This is how you appear at the table."),
                chosen=portrait == parlour.settings.portrait,
            )
            for place, (portrait, frame) in enumerate(zip(PLAYER_PORTRAITS, frames, strict=True), 1)
        ]
        return [
            *portraits,
            name_field(parlour, page.strip(198, 31), self.focus, "done"),
            Choice(
                "speed",
                _("Speed"),
                page.strip(238, 31),
                note=_("Enter or a click hurries the cards along at any speed."),
                values=list(map(options.speed_name, SPEEDS)),
                chosen=SPEEDS.index(parlour.speed),
                choose=self._choose_speed,
            ),
            Button("done", _("Done"), page.strip(-62, 38).inset(120, 0), self.leave, main=True),
        ]

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page = self._box.inset(34, 0)
        painter.text(_("Settings"), TITLE, page.strip(20, 36))
        if attended := self.focus.attended(self.widgets()):
            painter.paragraph(attended.note, ASIDE.sized(16), page.strip(-120, 46))

    def _choose_speed(self, place: int) -> None:
        self._parlour.speed_for_now = None
        self._parlour.remember(replace(self._parlour.settings, speed=SPEEDS[place]))
