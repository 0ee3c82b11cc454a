import random

import pygame
import pytest

from game.table.picture import Picture
from tests.flows.player import new_game
from tests.table.test_choreography import faces

KEYS = ["left", "right", "up", "down", "tab", "space", "escape", "u", "r", "l", "f1", *["h", "return"] * 6]


@pytest.mark.parametrize(
    ("game", "players", "speed"),
    [("lost-heir", 4, "fast"), ("lost-heir", 2, "instant"), ("crime-club", 8, "normal")],
)
def test_random_input_breaks_nothing(launch, game, players, speed):
    player, chance = launch(new_game(game, players, target=10), speed=speed), random.Random(players)

    def somewhere():
        return (chance.randrange(960), chance.randrange(600))

    for _event in range(400):
        roll = chance.random()
        if roll < 0.7:
            player.press(chance.choice(KEYS))
        elif roll < 0.8:
            player.drag(somewhere(), somewhere(), then=chance.random())
        elif roll < 0.9:
            player.post(
                chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=somewhere(), button=1
            )
        else:
            player.click(chance.choice(player.scene.widgets()).key)
        if not player.app.running:
            player = launch(speed=speed)
        sitting = getattr(player.scene, "sitting", None)
        if sitting and not sitting.animator.busy and sitting.session.view.phase != "discard":
            assert faces(sitting.picture) == faces(Picture.of(sitting.session.view))
    assert any(match.record.entries for match in player.saved)
