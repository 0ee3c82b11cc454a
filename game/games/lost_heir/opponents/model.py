"""The translation of a Lost Heir view for the kernel."""

from collections.abc import Sequence

from game.bots import counting, engine
from game.bots.kernel import heir_rules
from game.bots.kernel.heir_policy import HeirRound
from game.bots.kernel.round import STOCK
from game.bots.kernel.tables import CERTAIN
from game.bots.model import Model, Outcomes, Place, ScoringPace, Unseen
from game.games.lost_heir.opponents.odds import voids
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.setup import CITIES, HOME_CITY, PACK, LostHeirSetup
from game.rules.moves import Accept, Bid, Move, Pass, Play, Seat, Side

WORK_PER_NODE = 2
CODES = {
    card: 8 * CITIES.index(HOME_CITY[card]) if card in HOME_CITY else 8 * CITIES.index(card[0]) + int(card[1])
    for card in PACK
}


def policy_name(setup: LostHeirSetup) -> str:
    seating = "partners" if setup.partners else "stock" if setup.stock else setup.players
    return f"lost-heir-{seating}{'-city' if setup.city_boys else ''}"


def blank(setup: LostHeirSetup, weights: bytearray, dealer: Seat, dealers_score: int) -> HeirRound:
    return engine.kernel.HeirRound(
        weights,
        setup.players,
        len(setup.sides),
        dealer - 1,
        sum(1 << CODES[card] for card in setup.pack),
        setup.highest_bid,
        setup.figure_only,
        setup.city_boys,
        setup.target - dealers_score,
    )


class LostHeirModel(Model):
    codes = CODES
    temperature = 0.1
    view: LostHeirView

    @property
    def _dealers(self) -> Side:
        return self.view.setup.side(self.view.dealer)

    def policy_name(self) -> str:
        return policy_name(self.view.setup)

    def blank(self) -> HeirRound:
        view = self.view
        return blank(view.setup, self._weights, view.dealer, view.scores[self._dealers - 1])

    def code(self, move: Move) -> int:
        match move:
            case Play(card):
                return CODES[card]
            case Bid(figure):
                return heir_rules.PASS + figure
            case Pass():
                return heir_rules.PASS
            case _:
                return heir_rules.ACCEPT if move == Accept() else heir_rules.REFUSE

    @property
    def readable(self) -> bool:
        return not (self.view.setup.stock and self.view.tricks)

    @property
    def open_handed(self) -> bool:
        return self.view.setup.players == 2 and not self.view.stock

    def solve(self, moves: Sequence[Move], work: int, deadline: float) -> Outcomes | None:
        sampler = self.sampler(0, habits=False, reading=False)
        sampler.deal(0)
        solver, standings = engine.kernel.Solver(work // WORK_PER_NODE, deadline), self.standings()
        side, table = self.view.side - 1, self.blank()

        def outcome(*codes: int) -> tuple[float, float]:
            table.copy(sampler.now)
            for code in codes:
                table.make(code)
            solver.finish(table, codes[0] if table.in_trick else 0)
            return table.margin(side), standings.chance(table, side) / CERTAIN

        def answered(move: Move) -> tuple[float, float]:
            code = self.code(move)
            if not isinstance(move, Bid):
                return outcome(code)
            return min(
                outcome(code, heir_rules.ACCEPT),
                outcome(code, heir_rules.REFUSE),
                key=lambda each: self.standing(*each),
            )

        found = {move: answered(move) for move in moves}
        return found if solver.nodes >= 0 else None

    def room(self) -> dict[Place, int]:
        view = self.view
        hands = {seat - 1: view.hand_sizes[seat - 1] for seat in view.setup.seats if seat != view.seat}
        return hands | {STOCK: view.stock}

    def unseen(self) -> list[Unseen]:
        view, setup = self.view, self.view.setup
        shown = voids(view)
        places = [place for place, size in self.room().items() if size]
        return [
            Unseen(card, frozenset(p for p in places if p == STOCK or setup.suit(card) not in shown[p + 1]))
            for card in counting.unseen(view)
        ]

    def scoring_pace(self) -> ScoringPace:
        return ScoringPace(lowest_wins=False, pace=11 if len(self.view.setup.sides) == 2 else 6, swing=6)

    def sensible(self) -> list[Move]:
        view = self.view
        if self._dealers == view.side or self._dealers in view.winners:
            return list(view.legal)
        lacking = view.setup.target - view.scores[self._dealers - 1]
        return [move for move in view.legal if not (isinstance(move, Bid) and move.figure >= lacking)]


MODEL = LostHeirModel
