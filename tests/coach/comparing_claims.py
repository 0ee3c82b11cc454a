"""The claim that each comparison of two moves makes, of the whole position or of fresh playouts."""

from game.coach.reasons import CommonReason, cards_of
from game.games.crime_club.reasons.kinds import ClubCause, ClubEffect
from game.games.crime_club.rules.setup import CROOKS
from game.games.lost_heir.reasons.kinds import HeirCause, HeirEffect, HeirOutlook
from game.rules.moves import Accept, Bid, Pass, Refuse
from tests.coach.claims import Facts


class Pair(Facts):
    """The facts of the better move, with the other move and a fresh appraisal of both."""

    def __init__(self, position, seat, move, other, fresh, on_lead, rating):
        super().__init__(position, seat, move)
        self.other, self.fresh, self.on_lead, self.rating = other, fresh, on_lead, rating
        self.better, self.worse = fresh[move].forecast, fresh[other].forecast
        self.spared = getattr(other, "card", None)
        self.gap = fresh[move].points - fresh[other].points

    def more(self, field, card=None):
        """How much more of something there is after the better move."""
        better, worse = getattr(self.better, field), getattr(self.worse, field)
        return better[card] - worse[card] if card else better - worse

    def only_other_discards(self, card):
        return cards_of(self.other).count(card) > self.move.cards.count(card)

    def only_this_discards(self, card):
        return cards_of(self.other).count(card) < self.move.cards.count(card)

    @property
    def spared_ranks(self):
        return self.ranks(self.setup.suit(self.spared))

    @property
    def bid_is_ours(self):
        return self.ours(self.position.auction.bidder)

    @property
    def deal_is_ours(self):
        return self.ours(self.position.dealer)


def _passing(p, r):
    return p.move == Pass() and r.figure == p.position.auction.figure + 1


def _answering(p, r, kind):
    return p.move == kind() and r.figure == p.position.auction.figure


def _naming(p, r):
    return p.position.trumps is None and r.suit == p.suit != p.setup.suit(r.spared)


def _frees(p, boy):
    return boy in p.hand and not p.setup.suit(boy) and (p.trumping or len(p.ranks(p.suit)) == 1)


def _bare(p, r):
    return (
        p.only_this_discards(r.spared)
        and r.spared[1] in "678"
        and min(p.ranks(r.suit, p.kept), default=8) > 3
    )


def _makes(p, r):
    return abs(p.on_lead.taken - r.count) < 1.3 and p.setup.suit(p.on_lead.first_card) == r.suit


def _level(p, other):
    return abs(p.fresh[p.move].points - p.fresh[other].points) < 1.2


def _pays(p, r, way):
    return abs(way * p.more("price") - r.change[0]) < 0.6 and p.gap > 0


