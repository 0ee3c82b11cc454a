"""The names of the colours and the cards."""

from game.games.crime_club.rules.setup import CROOKS, JUSTICE, MASK
from game.rules.moves import Card
from game.words.language import N_, NP_, _, pgettext
from game.words.pack import Pack

GREEN_BACK, GREEN_LID = "BACK-GREEN", "LID-GREEN"

_COLOURS = {
    "R": N_("Red"),
    "L": N_("Light blue"),
    "Y": N_("Yellow"),
    "D": N_("Dark blue"),
    "P": N_("Dark purple"),
    "G": N_("Green"),
}
_IN_A_SENTENCE = {
    "R": NP_("in a sentence", "Red"),
    "L": NP_("in a sentence", "Light blue"),
    "Y": NP_("in a sentence", "Yellow"),
    "D": NP_("in a sentence", "Dark blue"),
    "P": NP_("in a sentence", "Dark purple"),
    "G": NP_("in a sentence", "Green"),
}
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


def _title(card: Card) -> str:
    crook, rank = card[0] in CROOKS, int(card[1])
    if crook and rank == 7:
        return pgettext("of a crook", "Assistant")
    return _("Body") if card == "P1" else _((_GETAWAY if crook else _PURSUIT)[rank - 1])


PACK = Pack(
    suit_names=_COLOURS,
    suit_in_a_sentence=lambda colour: pgettext("in a sentence", _IN_A_SENTENCE[colour]),
    rank_pattern=lambda: pgettext("colour", "{suit} {rank}"),
    title=_title,
    own_names={
        JUSTICE: (N_("Justice"), NP_("in a sentence", "Justice")),
        MASK: (N_("The Masked Man"), NP_("in a sentence", "the Masked Man")),
    },
    showcase=("D6", "R8", MASK),
    other_boxes=(GREEN_BACK, GREEN_LID),
)
