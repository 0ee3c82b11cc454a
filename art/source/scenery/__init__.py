"""Engraved views to stand behind a figure: buildings in perspective, skies, trees and water."""

from .foliage import bush, tree
from .sky import cloud, gull, haze, moon, nightfall, sky, water
from .street import flag, lamp_post, passer_by, paving
from .walls import Drum, Tapered, Wall

__all__ = [
    "Drum", "Tapered", "Wall", "bush", "cloud", "flag", "gull", "haze", "lamp_post", "moon", "nightfall",
    "passer_by", "paving", "sky", "tree", "water",
]  # fmt: skip
