"""Card, paper, baize and wood, built from filtered noise and damped tones."""

from collections.abc import Callable

import numpy as np

from game.table.noises import Noise, Sound

from .waves import RATE, Wave, band, samples


class Take:
    """One variant. Its pitch and pace are its own, and every stroke in it differs a little too."""

    def __init__(self, seed: str) -> None:
        self.chance = np.random.default_rng(list(seed.encode()))
        self._pitch, self._pace = self.near(1, 0.1), self.near(1, 0.07)
        self._wave = np.zeros(RATE)
        self._end = 0

    @property
    def wave(self) -> Wave:
        return band(self._wave[: self._end], 70, 7500)[:, None]

    def near(self, value: float, share: float) -> float:
        return value * self.chance.uniform(1 - share, 1 + share)

    def slide(self, at: float, seconds: float, pitches: tuple[float, float], level: float) -> None:
        """Paper rubbing: a grainy hiss that swells, and moves from one pitch to the other."""
        count = samples(seconds * self._pace)
        along = np.linspace(0, 1, count)
        first, last = (self._hiss(count, pitch) for pitch in pitches)
        fibres = np.interp(
            along, np.linspace(0, 1, count // 130), self.chance.lognormal(0, 0.4, count // 130)
        )
        swell = np.sin(np.pi * along ** self.near(0.65, 0.15)) ** 2
        self._add(at, (first * (1 - along) + last * along) * fibres * swell * level)

    def snap(self, at: float, pitch: float, decay: float, level: float) -> None:
        """A card's edge let go."""
        time = np.arange(samples(8 * decay)) / RATE
        shape = (1 - np.exp(-time / 0.0008)) * np.exp(-time / decay)
        self._add(at, self._hiss(len(time), self.near(pitch, 0.1)) * shape * level)

    def knock(self, at: float, pitch: float, decay: float, level: float) -> None:
        """Something solid. Its overtones are out of tune, as a board's are, and die first."""
        time = np.arange(samples(8 * decay)) / RATE
        for ratio, share in ((1, 1), (1.58, 0.55), (2.31, 0.35), (3.4, 0.18), (4.7, 0.08)):
            tone = np.sin(2 * np.pi * self.near(pitch * self._pitch * ratio, 0.02) * time)
            shape = (1 - np.exp(-time / 0.001)) * np.exp(-time * ratio**0.7 / decay)
            self._add(at, tone * shape * share * level)

    def _hiss(self, count: int, pitch: float) -> Wave:
        centre = pitch * self._pitch
        hiss = band(self.chance.standard_normal(count), centre / 2, centre * 1.7)
        return np.asarray(hiss / hiss.std())

    def _add(self, at: float, wave: Wave) -> None:
        start = samples(at * self._pace)
        self._wave[start : start + len(wave)] += wave
        self._end = max(self._end, start + len(wave))


def _shuffle(take: Take) -> None:
    # The cards leave the thumbs faster and faster, and the halves are then pushed home.
    for along in np.linspace(0, 1, 30):
        at = 0.004 + 0.35 * along**0.8 + take.chance.uniform(-0.003, 0.003)
        level = take.near(0.4 + 0.6 * np.sin(np.pi * along), 0.35)
        take.snap(at, 1700 + 900 * along, 0.003, level)
        take.snap(at, 550, 0.005, level * 0.45)
    take.slide(0.33, 0.15, (2200, 1200), 0.22)
    take.knock(0.45, 190, 0.011, 0.5)


def _deal(take: Take) -> None:
    take.snap(0, 2300, 0.004, 0.6)
    take.slide(0, 0.1, (2600, 1300), 0.4)
    take.snap(take.near(0.07, 0.15), 600, 0.009, 0.45)


def _flip(take: Take) -> None:
    take.snap(0, 2400, 0.003, 0.45)
    take.slide(0.005, 0.09, (700, 1700), 0.22)
    take.snap(0.085, 1700, 0.006, 1)
    take.snap(0.088, 420, 0.011, 0.6)


def _play(take: Take) -> None:
    take.slide(0, 0.04, (1200, 1800), 0.14)
    take.snap(0.022, 1500, 0.007, 0.9)
    take.snap(0.024, 380, 0.014, 0.8)
    take.knock(0.024, 150, 0.016, 0.6)
    take.slide(0.035, 0.08, (1700, 1000), 0.1)


def _sweep(take: Take) -> None:
    take.slide(0, 0.34, (1700, 800), 0.4)
    for at in (0.06, 0.13, 0.19):
        take.slide(take.near(at, 0.2), 0.08, (2400, 1700), 0.16)
    take.snap(0.3, 900, 0.008, 0.45)
    take.knock(0.3, 160, 0.012, 0.3)


def _bid(take: Take) -> None:
    # A wooden counter put down, and settling.
    for at, pitch, level in ((0, 620, 1), (take.near(0.075, 0.15), 740, 0.5)):
        take.knock(at, pitch, 0.016, level)
        take.snap(at, 1400, 0.003, level * 0.4)


def _pass(take: Take) -> None:
    # Fingertips patting the baize.
    for at, level in ((0, 1), (take.near(0.12, 0.1), 0.65)):
        take.snap(at, 450, 0.012, level)
        take.knock(at, 170, 0.015, level * 0.7)
        take.slide(at, 0.05, (1300, 900), level * 0.1)


def _refused(take: Take) -> None:
    take.knock(0, 240, 0.028, 1)
    take.snap(0, 800, 0.005, 0.3)
    take.slide(0.02, 0.1, (1600, 800), 0.06)
    take.knock(0.11, 195, 0.026, 0.5)


def _tick(take: Take) -> None:
    take.knock(0, 1050, 0.005, 0.7)
    take.snap(0, 2000, 0.003, 0.5)


def _score(take: Take) -> None:
    take.slide(0, 0.26, (600, 1500), 0.3)
    for at in take.chance.uniform(0.02, 0.2, 7):
        take.snap(at, 2400, 0.003, take.near(0.25, 0.5))
    take.snap(0.22, 400, 0.022, 0.6)
    take.slide(0.23, 0.2, (2000, 1200), 0.16)


# How each is made, and its loudness in LUFS. The commonest are the quietest.
EFFECTS: dict[Sound, tuple[Callable[[Take], None], int]] = {
    Noise.SHUFFLE: (_shuffle, -26),
    Noise.DEAL: (_deal, -32),
    Noise.FLIP: (_flip, -31),
    Noise.PLAY: (_play, -29),
    Noise.SWEEP: (_sweep, -28),
    Noise.BID: (_bid, -29),
    Noise.PASS: (_pass, -31),
    Noise.REFUSED: (_refused, -28),
    Noise.TICK: (_tick, -37),
    Noise.SCORE: (_score, -28),
}
