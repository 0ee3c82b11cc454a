"""A paste, a drop and a file share one reader."""

import pygame
import pytest

from game.match import text
from tests.flows.test_casebook import paste
from tests.match.test_mail import quoted, wrapped
from tests.match.test_reading import RECORD

LETTER = f"Hello,\n\nAnn wrote:\n{wrapped(quoted(RECORD.replace('-', '–')), 30)}\n\nBest wishes,\nA."


@pytest.mark.parametrize("way", ["paste", "text", "file"])
def test_a_letter_opens_at_its_records_position(launch, tmp_path, way):
    player = launch()
    if way == "paste":
        paste(player, LETTER)
    elif way == "text":
        for line in filter(None, LETTER.splitlines()):
            player.post(pygame.DROPTEXT, text=line)
        player.drop()
    else:
        (tmp_path / "letter.txt").write_text(LETTER, "cp1252")
        player.drop(tmp_path / "letter.txt")
    assert player.record.entries[:6] == text.read(RECORD).record.entries


@pytest.mark.parametrize(
    ("content", "words"),
    [(",,,,,,,\n" * 8192, "neither a deal code"), ("é" * (2 * 1024 * 1024 + 1), "over 4 MB")],
    ids=["empty rows", "too large"],
)
def test_a_large_paste_is_refused(launch, content, words):
    player = launch()
    paste(player, content)
    assert words in player.scene.text


def test_a_text_that_x11_does_not_hand_over_is_called_too_large(launch, monkeypatch):
    player = launch()
    with monkeypatch.context() as patch:
        patch.setattr(pygame.scrap, "get_text", lambda: pygame.set_error("Selection timeout") or "")
        player.press("v", mod=pygame.KMOD_LCTRL)
    assert player.scene.text.startswith("The text on the clipboard is too large")
    assert not player.app.painter.cramped
    player.press("return")
    paste(player, " ")
    assert player.scene.text.startswith("There is no text")
