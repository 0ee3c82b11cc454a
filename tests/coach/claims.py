"""The claim that each merit of a move makes, checked against the whole position by the rules alone."""

from collections import Counter
from functools import cached_property

from game.coach.reasons import CommonReason
from game.games.crime_club.reasons.kinds import ClubReason
from game.games.crime_club.rules.setup import CROOKS, DETECTIVES
from game.games.lost_heir.reasons.kinds import HeirReason
from game.rules.moves import Accept, Bid, Discard, Pass, Play, Refuse, Turn
from tests.bots.endings import sure_moves


def winner_after(position, card):
    after = position.apply(Turn(position.turn, Play(card)))[0]
    return (after.trick if after.trick.cards else after.tricks[-1]).winner


class Facts:
    def __init__(self, position, seat, move):
        self.position, self.seat, self.move, self.setup = position, seat, move, position.setup
        self.hand, self.trick = position.hand(seat), position.trick
        self.legal = position.legal_moves(seat)
        self.card = getattr(move, "card", None)
        if self.card:
            self.suit, self.rank = self.setup.suit(self.card), self.setup.rank(self.card)
            self.later = self.setup.round_from(seat)[1 : self.setup.players - len(self.trick.cards)]
            self.points = sum(map(self.setup.worth, (*self.trick.cards, self.card)))
            self.proper = [each.card for each in self.legal if each.card not in position.view(seat).revoking]
        if isinstance(move, Discard):
            self.kept = list((Counter(self.hand) - Counter(move.cards)).elements())

    def ours(self, seat):
        return seat is not None and self.setup.side(seat) == self.setup.side(self.seat)

    def total(self, seat):
        return self.position.scores[self.setup.side(seat) - 1]

    def ranks(self, suit, cards=None):
        cards = self.hand if cards is None else cards
        return [self.setup.rank(card) for card in cards if self.setup.suit(card) == suit]

    def ahead(self, card=None):
        return winner_after(self.position, card or self.card) == self.seat

    def takers(self, card=None):
        """The seats that could take the trick, by any legal play of the cards that are really held."""
        position = self.position.apply(Turn(self.seat, Play(card or self.card)))[0]
        found = {winner_after(self.position, card or self.card)}
        # The card that leaves the trick where it is, when there is one, keeps the most ways open.
        for seat in self.later:
            cards = {move.card: winner_after(position, move.card) for move in position.legal_moves(seat)}
            found.update(cards.values())
            meekest = min(cards, key=lambda each: (cards[each] == seat, self.setup.rank(each)))
            position = position.apply(Turn(seat, Play(meekest)))[0]
            if cards[meekest] == seat:
                found &= {seat, *self.later}
        return found

    @cached_property
    def unseen(self):
        played = [card for trick in (*self.position.tricks, self.trick) for card in trick.cards]
        return list((Counter(self.setup.pack) - Counter(self.hand) - Counter(played)).elements())

    @property
    def longest(self):
        return max(len(self.ranks(suit)) for suit in self.setup.suits)

    @property
    def sure(self):
        return self.ahead() and all(map(self.ours, self.takers()))

    @property
    def trumping(self):
        return self.suit == self.position.trumps

    @property
    def led(self):
        return next(filter(None, map(self.setup.suit, self.trick.cards)), None)

    @property
    def partners(self):
        return self.ours(self.trick.winner) and not self.ahead()

    @property
    def rivals(self):
        return self.trick.cards and not self.ours(self.trick.winner) and not self.ahead()

    def beaters(self, cards):
        played = (*self.trick.cards, self.card)
        return sum(self.position._best((*played, other)) == len(played) for other in cards)

    def draws_trumps(self):
        after = self.position.apply(Turn(self.seat, self.move))[0]
        holders = (seat for seat in self.later if self.ranks(self.suit, after.hand(seat)))
        free = (card for seat in holders for card in after.hand(seat) if not after._objection(seat, card))
        return not self.trick.cards and self.trumping and all(self.setup.suit(c) == self.suit for c in free)


def _passing(f):
    return f.move == Pass()


def _standing(f, r, kind):
    return f.move == kind() and r.figure == f.position.auction.figure


def _least(f, r):
    return _passing(f) and Bid(r.figure) in f.legal and Bid(r.figure - 1) not in f.legal


def _naming(f, r):
    after = f.position.apply(Turn(f.seat, f.move))[0]
    return f.position.trumps is None and after.trumps == r.suit


