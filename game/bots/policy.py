"""The trained weights, in one file for each kind of table. `build_scripts.ai.train` writes them."""

import zlib
from functools import cache
from pathlib import Path

from game import games


def path(name: str) -> Path:
    """The file for these weights, in the folder of the game that their name begins with."""
    game = next(game for game in games.Game if name.startswith(game))
    return Path(games.__file__).with_name(game.name.lower()) / "opponents" / "weights" / f"{name}.zlib"


@cache
def weights(name: str) -> bytearray:
    return bytearray(zlib.decompress(path(name).read_bytes()))