OF_POSITION = {
    CommonReason.PLAIN: lambda p, r: r.cards == (p.card,),
    CommonReason.SAME: lambda p, r: p.fresh[p.move] == p.fresh[p.other],
    CommonReason.EXACT: lambda p, r: p.fresh[p.move].solved and p.gap == r.change[0],
    CommonReason.IN_DOUBT: lambda p, r: p.rating.reasons[0].kind is CommonReason.SURE_WIN,
    HeirOutlook.BID: lambda p, r: p.move == Bid(r.figure) and not p.deal_is_ours and r.count >= r.figure,
    HeirOutlook.PRESS: lambda p, r: p.move == Bid(r.figure) and not p.deal_is_ours and r.count < r.figure,
    HeirOutlook.BID_TO_PARTNER: lambda p, r: p.move == Bid(r.figure) and p.deal_is_ours,
    HeirOutlook.TOO_WEAK: lambda p, r: _passing(p, r) and r.count <= r.figure,
    HeirOutlook.TOO_DEAR: lambda p, r: _passing(p, r) and not p.deal_is_ours,
    HeirOutlook.LEAVE_TO_PARTNER: lambda p, r: _passing(p, r) and p.bid_is_ours,
    HeirOutlook.LEAVE_TO_DEALER: lambda p, r: _passing(p, r) and p.deal_is_ours,
    HeirOutlook.SELL: lambda p, r: _answering(p, r, Accept) and not p.bid_is_ours,
    HeirOutlook.SELL_TO_PARTNER: lambda p, r: _answering(p, r, Accept) and p.bid_is_ours,
    HeirOutlook.REFUSE: lambda p, r: _answering(p, r, Refuse),
    HeirEffect.OVERPAYS: lambda p, r: not p.deal_is_ours and isinstance(p.other, Bid),
    HeirEffect.NOT_WORTH_IT: lambda p, r: not p.deal_is_ours and p.move == Pass(),
    HeirEffect.EARNS_LESS: lambda p, r: p.deal_is_ours,
    HeirEffect.FORGOES_PRICE: lambda p, r: p.other == Refuse(),
    HeirCause.LONGER_TRUMPS: lambda p, r: (
        _naming(p, r) and r.count == len(p.ranks(p.suit)) > len(p.spared_ranks)
    ),
    HeirCause.HIGHER_TRUMPS: lambda p, r: (
        _naming(p, r) and any(each(p.ranks(p.suit)) > each(p.spared_ranks) for each in (max, sum))
    ),
    HeirCause.OTHER_TRUMPS: _naming,
    HeirCause.HEIR_NOW: lambda p, r: p.card == "HEIR",
    HeirCause.HEIR_IS_LOST: lambda p, r: p.card == "HEIR",
    HeirCause.KEEP_HEIR: lambda p, r: p.spared == "HEIR",
    HeirCause.KEEP_BOY: lambda p, r: p.spared == "BOY",
    HeirCause.FIGHT_FOR_HEIR: lambda p, r: "HEIR" in p.trick.cards and p.ahead(),
    HeirCause.PARTNER_FIGHTS: lambda p, r: "HEIR" in p.trick.cards and any(map(p.ours, p.later)),
    HeirCause.HEIR_MAY_FALL: lambda p, r: "HEIR" in p.unseen and p.later and p.ahead(),
    HeirCause.AVOID_BOY: lambda p, r: "BOY" in p.trick.cards,
    HeirCause.BOY_MAY_FALL: lambda p, r: "BOY" in p.unseen and p.later,
    HeirCause.KEEP_FOR_HEIR: lambda p, r: "HEIR" in p.unseen,
    HeirCause.KEEP_TRUMP: lambda p, r: p.setup.suit(r.spared) == p.position.trumps != p.suit,
    HeirCause.FREE_HEIR: lambda p, r: _frees(p, "HEIR"),
    HeirCause.FREE_BOY: lambda p, r: _frees(p, "BOY"),
    HeirCause.GIVE_UP_TRICK: lambda p, r: p.ahead(r.spared),
    HeirCause.BOY_CAN_WAIT: lambda p, r: p.spared == "BOY" and len(p.hand) > 2,
    HeirCause.KEEP_BLANK: lambda p, r: p.spared.startswith("BLANK"),
    HeirCause.BETTER_ORDER: lambda p, r: not p.trick.cards,
    ClubEffect.REVOKE: lambda p, r: p.spared not in p.proper,
    ClubCause.KEEP_MASK_TO_PLANT: lambda p, r: p.only_other_discards("MASK"),
    ClubCause.KEEP_JUSTICE: lambda p, r: p.only_other_discards("JUSTICE"),
    ClubCause.KEEP_GUARD: lambda p, r: (
        p.only_other_discards(r.spared) and int(r.spared[1]) <= 3 < max(p.ranks(r.suit, p.kept))
    ),
    ClubCause.KEEP_LOWEST: lambda p, r: p.only_other_discards(r.spared) and r.spared[1] in "12",
    ClubCause.KEEP_GUARDED: lambda p, r: (
        p.only_other_discards(r.spared) and min(p.ranks(r.suit, p.kept)) <= 3
    ),
    ClubCause.SHED_BARE: _bare,
    ClubCause.SHED_BARE_CROOK: lambda p, r: _bare(p, r) and r.suit in CROOKS,
    ClubCause.SHED_CROOK: lambda p, r: p.only_this_discards(r.spared) and r.suit in CROOKS,
    ClubCause.KEEP_LOWER: lambda p, r: (
        p.only_other_discards(r.spared) and int(r.spared[1]) < max(map(p.setup.rank, r.cards))
    ),
    ClubCause.KEEP_MASK: lambda p, r: p.spared == "MASK" and p.ahead("MASK"),
    ClubCause.AVOID_MASK: lambda p, r: "MASK" in p.trick.cards,
    ClubCause.MASK_MAY_FALL: lambda p, r: "MASK" in p.unseen and p.later,
    ClubCause.LOSE_THE_LEAD: lambda p, r: not p.trick.cards,
    ClubCause.STAY_OFF_LEAD: lambda p, r: p.ahead(r.spared),
    ClubCause.STAY_UNDER: lambda p, r: p.ahead(r.spared) and not p.ahead(),
    ClubCause.KEEP_LOW: lambda p, r: r.spared[1] in "123",
    ClubCause.SHED_UNGUARDED_CARD: lambda p, r: p.rank == min(p.ranks(p.suit)),
    ClubCause.HIGHER_FIRST: lambda p, r: p.ahead() and p.ahead(r.spared) and p.rank > int(r.spared[1]),
    ClubCause.CAN_WAIT: lambda p, r: min(p.spared_ranks) < int(r.spared[1]),
    ClubCause.KEEP_JOKER: lambda p, r: r.spared in ("MASK", "JUSTICE"),
    ClubCause.CHEAPER_TRICK: lambda p, r: not p.trick.cards,
}


