"""The discard phase: the player marks two cards and confirms, while the others discard."""

from collections.abc import Mapping

from game.rules.moves import Discard, Move
from game.scenes.phases.phase import PhaseScene, card_key
from game.scenes.table_controller import TableController
from game.table.choreography import discard_times, with_discard
from game.table.geometry import Box, Pose
from game.table.noises import Noise
from game.table.state import CardPiece
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key
from game.ui.table.table_top import Emphasis
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button, Widget
from game.words.language import _
from game.words.names import card_name

_MARKED_LIFT = 19
_HIGHLIGHT_LIFT = 6


class Discarding(PhaseScene):
    def __init__(self, controller: TableController, focus: Focus) -> None:
        super().__init__(controller, focus)
        self.marked: tuple[CardPiece, ...] = ()
        self._times = discard_times(self.view)
        self._elapsed = 0.0
        self._fresh = controller.state.holding(self.view.fresh)

    @property
    def active(self) -> bool:
        return self._elapsed < max(self._times.values(), default=0)

    def spoken(self) -> str:
        marked = [card_name(piece.card or "") for piece in self.marked]
        if marked and not self.hinting:
            return _("Marked: {cards}.").format(cards="; ".join(marked))
        return self.banner()

    def widgets(self) -> list[Widget]:
        banner = self.controller.layout.banner
        confirm = Button(
            "discard",
            _("Discard these two"),
            Box.around(banner.centre, 200, 34).moved(0, -38 if self.hinting else -8),
            self._confirm,
            main=True,
        )
        cards = self._hand(self._mark, lambda piece: _MARKED_LIFT * (piece in self.marked))
        return [*cards, confirm] if len(self.marked) == 2 else [*cards]

    def take(self, intent: Intent) -> bool:
        elsewhere = self.focus.key is not None and not self.focus.focused(self.widgets())
        if confirmed := intent is Key.CHOOSE and len(self.marked) == 2 and not elsewhere:
            self._confirm()
        return confirmed

    def suggest(self, move: Move) -> None:
        assert isinstance(move, Discard)
        super().suggest(move)
        self.marked = self.controller.state.holding(move.cards)
        self.focus.show(card_key(self.marked[0]))

    def update(self, seconds: float) -> bool:
        self._elapsed += seconds
        before = state = self.controller.state
        for seat, time in self._times.items():
            if time <= self._elapsed:
                state = with_discard(state, seat)
        if state is not before:
            self.controller.animator.show(state)
            self.controller.stack.noises.append(Noise.DEAL)
        return state is not before

    def held(self) -> Mapping[int, Pose]:
        cards = self._hand(self._mark, lambda piece: _MARKED_LIFT * (piece in self.marked))
        poses = {card.piece.number: card.pose for card in cards if card.piece in self.marked}
        if (highlighted := self._highlighted_card()) and highlighted.piece not in self.marked:
            poses[highlighted.piece.number] = highlighted.pose.raised(_HIGHLIGHT_LIFT)
        return poses

    def emphasis(self) -> Emphasis:
        return Emphasis(
            glowing=[piece.number for piece in self.marked],
            focused=self._focused_piece(),
            tags={piece.number: _("new") for piece in self._fresh},
        )

    def banner(self) -> str:
        """The banner is empty once two cards are marked, since the button takes its place."""
        banner = super().banner()
        return banner if self.hinting else (banner, _("Choose one more."), "")[len(self.marked)]

    def _mark(self, piece: CardPiece) -> None:
        self.hint, self._reason = None, None
        others = tuple(each for each in self.marked if each != piece)
        self.marked = others if piece in self.marked else (*others[-1:], piece)

    def _confirm(self) -> None:
        self.controller.make(Discard(tuple(piece.card or "" for piece in self.marked)), self.marked)
