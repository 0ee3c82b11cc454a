"""The learned weights, a file for each kind of table. `build_scripts.ai.train` writes them."""

import zlib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("weights")


def path(name: str) -> Path:
    return FOLDER / f"{name}.zlib"


@cache
def weights(name: str) -> bytearray:
    return bytearray(zlib.decompress(path(name).read_bytes()))
