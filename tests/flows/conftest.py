from functools import partial

import pytest

from tests.flows.player import Player


@pytest.fixture
def launch(window, home):
    """Starts the program. Launching twice is starting it again after a kill."""
    return partial(Player, window, home)
