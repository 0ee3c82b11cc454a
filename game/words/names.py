"""The names of the games, suits and cards."""

from game.rules.crime_club.setup import CROOKS, DETECTIVES
from game.rules.moves import Card, Suit
from game.rules.setup import Game
from game.words.language import N_, NP_, _, pgettext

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
_COLOURS_IN_A_SENTENCE = {
    "R": NP_("in a sentence", "Red"),
    "L": NP_("in a sentence", "Light blue"),
    "Y": NP_("in a sentence", "Yellow"),
    "D": NP_("in a sentence", "Dark blue"),
    "P": NP_("in a sentence", "Dark purple"),
    "G": NP_("in a sentence", "Green"),
}
_OWN_NAMES_IN_A_SENTENCE = {
    "HEIR": NP_("in a sentence", "the Heir"),
    "BOY": NP_("in a sentence", "the Wrong Boy"),
    "BLANK1": NP_("in a sentence", "a blank"),
    "BLANK2": NP_("in a sentence", "a blank"),
    "JUSTICE": NP_("in a sentence", "Justice"),
    "MASK": NP_("in a sentence", "the Masked Man"),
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


def suit_in_a_sentence(suit: Suit) -> str:
    if suit in _COLOURS_IN_A_SENTENCE:
        return pgettext("in a sentence", _COLOURS_IN_A_SENTENCE[suit])
    return suit_name(suit)


def card_title(card: Card) -> str:
    """As it is printed on the card."""
    if card in _OWN_NAMES:
        return _(_OWN_NAMES[card])
    suit, rank = card[0], int(card[1])
    titles = _PURSUIT if suit in DETECTIVES else _GETAWAY if suit in CROOKS else _OFFICIALS
    if suit in CROOKS and rank == 7:
        return pgettext("of a crook", "Assistant")
    return _("Body") if card == "P1" else _(titles[rank - 1])


def suit_and_rank(card: Card) -> str:
    coloured = card[0] in _COLOURS_IN_A_SENTENCE
    pattern = pgettext("colour", "{suit} {rank}") if coloured else pgettext("city", "{suit} {rank}")
    return pattern.format(suit=suit_in_a_sentence(card[0]), rank=card[1])


def card_name(card: Card) -> str:
    """As it stands alone, or in a list."""
    return card_title(card) if card in _OWN_NAMES else _titled(suit_and_rank(card), card)


def short_name(card: Card) -> str:
    """As it reads in the middle of a sentence, where it must not be broken between two lines."""
    if card in _OWN_NAMES:
        return pgettext("in a sentence", _OWN_NAMES_IN_A_SENTENCE[card])
    # Translators: a card such as “Toronto 7”, with an article if your language needs one.
    return pgettext("in a sentence", "{card}").format(card=suit_and_rank(card)).replace(" ", "\xa0")


def long_name(card: Card) -> str:
    """As it reads in the middle of a sentence, with its title."""
    return short_name(card) if card in _OWN_NAMES else _titled(short_name(card), card)


def _titled(name: str, card: Card) -> str:
    return _("{card}, {title}").format(card=name, title=card_title(card))
