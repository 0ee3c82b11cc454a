"""The committed pictures, read as the game reads them."""

from pathlib import Path

import pygame
import pytest

ART = Path(__file__).resolve().parents[2] / "art"
DECKS = {
    "lost-heir": [*(city + rank for city in "TWHM" for rank in "1234567"), "HEIR", "BOY", "BLANK1", "BLANK2"],
    "crime-club": [*(colour + rank for colour in "RLYDPG" for rank in "12345678"), "JUSTICE", "MASK"],
}
CARDS = [(deck, code) for deck, codes in DECKS.items() for code in (*codes, "BACK")]


@pytest.mark.parametrize(("deck", "code"), CARDS)
def test_a_card_has_a_face_and_a_table_copy(deck, code):
    folder = ART / "decks" / deck
    assert pygame.image.load(folder / f"{code}.webp").get_size() == (1300, 1800)
    assert pygame.image.load(folder / "table" / f"{code}.webp").get_size() == (390, 540)


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_has_a_lid(deck):
    assert pygame.image.load(ART / "decks" / deck / "LID.webp").get_size() == (780, 1080)


@pytest.mark.parametrize("deck", DECKS)
def test_a_back_is_the_same_end_for_end(deck):
    back = pygame.image.load(ART / "decks" / deck / "BACK.webp")
    upright, turned = (
        pygame.image.tobytes(pygame.transform.smoothscale(side, (130, 180)), "RGB")
        for side in (back, pygame.transform.rotate(back, 180))
    )
    # Lossy coding treats the two ends a little differently.
    assert sum(abs(a - b) for a, b in zip(upright, turned, strict=True)) / len(upright) < 3


def test_the_title_leaves_a_dark_panel_for_its_lettering():
    title = pygame.image.load(ART / "title.webp")
    assert title.get_size() == (1800, 420)
    assert title.get_at((0, 0)).a == 0
    panel = [title.get_at((x, y)) for x in range(400, 1401, 10) for y in range(110, 311, 10)]
    assert all(pixel.a == 255 and max(pixel.r, pixel.g, pixel.b) < 70 for pixel in panel)


def test_the_art_is_under_45_megabytes():
    files = (file for file in ART.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    assert sum(file.stat().st_size for file in files) < 45_000_000
