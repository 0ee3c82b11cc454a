"""Paints the animator's current state of the table: the cards, the name plates and the notices."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.rules.moves import Seat
from game.table.animator import Animator
from game.table.geometry import Box
from game.table.layout import HAND_CARD, Layout
from game.table.narrator import Narrator
from game.table.sprite import Sprite
from game.table.state import CENTRE, MYSTERY, STOCK, DealerDraw, PileKind, Stage, TableState
from game.table.talk import Remark
from game.ui.render.cards import face_of
from game.ui.render.game_theme import theme_of
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, BRASS, CREAM, GLEAM, INK, STRONG
from game.ui.table import bubbles, flourishes, notices, plates
from game.words.language import _, number, signed
from game.words.names import game_name

_BACK_WIDTHS: tuple[float, ...] = (46, 84, HAND_CARD)
_LABEL = ASIDE.inked(CREAM)


@dataclass(frozen=True)
class Emphasis:
    """How the person's cards are marked while they choose a move. Cards are given by piece number."""

    dimmed: Collection[int] = ()
    glowing: Collection[int] = ()
    focused: int | None = None
    gripped: int | None = None
    tags: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class TableTop:
    animator: Animator
    layout: Layout
    narrator: Narrator
    portraits: Sequence[str]
    remark: Remark | None = None
    beat: int = 0

    @property
    def _state(self) -> TableState:
        return self.animator.state

    def paint(self, painter: Painter, emphasis: Emphasis, banner: str, *, warning: bool) -> None:
        state, view = self._state, self._state.view
        notices.paint_table(painter, view.setup.game, game_name(view.setup.game))
        self._paint_scores_and_status(painter)
        self._paint_labels(painter)
        if state.stage is Stage.DEAL:
            for width in _BACK_WIDTHS:
                painter.preload_card(face_of(view.setup, None), width)
        for card, width in self.animator.upcoming:
            painter.preload_card(face_of(view.setup, card), width)
        low, middle, own = self._layers()
        for piece, sprite in low:
            self._paint_card(painter, piece, sprite, emphasis)
        for seat in view.setup.seats:
            plates.paint_plate(painter, self._plate(seat), self.layout.places[seat])
            if seat in state.to_act and seat != view.seat:
                bubbles.paint_thought(painter, self.layout.places[seat], self.beat)
        for piece, sprite in middle:
            self._paint_card(painter, piece, sprite, emphasis)
        for piece, sprite in own:
            if piece != emphasis.gripped:
                self._paint_card(painter, piece, sprite, emphasis)
        if state.held_up is not None:
            self._paint_flourish(painter, state.held_up, emphasis)
        notices.paint_banner(painter, self.layout.banner, banner, warning=warning)
        if emphasis.gripped is not None:
            self._paint_card(painter, emphasis.gripped, self.animator.sprites[emphasis.gripped], emphasis)
        if state.stage is Stage.BID:
            self._paint_calls(painter)
        if self.remark:
            bubbles.paint_remark(painter, self.layout.places[self.remark.seat], self.remark.text)

    def _paint_flourish(self, painter: Painter, piece: int, emphasis: Emphasis) -> None:
        sprite, age, setup = self.animator.sprites[piece], self.animator.age, self._state.view.setup
        card = sprite.card or ""
        worth = str(setup.worth(card)) if setup.lowest_wins else signed(setup.worth(card))
        paint_card = partial(self._paint_card, painter, piece, sprite, emphasis)
        if flourish := theme_of(setup.game).flourish:
            flourish(painter, card, sprite.end, age, paint_card)
        else:
            paint_card()
        welcome = (setup.worth(card) > 0) != setup.lowest_wins
        flourishes.paint_seal(painter, sprite.end, age, worth, welcome=welcome)

    def _layers(self) -> tuple[list[tuple[int, Sprite]], ...]:
        """Split the visible cards into those under the plates, those over them, and the person's hand."""
        layers: tuple[list[tuple[int, Sprite]], ...] = ([], [], [])
        poses = {piece: sprite.pose for piece, sprite in self.animator.sprites.items()}
        uppermost = {pose: piece for piece, pose in poses.items()}
        for piece, sprite in self.animator.sprites.items():
            if uppermost[poses[piece]] != piece or not poses[piece].opacity or piece == self._state.held_up:
                continue
            raised = sprite.pile.kind in (PileKind.TRICK, PileKind.WON)
            layers[2 if sprite.pile == self._state.own else int(raised)].append((piece, sprite))
        return layers

    def _paint_card(self, painter: Painter, piece: int, sprite: Sprite, emphasis: Emphasis) -> None:
        state, pose, dimmed = self._state, sprite.pose, piece in emphasis.dimmed
        face = face_of(state.view.setup, sprite.face)
        winning = sprite.pile == (PileKind.TRICK, state.winning) and state[sprite.pile][-1].number == piece
        if piece in emphasis.glowing or (winning and sprite.progress > 0.6 and piece != state.held_up):
            painter.glow(sprite.end._replace(x=pose.x, y=pose.y))
        end = sprite.end
        # A card that has nearly arrived, or only shifts along a hand, reuses its resting image.
        alike = abs(pose.width - end.width) < end.width * 0.03 and abs(pose.angle - end.angle) < 2.5
        if sprite.turned == 1 and alike and pose.opacity == 1:
            painter.card(face, end._replace(x=pose.x, y=pose.y), dimmed=dimmed)
        else:
            widest = max(sprite.start.width, sprite.end.width)
            painter.moving_card(face, pose, widest, sprite.width_share)
        corner = -pose.width * 0.365
        if tag := emphasis.tags.get(piece):
            box = Box.around(pose.point(corner, pose.width * 0.04), 32, 14)
            painter.fill(box.inset(-1), INK, 4)
            painter.fill(box, GLEAM, 3)
            painter.text(tag, STRONG.sized(11.5), box.inset(1))
        if piece == emphasis.focused:
            disc = Box.around(pose.point(corner, pose.width * 0.25), 24, 24)
            painter.fill(disc, GLEAM, 12)
            painter.fill(disc.inset(2), INK, 10)
            painter.arrow(disc.moved(0, -1).centre, 0, GLEAM, 12)

    def _plate(self, seat: Seat) -> plates.Plate:
        state, view, narrator = self._state, self._state.view, self.narrator
        return plates.Plate(
            name=narrator.plate_name(seat),
            portrait=self.portraits[seat - 1],
            status=narrator.plate_status(state, seat),
            badges=narrator.badges(view, seat),
            total=number(view.scores[view.setup.side(seat) - 1]) if self.layout.crowded else "",
            deals=seat == view.dealer and (view.round > 0 or state.event == DealerDraw(seat)),
            to_act=seat in state.to_act,
        )

    def _paint_scores_and_status(self, painter: Painter) -> None:
        view, narrator = self._state.view, self.narrator
        notices.paint_round_status(painter, self.layout.round_status, narrator.round_status(self._state))
        if not self.layout.crowded:
            sides = sorted(view.setup.sides, key=lambda side: side != view.side)
            totals = [(narrator.side_name(side), view.scores[side - 1]) for side in sides]
            notices.paint_score_book(
                painter, self.layout.score_book, narrator.score_book_title(), totals, view.setup.target
            )

    def _paint_labels(self, painter: Painter) -> None:
        state = self._state
        labels = {STOCK: _("Stock: {count}"), CENTRE: _("Centre: {count}"), MYSTERY: _("Mystery: {count}")}
        for pile, label in labels.items():
            marked = state.stage is Stage.DISCARD and pile != MYSTERY
            box = self.layout.pose(pile, 0, 1, state.stage).box
            if marked:
                painter.outline(box.inset(-3), BRASS + "60", 7)
            if marked or state[pile]:
                line = Box.around((box.centre[0], box.bottom + 16), 100, 18)
                painter.text(label.format(count=len(state[pile])), _LABEL, line)

    def _paint_calls(self, painter: Painter) -> None:
        for seat, text, standing in self.narrator.calls(self._state.view):
            plates.paint_call(painter, text, self.layout.places[seat].call, standing=standing)
