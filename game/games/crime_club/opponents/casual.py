"""The casual player weighs what a card may cost now against the danger of keeping it."""

from game.bots import counting
from game.games.crime_club.opponents.danger import ranks, relief
from game.games.crime_club.opponents.voids import voids
from game.games.crime_club.rules import play
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOK_PENALTY, CROOKS, FAMILY, MASK, MASK_PENALTY
from game.rules.moves import Card, Discard

# These weights are tuned together with those in `danger`.
LEAD = 4.59  # the cost of having to lead the next trick
GIFT = 0.35  # the worth of a penalty point given to someone else
FUTURE = 0.35  # the weight of the danger that stays in the hand
DUMP = 0.8  # the chance that a seat which cannot follow throws a crook


def card(view: CrimeClubView) -> Card:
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
        gift = GIFT * setup.worth(card) * (1 - taking) if view.trick.cards else 0
        return FUTURE * relief(setup, held, out, (card,)) - taking * stake + gift + setup.rank(card) / 1000

    return counting.best(counting.playable(view), merit)


def discard(view: CrimeClubView) -> Discard:
    setup = view.setup
    held, out = ranks(setup, view.hand), ranks(setup, counting.unseen(view))
    moves = [move for move in view.legal if isinstance(move, Discard)]
    return counting.best(moves, lambda move: relief(setup, held, out, move.cards))
