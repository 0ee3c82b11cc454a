import pygame
import pytest

from game.rules.setup import Game
from game.table.geometry import Box, Pose
from game.ui.cache import SurfaceCache
from game.ui.cards import Face, face_of
from game.ui.index_tab import Index, index_of
from game.ui.painter import Painter
from game.ui.theme import BODY
from tests.rules.tables import CRIME_CLUB, LOST_HEIR, start


@pytest.fixture
def painter(window):
    return Painter(pygame.Surface((960, 600)))


def test_the_cache_drops_what_was_used_longest_ago():
    made = []

    def make(name):
        made.append(name)
        return pygame.Surface((10, 10), pygame.SRCALPHA)

    cache = SurfaceCache(budget=800)
    for name in "abacab":
        cache.made(make, name)
    assert made == list("abcb")


def test_text_that_must_shrink_to_fit_is_reported(painter):
    painter.text("Fits", BODY, Box(0, 0, 100, 20))
    painter.text("Far too long for a box of this width", BODY, Box(0, 0, 100, 20))
    assert painter.cramped == {"Far too long for a box of this width"}


def test_a_missing_picture_is_a_plain_card(painter, caplog):
    painter.card(Face(Game.LOST_HEIR, "T9"), Pose(100, 100, 90))
    painter.present()
    assert painter.surface.get_at((100, 100)) != (0, 0, 0)
    assert "T9" in caplog.text


def test_a_boy_in_a_city_is_indexed_as_its_lowest_card():
    assert index_of(start(LOST_HEIR).setup, "HEIR") == Index("HEIR", "", 5)
    assert index_of(start(LOST_HEIR, boys="city").setup, "HEIR") == Index("T", "0", 5)


@pytest.mark.parametrize("game", [LOST_HEIR, CRIME_CLUB])
def test_no_two_indices_look_alike_in_greyscale_on_a_card_90_pixels_wide(painter, game):
    setup, tabs = start(game).setup, {}
    for card in set(setup.pack) - {"BLANK2"}:
        painter.card(face_of(setup, card), Pose(45, 62, 90))
        painter.present()
        tab = pygame.transform.grayscale(painter.surface.subsurface(2, 2, 18, 38))
        tabs[card] = pygame.image.tobytes(tab, "RGB")[::3]
    for card, tab in tabs.items():
        for other in (other for other in tabs if other > card):
            assert sum(abs(a - b) > 60 for a, b in zip(tab, tabs[other], strict=True)) >= 8, (card, other)


@pytest.mark.parametrize("text", ["\u202e", "\u200b\u0301", "a\0b", "caf\udce9.jpg", "\U0001f0a1"])
def test_any_text_can_be_set(window, text):
    painter, box = Painter(pygame.Surface((960, 600))), Box(0, 0, 200, 40)
    painter.text(text, BODY, box)
    painter.paragraph(f"{text} {text}", BODY, box)
    assert painter.width_of(text, BODY) < box.width
