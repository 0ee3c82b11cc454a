"""The widget that shows a hand face up in a rack, above its owner's name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.moves import Card
from game.rules.setup import Setup
from game.table.geometry import CARD_RATIO, Box, Pose
from game.ui.render.cards import face_of
from game.ui.render.painter import Painter
from game.ui.render.panels import Panel
from game.ui.render.theme import BOTTLE_GREEN, BRASS, CREAM, GLEAM, IVORY, STRONG
from game.ui.table.plates import paint_portrait
from game.ui.widgets.widget import Highlight, Widget, focus_ring
from game.words.names import card_name

_LABEL_HEIGHT = 22
_LEGIBLE, _WIDEST = 64, 124
_PICTURE_HEIGHT = 1.02
_INDEX_WIDTH, _INDEX_HEIGHT = 0.265, 0.62
"""The size of the corner index that must stay visible, in card widths."""
_MOST_ROWS = 6


@dataclass(kw_only=True)
class Rack(Widget):
    setup: Setup
    cards: Sequence[Card]
    room_for: int
    """The most cards that the rack holds in the round, so that their size never changes."""
    portrait: str = ""
    status: str = ""
    moved: Sequence[Card] = ()
    better: Sequence[Card] = ()
    """The `moved` cards are raised, and the cards of a `better` move get a pointer."""
    lit: bool = False

    @property
    def spoken(self) -> tuple[str, ...]:
        return (self.label, self.status, ", ".join(map(card_name, self.cards)))

    def paint(self, painter: Painter, highlight: Highlight) -> None:
        label_box = self.box.strip(-_LABEL_HEIGHT, _LABEL_HEIGHT)
        poses, moved, better = self._poses(), Counter(self.moved), Counter(self.better)
        tags = []
        with painter.within(
            Box(self.box.x - 10, self.box.y - 10, self.box.width + 20, label_box.y - self.box.y + 14)
        ):
            for card, resting in zip(self.cards, poses, strict=True):
                pose = resting.raised(self._rise) if moved[card] > 0 else resting
                if moved[card] > 0:
                    painter.glow(pose)
                painter.card(face_of(self.setup, card), pose)
                if better[card] > 0:
                    tags.append((pose.box.x + pose.width * _INDEX_WIDTH / 2, pose.box.y - 4))
                moved[card] -= 1
                better[card] -= 1
        for centre in tags:
            _paint_pointer(painter, centre)
        painter.panel(Panel.LIT_EBONY if self.lit else Panel.EBONY, label_box)
        if self.portrait:
            paint_portrait(painter, self.portrait, self._portrait_box)
        words = self._beside_portrait.strip(-_LABEL_HEIGHT, _LABEL_HEIGHT).inset(10, 3)
        name = STRONG.sized(14).inked(GLEAM if self.lit else CREAM)
        width = min(painter.width_of(self.label, name), words.width * (0.5 if self.status else 1))
        painter.text(self.label, name, words._replace(width=width), "left")
        rest = Box(words.x + width + 8, words.y, max(words.width - width - 8, 1), words.height)
        painter.text(self.status, STRONG.sized(13).inked(BRASS), rest, "right")
        if highlight is Highlight.FOCUSED:
            focus_ring(painter, label_box)

    @property
    def _rise(self) -> float:
        return min(self.box.height * 0.1, 14)

    @property
    def _portrait_box(self) -> Box:
        height = min(self.box.height * 0.72, 80) if self.portrait else 0
        return Box(self.box.x - 4, self.box.bottom - height + 1, height * 0.8, height)

    @property
    def _beside_portrait(self) -> Box:
        left = max(self._portrait_box.right - 2, self.box.x)
        return self.box._replace(x=left, width=self.box.right - left)

    def _poses(self) -> list[Pose]:
        box = self._beside_portrait.inset(6, 0)
        showing = box.height - _LABEL_HEIGHT - self._rise
        # A card is small enough for its picture to show, unless its index would be hard to read.
        width = max(showing / _PICTURE_HEIGHT, min(showing / _INDEX_HEIGHT, _LEGIBLE))
        width = min(width, _WIDEST, box.width / (1 + (self.room_for - 1) * _INDEX_WIDTH))
        step = min((box.width - width) / max(self.room_for - 1, 1), width + 2)
        top = box.bottom - _LABEL_HEIGHT - min(showing, width * CARD_RATIO - 2)
        return [
            Pose(box.x + width / 2 + place * step, top + width * CARD_RATIO / 2, width)
            for place in range(len(self.cards))
        ]


def rack_boxes(area: Box, count: int) -> list[Box]:
    """Returns a box for each rack, down one column and then down the next."""
    columns = area.columns(1 if count <= _MOST_ROWS else 2, 12)
    rows = -(-count // len(columns))
    pitch = area.height / rows
    return [columns[place // rows].strip(place % rows * pitch + 2, pitch - 3) for place in range(count)]


def _paint_pointer(painter: Painter, centre: tuple[float, float]) -> None:
    painter.fill(Box.around(centre, 19, 19), IVORY, 9.5)
    painter.fill(Box.around(centre, 16, 16), BOTTLE_GREEN, 8)
    painter.arrow((centre[0], centre[1] + 1), 180, IVORY, 10)
