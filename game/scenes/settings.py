"""The player's name and portrait, and how the table looks, sounds and behaves."""

from dataclasses import dataclass, replace
from functools import partial

from game.scenes.parlour import Parlour
from game.scenes.scene import Scene
from game.storage.preferences import CHOICES
from game.table.geometry import Box
from game.ui.platform.keyboard import Key, chord_name
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import ASIDE, CRIMSON, OLD_BRASS, TITLE
from game.ui.table.plates import paint_portrait
from game.ui.widgets.fields import Choice, TextField
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Attention, Button, Tab, Widget, focus_ring
from game.words import settings
from game.words.company import PLAYER_PORTRAITS, tidy_name
from game.words.language import N_, _

_PAGES = {
    "you": (N_("You"), ("language", "full_screen")),
    "table": (N_("The table"), ("speed", "pause", "auto_play", "sorting", "remarks", "back")),
    "sound": (N_("Sound"), ("effects", "music", "muted")),
    "access": (N_("Access"), ("large_text", "contrast", "reduced_motion", "speech")),
}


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
        self.page = next(iter(_PAGES))

    @property
    def title(self) -> str:
        return _("Settings")

    @property
    def _box(self) -> Box:
        return Box.around(self.stack.screen.centre, 560, 500)

    def widgets(self) -> list[Widget]:
        page = self._box.inset(34, 0)
        widgets: list[Widget] = [
            Tab(key, _(title), box, partial(setattr, self, "page", key), current=key == self.page)
            for (key, (title, _settings)), box in zip(
                _PAGES.items(), page.strip(64, 32).columns(len(_PAGES), 6), strict=True
            )
        ]
        top = 118
        if self.page == "you":
            widgets += [
                *self._portraits(page.strip(top, 110)),
                name_field(self._parlour, page.strip(246, 31), self.focus, "done"),
            ]
            top = 288
        widgets += [
            self._choice(key, page.strip(top + 42 * place, 31))
            for place, key in enumerate(_PAGES[self.page][1])
        ]
        return [*widgets, Button("done", _("Done"), page.strip(-62, 38).inset(160, 0), self.leave, main=True)]

    def paint(self, painter: Painter) -> None:
        painter.panel(Panel.PAPER, self._box)
        page = self._box.inset(34, 0)
        painter.text(self.title, TITLE, page.strip(18, 36))
        painter.fill(page.strip(104, 0.8), OLD_BRASS)
        if attended := self.focus.attended(self.widgets()):
            painter.paragraph(attended.note, ASIDE.sized(16), page.strip(-124, 52))

    def _portraits(self, row: Box) -> list[Portrait]:
        frames = row.inset(40, 0).columns(len(PLAYER_PORTRAITS), 10)
        return [
            Portrait(
                portrait,
                _("Portrait {number}").format(number=place),
                frame,
                partial(self._parlour.choose, "portrait", portrait),
                note=_("This is how you appear at the table."),
                chosen=portrait == self._parlour.settings.portrait,
            )
            for place, (portrait, frame) in enumerate(zip(PLAYER_PORTRAITS, frames, strict=True), 1)
        ]

    def _choice(self, key: str, row: Box) -> Choice:
        parlour, values = self._parlour, CHOICES[key]
        return Choice(
            key,
            settings.name(key),
            row,
            note=settings.meaning(key).format(keys=chord_name(Key.FULL_SCREEN)),
            values=list(map(settings.value_name, values)),
            chosen=values.index(parlour.speed if key == "speed" else getattr(parlour.settings, key)),
            choose=lambda place: parlour.choose(key, values[place]),
            wraps=not isinstance(values, range),
        )
