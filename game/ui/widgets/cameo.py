"""A portrait to choose, with a caption under it."""

from dataclasses import dataclass

from game.table.faces import face
from game.table.geometry import Box
from game.table.occasions import Mood
from game.ui.render.painter import Painter
from game.ui.render.theme import CRIMSON, INK, IVORY, STRONG
from game.ui.table.plates import paint_portrait
from game.ui.widgets.widget import Highlight, Widget, focus_ring

_CAPTION = 20


@dataclass(kw_only=True)
class Cameo(Widget):
    portrait: str
    caption: str
    mood: Mood | None = None
    current: bool = False
    tag: str = ""
    """A word or two across the foot of the portrait."""

    @property
    def frame(self) -> Box:
        room = self.box.strip(0, self.box.height - _CAPTION).inset(4)
        width = min(room.width, room.height * 0.8)
        return Box.around(room.centre, width, width * 1.25)

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        if self.current or highlight is not Highlight.NONE:
            painter.fill(self.box, CRIMSON if self.current else "#96763a38", 5.5)
        paint_portrait(painter, face(self.portrait, self.mood), self.frame)
        if self.tag:
            ribbon = self.frame.strip(-16, 17).inset(6, 0)
            painter.fill(ribbon.inset(-1), IVORY, 9)
            painter.fill(ribbon, CRIMSON, 8)
            painter.text(self.tag, STRONG.sized(13).inked(IVORY), ribbon.inset(4, 1))
        caption = self.box.strip(-_CAPTION - 2, _CAPTION).inset(2, 0)
        painter.text(self.caption, STRONG.sized(14).inked(IVORY if self.current else INK), caption)
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, self.box)
