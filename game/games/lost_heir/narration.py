"""What the table says in The Lost Heir."""

from collections.abc import Sequence
from typing import ClassVar, cast

from game.games.lost_heir.remarks import occasion, outcome
from game.games.lost_heir.rules.auction import Contract
from game.games.lost_heir.rules.play import city_led
from game.games.lost_heir.rules.position import LostHeirView
from game.games.lost_heir.rules.scoring import made
from game.games.lost_heir.rules.setup import BOY, HEIR, HeirItem
from game.rules.events import Called, Dealt
from game.rules.moves import Accept, Bid, Card, Move, Play, Refuse, Seat, Side
from game.rules.view import Phase, View
from game.table.narrator import CaptureBadge, Narration, Narrator, RoundStatus, Tag
from game.table.noises import Sound
from game.table.state import Stage, TableState
from game.words.language import N_, _, number, signed
from game.words.names import suit_name
from game.words.players import surname


class LostHeirNarrator(Narrator):
    items: ClassVar = {
        HeirItem.TRICKS: N_("Tricks"),
        HeirItem.HEIR: N_("The Lost Heir"),
        HeirItem.WRONG_BOY: N_("The Wrong Boy"),
        HeirItem.PRICE: N_("Price, scored by the dealer"),
        HeirItem.OVER_THE_FIGURE: N_("Over the figure bid"),
        HeirItem.FAILED_CONTRACT: N_("Failed contract"),
    }
    chapters: ClassVar = {Stage.DEAL: 0, Stage.BID: 1, Stage.PLAY: 2, Stage.SCORE: 3}

    def score_book_title(self) -> str:
        return _("Reward Book · game to {target}").format(target=self._setup.target)

    def void_rule(self, view: View) -> str:
        if view.stock:
            return _("Nothing is sure while cards are drawn from the stock.")
        return _("Whoever throws off has no trumps, and none of the city led.")

    def round_status(self, state: TableState) -> RoundStatus:
        view, title = _as_own_view(state.view), _("Choice of Police")
        if view.phase is Phase.BID or state.stage is Stage.DEAL:
            standing = _("No bid yet")
            if bidder := view.auction.bidder:
                figure = view.auction.figure
                standing = self._addressed(
                    bidder, _("You bid {figure}"), _("{name} bids {figure}"), figure=figure
                )
            return RoundStatus(title, _("For sale"), None, (standing, _("The first lead names trumps")))
        headline = _("Trumps: {city}").format(city=suit_name(view.trumps)) if view.trumps else ""
        lines: tuple[str, ...] = (_("Nobody bid: no contract"),)
        if contract := view.auction.contract:
            wordings = _("You must make {figure}"), _("{name} must make {figure}")
            progress = _("{points} made so far").format(points=number(_made(view, contract)))
            lines = (
                self._addressed(contract.seat, *wordings, figure=contract.figure),
                progress,
                self._sale(view),
            )
        return RoundStatus(title, headline or _("First lead names trumps"), view.trumps, lines)

    def tags(self, state: TableState, seat: Seat) -> list[Tag]:
        contract = _as_own_view(state.view).auction.contract
        if not contract or state.stage is Stage.DEAL:
            return super().tags(state, seat)
        if seat == contract.seat:
            return [Tag(_("Contract {figure}").format(figure=contract.figure), lit=True)]
        sold = contract.sold and seat == state.view.dealer
        return [Tag(_("Price +{figure}").format(figure=contract.figure))] if sold else []

    def stake(self, cards: Sequence[Card]) -> tuple[str, int]:
        points = 1 + sum(map(self._setup.worth, cards))
        return _("Worth {points}").format(points=signed(points)), points

    def badges(self, view: View, seat: Seat) -> list[CaptureBadge]:
        return [
            CaptureBadge(card, signed(view.setup.worth(card)), card == HEIR) for card in view.captured(seat)
        ]

    def call(self, move: Move) -> str:
        match move:
            case Bid(figure):
                return _("Bid {figure}").format(figure=figure)
            case Accept():
                return _("Accept")
            case Refuse():
                return _("Refuse")
            case _:
                return _("Pass")

    def offer(self, view: View) -> str:
        auction = _as_own_view(view).auction
        if not auction.bidder:
            return _("What will you bid for the choice of Police?")
        selling = view.dealer == self._seat
        text = _("{name} offers you {figure}.") if selling else _("{name} has bid {figure}. Will you raise?")
        return text.format(name=self.name(auction.bidder), figure=auction.figure)

    def consequence(self, view: View, move: Move) -> str:
        auction, partners = _as_own_view(view).auction, _as_own_view(view).setup.partners
        figure, other = auction.figure, auction.bidder or view.dealer
        match move:
            case Bid(figure) if self._is_partner(view.dealer):
                other = view.dealer
                text = _(
                    "If {name} accepts, your side scores {figure} and you name trumps, but you lose "
                    "the price and all else unless your side makes {figure}."
                )
            case Bid(figure):
                other = view.dealer
                text = _(
                    "By accepting, {name} scores {figure}. You then name trumps, and score "
                    "nothing unless you make {figure}."
                )
            case Accept() if self._is_partner(other):
                text = _(
                    "Your side scores {figure}, and {name} leads and names trumps. Unless your side "
                    "makes {figure} it scores nothing, not even the price."
                )
            case Accept():
                text = _(
                    "You score the price of {figure}, whatever happens. {name} leads, names trumps "
                    "and must make {figure}."
                )
            case Refuse() if partners:
                text = _(
                    "You give up the price. You lead and name trumps, and your side must make {figure} or "
                    "score nothing."
                )
            case Refuse():
                text = _(
                    "You give up the price. You lead, name trumps, and must make {figure} or score nothing."
                )
            case _:
                text = _(
                    "You bid to lead, and so to name trumps. A dealer who accepts scores the bid, but "
                    "nobody loses it."
                )
        return text.format(name=self.name(other), figure=figure)

    def verdict(self, view: View) -> str:
        sentences = [_("Nobody bid, so there was no contract.")]
        if contract := _as_own_view(view).auction.contract:
            points = _made(_as_own_view(view), contract)
            if points >= contract.figure:
                wordings = (
                    _("Your contract for {figure} is made, with {points}."),
                    _("{name}’s contract for {figure} is made, with {points}."),
                )
            else:
                wordings = (
                    _("Your contract for {figure} fails, with only {points}."),
                    _("{name}’s contract for {figure} fails, with only {points}."),
                )
            sentences = [
                self._addressed(contract.seat, *wordings, figure=contract.figure, points=number(points))
            ]
        if view.phase is Phase.OVER:
            return sentences[0]
        for side in view.winners:
            wordings = (
                _("You are first out; play goes on for second."),
                _("{name} is first out; play goes on for second."),
            )
            sentences.append(self._addressed(side, *wordings))
        still_in = (side for side in view.setup.sides if side not in view.winners)
        if any(view.scores[side - 1] >= view.setup.target for side in still_in):
            sentences.append(_("The lead is shared, so there is another round."))
        return " ".join(sentences)

    def result(self, view: View) -> tuple[str, str]:
        first = view.winners[0]
        if len(view.winners) > 1:
            second = self._addressed(view.winners[1], _("You are second out."), _("{name} is second out."))
            return self._wins(first), second
        return self._wins(first), _("The case of the Lost Heir is closed.")

    def _sale(self, view: LostHeirView) -> str:
        if not (view.auction.contract and view.auction.contract.sold):
            return _("Not sold: no price")
        text = (
            _("Sold: you score {figure}") if view.dealer == self._seat else _("Sold: {name} scores {figure}")
        )
        return text.format(name=surname(self.name(view.dealer)), figure=view.auction.figure)

    def _wins(self, side: Side) -> str:
        members = self._setup.members(side)
        if len(members) == 1:
            return self._addressed(side, _("You win!"), _("{name} wins"))
        if self._seat in members:
            return _("You and {name} win!").format(name=self.name(next(filter(self._is_partner, members))))
        return _("{first} and {second} win").format(first=self.name(members[0]), second=self.name(members[1]))

    def _opening_banner(self, state: TableState) -> str:
        view = _as_own_view(state.view)
        auction = view.auction
        match state.event:
            case Called(seat, call):
                return self._called(view, seat, call)
            case Dealt():
                return _("The winner draws first from the stock.")
            case None if view.phase is Phase.BID and auction.bidder and view.dealer in view.to_act:
                wordings = _("The bidding is over. Will you sell?"), _("{name} considers the offer.")
                return self._addressed(view.dealer, *wordings)
            case None if view.phase is Phase.BID:
                wordings = (
                    _("You offer the choice of Police for sale."),
                    _("{name} offers the choice of Police for sale."),
                )
                return self._addressed(view.dealer, *wordings)
            case _:
                return ""

    def _called(self, view: LostHeirView, seat: Seat, call: Move) -> str:
        figure, bidder = view.auction.figure, view.auction.bidder or seat
        match call:
            case Bid():
                wordings = _("You bid {figure}."), _("{name} bids {figure}.")
            case Accept() if bidder == self._seat:
                wordings = "", _("{name} accepts your price of {figure}. You lead, and must make {figure}.")
            case Accept():
                wordings = (
                    _("You accept the price of {figure}. {buyer} leads, and must make {figure}."),
                    _("{name} accepts the price of {figure}. {buyer} leads, and must make {figure}."),
                )
            case Refuse():
                wordings = (
                    _("You refuse the price. You lead, and must make {figure}."),
                    _("{name} refuses the price, leads, and must make {figure}."),
                )
            case _ if view.phase is Phase.PLAY:
                wordings = (_("Nobody bids, so the dealer leads with no contract."),) * 2
            case _:
                wordings = _("You pass."), _("{name} passes.")
        return self._addressed(seat, *wordings, figure=figure, buyer=self.name(bidder))

    def _play_prompt(self, view: View) -> str:
        trumps, led = _as_own_view(view).trumps, city_led(_as_own_view(view).setup, view.trick.cards)
        if trumps is None:
            return _("Your lead. The city of this first card will be trumps.")
        if led is None:
            return _("Your turn: play any card.") if view.trick.cards else _("Your lead.")
        allowed = {view.setup.suit(move.card) for move in view.legal if isinstance(move, Play)}
        if allowed == {led}:
            text = _("Your turn: follow {led}.")
        elif allowed == {trumps}:
            text = _("Your turn: you must trump.")
        elif allowed == {led, trumps}:
            text = _("Your turn: follow {led} or trump.")
        else:
            text = _("Your turn: throw off any card.")
        return text.format(led=suit_name(led))

    def _trick_taken(self, seat: Seat, cards: Sequence[Card]) -> str:
        if HEIR in cards and BOY in cards:
            wordings = (
                _("You take the Heir and the Wrong Boy: +2."),
                _("{name} takes the Heir and the Wrong Boy: +2."),
            )
        elif HEIR in cards:
            wordings = _("You find the Lost Heir: +5!"), _("{name} finds the Lost Heir: +5!")
        elif BOY in cards:
            wordings = _("You take the Wrong Boy: −3."), _("{name} takes the Wrong Boy: −3.")
        else:
            wordings = _("You take the trick."), _("{name} takes the trick.")
        return self._addressed(seat, *wordings)


def _as_own_view(view: View) -> LostHeirView:
    return cast("LostHeirView", view)


def _made(view: LostHeirView, contract: Contract) -> int:
    return made(view.setup, view.tricks, view.setup.side(contract.seat))


class HeirSting(Sound):
    HEIR = "heir"
    WRONG_BOY = "wrong_boy"


NARRATION = Narration(LostHeirNarrator, occasion, {HEIR: HeirSting.HEIR, BOY: HeirSting.WRONG_BOY}, outcome)
