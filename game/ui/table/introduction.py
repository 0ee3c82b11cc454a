"""Paints an opponent's introduction: a large portrait, the name, who they are and how they play."""

from typing import NamedTuple

from game.table.geometry import Box
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, CRIMSON, INK, STRONG, TITLE
from game.ui.table.plates import paint_portrait

_WORDS = 146
"""The height of the name and the two sentences."""


class Introduction(NamedTuple):
    portrait: str
    name: str
    who: str
    habit: str

    @property
    def spoken(self) -> str:
        return f"{self.who} {self.habit}".strip()


def paint_introduction(painter: Painter, introduction: Introduction, box: Box) -> None:
    """The words go beside the portrait in a wide box, and under it in a tall one."""
    if box.width > box.height:
        cameo = box._replace(width=box.height * 0.8)
        words = Box(cameo.right + 14, box.y, box.width - cameo.width - 14, box.height)
        words = words.inset(0, max(box.height - _WORDS, 0) / 2)
    else:
        height = box.height - _WORDS - 4
        cameo, words = (
            Box.around(box.strip(0, height).centre, height * 0.8, height),
            box.strip(-_WORDS, _WORDS),
        )
    paint_portrait(painter, introduction.portrait, cameo)
    line = (words.height - 30) / 2
    painter.text(introduction.name, TITLE.sized(22).inked(INK), words.strip(0, 30))
    painter.paragraph(introduction.who, ASIDE.sized(16), words.strip(30, line - 8))
    painter.paragraph(introduction.habit, STRONG.sized(16).inked(CRIMSON), words.strip(22 + line, line + 8))
