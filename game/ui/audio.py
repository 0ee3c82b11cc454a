"""Effects and music. The device is open only around sounds, since an open one is never quite idle."""

import logging
import random
import threading
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import mixer

from game.assets import SOUNDS
from game.rules.setup import Game
from game.table.noises import Noise

_log = logging.getLogger(__name__)

# In seconds.
_CLOSEST = 0.06
"""Repeats of a noise that come faster than this are dropped."""
_BREATH = 0.4
"""Before a piece starts, so that the first frame is drawn before the device is opened."""
_FADE = 1.2
_DIP = 0.25
"""How fast music makes way for a sting, which is not always in its key."""
_LINGER = 10
"""Of silence, before the device is closed."""


class Audio:
    def __init__(self, folder: Path = SOUNDS) -> None:
        self.suspended = False
        """While true, as when the window is minimised, the device is closed."""
        self._folder = folder
        self._device = _Device()
        self._now = 0.0
        self._effects_volume = self._music_volume = 0.0
        self._samples: dict[Path, bytes] = {}
        self._decoder: threading.Thread | None = None
        self._unreadable: set[Path] = set()
        self._last: dict[Noise, tuple[float, Path]] = {}
        self._heard_until = self._sting_until = 0.0
        self._wanted: Game | None = None
        self._wanted_since = 0.0
        self._playing: Game | None = None
        self._fade = 0.0

    def play(self, noise: Noise) -> None:
        when, before = self._last.get(noise, (-_CLOSEST, None))
        if not self._effects_volume or self._now - when < _CLOSEST:
            return
        readable = [path for path in self._paths(noise) if path not in self._unreadable]
        if not readable or not self._device.open(self._now):
            return
        path = random.choice([path for path in readable if path != before] or readable)
        if not (sound := self._load(path)):
            return
        self._last[noise] = self._now, path
        channel = mixer.find_channel(force=True)
        channel.play(sound)
        channel.set_volume(self._effects_volume)
        end = self._now + sound.get_length()
        self._heard_until = max(self._heard_until, end)
        if noise.big:
            self._sting_until = end - _FADE / 2
        if not self._decoder:
            self._decoder = threading.Thread(target=self._decode_stings, name="stings")
            self._decoder.start()

    def music(self, game: Game | None) -> None:
        """Say whose piece is wanted, as often as is convenient."""
        if game != self._wanted:
            self._wanted, self._wanted_since = game, self._now

    def volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1. Nothing is heard until they have been set."""
        # Squared, so that a slider's steps sound about even.
        effects, music = (min(max(volume, 0), 1) ** 2 for volume in (effects, music))
        if effects != self._effects_volume and self._device.is_open:
            for number in range(mixer.get_num_channels()):
                mixer.Channel(number).set_volume(effects)
        self._effects_volume, self._music_volume = effects, music

    def update(self, seconds: float) -> None:
        """Call in every turn of the loop, whether or not anything is drawn."""
        self._now += seconds
        if self._playing:
            self._follow(seconds)
        elif self._wanted and self._music_volume and self._now - self._wanted_since >= _BREATH:
            self._start(self._wanted)
        if self._device.is_open and self._now > self._heard_until + _LINGER:
            self.close()

    def notice(self, event: pygame.Event) -> None:
        """SDL plays on into a device that has gone, so another is looked for."""
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.close()

    def close(self) -> None:
        """Let go of the device. The next sound opens it again."""
        self._playing = None
        if self._decoder:
            self._decoder.join()
        self._device.close()

    def _start(self, game: Game) -> None:
        path = self._folder / "music" / f"{game}.ogg"
        if path in self._unreadable or not self._device.open(self._now):
            return
        try:
            mixer.music.load(path)
            mixer.music.set_volume(0)
            mixer.music.play(loops=-1)
        except (pygame.error, OSError) as error:
            self._give_up(path, error)
        else:
            self._playing, self._fade = game, 0
            self._heard_until = max(self._heard_until, self._now)

    def _follow(self, seconds: float) -> None:
        # The mixer's own fades cannot be turned back, and starting a piece waits for one to end.
        if self._playing != self._wanted:
            change = -seconds / _FADE
        else:
            change = -seconds / _DIP if self._now < self._sting_until else seconds / _FADE
        self._fade = min(max(self._fade + change, 0), 1)
        mixer.music.set_volume(self._music_volume * self._fade**2)
        if self._music_volume:
            self._heard_until = max(self._heard_until, self._now)
        if self._playing != self._wanted and not self._fade:
            mixer.music.unload()
            self._playing = None

    def _paths(self, noise: Noise) -> list[Path]:
        return [self._folder / "effects" / f"{name}.ogg" for name in noise.variants]

    def _decode_stings(self) -> None:
        """Each takes longer than a frame, and is wanted just as a flourish begins."""
        for path in (path for noise in Noise if noise.big for path in self._paths(noise)):
            with suppress(pygame.error, OSError):  # reported when it is played
                self._samples[path] = mixer.Sound(path).get_raw()

    def _load(self, path: Path) -> mixer.Sound | None:
        # A Sound does not outlive its device, so it is the decoded samples that are kept.
        if path not in self._samples:
            try:
                self._samples[path] = mixer.Sound(path).get_raw()
            except (pygame.error, OSError) as error:
                self._give_up(path, error)
                return None
        return mixer.Sound(buffer=self._samples[path])

    def _give_up(self, path: Path, error: Exception) -> None:
        self._unreadable.add(path)
        _log.warning("Cannot play %s: %s", path, error)


class _Device:
    """The mixer, on a machine that may have nothing to play through."""

    def __init__(self) -> None:
        self.is_open = False
        self._next_try = 0.0
        self._patience = 5.0

    def open(self, now: float) -> bool:
        if self.is_open or now < self._next_try:
            return self.is_open
        # With no device, opening the mixer can hold up every thread for seconds.
        listed = bool(_outputs())
        # The listing starts SDL's audio, which `init` would take for an open mixer.
        mixer.quit()
        if not listed:
            self._next_try, self._patience = now + self._patience, self._patience * 2
            return False
        try:
            # No other format is allowed, so that decoded samples suit whichever device comes next.
            mixer.init(44100, -16, 2, 1024, allowedchanges=0)
        except pygame.error as error:
            _log.warning("Cannot open the audio device, so the game will be silent: %s", error)
            self._next_try = float("inf")  # the attempt may have been a slow one
            return False
        mixer.set_num_channels(16)
        self.is_open = True
        return True

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            mixer.quit()


def _outputs() -> list[str]:
    from pygame._sdl2 import audio, sdl2

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return audio.get_audio_device_names(False)
    except (RuntimeError, UnicodeError):  # `_sdl2` has errors of its own
        return []
