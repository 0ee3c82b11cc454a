"""The names of the opponents' levels, and what each means."""

from game.rules.levels import Level
from game.words.language import N_, _

_LEVELS = {
    Level.BEGINNER: N_("Beginner"),
    Level.CASUAL: N_("Casual"),
    Level.STRONG: N_("Strong"),
    Level.EXPERT: N_("Expert"),
}


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def level_meaning(level: Level) -> str:
    return {
        Level.BEGINNER: _("Plays like a learner, and counts no cards."),
        Level.CASUAL: _("Counts the cards, and plays by sound rules of thumb."),
        Level.STRONG: _("Tries each move to the end of the round before choosing."),
        Level.EXPERT: _("Thinks longest, and reads your hand from the way you play."),
    }[level]
