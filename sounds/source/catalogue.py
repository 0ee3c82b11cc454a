"""Every sound that ships, by its path under sounds/, and how it is finished."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.games import Game
from game.table.narrator import every_sound
from game.table.noises import Sound

from . import studio
from .effects import EFFECTS, Take
from .music import PIECES, STINGS, sting
from .waves import Wave, amplified, faded, loudest, loudness, samples

MUSIC_LUFS = -26
STING_LUFS = -21

# The seconds and share of each piece's reverberation: a parlour, and an empty ballroom.
_ROOMS = {Game.LOST_HEIR: (1.1, 0.16), Game.CRIME_CLUB: (2.0, 0.22)}


def catalogue() -> dict[str, Callable[[], Wave]]:
    sounds: dict[str, Callable[[], Wave]] = {f"music/{game}": partial(_piece, game) for game in Game}
    for noise in every_sound():
        make = _sting if noise in STINGS else _effect
        sounds |= {
            f"effects/{name}": partial(make, noise, number) for number, name in enumerate(noise.variants, 1)
        }
    return sounds


def _piece(game: Game) -> Wave:
    performance = PIECES[game]()
    wave = studio.looped(studio.in_room(studio.record(performance), *_ROOMS[game]), performance.seconds)
    return amplified(wave, MUSIC_LUFS - loudness(wave))


def _sting(noise: Sound, variant: int) -> Wave:
    performance = sting(noise, variant)
    wave = studio.in_room(studio.record(performance), 1.4, 0.2)[: samples(performance.seconds + 0.9)]
    return amplified(faded(wave, 0.002, 1.0), STING_LUFS - loudest(wave))


def _effect(noise: Sound, variant: int) -> Wave:
    make, lufs = EFFECTS[noise]
    take = Take(f"{noise} {variant}")
    make(take)
    # The encoder smears an attack backwards, which would click at the very start of a file.
    dry = np.pad(take.wave, ((samples(0.008), 0), (0, 0)))
    wave = faded(studio.in_room(dry, 0.22, 0.12)[: len(dry) + samples(0.06)], 0.001, 0.04)
    return amplified(wave, lufs - loudest(wave))
