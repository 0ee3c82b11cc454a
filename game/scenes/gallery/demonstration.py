"""One round played by the computer in every seat, for onlookers. It is never saved."""

from game.games import Game
from game.scenes.parlour import Parlour
from game.scenes.table.controller import TableController
from game.session import opening
from game.session.live import Session
from game.table.preferences import TablePreferences
from game.table.state import Stage
from game.ui.render.painter import Painter
from game.ui.table.score_sheet import ScoreSheet
from game.ui.table.table_top import Emphasis
from game.words.company import OPPONENTS

_PONDER = 1.1
_READING = 8.0


class Demonstration:
    def __init__(self, parlour: Parlour, game: Game) -> None:
        name, portrait = next(iter(OPPONENTS.items()))
        session = Session(opening.seated(opening.new_match(game, 4, {}), name), parlour.thinker)
        self.controller = TableController(
            session,
            parlour.stack,
            portrait,
            TablePreferences(reduced_motion=parlour.preferences.reduced_motion, remarks=True),
            onlooker=True,
        )
        self._waited = 0.0

    @property
    def _scoring(self) -> bool:
        return self.controller.state.stage is Stage.SCORE and not self.controller.animator.busy

    @property
    def finished(self) -> bool:
        return self._scoring and self._waited > _READING

    def update(self, seconds: float) -> bool:
        controller, scoring = self.controller, self._scoring
        changed = controller.update(seconds)
        self._waited = self._waited + seconds if controller.decision or scoring else 0
        if controller.decision and self._waited > _PONDER and (hint := controller.session.hint()):
            controller.make(hint.move)
        return changed or scoring != self._scoring

    def paint(self, painter: Painter) -> None:
        controller = self.controller
        controller.fit(painter.screen)
        controller.top.paint(
            painter,
            Emphasis(),
            "" if self._scoring else controller.narrator.banner(controller.state),
            warning=False,
        )
        if self._scoring:
            painter.veil("#0a080660")
            ScoreSheet(
                controller.state.view, controller.narrator, controller.portraits, painter.screen
            ).paint(painter)
