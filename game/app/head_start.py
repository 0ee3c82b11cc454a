"""Starts decoding the menu's pictures, so that another core does it while the program is still loading."""

import gc
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.games import DEFAULT_GAME, Game
from game.ui.render import pictures
from game.ui.render.appearance import Appearance
from game.words.pack import LID


def preload_menu() -> None:
    """The settings are not read yet, so the lids are the usual ones."""
    gc.disable()  # `run` enables it again after the first frame.
    cloth = (f"table/{material}-{DEFAULT_GAME}.webp" for material in ("wood", "baize"))
    pictures.preload("icon.png", *cloth, "title.webp", *(Appearance().file(game, LID) for game in Game))
