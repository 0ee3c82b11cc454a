"""The guided round: the real table, with a teaching note that never blocks a move."""

from dataclasses import replace
from functools import partial

from game.coach.lessons.lessons import Note, TableArea, lessons_of
from game.coach.lessons.teacher import Teacher
from game.coach.reasons import reason_for
from game.games import Game
from game.match.notation import move_text
from game.rules.moves import Discard
from game.scenes.guide.lesson_menu import LessonMenu
from game.scenes.navigation import Navigation
from game.scenes.phases.phase import HandCard, card_key
from game.scenes.phases.scoring import Scoring
from game.scenes.preferences import Preferences
from game.scenes.scene import Command, Stack
from game.scenes.table.table import Table
from game.session.guided import GuidedSession
from game.session.thinker import Thinker
from game.table.geometry import Box
from game.table.state import CENTRE, MYSTERY, CardPiece, PileKind
from game.ui.render.painter import Painter
from game.ui.table.guide_note import paint_hand, paint_note, paint_pointer
from game.ui.table.score_sheet import ScoreSheet
from game.ui.table.table_top import Emphasis
from game.ui.widgets.widget import Button, Widget
from game.words.language import _

_HIDDEN_BUTTONS = ("review", "finish")
"""These buttons are hidden because they would leave the lesson or cut it short."""


