"""Suits must be told apart by the strip that shows in a crowded hand, however the eye sees colour."""

from itertools import combinations

import pygame
import pytest

from game.table.geometry import Pose
from game.ui.render.cards import face_of
from game.ui.render.painter import Painter
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, start

np = pytest.importorskip("numpy")

# These linear RGB matrices are from Machado, Oliveira and Fernandes (2009) at full severity, and luminance.
COLOUR_VISION = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "greyscale": ((0.213, 0.715, 0.072),) * 3,
}
CORNER_INDEX = (2, 2, 18, 38)


def seen(picture, eye):
    linear = (pygame.surfarray.array3d(picture) / 255) ** 2.2
    return np.clip(linear @ np.transpose(COLOUR_VISION[eye]), 0, 1) ** (1 / 2.2) * 255


@pytest.mark.parametrize(("game", "suits"), [(LOST_HEIR, "TWHM"), (CRIME_CLUB, "RLYDPG")])
def test_every_eye_tells_the_suits_apart_on_a_card_90_pixels_wide(window, game, suits):
    painter, setup, corners = Painter(pygame.Surface((960, 600))), start(game).setup, {}
    for suit in suits:
        painter.card(face_of(setup, f"{suit}5"), Pose(45, 62, 90))
        painter.present()
        corners[suit] = painter.surface.subsurface(CORNER_INDEX).copy()
    for eye in COLOUR_VISION:
        for one, other in combinations(suits, 2):
            unlike = (abs(seen(corners[one], eye) - seen(corners[other], eye)).max(axis=2) > 60).sum()
            assert unlike >= 30, (eye, one, other)
