"""Checks the committed pictures."""

from pathlib import Path

import pygame
import pytest

from game.words.players import OPPONENTS, PLAYER_PORTRAITS

ART = Path(__file__).resolve().parents[2] / "art"
DECKS = {
    "lost-heir": [*(city + rank for city in "TWHM" for rank in "1234567"), "HEIR", "BOY", "BLANK1", "BLANK2"],
    "crime-club": [*(colour + rank for colour in "RLYDPG" for rank in "12345678"), "JUSTICE", "MASK"],
}
BACKS = [("lost-heir", "BACK"), ("crime-club", "BACK"), ("crime-club", "BACK-GREEN")]
CARDS = [*((deck, code) for deck, codes in DECKS.items() for code in codes), *BACKS]


def webp_size(file):
    """Read a WebP's size from its header and check its length, since decoding every face takes seconds."""
    data = file.read_bytes()
    assert data[8:16] == b"WEBPVP8X"
    assert int.from_bytes(data[4:8], "little") + 8 == len(data)
    return tuple(int.from_bytes(data[start : start + 3], "little") + 1 for start in (24, 27))


@pytest.mark.parametrize(("deck", "code"), CARDS)
def test_a_card_has_a_face_and_a_table_copy(deck, code):
    folder = ART / "decks" / deck
    assert webp_size(folder / f"{code}.webp") == (1300, 1800)
    assert pygame.image.load(folder / "table" / f"{code}.webp").get_size() == (390, 540)


@pytest.mark.parametrize(("deck", "code"), BACKS)
def test_each_back_has_a_lid(deck, code):
    assert pygame.image.load(ART / "decks" / deck / f"{code.replace('BACK', 'LID')}.webp").get_size() == (
        780,
        1080,
    )


@pytest.mark.parametrize(("deck", "code"), BACKS)
def test_a_back_is_the_same_end_for_end(deck, code):
    back = pygame.image.load(ART / "decks" / deck / f"{code}.webp")
    upright, turned = (
        pygame.image.tobytes(pygame.transform.smoothscale(side, (130, 180)), "RGB")
        for side in (back, pygame.transform.rotate(back, 180))
    )
    # Lossy coding treats the two ends a little differently.
    assert sum(abs(a - b) for a, b in zip(upright, turned, strict=True)) / len(upright) < 3


def test_every_player_has_a_portrait_and_every_opponent_three():
    moods = [who.value + mood for who in OPPONENTS.values() for mood in ("", "-pleased", "-dismayed")]
    sizes = {file.stem: webp_size(file) for file in (ART / "portraits").glob("*.webp")}
    assert sizes == dict.fromkeys([*moods, *PLAYER_PORTRAITS], (400, 500))


def test_the_title_leaves_a_dark_panel_for_its_lettering():
    title = pygame.image.load(ART / "title.webp")
    assert title.get_size() == (1800, 420)
    assert title.get_at((0, 0)).a == 0
    panel = [title.get_at((x, y)) for x in range(400, 1401, 10) for y in range(110, 311, 10)]
    assert all(pixel.a == 255 and max(pixel.r, pixel.g, pixel.b) < 70 for pixel in panel)


def test_the_art_is_under_45_megabytes():
    files = (file for file in ART.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    assert sum(file.stat().st_size for file in files) < 45_000_000
