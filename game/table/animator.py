"""Shows cues in turn, and glides every card toward its place in the current one. It decides nothing."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.rules.moves import Card
from game.table.choreography import Cue
from game.table.geometry import Point, Pose
from game.table.layout import Layout
from game.table.picture import Picture, Pile

PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""How long everything takes at each speed."""

_FLIGHT = 0.34
_SHIFT = 0.13


@dataclass
class Sprite:
    pile: Pile
    start: Pose
    end: Pose
    card: Card | None
    old_card: Card | None = None
    duration: float = _FLIGHT
    progress: float = 1
    turned: float = 1
    """How far it has turned over from `old_card` to `card`."""

    @property
    def resting(self) -> bool:
        return self.progress == self.turned == 1

    @property
    def pose(self) -> Pose:
        return self.end if self.progress == 1 else self.start.toward(self.end, 1 - (1 - self.progress) ** 3)

    @property
    def face(self) -> Card | None:
        return self.card if self.turned >= 0.5 else self.old_card

    @property
    def breadth(self) -> float:
        """Its width as seen, which narrows to nothing half-way through turning over."""
        return abs(2 * self.turned - 1)


class Animator:
    def __init__(self, picture: Picture, layout: Layout) -> None:
        self.picture = picture
        self.sprites: dict[int, Sprite] = {}
        """By piece number, from the lowest card on the table to the highest."""
        self._layout = layout
        self._cues: deque[Cue] = deque()
        self._wait = 0.0
        self._held: Mapping[int, Pose] = {}
        self._aim()

    @property
    def busy(self) -> bool:
        """Whether the picture has yet to catch up with the game."""
        return bool(self._cues) or self._wait > 0

    @property
    def moving(self) -> bool:
        return not all(sprite.resting for sprite in self.sprites.values())

    @property
    def final(self) -> Picture:
        return self._cues[-1].picture if self._cues else self.picture

    def card_at(self, point: Point) -> Card | None:
        under = (sprite for sprite in reversed(self.sprites.values()) if sprite.pose.holds(point))
        return next((sprite.card for sprite in under if sprite.card), None)

    def add(self, cues: Iterable[Cue]) -> None:
        self._cues.extend(cues)

    def cut_to(self, picture: Picture) -> None:
        self._cues.clear()
        self._wait = 0
        self.picture, self.sprites, self._held = picture, {}, {}
        self._aim()

    def hurry(self) -> None:
        picture = self.final
        self._cues.clear()
        self._wait = 0
        self.show(picture)

    def resize(self, layout: Layout) -> None:
        self._layout, self.sprites, self._held = layout, {}, {}
        self._aim()

    def hold(self, poses: Mapping[int, Pose], gripped: int | None = None) -> None:
        """Keep some of the person's cards out of their places. A gripped one follows at once."""
        if poses != self._held:
            self._held = poses
            self._aim()
        if gripped in self.sprites:
            self.sprites[gripped].progress = 1

    def update(self, seconds: float, pace: float) -> bool:
        """Returns whether anything that is shown has changed."""
        if not pace and self.busy:
            self.hurry()
            changed = True
        else:
            changed = self.moving
        elapsed = seconds / pace if pace else _FLIGHT
        for sprite in self.sprites.values():
            sprite.progress = min(1, sprite.progress + elapsed / sprite.duration)
            sprite.turned = min(1, sprite.turned + elapsed / (_FLIGHT * 0.7))
        if self._wait > 0:
            self._wait -= elapsed
        while self._cues and self._wait <= 0:
            cue = self._cues.popleft()
            self._wait += cue.hold
            self.show(cue.picture)
            changed = True
        if not self.busy:
            self._wait = 0
        return changed

    def show(self, picture: Picture) -> None:
        self.picture = picture
        self._aim()

    def _aim(self) -> None:
        picture, sprites = self.picture, {}
        for pile in sorted(picture.piles, key=lambda pile: pile.spot.value):
            pieces = picture[pile]
            for index, (number, card) in enumerate(pieces):
                end = self._held.get(number) if pile == picture.own else None
                end = end or self._layout.pose(pile, index, len(pieces), picture.stage)
                sprite = sprites[number] = self.sprites.get(number) or Sprite(pile, end, end, card)
                if end != sprite.end:
                    in_flight = pile != sprite.pile or (sprite.progress < 1 and sprite.duration == _FLIGHT)
                    sprite.start, sprite.end, sprite.progress = sprite.pose, end, 0
                    sprite.duration = _FLIGHT if in_flight or pile != picture.own else _SHIFT
                if card != sprite.card:
                    sprite.old_card, sprite.card, sprite.turned = sprite.card, card, 0
                sprite.pile = pile
        self.sprites = sprites
