"""What the table says in Crime Club."""

from collections.abc import Sequence
from typing import ClassVar, cast

from game.games.crime_club.remarks import occasion
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import FAMILY, JUSTICE, MASK, ClubItem
from game.games.crime_club.texts import TWO_PACKS
from game.rules.events import MysterySetAside, Reshuffled, RoundBegun
from game.rules.moves import Card, Seat
from game.rules.view import Phase, View
from game.table.narrator import CaptureBadge, Narration, Narrator, RoundStatus
from game.table.noises import Sound
from game.table.state import DealerDraw, Stage, TableState
from game.words.language import N_, _, all_of, ngettext
from game.words.names import card_name, suit_in_a_sentence


class CrimeClubNarrator(Narrator):
    items: ClassVar = {
        ClubItem.CROOKS: N_("Points for crooks"),
        ClubItem.MASKED_MAN: N_("The Masked Man"),
        ClubItem.REVOKES: N_("Revokes"),
    }
    chapters: ClassVar = {Stage.DEAL: 1, Stage.DISCARD: 2, Stage.PLAY: 3, Stage.SCORE: 4}

    def banner(self, state: TableState) -> str:
        """Two packs are announced at each deal, and at the first prompt for those who skip the deal."""
        view, banner = cast("CrimeClubView", state.view), super().banner(state)
        first_prompt = state.stage is Stage.DISCARD and not state.event and view.round == view.exchange == 1
        if view.setup.packs == 2 and (first_prompt or isinstance(state.event, RoundBegun)):
            return f"{banner} {_(TWO_PACKS)}"
        return banner

    def score_book_title(self) -> str:
        return _("Penalties · game ends at {target}").format(target=self._setup.target)

    def void_rule(self, view: View) -> str:
        if cast("CrimeClubView", view).setup.revokes_allowed:
            return _("Revokes are allowed here, so any of these may be a bluff.")
        return _("Whoever fails to follow has none of the colour led.")

    def round_status(self, state: TableState) -> RoundStatus:
        view = cast("CrimeClubView", state.view)
        setup = view.setup
        goal = _("Lowest wins, at {target}").format(target=setup.target)
        if state.stage in (Stage.DEAL, Stage.DISCARD):
            headline = _("Exchange {number} of {count}").format(
                number=max(view.exchange, 1), count=setup.exchanges
            )
            return RoundStatus(
                _("Discard two, receive three"), headline, None, (_("Keep a harmless hand"), goal)
            )
        trick = min(len(view.tricks) + 1, setup.final_hand)
        title = _("Trick {number} of {count} · no trumps").format(number=trick, count=setup.final_hand)
        lines = (_("Crook 2 · Masked Man 10"), goal)
        if not view.trick.cards:
            return RoundStatus(title, _("Avoid the crooks"), None, lines)
        colour = setup.suit(lead := view.trick.cards[0])
        if not colour:
            return RoundStatus(title, _("{joker} led").format(joker=card_name(lead)), None, lines)
        return RoundStatus(title, _("{lead} led").format(lead=suit_in_a_sentence(colour)), colour, lines)

    def badges(self, view: View, seat: Seat) -> list[CaptureBadge]:
        worth = dict.fromkeys(("revolver", MASK), 0)
        for card in view.captured(seat):
            worth[MASK if card == MASK else "revolver"] += view.setup.worth(card)
        return [CaptureBadge(sign, str(points)) for sign, points in worth.items() if points]

    def stake(self, cards: Sequence[Card]) -> tuple[str, int]:
        points = sum(map(self._setup.worth, cards))
        return _("Costs {points}").format(points=points) if points else _("Harmless"), -points

    def verdict(self, view: View) -> str:
        if view.phase is Phase.OVER:
            return _("A total has reached {target}, so the game is over.").format(target=view.setup.target)
        return _("The lowest total wins, once anyone reaches {target}.").format(target=view.setup.target)

    def result(self, view: View) -> tuple[str, str]:
        if len(view.winners) == 1:
            headline = self._addressed(view.winners[0], _("You win!"), _("{name} wins"))
            return headline, _("The cleanest record in the club.")
        headline = _("You share the win!") if self._seat in view.winners else _("The win is shared")
        return headline, _("Equal lowest: {names}.").format(names=all_of(list(map(self.name, view.winners))))

    def _opening_banner(self, state: TableState) -> str:
        match state.event:
            case DealerDraw(None):
                return _("The first to receive a Joker will deal.")
            case DealerDraw(int(dealer)):
                return self._addressed(
                    dealer, _("You receive a Joker, and deal."), _("{name} receives a Joker, and deals.")
                )
            case MysterySetAside(count):
                return ngettext(
                    "{count} Mystery card is set aside, unseen.",
                    "{count} Mystery cards are set aside, unseen.",
                    count,
                ).format(count=count)
            case Reshuffled():
                return _("The discards are shuffled into a new stock.")
            case _ if state.stage is not Stage.DISCARD:
                return ""
            case None if self._seat in state.to_act:
                return _("Choose two cards to discard.")
            case None if not self._seat:
                return _("Everyone discards two cards.")
            case _:
                return _("Everyone is dealt three more.")

    def _play_prompt(self, view: View) -> str:
        if not view.trick.cards:
            return _("Your lead.")
        lead = view.trick.cards[0]
        if not any(view.setup.suit(card) in FAMILY.get(lead, (lead[0],)) for card in view.hand):
            return _("Your turn: play any card.")
        if lead == JUSTICE:
            return _("Your turn: play a Detective colour.")
        if lead == MASK:
            return _("Your turn: play a Crook colour.")
        return _("Your turn: follow {led}.").format(led=suit_in_a_sentence(lead[0]))

    def _trick_taken(self, seat: Seat, cards: Sequence[Card]) -> str:
        points = sum(map(self._setup.worth, cards))
        if MASK in cards:
            wordings = (
                _("You are caught with the Masked Man: {points} penalty points."),
                _("{name} is caught with the Masked Man: {points} penalty points."),
            )
        elif points:
            wordings = (
                _("You take the trick, and {points} penalty points."),
                _("{name} takes the trick, and {points} penalty points."),
            )
        else:
            wordings = _("You take a harmless trick."), _("{name} takes a harmless trick.")
        return self._addressed(seat, *wordings, points=points)


class ClubSting(Sound):
    MASKED_MAN = "masked_man"


NARRATION = Narration(CrimeClubNarrator, occasion, {MASK: ClubSting.MASKED_MAN})
