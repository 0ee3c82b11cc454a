"""A session together with the table that shows it: moves go in, and cues come out."""

from collections.abc import Iterable

from game.rules.moves import Move
from game.rules.refusals import IllegalMoveError
from game.rules.view import View
from game.session.live import Session
from game.table.animator import Animator
from game.table.choreography import cues_for, draw_for_dealer
from game.table.geometry import Box
from game.table.layout import Layout
from game.table.picture import Picture, Piece
from game.table.wording.narrators import narrator_for
from game.words.company import portraits_of
from game.words.refusals import explain


class Sitting:
    def __init__(self, session: Session, screen: Box, own_portrait: str, *, onlooker: bool = False) -> None:
        """An onlooker is never spoken to as "you"."""
        self.session = session
        self.own_portrait = own_portrait
        self.narrator = narrator_for(
            session.view.setup, 0 if onlooker else session.seat, session.record.details.names
        )
        self.layout = self._layout_for(screen)
        self.animator = Animator(Picture.of(session.view), self.layout)
        self.objection = ""
        """Why the person's last attempt was refused."""
        if draw := session.dealer_draw:
            self.animator.add(draw_for_dealer(self.picture, draw))

    @property
    def picture(self) -> Picture:
        return self.animator.picture

    @property
    def portraits(self) -> list[str]:
        return portraits_of(self.session.record.details.names, self.session.seat, self.own_portrait)

    @property
    def decision(self) -> View | None:
        """The person's view, when they have a move to make and the table has caught up with the game."""
        view = self.session.view
        return view if view.legal and not self.animator.busy and not self.session.skipping else None

    def fit(self, screen: Box) -> None:
        if (screen.width, screen.height) != (self.layout.width, self.layout.height):
            self.layout = self._layout_for(screen)
            self.animator.resize(self.layout)

    def make(self, move: Move, handled: Iterable[Piece] = ()) -> None:
        try:
            self.session.move(move)
        except IllegalMoveError as error:
            self.objection = explain(error.refusal)
        else:
            self._show_steps(handled)

    def advance(self) -> bool:
        """Returns whether the game has moved on."""
        self.session.advance()
        return self._show_steps()

    def undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self._cut()

    def redo(self) -> None:
        if self.session.can_redo:
            self.session.redo()
            self._cut()

    def _cut(self) -> None:
        self.animator.cut_to(Picture.of(self.session.view))

    def _show_steps(self, handled: Iterable[Piece] = ()) -> bool:
        steps = self.session.take_steps()
        # Rounds that are being skipped show only their score sheets.
        skipped = self.session.skipping or (self.picture.view.scored and steps and steps[-1].view.scored)
        for step in steps:
            if not skipped:
                self.animator.add(cues_for(self.animator.final, step.events, step.view, handled))
            elif step.view.scored:
                self.animator.cut_to(Picture.of(step.view))
            handled = ()
        return bool(steps)

    def _layout_for(self, screen: Box) -> Layout:
        return Layout(screen.width, screen.height, self.session.view.setup.players, self.session.seat)
