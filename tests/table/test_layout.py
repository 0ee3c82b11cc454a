from itertools import combinations, pairwise

import pytest

from game.table.geometry import Box
from game.table.layout import TOP_BAR, Layout
from game.table.state import MYSTERY, Pile, PileKind, Stage

SCREENS = [(960, 600), (1067, 600), (1434, 600), (960, 768)]


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return min(across, down) > 0


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("players", range(2, 13))
def test_nothing_that_must_be_read_lies_on_anything_else(players, screen):
    layout = Layout(*screen, players, seat=2)
    things = {"notice": layout.round_status, "banner": layout.banner}
    things["mystery"] = layout.pose(MYSTERY, 0, 1, Stage.PLAY).box
    for seat, place in layout.places.items():
        things |= {
            f"plate {seat}": place.plate,
            f"cameo {seat}": place.portrait,
            f"card {seat}": place.played.box,
        }
    clashes = [
        (first, second)
        for first, second in combinations(things, 2)
        if overlap(things[first], things[second]) and first.replace("plate", "cameo") != second
    ]
    assert clashes == []
    baize = Box(0, TOP_BAR, screen[0], screen[1] - TOP_BAR)
    assert all(baize.holds(box[:2]) and baize.holds((box.right, box.bottom)) for box in things.values())


@pytest.mark.parametrize(("players", "cards"), [(2, 25), (3, 16), (6, 16), (12, 8)])
def test_the_index_of_every_card_in_the_largest_hand_shows(players, cards):
    layout = Layout(960, 600, players, seat=1)
    poses = [layout.pose(Pile(PileKind.HAND, 1), place, cards, Stage.PLAY) for place in range(cards)]
    for pose, following in pairwise(poses):
        assert pose.width >= 90
        assert not following.holds(pose.point(-pose.width * 0.28, -pose.width * 0.5))
    assert poses[0].box.x >= layout.places[1].plate.right
    assert poses[-1].box.right <= (layout.round_status.x if layout.crowded else 960)


@pytest.mark.parametrize("seat", [1, 2, 3, 4])
def test_the_person_sits_nearest_and_the_next_seat_is_on_their_left(seat):
    places = Layout(960, 600, 4, seat).places
    assert max(places, key=lambda each: places[each].played.y) == seat
    assert min(places, key=lambda each: places[each].played.x) == seat % 4 + 1
