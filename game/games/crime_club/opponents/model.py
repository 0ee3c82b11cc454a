"""The translation of a Crime Club view for the kernel."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_

from game.bots import counting, engine
from game.bots.kernel import club_rules
from game.bots.kernel.club_policy import ClubRound
from game.bots.kernel.round import CENTRE, MYSTERY, STOCK, Round
from game.bots.model import Model, Place, ScoringPace, Unseen
from game.games.crime_club.opponents import tracing
from game.games.crime_club.opponents.voids import voids
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import FAMILY, JUSTICE, MASK, PACK, CrimeClubSetup
from game.rules.moves import Card, Discard, Move, Play, Seat
from game.rules.setup import Setup

CODES = {JUSTICE: club_rules.JUSTICE, MASK: club_rules.MASK} | {
    card: 8 * CrimeClubSetup.suits.index(card[0]) + int(card[1]) - 1 for card in PACK if card not in FAMILY
}


def policy_name(setup: CrimeClubSetup) -> str:
    """The name of a table's weights. Large tables of similar size share one file."""
    if setup.packs == 2:
        return f"crime-club-{7 if setup.players < 9 else 10}"
    return f"crime-club-{min(setup.players, 5)}"


def blank(setup: CrimeClubSetup, weights: bytearray, dealer: Seat, exchanges: int, first: Seat) -> ClubRound:
    return engine.kernel.ClubRound(
        weights,
        setup.players,
        dealer - 1,
        setup.packs,
        setup.final_hand,
        exchanges,
        first - 1,
        setup.revokes_allowed,
    )


class CrimeClubModel(Model):
    """The model starts an exchange from its beginning, so it does not matter who has discarded."""

    codes = CODES
    temperature = 0.2
    view: CrimeClubView

    @classmethod
    def turns(cls, setup: Setup) -> int:
        assert isinstance(setup, CrimeClubSetup)
        return setup.final_hand + setup.exchanges

    @property
    def _exchanges(self) -> int:
        return self.view.setup.exchanges - len(self.view.discards)

    def policy_name(self) -> str:
        return policy_name(self.view.setup)

    def blank(self) -> ClubRound:
        view = self.view
        return blank(view.setup, self._weights, view.dealer, self._exchanges, view.seat)

    def known(self) -> Round:
        start = super().known()
        masks = [sum({1 << CODES[card] for card in cards}) for cards in self.view.discards] or [0]
        start.note_discards(reduce(or_, masks), masks[-1])
        return start

    def code(self, move: Move) -> int:
        if isinstance(move, Play):
            return CODES[move.card]
        assert isinstance(move, Discard)
        lower, higher = sorted(CODES[card] for card in move.cards)
        return club_rules.PAIR + 64 * lower + higher

    def policy_ratings(self, now: Round, moves: Sequence[Move]) -> dict[Move, float]:
        if not self._exchanges:
            return super().policy_ratings(now, moves)
        pairs: dict[Move, float] = {}
        cards, halfway = {code: card for card, code in CODES.items()}, self.blank()
        for first, regret in self.regrets(now).items():
            halfway.copy(now)
            halfway.make(first)
            for second, more in self.regrets(halfway).items():
                pair = Discard((cards[first], cards[second]))
                pairs[pair] = max(regret + more, pairs.get(pair, regret + more))
        return {move: pairs[move] for move in moves}

    def room(self) -> dict[Place, int]:
        view = self.view
        sizes = [len(view.hand)] * view.setup.players if self._exchanges else view.hand_sizes
        stock, centre = tracing.piles(view)
        hands = {place: size for place, size in enumerate(sizes) if place != view.seat - 1}
        return hands | {MYSTERY: view.mystery, STOCK: stock, CENTRE: centre}

    def unseen(self) -> list[Unseen]:
        setup = self.view.setup
        anywhere = frozenset(place for place, size in self.room().items() if size)
        shown = voids(self.view)
        found: list[Unseen] = []
        for card, copies in Counter(counting.unseen(self.view)).items():
            void = frozenset(seat - 1 for seat, colours in shown.items() if setup.suit(card) in colours)
            traced = self._traced(card, copies)
            found.extend(
                Unseen(card, places, void) if setup.revokes_allowed else Unseen(card, places - void)
                for places in (*(each & anywhere for each in traced), *[anywhere] * (copies - len(traced)))
            )
        return found

    def _traced(self, card: Card, copies: int) -> list[frozenset[Place]]:
        """The places of each unseen copy that this seat is sure to have discarded."""
        view = self.view
        exchanges = [exchange for exchange, cards in enumerate(view.discards) if card in cards]
        if not exchanges:
            return []
        places = tracing.reach(view, exchanges[-1])
        # With two packs, a copy that has been seen since may be the one that was discarded.
        returned = view.hand.count(card) + sum(played == card for _seat, played in self.plays())
        certain = view.discards[exchanges[-1]].count(card) - (returned if places - {STOCK, CENTRE} else 0)
        return [places] * min(certain, copies)

    def scoring_pace(self) -> ScoringPace:
        setup = self.view.setup
        return ScoringPace(lowest_wins=True, pace=8 + 52 * setup.packs // setup.players, swing=8)

    def sensible(self) -> list[Move]:
        revokes = {Play(card) for card in self.view.revoking}
        return [move for move in self.view.legal if move not in revokes]


MODEL = CrimeClubModel