def _heir_is_likelier(p, r):
    return p.more("captured", "HEIR") > 0


def _boy_is_less_likely(p, r):
    return p.more("captured", "BOY") < 0


def _trick_is_less_likely(p, r):
    return p.more("this_trick") < 0


def _costs_more_if_kept(p, r):
    return p.worse.haul[p.card] > p.better.haul[p.spared]


OF_PLAYOUTS = {
    **dict.fromkeys(HeirOutlook, _makes),
    CommonReason.EQUAL: lambda p, r: _level(p, p.other),
    CommonReason.ALL_EQUAL: lambda p, r: all(_level(p, other) for other in p.legal),
    CommonReason.TOO_CLOSE: lambda p, r: -1 < p.gap < 3,
    CommonReason.MARGIN: lambda p, r: p.gap > 0 and abs(p.gap - r.change[0]) < 1.5,
    CommonReason.GAME: lambda p, r: p.fresh[p.move].chance > p.fresh[p.other].chance,
    HeirEffect.OVERPAYS: lambda p, r: _pays(p, r, -1),
    HeirEffect.NOT_WORTH_IT: lambda p, r: _pays(p, r, -1),
    HeirEffect.EARNS_LESS: lambda p, r: _pays(p, r, 1),
    HeirEffect.FORGOES_PRICE: lambda p, r: p.gap > 0,
    HeirCause.HEIR_NOW: _heir_is_likelier,
    HeirCause.HEIR_IS_LOST: lambda p, r: p.worse.captured["HEIR"] < 0.5,
    HeirCause.KEEP_HEIR: _heir_is_likelier,
    HeirCause.FIGHT_FOR_HEIR: _heir_is_likelier,
    HeirCause.PARTNER_FIGHTS: _heir_is_likelier,
    HeirCause.HEIR_MAY_FALL: lambda p, r: p.more("captured_now", "HEIR") > 0,
    HeirCause.KEEP_FOR_HEIR: _heir_is_likelier,
    HeirCause.FREE_HEIR: _heir_is_likelier,
    HeirCause.KEEP_BOY: _boy_is_less_likely,
    HeirCause.AVOID_BOY: _boy_is_less_likely,
    HeirCause.BOY_MAY_FALL: lambda p, r: p.more("captured_now", "BOY") < 0,
    HeirCause.FREE_BOY: _boy_is_less_likely,
    HeirCause.SHED_WINNER: lambda p, r: _boy_is_less_likely(p, r) and p.worse.wins[p.card] > 0,
    HeirCause.LIKELIER_WINNER: lambda p, r: p.more("this_trick") > 0,
    HeirCause.KEEP_TRUMP: lambda p, r: p.better.wins[p.spared] > 0.1,
    HeirCause.KEEP_WINNER: lambda p, r: p.better.wins[p.spared] > p.worse.wins[p.card],
    HeirCause.GIVE_UP_TRICK: lambda p, r: _trick_is_less_likely(p, r) and p.gap > 0,
    HeirCause.TAKE_THE_LEAD: lambda p, r: p.better.wins[p.card] > p.worse.wins[p.spared],
    HeirCause.BETTER_ORDER: lambda p, r: p.more("haul", p.card) + p.more("haul", p.spared) > 0,
    ClubCause.KEEP_MASK_TO_PLANT: lambda p, r: p.more("captured", "MASK") < 0,
    ClubCause.AVOID_MASK: _trick_is_less_likely,
    ClubCause.MASK_MAY_FALL: lambda p, r: p.more("captured_now", "MASK") < 0,
    ClubCause.LOSE_THE_LEAD: _trick_is_less_likely,
    ClubCause.STAY_OFF_LEAD: _trick_is_less_likely,
    ClubCause.EASIER_TO_BEAT: _trick_is_less_likely,
    ClubCause.CHEAPER_NOW: lambda p, r: p.more("haul", p.card) < 0,
    ClubCause.KEEP_LOW: _costs_more_if_kept,
    ClubCause.SHED_UNGUARDED_CARD: _costs_more_if_kept,
    ClubCause.SHED_DANGER: _costs_more_if_kept,
    ClubCause.CHEAPER_TRICK: lambda p, r: p.more("this_points") < 0,
    ClubCause.KEEP_EXIT: lambda p, r: p.better.wins[p.spared] < 0.3,
}


