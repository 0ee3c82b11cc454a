"""The names of the games, suits and cards."""

from game.rules.crime_club.setup import CROOKS, DETECTIVES
from game.rules.moves import Card, Suit
from game.rules.setup import Game
from game.words.language import N_, _

_GAMES = {Game.LOST_HEIR: N_("The Lost Heir"), Game.CRIME_CLUB: N_("Crime Club")}
_SUITS = {
    "T": N_("Toronto"),
    "W": N_("Winnipeg"),
    "H": N_("Halifax"),
    "M": N_("Montreal"),
    "R": N_("Red"),
    "L": N_("Light blue"),
    "Y": N_("Yellow"),
    "D": N_("Dark blue"),
    "P": N_("Dark purple"),
    "G": N_("Green"),
}
_OWN_NAMES = {
    "HEIR": N_("The Lost Heir"),
    "BOY": N_("The Wrong Boy"),
    "BLANK1": N_("Blank"),
    "BLANK2": N_("Blank"),
    "JUSTICE": N_("Justice"),
    "MASK": N_("The Masked Man"),
}
_OFFICIALS = (
    N_("Policeman"),
    N_("Sergeant"),
    N_("Captain"),
    N_("Detective"),
    N_("Commissioner"),
    N_("Chief"),
    N_("Mayor"),
)
_PURSUIT = (
    N_("Handcuffs"),
    N_("Crook’s House"),
    N_("Bloodhounds"),
    N_("Bridle Path"),
    N_("Main Road"),
    N_("Police Car"),
    N_("Assistant"),
    N_("Detective"),
)
_GETAWAY = (
    N_("Loot"),
    N_("Flashlamp"),
    N_("Hide-out Cottage"),
    N_("Bridle Path"),
    N_("Main Road"),
    N_("Crook’s Car"),
    N_("Assistant"),
    N_("Crook"),
)


def game_name(game: Game) -> str:
    return _(_GAMES[game])


def suit_name(suit: Suit) -> str:
    return _(_SUITS[suit])


def card_title(card: Card) -> str:
    """As it is printed on the card."""
    if card in _OWN_NAMES:
        return _(_OWN_NAMES[card])
    suit, rank = card[0], int(card[1])
    titles = _PURSUIT if suit in DETECTIVES else _GETAWAY if suit in CROOKS else _OFFICIALS
    return _("Body") if card == "P1" else _(titles[rank - 1])


def card_name(card: Card) -> str:
    if card in _OWN_NAMES:
        return card_title(card)
    return _("{suit} {rank}, {title}").format(suit=suit_name(card[0]), rank=card[1], title=card_title(card))
