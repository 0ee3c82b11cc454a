"""Paints the rule book's worked examples, laid out on a piece of baize."""

from collections.abc import Sequence

from game.rules.setup import Setup
from game.table.geometry import CARD_RATIO, Box, Pose
from game.ui.render.cards import face_of
from game.ui.render.game_theme import theme_of
from game.ui.render.painter import Painter
from game.ui.render.theme import BODY, BRASS, CREAM, GLEAM, INK, OLD_BRASS, STRONG
from game.words.examples import Example

_WIDEST = 96
_GAP = 8
_GROUP_GAP = 20
_LABEL = STRONG.sized(13)


def paint_examples(painter: Painter, setup: Setup, examples: Sequence[Example], area: Box) -> None:
    painter.fill(area, theme_of(setup.game).baize, 6)
    painter.outline(area.inset(3), OLD_BRASS, 4)
    inner = area.inset(14, 4)
    height = inner.height / max(len(examples), 1)
    for place, example in enumerate(examples):
        row = inner.strip(place * height, height)
        if place:
            painter.fill(row.strip(0, 0.8), BRASS + "50")
        caption = row.strip(-height * 0.26, height * 0.26 - 3)
        _paint_cards(painter, setup, example, row.strip(9, height * 0.74 - 13))
        painter.paragraph(example.text, BODY.sized(15.5).inked(CREAM), caption)


def _paint_cards(painter: Painter, setup: Setup, example: Example, area: Box) -> None:
    cards, width = example.cards, min(area.height / CARD_RATIO, _WIDEST)
    breaks = sum(each.apart for each in cards)
    steps, fixed = len(cards) - 1 - breaks, width + breaks * (width + _GROUP_GAP)
    step = min(width + _GAP, (area.width - fixed) / max(steps, 1))
    x = area.centre[0] - (fixed + steps * step - width) / 2
    for shown in cards:
        x += (width + _GROUP_GAP - step) * shown.apart
        pose = Pose(x, area.centre[1], width)
        if shown.lit:
            painter.glow(pose)
        painter.card(face_of(setup, shown.card), pose, dimmed=shown.dimmed)
        if shown.label:
            tag = Box.around(
                (x, pose.box.bottom - 9), max(painter.width_of(shown.label, _LABEL) + 12, 30), 17
            )
            painter.fill(tag.inset(-1), GLEAM if not shown.lit else INK, 9.5)
            painter.fill(tag, GLEAM if shown.lit else INK, 8.5)
            painter.text(shown.label, _LABEL.inked(INK if shown.lit else CREAM), tag)
        x += step
