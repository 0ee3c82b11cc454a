"""One round played by the computer in every seat, for onlookers. It is never saved."""

from game.rules.setup import Game
from game.scenes.parlour import Parlour
from game.scenes.sitting import Sitting
from game.session import opening
from game.session.live import Session
from game.table.manner import Manner
from game.table.picture import Stage
from game.ui.painter import Painter
from game.ui.sheet import ScoreSheet
from game.ui.table_top import Emphasis
from game.words.company import OPPONENTS

_PONDER = 1.1
_READING = 8.0


class Demonstration:
    def __init__(self, parlour: Parlour, game: Game) -> None:
        name, portrait = next(iter(OPPONENTS.items()))
        session = Session(opening.seated(opening.new_match(game, 4, {}), name), parlour.thinker)
        self.sitting = Sitting(
            session, parlour.stack, portrait, Manner(calm=parlour.manner.calm, remarks=True), onlooker=True
        )
        self._waited = 0.0

    @property
    def _scoring(self) -> bool:
        return self.sitting.picture.stage is Stage.SCORE and not self.sitting.animator.busy

    @property
    def finished(self) -> bool:
        return self._scoring and self._waited > _READING

    def update(self, seconds: float) -> bool:
        sitting, scoring = self.sitting, self._scoring
        changed = sitting.update(seconds)
        self._waited = self._waited + seconds if sitting.decision or scoring else 0
        if sitting.decision and self._waited > _PONDER and (hint := sitting.session.hint()):
            sitting.make(hint.move)
        return changed or scoring != self._scoring

    def paint(self, painter: Painter) -> None:
        sitting = self.sitting
        sitting.fit(painter.screen)
        sitting.top.paint(
            painter,
            Emphasis(),
            "" if self._scoring else sitting.narrator.banner(sitting.picture),
            warning=False,
        )
        if self._scoring:
            painter.veil("#0a080660")
            ScoreSheet(sitting.picture.view, sitting.narrator, sitting.portraits, painter.screen).paint(
                painter
            )