class Guide(Table):
    rail = 62

    def __init__(
        self, stack: Stack, navigation: Navigation, preferences: Preferences, thinker: Thinker, game: Game
    ) -> None:
        self.teacher, self._lessons = Teacher(), lessons_of(game)
        super().__init__(
            stack, navigation, preferences, GuidedSession(game, preferences.settings.name.strip(), thinker)
        )
        self.resumed()

    @property
    def title(self) -> str:
        return self.phase.warning() or (self.teacher.note.text if self.teacher.note else super().title)

    @property
    def active(self) -> bool:
        return super().active or self.teacher.needs_hint

    @property
    def note_box(self) -> Box:
        banner = self.controller.layout.banner
        # The note may use the right end of the rail, since a lesson has no button there.
        left = max(banner.x, banner.centre[0] - 394)
        return Box(left, banner.centre[1] - 26, 788, 52)

    def widgets(self) -> list[Widget]:
        widgets = [each for each in super().widgets() if each.key not in _HIDDEN_BUTTONS]
        widgets = [self._next_button(each) if each.key == "next" else each for each in widgets]
        if self.teacher.has_more:
            slot = self.note_box.inset(8)
            box = slot._replace(x=slot.right - 92, width=92)
            widgets.insert(0, Button("go on", _("Go on"), box, self._go_on, main=True))
        return widgets

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.teacher.needs_hint and (hint := self.controller.session.hint()):
            view = self.controller.session.view
            self.teacher.pass_on(
                hint.move, hint.advice.reasons if hint.advice else [reason_for(view, hint.move)]
            )
            if not self.teacher.has_more:
                self._present()
            return True
        return changed

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        if note := self.teacher.note:
            box, warning = self.note_box, self.phase.warning()
            buttons = (each.box for each in self.widgets() if each.key == "go on")
            reserved = next((button.width for button in buttons), 0)
            paint_note(painter, box, warning or note.text, reserved=reserved, warning=bool(warning))

    def paint_over(self, painter: Painter) -> None:
        if (note := self.teacher.note) and self.stack.top is self:
            if target := self._target(note):
                paint_pointer(painter, *target)
            for piece in self._pointed_at():
                sprite = self.controller.animator.sprites[piece.number]
                if sprite.pile.kind is PileKind.TRICK:
                    paint_hand(painter, sprite.pose.box, 90)
                else:
                    index = sprite.pose.point(-sprite.pose.width * 0.365, -sprite.pose.width * 0.15)
                    paint_hand(painter, Box.around(index, 0, 0), 0)
        super().paint_over(painter)

    def resumed(self) -> None:
        super().resumed()
        # Auto-play is off, since it would skip the note on a forced card.
        self.controller.adopt(
            replace(self.controller.preferences, auto_play=False, remarks=False, tutor=False)
        )

    def _banner(self) -> str:
        return "" if self.teacher.note else super()._banner()

    def _emphasis(self) -> Emphasis:
        emphasis, note = super()._emphasis(), self.teacher.note
        if note and isinstance(note.move, Discard):
            # During a discard, a glow means that the card is marked.
            return emphasis
        return replace(emphasis, glowing=[*emphasis.glowing, *(piece.number for piece in self._pointed_at())])

    def _sync_phase(self) -> bool:
        if not super()._sync_phase():
            return False
        if self.controller.decision or isinstance(self.phase, Scoring):
            self.teacher.consider(self.controller.state.view, len(self.controller.session.record.entries))
            self._present()
        else:
            self.teacher.fall_silent()
        return True

    def _go_on(self) -> None:
        self.teacher.go_on()
        self._present()

    def _present(self) -> None:
        """Speaks the note, and focuses the widget that does what it advises."""
        if not (note := self.teacher.note):
            return
        self.stack.news.append(note.text)
        if self.teacher.has_more:
            self.focus.key = "go on"
        elif note.move:
            pieces = self._pointed_at()
            self.focus.key = card_key(pieces[0]) if pieces else move_text(note.move)
        elif not self.teacher.needs_hint:
            self.focus.key = "next"

    def _pointed_at(self) -> list[CardPiece]:
        state, cards = self.controller.state, self.teacher.note.cards if self.teacher.note else ()
        return [piece for pile in state.piles.values() for piece in pile if piece.card in cards]

    def _target(self, note: Note) -> tuple[Box, int] | None:
        """Returns the box that the note points at, and the heading of the pointer."""
        layout, stage = self.controller.layout, self.controller.state.stage
        if note.seat:
            seat = layout.places[note.seat].box
            return seat, 90 if seat.y < layout.score_book.bottom else 0
        if note.item:
            controller = self.controller
            sheet = ScoreSheet(
                controller.state.view, controller.narrator, controller.portraits, layout.above_rail
            )
            return sheet.row_of(note.item).inset(-2, 4), 90
        boxes = {each.key: each.box for each in self.widgets() if not isinstance(each, HandCard)}
        if note.move and (button := boxes.get(move_text(note.move))):
            return button, 90 if button.width > button.height * 2 else 0
        targets = {
            TableArea.LEDGER: (layout.score_book, 270),
            TableArea.NOTICE: (layout.round_status, 90),
            TableArea.MYSTERY: (layout.pose(MYSTERY, 0, 1, stage).box.inset(-10, -2), 90),
            TableArea.CENTRE: (layout.pose(CENTRE, 0, 1, stage).box, 270),
            TableArea.UNDO: (boxes["undo"].inset(4), 0),
            TableArea.MEMORY: (layout.memory_button, 180),
        }
        return targets[note.area] if note.area else None

    def _next_button(self, button: Widget) -> Widget:
        box = Box.around((self.stack.screen.centre[0], button.box.centre[1]), 240, button.box.height)
        if self._lessons.is_last_round(self.controller.state.view):
            return replace(button, box=box, label=_("End the lesson"), action=self._end_lesson)
        return replace(button, box=box)

    def _hint(self) -> None:
        self.controller.animator.hurry()
        self._sync_phase()
        self.teacher.skip_to_advice()
        if (note := self.teacher.note) and note.move:
            self.phase.suggest(note.move)

    def _end_lesson(self) -> None:
        text = _("That ends the lesson. In a real game, Hint and Rules are always at the top of the table.")
        self.stack.push(LessonMenu(self.stack, _("You are ready for a case"), text, self._exits()))

    def _pause(self) -> None:
        text = _("A guided round is not saved, and does not count. You can take it again from the menu.")
        buttons = (("resume", _("Resume"), self.stack.pop), *self._exits())
        self.stack.push(LessonMenu(self.stack, _("Paused"), text, buttons))

    def _exits(self) -> tuple[Command, Command, Command]:
        return (
            ("play", _("Play a real game"), partial(self._navigation.deal, self.game)),
            ("again", _("Start the lesson again"), partial(self._navigation.open_guide, self.game)),
            ("leave", _("Leave the table"), self.stack.home),
        )
