"""The settings scene. Its rows come from the declarations in `Settings`."""

from dataclasses import dataclass
from functools import partial

from game.scenes.preferences import Preferences
from game.scenes.scene import PaperOverlay, Stack
from game.storage.preferences import PAGES, SETTINGS
from game.table.geometry import Box
from game.ui.platform.keyboard import Key, chord_name
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, CRIMSON, OLD_BRASS, TITLE
from game.ui.table.plates import paint_portrait
from game.ui.widgets.fields import Choice, TextField
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button, Highlight, Tab, Widget, focus_ring
from game.words.language import _
from game.words.players import PLAYER_PORTRAITS, tidy_name


def name_field(preferences: Preferences, row: Box, focus: Focus, after: str) -> TextField:
    """Returns the field for the player's name. Enter moves the focus to the widget `after`."""
    return TextField(
        "name",
        _("Your name"),
        row,
        partial(focus.show, after),
        note=_("Your name goes on your plate from the next game."),
        text=preferences.settings.name,
        placeholder=_("Type a name, if you like"),
        change=lambda name: preferences.change(name=tidy_name(name).lstrip()),
        editing=focus.key == "name",
    )


@dataclass(kw_only=True)
class Portrait(Widget):
    chosen: bool

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if self.chosen or highlight is not Highlight.NONE:
            painter.fill(self.box, CRIMSON if self.chosen else "#96763a38", 5.5)
        paint_portrait(painter, self.key, Box.around(self.box.centre, 76, 95))
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)


class SettingsScene(PaperOverlay):
    size = 560, 530

    def __init__(self, stack: Stack, preferences: Preferences) -> None:
        super().__init__(stack, "done")
        self._preferences = preferences
        self.page = next(iter(PAGES))

    @property
    def title(self) -> str:
        return _("Settings")

    def widgets(self) -> list[Widget]:
        page = self._box.inset(34, 0)
        widgets: list[Widget] = [
            Tab(key, _(title), box, partial(setattr, self, "page", key), current=key == self.page)
            for (key, title), box in zip(
                PAGES.items(), page.strip(64, 32).columns(len(PAGES), 6), strict=True
            )
        ]
        top = 118
        if self.page == "you":
            widgets += [
                *self._portraits(page.strip(top, 110)),
                name_field(self._preferences, page.strip(246, 31), self.focus, "done"),
            ]
            top = 288
        keys = [key for key, setting in SETTINGS.items() if setting.page == self.page]
        widgets += [self._choice(key, page.strip(top + 42 * place, 31)) for place, key in enumerate(keys)]
        return [*widgets, Button("done", _("Done"), page.strip(-62, 38).inset(160, 0), self.leave, main=True)]

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 0)
        painter.text(self.title, TITLE, page.strip(18, 36))
        painter.fill(page.strip(104, 0.8), OLD_BRASS)
        if highlighted := self.focus.highlighted(self.widgets()):
            painter.paragraph(highlighted.note, ASIDE.sized(16), page.strip(-124, 52))

    def _portraits(self, row: Box) -> list[Portrait]:
        frames = row.inset(40, 0).columns(len(PLAYER_PORTRAITS), 10)
        return [
            Portrait(
                portrait,
                _("Portrait {number}").format(number=place),
                frame,
                partial(self._preferences.change, portrait=portrait),
                note=_("This is how you appear at the table."),
                chosen=portrait == self._preferences.settings.portrait,
            )
            for place, (portrait, frame) in enumerate(zip(PLAYER_PORTRAITS, frames, strict=True), 1)
        ]

    def _choice(self, key: str, row: Box) -> Choice:
        preferences, setting = self._preferences, SETTINGS[key]
        values = list(setting.choices)
        return Choice(
            key,
            _(setting.name),
            row,
            note=setting.description.format(keys=chord_name(Key.FULL_SCREEN)),
            values=list(map(setting.value_name, values)),
            chosen=values.index(preferences.speed if key == "speed" else getattr(preferences.settings, key)),
            choose=lambda place: preferences.change(**{key: values[place]}),
            wraps=not isinstance(setting.choices, range),
        )
