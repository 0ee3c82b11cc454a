"""A slide in which the computer plays one round in every seat. The round is never saved."""

from game.games import Game
from game.scenes.preferences import Preferences
from game.scenes.scene import Stack
from game.scenes.table_controller import TableController
from game.session import opening
from game.session.live import Session
from game.session.thinker import Thinker
from game.storage.preferences import usual_table
from game.table.preferences import TablePreferences
from game.table.state import Stage
from game.ui.render.painter import Painter
from game.ui.table.score_sheet import ScoreSheet
from game.ui.table.table_top import Emphasis
from game.words.players import OPPONENTS

_THINKING_SECONDS = 1.1
_SCORE_SHEET_SECONDS = 8.0


class Demonstration:
    def __init__(self, stack: Stack, preferences: Preferences, thinker: Thinker, game: Game) -> None:
        name, portrait = next(iter(OPPONENTS.items()))
        match = opening.new_match(game, usual_table(game).players, {})
        session = Session(opening.seated(match, name), thinker)
        self.controller = TableController(
            session,
            stack,
            portrait,
            TablePreferences(reduced_motion=preferences.table.reduced_motion, remarks=True),
            onlooker=True,
        )
        self._waited = 0.0

    @property
    def _scoring(self) -> bool:
        return self.controller.state.stage is Stage.SCORE and not self.controller.animator.busy

    @property
    def finished(self) -> bool:
        return self._scoring and self._waited > _SCORE_SHEET_SECONDS

    def update(self, seconds: float) -> bool:
        controller, scoring = self.controller, self._scoring
        changed = controller.update(seconds)
        self._waited = self._waited + seconds if controller.decision or scoring else 0
        if controller.decision and self._waited > _THINKING_SECONDS and (hint := controller.session.hint()):
            controller.make(hint.move)
        return changed or scoring != self._scoring

    def paint(self, painter: Painter) -> None:
        controller = self.controller
        controller.fit(painter.screen)
        if self._scoring:
            controller.top.paint_cloth(painter)
            room = controller.layout.above_rail
            ScoreSheet(controller.state.view, controller.narrator, controller.portraits, room).paint(painter)
        else:
            controller.top.paint(
                painter, Emphasis(), controller.narrator.banner(controller.state), warning=False
            )
