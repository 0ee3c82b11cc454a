"""The chosen deals of the guided rounds. They are never saved, so they neither count nor come to Continue."""

from dataclasses import replace

from game.bots import heuristics
from game.games import Game
from game.games.lost_heir.rules.position import LostHeirView
from game.match.match import Match
from game.rules.levels import Level
from game.rules.moves import Accept, Bid, Move, Pass
from game.rules.view import Phase, View
from game.session import opening
from game.session.live import Session
from game.session.thinker import MoveRequest

_PLAYERS = 4
_RIVAL_BID = 2
# Chosen so that the suggested moves bring up each odd rule, and the person does well.
_DEALS = {Game.LOST_HEIR: ("guide779", 4), Game.CRIME_CLUB: ("guide736", 2)}
"""The seed, and the first dealer."""


def _scripted(view: View) -> Move:
    """One modest bid and no more, so that the auction is the person's to win, and then to answer."""
    if not isinstance(view, LostHeirView) or view.phase is not Phase.BID:
        return heuristics.casual(view)
    if view.seat == view.dealer:
        return Accept()
    return Bid(_RIVAL_BID) if view.auction.figure < _RIVAL_BID else Pass()


class _Script:
    """Opponents who answer at once, and always alike."""

    def ask(self, question: MoveRequest) -> None:
        question.answer = _scripted(question.view)

    def ponder(self, question: MoveRequest) -> None:
        pass

    def poll(self) -> None:
        pass

    def forget(self) -> None:
        pass

    def close(self) -> None:
        pass


def guided_session(game: Game, name: str) -> Session:
    seed, dealer = _DEALS[game]
    record = opening.new_match(game, _PLAYERS, {}, seed=seed).record
    record = replace(record, dealer=dealer, details=replace(record.details, origin="guided"))
    return Session(opening.seated(Match.of(record), name, Level.CASUAL), _Script())


def is_last_round(view: View) -> bool:
    """The Lost Heir needs a second deal, for the dealer's choice."""
    return not isinstance(view, LostHeirView) or view.dealer == view.seat


def all_decided(view: View) -> bool:
    """Whether that second deal has taught what it is for."""
    return isinstance(view, LostHeirView) and is_last_round(view) and bool(view.tricks)
