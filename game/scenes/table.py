"""A game in the window: the table, its rail of commands, and whichever phase scene the picture calls for."""

import math
from functools import partial
from pathlib import Path

from game.match.match import Match
from game.rules.levels import Level
from game.rules.moves import Card
from game.rules.setup import Game
from game.scenes.gallery.close_up import CloseUp
from game.scenes.last_trick import LastTrick
from game.scenes.log import Log
from game.scenes.memory_aid import MemoryAid
from game.scenes.parlour import Parlour
from game.scenes.pause import Pause
from game.scenes.phases.bid import Bidding
from game.scenes.phases.deal import Deal
from game.scenes.phases.discard import Discarding
from game.scenes.phases.phase import HintRequest, PhaseScene
from game.scenes.phases.scoring import Scoring
from game.scenes.phases.trick_play import TrickPlay
from game.scenes.phases.winner import Winner
from game.scenes.rule_book import RuleBook
from game.scenes.scene import Scene
from game.scenes.sitting import Sitting
from game.session import opening
from game.session.live import Session
from game.table.picture import Stage
from game.ui.intents import Hover, Inspect, Intent, Press
from game.ui.keyboard import Key
from game.ui.painter import Painter
from game.ui.slip import Slip
from game.ui.table_top import Emphasis
from game.ui.widgets import Button, Link, Widget, rail_links
from game.words.language import _

_DECISIONS = {Stage.BID: Bidding, Stage.DISCARD: Discarding, Stage.PLAY: TrickPlay}
_DOUBLE_CLICK = 0.3
_HOLD = 0.6
_STEADY = 6


def sit_down(parlour: Parlour, match: Match, path: Path | None = None, level: Level | None = None) -> None:
    """Play a match, saving it at `path` or else as a new game."""
    file, match = parlour.saver.open(match, path)
    match = opening.seated(match, parlour.settings.name.strip(), level)
    save = partial(parlour.save, file)
    parlour.thinker.forget()
    del parlour.stack.scenes[1:]
    parlour.stack.push(Table(parlour, Session(match, parlour.thinker, save)))


