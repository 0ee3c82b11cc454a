"""Positions everything on a table of a given size, for a person at any seat."""

from dataclasses import dataclass, replace

from game.rules.moves import Seat
from game.table.geometry import Box, Point, Pose
from game.table.state import Pile, PileKind, Stage

TOP_BAR = 36
HAND_CARD = 112

_HAND_MARGIN = 196
_COLUMN_SEATS = {5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 2, 11: 3, 12: 3}
"""The number of opponents down each side of a crowded table. The rest sit along the top."""


@dataclass(frozen=True)
class SeatLayout:
    plate: Box
    portrait: Box
    fan: Point
    played: Pose
    call: Point
    """The point at which the seat's bids are shown."""
    speaks_upward: bool = False
    """Whether remarks go above the portrait, since beside it they would hide a card of the trick."""


class Layout:
    def __init__(self, width: float, height: float, players: int, seat: Seat) -> None:
        self.width, self.height = width, height
        self.crowded = players in _COLUMN_SEATS
        """Whether there are too many players for the score book, so that totals go on the name plates."""
        self._seat = seat
        self.centre = (width / 2, (height - 44) / 2 - (16 if self.crowded else 0))
        self.banner = Box.around((width / 2, height - 177), width - 250, 30)
        self.memory = Box(width - 122, self.banner.y, 104, 30)
        """The box of the button that shows the cards already seen."""
        self.actions = Box.around((width / 2, self.centre[1] + 84), 500, 34)
        """The row of buttons under the stock and the centre pile."""
        self.held_up = Pose(width / 2, self.centre[1] - 22, 196)
        self.score_book = Box(34, TOP_BAR + 16, 200, 96)
        self.round_status = Box(width - 234, TOP_BAR + 16, 200, 104)
        if self.crowded:
            self.round_status = Box(width - 196, height - 112, 174, 102)
        places = self._seat_many(players) if self.crowded else self._seat_few(players)
        self.places = {(seat + index - 1) % players + 1: place for index, place in enumerate(places)}

    def pose(self, pile: Pile, index: int, count: int, stage: Stage) -> Pose:
        x, y = self.centre
        # A stack thickens in steps, so most of its cards lie exactly beneath another and need no drawing.
        rise = index // 8 * 0.9
        match pile.kind:
            case PileKind.HAND if pile.seat == self._seat:
                return self._in_hand(index, count)
            case PileKind.HAND:
                return self._in_fan(self.places[pile.seat].fan, index, count)
            case PileKind.TRICK:
                return self.places[pile.seat].played
            case PileKind.WON:
                return Pose(*self.places[pile.seat].plate.centre, 30, opacity=0)
            case PileKind.MYSTERY:
                spread = min(index, 4) - min(count - 1, 4) / 2
                return Pose(106 + spread * 9, self.height - (148 if self.crowded else 190), 36, spread * 7)
            case PileKind.LEFT_HALF | PileKind.RIGHT_HALF:
                side = -1 if pile.kind is PileKind.LEFT_HALF else 1
                return Pose(x + side * 66, y - rise, 84, -side * 16)
            case PileKind.STOCK:
                aside = 66 if stage is Stage.DISCARD else self.width / 2 - 134
                return Pose(x - aside - rise / 2, y - rise, 84)
            case PileKind.CENTRE:
                return Pose(x + 66, y - rise, 84, (index % 8 * 5 + 3) % 8 * 2.4 - 8)
            case PileKind.DRAW:
                return Pose(x - rise / 2, self.height - 82 - rise, 84)
            case PileKind.PACK:
                return Pose(x - rise / 2, y - rise, 84)

    def _in_hand(self, index: int, count: int) -> Pose:
        right = self.width - (_HAND_MARGIN + 10 if self.crowded else 26)
        step = min(HAND_CARD * 0.78, (right - _HAND_MARGIN - HAND_CARD) / max(count - 1, 1))
        half = step * (count - 1) / 2
        # The hand is centred if it can be. A wide one moves right, clear of the person's plate.
        middle = max(min(self.width / 2, (_HAND_MARGIN + right) / 2), _HAND_MARGIN + HAND_CARD / 2 + half)
        across = index * step - half
        return Pose(middle + across, self.height - 72 + across**2 / 9000, HAND_CARD, across / 64)

    def _in_fan(self, centre: Point, index: int, count: int) -> Pose:
        width, reach = (30, 76) if self.crowded else (46, 92)
        across = (index - (count - 1) / 2) * min(width / 3, reach / max(count - 1, 1))
        return Pose(centre[0] + across, centre[1] + across**2 / 420, width, round(across / 3.6))

    def _seat_few(self, players: int) -> list[SeatLayout]:
        x, y = self.centre

        def place(plate: Point, fan: Point, played: Pose, call: Point) -> SeatLayout:
            portrait = Box.around((plate[0], plate[1] - 52), 58, 72.5)
            return SeatLayout(Box.around(plate, 152, 42), portrait, fan, played, call)

        def side(way: int) -> SeatLayout:
            edge = x + way * (x - 110)
            played = Pose(
                x + way * (184 if players == 4 else 128), y - (0 if players == 4 else 36), HAND_CARD, way * 4
            )
            seat = place((edge, y - 2), (edge, y + 58), played, (edge - way * 76, y - 58))
            return replace(seat, speaks_upward=True)

        # The near and far cards are staggered, so that both can be large and wholly seen.
        near = Pose(x + (0 if players == 3 else 60), y + 44, HAND_CARD, 1)
        far = Pose(x - 60, y - 42, HAND_CARD, -1)
        top = place((x, TOP_BAR + 94), (x + 156, TOP_BAR + 60), far, (x - 84, TOP_BAR + 40))
        own = place((106, self.height - 36), (0, 0), near, (106, self.height - 146))
        return {2: [own, top], 3: [own, side(-1), side(1)], 4: [own, side(-1), top, side(1)]}[players]

    def _seat_many(self, players: int) -> list[SeatLayout]:
        x, y = self.centre
        down = _COLUMN_SEATS[players]
        along = players - 1 - 2 * down
        # The trick lies in a ring: the top row's cards, with a column on either side, inside the plates.
        card = min({1: 90, 2: 80, 3: 68}[down], (self.width - 428) / (along + 2) - 8)
        row = card * 1.38 + 2 if down == 3 else 82

        def place(centre: Point, played: Pose) -> SeatLayout:
            plate = Box.around((centre[0] + 6, centre[1]), 164, 40)
            portrait = Box.around((plate.x + 8, centre[1]), 42, 52.5)
            return SeatLayout(plate, portrait, (centre[0] + 12, centre[1] + 22), played, centre)

        def side(way: int, index: int) -> SeatLayout:
            level = index - (down - 1) / 2
            seat = (x + way * (x - 112), y - 18 + level * (y - (176 if down == 3 else 150)))
            reach = max((along + 1) / 2 * (card + 8), 170)
            return place(
                seat, Pose(x + way * reach, y + level * (row if down == 3 else card * 1.5), card, way * 2)
            )

        def top(index: int) -> SeatLayout:
            level = index - (along - 1) / 2
            pitch = min(250, (self.width - 48) / along)
            played = Pose(x + level * (card + 8), y - row + (0 if down == 3 else 6), card, level)
            return place((x + level * pitch, TOP_BAR + 40), played)

        own = place((108, self.height - 44), Pose(x, y + row - 6, card, -1))
        left = [side(-1, index) for index in reversed(range(down))]
        return [own, *left, *map(top, range(along)), *(side(1, index) for index in range(down))]
