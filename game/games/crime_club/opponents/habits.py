"""How each character plays Crime Club. The game's `texts` say the same in words."""

from collections.abc import Callable

from game.bots.counting import held
from game.bots.habits import Habit, Habits, Leeway
from game.games.crime_club.opponents.proof import near_the_end
from game.games.crime_club.rules import play
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOKS, DETECTIVES, FAMILY
from game.rules.characters import Character
from game.rules.moves import Card, Discard, Move

Trait = Callable[[CrimeClubView, Card], float]

_BLUES, _RED = ("L", "D"), "R"


def _discards(trait: Trait) -> Callable[[CrimeClubView, Move], float]:
    def rating(view: CrimeClubView, move: Move) -> float:
        assert isinstance(move, Discard)
        return sum(trait(view, card) for card in move.cards)

    return rating


def _leads(trait: Trait) -> Trait:
    return lambda view, card: 0 if view.trick.cards else trait(view, card)


def _avoids(trait: Trait) -> Trait:
    return lambda view, card: -trait(view, card)


def _high(view: CrimeClubView, card: Card) -> float:
    return view.setup.rank(card) or 4.5


def _low(view: CrimeClubView, card: Card) -> float:
    return 0 < view.setup.rank(card) <= 3


def _crook(view: CrimeClubView, card: Card) -> float:
    return view.setup.suit(card) in CROOKS


def _detective(view: CrimeClubView, card: Card) -> float:
    return view.setup.suit(card) in DETECTIVES


def _gamble(view: CrimeClubView, card: Card) -> float:
    return card in FAMILY or view.setup.rank(card) == 7


def _blue(view: CrimeClubView, card: Card) -> float:
    return view.setup.suit(card) in _BLUES


def _red(view: CrimeClubView, card: Card) -> float:
    return view.setup.suit(card) == _RED


def _long(view: CrimeClubView, card: Card) -> float:
    return min(len(held(view, view.setup.suit(card))), 4)


def _come_back(view: CrimeClubView, card: Card) -> float:
    return view.has_discarded(card)


def _takes(view: CrimeClubView, card: Card) -> float:
    return play.best(view.setup, (*view.trick.cards, card)) == len(view.trick.cards)


def _takes_harmless(view: CrimeClubView, card: Card) -> float:
    trick = (*view.trick.cards, card)
    return 0 if any(map(view.setup.worth, trick)) else _takes(view, card) * _high(view, card)


def _ducks_high(view: CrimeClubView, card: Card) -> float:
    return 0 if _takes(view, card) else _high(view, card)


def _hands_over_crooks(view: CrimeClubView, card: Card) -> float:
    return _crook(view, card) if view.trick.cards else 0


def _same_colour(view: CrimeClubView, card: Card) -> float:
    """Whether the card is of the colour that this seat played last."""
    plays = (played for trick in view.tricks[-1:] for seat, played in trick.plays if seat == view.seat)
    return any(view.setup.suit(played) == view.setup.suit(card) for played in plays)


def _one_colour(view: CrimeClubView, move: Move) -> float:
    assert isinstance(move, Discard)
    return len(set(map(view.setup.suit, move.cards))) == 1


HABITS = Habits(
    of={
        Character.ASHBY: Habit(_discards(_crook), _leads(_high), opening_share=0.5, card_share=0.6),
        Character.PELL: Habit(_discards(_avoids(_low)), _avoids(_low)),
        Character.FORTIER: Habit(_discards(_avoids(_gamble)), _leads(_crook)),
        Character.QUILL: Habit(_discards(_long), _takes_harmless),
        Character.RAO: Habit(_one_colour, _same_colour, opening_share=0.5, card_share=0.7),
        Character.MARSH: Habit(_discards(_detective), _leads(_detective), opening_share=0.75),
        Character.OKAFOR: Habit(_discards(_avoids(_crook)), _hands_over_crooks),
        Character.CHEN: Habit(_discards(_high), _avoids(_high), card_share=0.3),
        Character.LINDQVIST: Habit(_discards(_avoids(_blue)), _avoids(_blue)),
        Character.DUVAL: Habit(_discards(_avoids(_red)), _leads(_long), card_share=0.7),
        Character.TIBBS: Habit(_discards(_come_back), _ducks_high),
    },
    unsearched=Leeway(opening=4, card=1.5),
    searched=Leeway(opening=0.5, card=0.2),
    suspended=near_the_end,
)
