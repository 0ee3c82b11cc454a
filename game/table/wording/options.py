"""The names of the choices offered before a game, and a sentence on what each value means."""

from game.rules.levels import Level
from game.rules.setup import Game
from game.words.language import N_, _

HOUSE_RULES = ("boys", "stock")

_PITCHES = {
    Game.LOST_HEIR: N_("Bid for trumps and find the missing boy."),
    Game.CRIME_CLUB: N_("Shed risky cards, then dodge the crooks."),
}
_ORIGINS = {
    Game.LOST_HEIR: N_("Canada, 1920s · 2 to 4 players"),
    Game.CRIME_CLUB: N_("Britain, 1930s · 2 to 12 players"),
}
_LEVELS = {
    Level.BEGINNER: N_("Beginner"),
    Level.CASUAL: N_("Casual"),
    Level.STRONG: N_("Strong"),
    Level.EXPERT: N_("Expert"),
}
_OPTIONS = {
    "partners": N_("Partners"),
    "target": N_("Game ends at"),
    "contract": N_("A contract scores"),
    "boys": N_("Boys and blanks"),
    "stock": N_("Stock"),
    "packs": N_("Packs"),
    "mystery": N_("Mystery cards"),
    "revokes": N_("Revokes"),
}
_NUMBERS = {
    "target": N_("Totals are checked against this figure when each round ends."),
    "packs": N_("Up to five play with one pack, six with either, and more with two."),
    "mystery": N_("These cards are set aside unseen, so a Joker may be out of play."),
}
_VALUES = {
    ("partners", "yes"): (N_("Two sides"), N_("You and the player opposite pool your points.")),
    ("partners", "no"): (
        N_("Each alone"),
        N_("Everyone plays alone. Among four, the first two out are placed."),
    ),
    ("contract", "points"): (
        N_("All it made"),
        N_("A side that reaches its figure scores all that it made."),
    ),
    ("contract", "bid"): (N_("Its figure"), N_("A side that reaches its figure scores only that figure.")),
    ("boys", "loose"): (N_("Loose"), N_("The Heir, the Wrong Boy and the blanks belong to no city.")),
    ("boys", "city"): (
        N_("In a city"),
        N_("House rule: each is the lowest card of a city, and is played as one."),
    ),
    ("stock", "no"): (N_("None"), N_("All the cards are dealt. A stock is a house rule for two players.")),
    ("stock", "yes"): (
        N_("Draw from it"),
        N_("House rule: eight cards each, and both draw after each trick."),
    ),
    ("revokes", "barred"): (N_("Barred"), N_("The table will not let you fail to follow when you can.")),
    ("revokes", "penalised"): (N_("Cost 10"), N_("Any card may be played, but failing to follow costs 10.")),
}


def pitch(game: Game) -> str:
    return _(_PITCHES[game])


def origin(game: Game) -> str:
    return _(_ORIGINS[game])


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def level_meaning(level: Level) -> str:
    return {
        Level.BEGINNER: _("Plays like a learner, and counts no cards."),
        Level.CASUAL: _("Counts the cards, and plays by sound rules of thumb."),
        Level.STRONG: _("Tries each move to the end of the round before choosing."),
        Level.EXPERT: _("Thinks longest, and reads your hand from the way you play."),
    }[level]


def option_name(option: str) -> str:
    name = _(_OPTIONS[option])
    return _("{option} (house rule)").format(option=name) if option in HOUSE_RULES else name


def value_name(option: str, value: str) -> str:
    return value if option in _NUMBERS else _(_VALUES[option, value][0])


def value_meaning(option: str, value: str) -> str:
    return _(_NUMBERS[option] if option in _NUMBERS else _VALUES[option, value][1])
