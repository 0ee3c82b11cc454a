"""The label of every exhibit: what it shows, what it does in play, and a period note where one is known."""

from typing import NamedTuple

from game.rules.setup import Game
from game.words.cast import cast
from game.words.exhibits import BACK, GREEN_BACK, GREEN_LID, LID
from game.words.labels import crime_club, lost_heir
from game.words.language import N_, _
from game.words.names import card_title, game_name, suit_and_rank, suit_name

_WRAPPINGS = {
    BACK: N_("The back"),
    LID: N_("The lid of the box"),
    GREEN_BACK: N_("The green back"),
    GREEN_LID: N_("The green lid"),
}


class Label(NamedTuple):
    title: str
    subtitle: str
    shows: str
    play: str
    note: str


def label(game: Game, code: str) -> Label:
    pack = lost_heir if game is Game.LOST_HEIR else crime_club
    title, subtitle = _(_WRAPPINGS[code]) if code in _WRAPPINGS else card_title(code), game_name(game)
    if len(code) == 2:
        subtitle = suit_and_rank(code)
        if code in cast():
            title, subtitle = cast()[code], f"{subtitle} · {title}"
        elif game is Game.LOST_HEIR:
            title = _("{title}, {city}").format(title=title, city=suit_name(code[0]))
            subtitle = _("Rank {rank} of 7").format(rank=code[1])
    play = "" if code in _WRAPPINGS else pack.in_play(code)
    return Label(title, subtitle, _(pack.SHOWS[code]), play, pack.period_note(code))
