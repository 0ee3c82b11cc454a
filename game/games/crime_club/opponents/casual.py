"""The casual player weighs what a card may cost now against the danger of keeping it."""

from game.bots import counting
from game.games.crime_club.opponents.danger import ranks, relief
from game.games.crime_club.opponents.voids import voids
from game.games.crime_club.rules import play
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOK_PENALTY, CROOKS, FAMILY, MASK, MASK_PENALTY
from game.rules.moves import Card, Discard, Move, Play

# These weights are tuned together with those in `danger`.
LEAD = 4.59  # the cost of having to lead the next trick
GIFT = 0.35  # the worth of a penalty point given to someone else
ENDING = 0.7  # the same, when it ends the game for better or worse
NEAR_THE_END = 0.6  # the share of the target from which the rival with the fewest points is singled out
FUTURE = 0.35  # the weight of the danger that stays in the hand
DUMP = 0.8  # the chance that a seat which cannot follow throws a crook


def cards(view: CrimeClubView) -> dict[Move, float]:
    setup = view.setup
    unseen, shown = counting.unseen(view), voids(view)
    held, out = ranks(setup, view.hand), ranks(setup, unseen)
    later = counting.still_to_play(view)
    shares = {colour: counting.shares(view, shown, colour) for colour in (*setup.suits, None)}

    def merit(card: Card) -> float:
        cards = (*view.trick.cards, card)
        led = setup.suit(cards[0])
        taking = float(play.best(setup, cards) == len(cards) - 1)
        stake = LEAD + sum(map(setup.worth, cards))
        for seat in later if taking else ():
            if led is None:
                stake += CROOK_PENALTY * (cards[0] == MASK or DUMP)
                continue
            lacks = 1 - shares[led][seat]
            void = lacks ** len(out[led])
            under = sum(card in FAMILY or rank <= setup.rank(card) for rank in out[led])
            ducks = 1 - lacks**under + void
            taking *= ducks
            void = void / ducks if ducks else 0
            if led in CROOKS:
                stake += CROOK_PENALTY * (1 - void + void * DUMP)
            else:
                stake += void * (
                    CROOK_PENALTY * DUMP + MASK_PENALTY * unseen.count(MASK) * shares[None][seat]
                )
        gift = _gift(view, card) * setup.worth(card) * (1 - taking) if setup.worth(card) else 0
        return FUTURE * relief(setup, held, out, (card,)) - taking * stake + gift + setup.rank(card) / 1000

    return {Play(card): merit(card) for card in counting.playable(view)}


def _gift(view: CrimeClubView, card: Card) -> float:
    """The worth of a point given to whoever has the trick, which depends on the score as the game ends."""
    setup, taker = view.setup, view.trick.winner
    if taker is None:
        return 0
    totals = {
        seat: view.scores[seat - 1] + sum(map(setup.worth, view.captured(seat))) for seat in setup.seats
    }
    own, highest = totals.pop(view.seat), max(totals.values())
    lead, stake = min(totals.values()) - own, sum(map(setup.worth, view.trick.cards))
    if max(own, highest, totals[taker] + stake) < setup.target <= totals[taker] + stake + setup.worth(card):
        return ENDING if lead > 0 else -ENDING  # This card would end the game.
    near_the_end = highest >= setup.target * NEAR_THE_END
    return 2 * GIFT if near_the_end and totals[taker] == own + lead else GIFT


def discards(view: CrimeClubView) -> dict[Move, float]:
    setup = view.setup
    held, out = ranks(setup, view.hand), ranks(setup, counting.unseen(view))
    return {move: relief(setup, held, out, move.cards) for move in view.legal if isinstance(move, Discard)}
