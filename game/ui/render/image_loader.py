"""Pictures too large to load within a frame. A thread makes them; only those still asked for are kept."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from pygame import Surface

from game.table.geometry import CARD_RATIO
from game.ui.render import pictures

FULL_WIDTH = 1300
"""Of a card's own picture, in pixels."""


class ImageLoader:
    def __init__(self) -> None:
        # pygame lets go of the interpreter while it decodes and scales, so a thread costs no frames.
        self._executor = ThreadPoolExecutor(1, "prints")
        self.pending: dict[tuple[Path, int], Future[Surface]] = {}
        self.kept: dict[Path, Surface] = {}
        self._wanted: dict[Path, int] = {}

    def run(self, make: Callable[..., Surface], *arguments: object) -> Future[Surface]:
        return self._executor.submit(make, *arguments)

    def request(self, file: Path, width: int) -> Surface | None:
        """Ask for a picture at this width. Until it is ready, the last one made of that file is returned."""
        self._wanted.setdefault(file, width)
        return self.kept.get(file)

    def order(self) -> None:
        """After each frame: make what it asked for, and forget the rest."""
        wanted, self._wanted = self._wanted, {}
        self.kept = {file: picture for file, picture in self.kept.items() if file in wanted}
        for file, width in [*self.pending]:
            if wanted.get(file) != width:
                self.pending.pop((file, width)).cancel()
        for file, width in wanted.items():
            if (file, width) not in self.pending and (
                file not in self.kept or self.kept[file].width != width
            ):
                size = (width, round(width * CARD_RATIO))
                self.pending[file, width] = self.run(pictures.fitted, file, size)

    def collect(self) -> bool:
        """Returns whether any has arrived."""
        ready = [key for key, job in self.pending.items() if job.done()]
        for file, width in ready:
            self.kept[file] = self.pending.pop((file, width)).result()
        return bool(ready)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