def _of_colours(counts, colours):
    return sum(count for card, count in counts.items() if len(card) == 2 and card[0] in colours)


RISES, FALLS = 1, -1
FIGURES = {
    HeirEffect.TAKES_HEIR: (lambda f, r: f.captured["HEIR"], FALLS),
    HeirEffect.HEIR_HOME: (lambda f, r: f.captured["HEIR"], FALLS),
    HeirEffect.TAKES_BOY: (lambda f, r: f.captured["BOY"], RISES),
    HeirEffect.TRICKS: (lambda f, r: f.tricks, FALLS),
    HeirEffect.OWN_FAILURE: (lambda f, r: f.own_failure, RISES),
    HeirEffect.RIVAL_FAILURE: (lambda f, r: f.rival_failure, FALLS),
    HeirEffect.LESS_PRESSURE: (lambda f, r: f.rival_failure, FALLS),
    HeirEffect.NAMES_TRUMPS: (lambda f, r: f.leads, FALLS),
    HeirEffect.TAKEN: (lambda f, r: f.taken, FALLS),
    HeirEffect.SCORE: (lambda f, r: f.score, FALLS),
    ClubEffect.TAKES_MASK: (lambda f, r: f.captured["MASK"], RISES),
    ClubEffect.MASKS: (lambda f, r: 10 * f.captured["MASK"], RISES),
    ClubEffect.CROOKS: (lambda f, r: _of_colours(f.captured, CROOKS), RISES),
    ClubEffect.COLOUR: (lambda f, r: _of_colours(f.haul, r.suit), RISES),
    ClubEffect.THIS_TRICK: (lambda f, r: f.this_points, RISES),
    ClubEffect.CLEAN: (lambda f, r: f.clean, FALLS),
    ClubEffect.TRICKS: (lambda f, r: f.tricks, RISES),
}
"""What each sentence with two figures measures, and which way the worse move is said to change it."""