def _cheapest(f):
    """Whether no cheaper card would also go ahead and be safe from every unseen card."""

    def cost(card):
        return f.setup.suit(card) == f.position.trumps, f.setup.rank(card)

    cheaper = (Facts(f.position, f.seat, Play(card)) for card in f.proper if cost(card) < cost(f.card))
    return not any(each.suit and each.ahead() and not each.beaters(f.unseen) for each in cheaper)


def _high(f):
    return all(f.setup.rank(card) >= 6 for card in f.move.cards)


def _gives_up(f, r):
    return bool(f.ranks(r.suit, f.move.cards))


CLAIMS = {
    CommonReason.SURE_WIN: lambda f, r: r.move == f.move in sure_moves(f.position),
    CommonReason.ONLY_CARD: lambda f, r: f.legal == (f.move,),
    HeirReason.PARTNER_HOLDS_BID: lambda f, r: _passing(f) and f.ours(f.position.auction.bidder),
    HeirReason.PRICE_REACHES_TARGET: lambda f, r: (
        _least(f, r)
        and not f.ours(f.position.dealer)
        and 0 < f.setup.target - f.total(f.position.dealer) <= r.figure
    ),
    HeirReason.NO_LONG_CITY: lambda f, r: _passing(f) and r.count == f.longest < len(f.hand) / 4 + 1,
    HeirReason.PRICE_GOES_TO_DEALER: lambda f, r: _least(f, r) and not f.ours(f.position.dealer),
    HeirReason.FIGURE_AT_RISK: _least,
    HeirReason.PRICE_STAYS_HOME: lambda f, r: f.move == Bid(r.figure) and f.ours(f.position.dealer),
    HeirReason.BUY_LONG_CITY: lambda f, r: (
        f.move == Bid(r.figure) and r.count == len(f.ranks(r.suit)) == f.longest
    ),
    HeirReason.PRESS_DEALER: lambda f, r: f.move == Bid(r.figure) and not f.ours(f.position.dealer),
    HeirReason.SELL_TO_PARTNER: lambda f, r: _standing(f, r, Accept) and f.ours(f.position.auction.bidder),
    HeirReason.SELL_FOR_TARGET: lambda f, r: (
        _standing(f, r, Accept) and 0 < f.setup.target - f.total(f.seat) <= r.figure
    ),
    HeirReason.SELL_FOR_PRICE: lambda f, r: _standing(f, r, Accept) and not f.ours(f.position.auction.bidder),
    HeirReason.KEEP_LONG_CITY: lambda f, r: (
        f.move == Refuse() and r.count == len(f.ranks(r.suit)) == f.longest
    ),
    HeirReason.KEEP_THE_CHOICE: lambda f, r: _standing(f, r, Refuse),
    HeirReason.NAME_LONGEST: lambda f, r: _naming(f, r) and len(f.ranks(r.suit)) == f.longest,
    HeirReason.NAME_WITH_MAYOR: lambda f, r: _naming(f, r) and f.takers() == {f.seat},
    HeirReason.NAME_TRUMPS: lambda f, r: _naming(f, r) and len(f.ranks(r.suit)) == r.count,
    HeirReason.HEIR_TO_PARTNER: lambda f, r: f.card == "HEIR" and f.partners and all(map(f.ours, f.takers())),
    HeirReason.HEIR_ON_PARTNERS_CARD: lambda f, r: f.card == "HEIR" and f.partners and f.later,
    HeirReason.HEIR_BEFORE_PARTNER: lambda f, r: f.card == "HEIR" and any(map(f.ours, f.later)),
    HeirReason.BOY_TO_RIVAL: lambda f, r: f.card == "BOY" and not any(map(f.ours, f.takers())),
    HeirReason.BOY_ON_RIVALS_CARD: lambda f, r: f.card == "BOY" and f.rivals,
    HeirReason.BOY_LEAD: lambda f, r: f.card == "BOY" and not f.trick.cards and not f.suit,
    HeirReason.LOOSE_LEAD: lambda f, r: not f.trick.cards and not f.suit,
    HeirReason.CATCH_HEIR: lambda f, r: "HEIR" in (*f.trick.cards, f.card) and f.sure,
    HeirReason.CHASE_HEIR: lambda f, r: "HEIR" in f.trick.cards and f.ahead(),
    HeirReason.DODGE_BOY: lambda f, r: "BOY" in f.trick.cards and f.rivals and f.points < 0,
    HeirReason.DRAW_WITH_MASTER: lambda f, r: f.draws_trumps() and f.sure,
    HeirReason.DRAW_TRUMPS: lambda f, r: f.draws_trumps() and f.ranks(f.suit, f.unseen),
    HeirReason.CHEAPEST_WINNER: lambda f, r: f.sure and _cheapest(f),
    HeirReason.SURE_WINNER: lambda f, r: f.sure,
    HeirReason.TOP_OF_CITY: lambda f, r: (
        f.ahead() and all(each < f.rank for each in f.ranks(f.suit, f.unseen))
    ),
    HeirReason.SPARE_TRUMPS: lambda f, r: not f.trick.cards and not f.trumping and f.ranks(f.position.trumps),
    HeirReason.TRUMP_BY_CHOICE: lambda f, r: f.trumping and f.led not in (None, f.suit) and f.ranks(f.led),
    HeirReason.GO_AHEAD: lambda f, r: f.ahead() and f.trick.cards and not f.ours(f.trick.winner),
    HeirReason.OVERTAKE: lambda f, r: f.ahead() and f.ours(f.trick.winner),
    HeirReason.LEAVE_TO_PARTNER: lambda f, r: f.partners,
    HeirReason.CANNOT_WIN: lambda f, r: not any(map(f.ahead, f.proper)),
    HeirReason.HOLD_BACK: lambda f, r: f.rivals and any(map(f.ahead, f.proper)),
    ClubReason.SHED_MASK: lambda f, r: "MASK" in f.move.cards,
    ClubReason.SHED_COLOUR: lambda f, r: _gives_up(f, r) and not f.ranks(r.suit, f.kept),
    ClubReason.SHED_HIGH_CROOKS: lambda f, r: _high(f) and all(map(f.setup.worth, f.move.cards)),
    ClubReason.SHED_HIGH_CARDS: lambda f, r: _high(f),
    ClubReason.SHED_UNGUARDED: lambda f, r: _gives_up(f, r) and not {1, 2, 3} & set(f.ranks(r.suit)),
    ClubReason.SHED_JUSTICE: lambda f, r: "JUSTICE" in f.move.cards,
    ClubReason.SHED_TOPS: lambda f, r: all(
        each <= int(card[1]) for card in f.move.cards for each in f.ranks(card[0], f.kept)
    ),
    ClubReason.SHORTEN: lambda f, r: _gives_up(f, r) and len(f.ranks(r.suit, f.kept)) == r.count,
    ClubReason.REVOKE: lambda f, r: f.position.apply(Turn(f.seat, f.move))[0].revokes != f.position.revokes,
    ClubReason.PLANT_MASK: lambda f, r: f.card == "MASK" and not f.ahead(),
    ClubReason.PLANT_CROOK: lambda f, r: f.suit in CROOKS and not f.ahead(),
    ClubReason.LAST_OF_COLOUR: lambda f, r: f.suit and f.ranks(f.suit) == [f.rank],
    ClubReason.HIGHEST_DUCK: lambda f, r: (
        not f.ahead() and all(f.ahead(card) for card in f.proper if f.setup.rank(card) > f.rank)
    ),
    ClubReason.DUCK: lambda f, r: f.suit == f.led and not f.ahead(),
    ClubReason.THROW_TOP: lambda f, r: not f.ahead() and f.rank == max(f.ranks(f.suit)),
    ClubReason.THROW: lambda f, r: not f.ahead(),
    ClubReason.CLEAN_TRICK: lambda f, r: not f.later and f.ahead() and not f.points,
    ClubReason.CAUGHT_ANYWAY: lambda f, r: all(f.takers(card) == {f.seat} for card in f.proper),
    ClubReason.PAY_NOW: lambda f, r: f.takers() == {f.seat} and r.figure == f.points > 0,
    ClubReason.LOWEST_HOPE: lambda f, r: (
        all(f.ahead(card) and f.setup.rank(card) >= f.rank for card in f.proper) and f.beaters(f.unseen)
    ),
    ClubReason.CLEAN_SO_FAR: lambda f, r: f.later and not f.points,
    ClubReason.SAFE_LEAD: lambda f, r: not f.trick.cards and f.seat not in f.takers(),
    ClubReason.LOW_LEAD: lambda f, r: (
        not f.trick.cards and sum(1 if each > f.rank else -1 for each in f.ranks(f.suit, f.unseen)) > 0
    ),
    ClubReason.DETECTIVE_LEAD: lambda f, r: not f.trick.cards and f.suit in DETECTIVES,
    ClubReason.TAKE_THE_LEAD: lambda f, r: f.takers() == {f.seat},
    ClubReason.HOPE: lambda f, r: f.later and f.ahead() and f.beaters(f.unseen),
    ClubReason.CANNOT_DUCK: lambda f, r: all(map(f.ahead, f.proper)),
}
