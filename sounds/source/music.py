"""The order, pace and touch of each piece and sting."""

from game.games import Game
from game.games.crime_club.narration import ClubSting
from game.games.lost_heir.narration import HeirSting
from game.table.noises import Noise, Sound

from .notation import read
from .pianist import Instrument, Manner, Passage, Performance, perform

_LEAD_IN = 0.06
"""A loop's seam falls just before its first note, clear of the attack."""

# The seconds of a step, the touch and the right hand's instrument.
STINGS = {
    HeirSting.HEIR: (0.10, 66, Instrument.CELESTA),
    HeirSting.WRONG_BOY: (0.14, 60, Instrument.PIANO),
    ClubSting.MASKED_MAN: (0.13, 62, Instrument.PIANO),
    Noise.MYSTERY: (0.12, 58, Instrument.VIBRAPHONE),
    Noise.WON: (0.135, 68, Instrument.PIANO),
    Noise.LOST: (0.17, 54, Instrument.PIANO),
}


def rag() -> Performance:
    strains = read("rag")
    form = [
        Passage(strains["introduction"], 58),
        Passage(strains["stroll"], 60),
        Passage(strains["stroll home"], 53),
        Passage(strains["search"], 56, pace=1.02),
        Passage(strains["search"], 64, pace=1.03),
        Passage(strains["stroll home"], 59),
        Passage(strains["trio"], 56, pace=0.96),
        Passage(strains["trio"], 57, octave=1, pace=0.97),
    ]
    return perform(form, Manner(step=60 / 72 / 4, lilt=0.06, rubato=0.035), _LEAD_IN)


def nocturne() -> Performance:
    strains = read("nocturne")
    form = [
        Passage(strains["fog"], 52),
        Passage(strains["question"], 56),
        Passage(strains["answer"], 59),
        Passage(strains["ballroom"], 58, pace=1.08),
        Passage(strains["question"], 56, Instrument.VIBRAPHONE),
        Passage(strains["last answer"], 55, Instrument.VIBRAPHONE, pace=0.98),
    ]
    return perform(
        form, Manner(step=60 / 66 / 2, lilt=0.08, rubato=0.1, spread=0.018, pedal=True, under=12), _LEAD_IN
    )


PIECES = {Game.LOST_HEIR: rag, Game.CRIME_CLUB: nocturne}


def sting(noise: Sound, variant: int) -> Performance:
    step, touch, lead = STINGS[noise]
    passage = Passage(read("stings")[f"{noise} {variant}"], touch, lead)
    played = perform([passage], Manner(step, rubato=0.08, spread=0.012, pedal=True), lead_in=0.01)
    # The last chord is left to ring.
    *pedals, (down, up) = played.pedals
    return Performance(played.notes, [*pedals, (down, up + 1)], played.seconds)