class Table(Scene):
    def __init__(self, parlour: Parlour, session: Session) -> None:
        super().__init__(parlour.stack)
        self._parlour = parlour
        self.sitting = Sitting(session, self.stack, parlour.settings.portrait, parlour.manner)
        self.music = session.record.game
        self.phase: PhaseScene = Deal(self.sitting, self.focus)
        self.slip = Slip()
        self._moment: object = None
        self._last_press = (0.0, 0.0)
        self._deaf_for = 0.0
        self._held_for: float | None = None
        self._follow()

    @property
    def title(self) -> str:
        return self.phase.warning() or self.phase.spoken()

    @property
    def lively(self) -> bool:
        waiting = self._held_for is not None or self.phase.hint_request is not None
        return waiting or self.sitting.lively or self.phase.lively or self.slip.moving

    @property
    def typing(self) -> bool:
        return False

    def widgets(self) -> list[Widget]:
        widgets = self.phase.widgets() + list(self._commands().values())
        if self.sitting.picture.stage in (Stage.DISCARD, Stage.PLAY):
            widgets.append(Button("seen", _("Cards seen"), self.sitting.layout.memory, self._seen, size=14))
        return widgets

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            # The second half of a double click must not hurry the trick, or play the next card.
            if self._deaf_for > 0 and math.dist(intent.point, self._last_press) < _STEADY:
                return
            self._last_press = intent.point
        self._time_hold(intent)
        if not isinstance(intent, Hover):
            self.sitting.objection = ""
        phase, entries = self.phase, len(self.sitting.session.record.entries)
        if phase.hint_request and isinstance(intent, Key | Press) and intent is not Key.HINT:
            # Enter waits for the hint. Anything else means that the player has moved on without it.
            phase.hint_request = HintRequest(accepted=True) if intent is Key.CHOOSE else None
            if intent in (Key.CHOOSE, Key.BACK):
                return
        if isinstance(intent, Key) and (command := self._commands().get(intent)):
            if command.enabled:
                command.action()
        elif intent is Key.LOG:
            self._log()
        elif intent is Key.SEEN:
            self._seen()
        elif intent is Key.ENLARGE:
            self._enlarge(phase.focused_card)
        elif isinstance(intent, Inspect) and (card := self.sitting.animator.card_at(intent.point)):
            self._enlarge(card)
        elif isinstance(intent, Press) and self.slip.box(self.stack.screen).holds(intent.point):
            self.slip.pull()
        elif not phase.take(intent):
            self.focus.handle(intent, self.widgets(), phase.first)
        if len(self.sitting.session.record.entries) > entries:
            self._deaf_for = _DOUBLE_CLICK
        if self in self.stack.scenes:
            self.update(0)

    def cancel_gesture(self, *, restore: bool) -> None:
        self._held_for = None
        self.phase.cancel_gesture()
        self.sitting.animator.hold(self.phase.held(), None)

    def update(self, seconds: float) -> bool:
        self._deaf_for -= seconds
        sitting, pace = self.sitting, self.sitting.manner.pace
        changed = sitting.update(seconds)
        changed |= self._follow() | self.slip.update(seconds if self.stack.animated else 1)
        changed |= self._give_hint()
        changed |= self.phase.update(seconds / pace if pace else math.inf)
        sitting.animator.hold(self.phase.held(), self.phase.emphasis().gripped)
        if self._held_for is not None:
            self._held_for += seconds
            if self._held_for > _HOLD:
                self._held_for = None
                self._enlarge(sitting.animator.card_at(self._last_press))
        return changed or self.stack.top is not self

    def paint(self, painter: Painter) -> None:
        sitting, warning = self.sitting, self.phase.warning()
        sitting.fit(painter.screen)
        sitting.top.paint(painter, self._emphasis(), self._banner(), warning=bool(warning))
        self.phase.paint(painter)

    def paint_over(self, painter: Painter) -> None:
        self.slip.paint(painter)
        self.phase.paint_over(painter)

    def uncovered(self) -> None:
        self.phase.hint_request = None
        self.sitting.own_portrait = self._parlour.settings.portrait
        self.sitting.adopt(self._parlour.manner)

    def _banner(self) -> str:
        return self.phase.warning() or self.phase.banner()

    def _emphasis(self) -> Emphasis:
        return self.phase.emphasis()

    def _time_hold(self, intent: Intent) -> None:
        """A card that is pressed and held still is enlarged."""
        if isinstance(intent, Press):
            self._held_for = 0 if self.sitting.animator.card_at(intent.point) else None
        elif not isinstance(intent, Hover) or math.dist(intent.point, self._last_press) > _STEADY:
            self._held_for = None

    def _follow(self) -> bool:
        """Give the table to the scene of the displayed phase. Returns whether that is a new one."""
        sitting, picture = self.sitting, self.sitting.picture
        scoring = picture.stage is Stage.SCORE and not sitting.animator.busy
        closed = sitting.session.record.details.closed
        moment = (picture.view, closed) if scoring or sitting.decision else None
        if moment == self._moment:
            return False
        self._moment, self.focus.key, sitting.objection = moment, None, ""
        if scoring and closed:
            self.phase = Winner(
                sitting, self.focus, rematch=self._rematch, review=self._review, leave=self.stack.home
            )
        elif scoring:
            self.phase = Scoring(sitting, self.focus, review=self._review)
        else:
            self.phase = (_DECISIONS[picture.stage] if moment else Deal)(sitting, self.focus)
        return True

    def _commands(self) -> dict[Key, Link]:
        sitting, session = self.sitting, self.sitting.session
        commands = [
            (Key.UNDO, _("Undo"), self._undo, session.can_undo),
            (Key.REDO, _("Redo"), self._redo, session.can_redo),
            (Key.HINT, _("Hint"), self._hint, bool(session.view.legal) and not session.skipping),
            (Key.LAST_TRICK, _("Last trick"), self._last_trick, bool(sitting.picture.view.tricks)),
            (Key.RULES, _("Rules"), self._rules, True),
            (Key.BACK, _("Menu"), self._pause, True),
        ]
        if sitting.picture.view.setup.game is Game.CRIME_CLUB:
            commands.insert(-2, (Key.SLIP, _("Ranks"), self.slip.pull, True))
        links = rail_links(self.stack.screen, [(each[0].name.lower(), *each[1:]) for each in commands])
        return {command[0]: link for command, link in zip(commands, links, strict=True)}

    def _undo(self) -> None:
        self.sitting.undo()
        self._moment = ()

    def _redo(self) -> None:
        self.sitting.redo()
        self._moment = ()

    def _hint(self) -> None:
        self.sitting.animator.hurry()
        self._follow()
        self.phase.hint_request = self.phase.hint_request or HintRequest()

    def _give_hint(self) -> bool:
        """Returns whether a hint that was asked for has arrived."""
        request = self.phase.hint_request
        if not request or not (hint := self.sitting.session.hint()):
            return False
        self.phase.hint_request = None
        self.phase.suggest(hint.move)
        if not hint.searched:
            self.stack.toast.show(_("The search failed, so this hint is only a rule of thumb."))
        elif request.accepted:
            self.handle(Key.CHOOSE)
        return True

    def _enlarge(self, card: Card | None) -> None:
        """The neighbours are the other cards that can be seen."""
        if cards := self.sitting.picture.face_up:
            game = self.sitting.picture.view.setup.game
            self.stack.push(CloseUp(self.stack, game, cards, card or cards[0]))

    def _last_trick(self) -> None:
        self.stack.push(LastTrick(self.stack, self.sitting.picture.view, self.sitting.narrator))

    def _seen(self) -> None:
        sitting = self.sitting
        self.stack.push(MemoryAid(self.stack, sitting.picture.view, sitting.narrator, sitting.portraits))

    def _rules(self) -> None:
        picture = self.sitting.picture
        game = picture.view.setup.game
        self.stack.push(RuleBook(self.stack, game, self.sitting.narrator.chapters[picture.stage]))

    def _pause(self) -> None:
        self.stack.push(
            Pause(self._parlour, self.sitting.session.record, restart=self._rematch, log=self._log)
        )

    def _log(self) -> None:
        self.sitting.animator.hurry()
        self.stack.push(Log(self.stack, self.sitting.session.record, self.sitting.narrator))

    def _review(self) -> None:
        from game.scenes.review.review import Review

        match = Match.of(self.sitting.session.record)
        number = None if isinstance(self.phase, Winner) else len(match.position.sheets)
        self.stack.push(Review(self._parlour, match, number))

    def _rematch(self) -> None:
        session = self.sitting.session
        session.put_away()
        sit_down(self._parlour, opening.rematch(session.record))
