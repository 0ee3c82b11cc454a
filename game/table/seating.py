"""Arranges the seats, and the card that each has played, on the cloth above the person's hand."""

from dataclasses import dataclass

from game.table.geometry import CARD_RATIO, Box, Point, Pose

SIDE_COLUMN = 196
"""The width of the corner panels, and of a seat at a table of up to four."""
SEAT_HEIGHT = 76

_CROWDED_SEAT_HEIGHT = 64
_NARROWEST_SEAT = 146
_STAGGER = 30
_GAP = 12


@dataclass(frozen=True)
class SeatLayout:
    plate: Box
    portrait: Box
    fan: Pose
    """The middle card of the seat's face-down hand."""
    played: Pose
    remark: Box
    """The room for a speech bubble."""

    @property
    def tags(self) -> Box:
        """The row along the plate's top edge, for the dealer's tag and the seat's call or contract."""
        return Box(self.portrait.right + 3, self.plate.y - 15, self.plate.right - self.portrait.right - 3, 18)

    @property
    def voids(self) -> Box:
        """The row along the plate's bottom edge, for the suits that the seat is seen to lack."""
        return self.tags._replace(y=self.plate.bottom - 2, height=15)

    @property
    def box(self) -> Box:
        return self.portrait.joined(self.tags).joined(self.voids)


def seat_few(players: int, cloth: Box, own: Point, widest: float) -> list[SeatLayout]:
    """Seat up to four, clockwise from the person, whose plate is at `own`. The trick lies in one row."""
    x, top = cloth.centre[0], cloth.y + (0 if players == 3 else SEAT_HEIGHT + _GAP)
    pitch = (cloth.width - 2 * SIDE_COLUMN - _GAP) / players
    card = min(pitch - _GAP, (cloth.bottom - top - _STAGGER) / CARD_RATIO, widest) // 2 * 2
    pitch, height = min(pitch, card * 1.3), card * CARD_RATIO
    high = top + height / 2 + max(cloth.bottom - top - height - 3 * _STAGGER, 0) / 2
    level = high + _STAGGER - 4

    def place(centre: Point, across: float, y: float, *, along_the_top: bool = False) -> SeatLayout:
        block = Box.around(centre, SIDE_COLUMN, SEAT_HEIGHT)
        plate = Box(block.x + 30, block.y + 18, block.width - 30, 44)
        fan, remark = Pose(centre[0] + 28, plate.bottom + 16, 46), block.strip(block.height + 4, 56)
        remark = remark._replace(height=min(remark.height, cloth.bottom - remark.y))
        if along_the_top:
            fan, remark = Pose(block.right + 86, centre[1] - 2, 46), block.moved(block.width + 10, 0)
        played = Pose(x + across * pitch, y, card, round(across))
        return SeatLayout(plate, block._replace(width=SEAT_HEIGHT * 0.8), fan, played, remark)

    def side(way: int) -> SeatLayout:
        # A side seat lies below the corner panel, and leaves room for its remarks if it can.
        y = max(min(level, cloth.bottom - 98), cloth.y + 164)
        return place((x + way * (cloth.width - SIDE_COLUMN) / 2, y), way * (players - 1) / 2, level)

    near = place(own, 0 if players == 3 else 0.5, level + _STAGGER + 6)
    far = place((x - pitch / 2, cloth.y + SEAT_HEIGHT / 2), -0.5, high, along_the_top=True)
    return {2: [near, far], 3: [near, side(-1), side(1)], 4: [near, side(-1), far, side(1)]}[players]


def seat_many(players: int, cloth: Box, remark: Box) -> list[SeatLayout]:
    """Seat five or more in two facing rows, clockwise from the person, with each card at its plate."""
    near = players // 2
    far, room = players - near, cloth.height - 2 * _CROWDED_SEAT_HEIGHT - _GAP
    # Rows that are offset by half a seat let their cards pass each other, and so be taller.
    offset_pitch = min(cloth.width * 2 / (players + 1), 300)
    offset_card = min(offset_pitch / 2 - _GAP, (room - _STAGGER) / CARD_RATIO, 150)
    facing_card = (room - 8) / 2 / CARD_RATIO
    if offset_card > facing_card and offset_pitch >= _NARROWEST_SEAT:
        pitch, card, offset = offset_pitch, offset_card // 2 * 2, (near == far) / 4
    else:
        pitch = min(cloth.width / far, 300)
        card, offset = min(facing_card, pitch - 3 * _GAP) // 2 * 2, 0

    def place(way: int, column: float) -> SeatLayout:
        x, y = cloth.centre[0] + (column + way * offset) * pitch, cloth.centre[1]
        centre = (x, y + way * (cloth.height - _CROWDED_SEAT_HEIGHT) / 2)
        block = Box.around(centre, min(pitch - 6, SIDE_COLUMN), _CROWDED_SEAT_HEIGHT)
        plate = Box(block.x + 20, block.y + 12, block.width - 20, 40)
        played = Pose(x, y + way * (room - card * CARD_RATIO) / 2, card)
        # There is no room for the fans, so a hand's cards vanish into its plate.
        fan = Pose(*plate.centre, 30, opacity=0)
        return SeatLayout(plate, Box(block.x, block.y + 3, 42, 52.5), fan, played, remark)

    ring = [place(1, (near - 1) / 2 - index) for index in range(near)]
    ring += [place(-1, index - (far - 1) / 2) for index in range(far)]
    return ring[near // 2 :] + ring[: near // 2]
