"""Engraved views to stand behind a figure: buildings in perspective, skies, trees and water."""

from .foliage import bush, tree
from .sky import cloud, gull, halo, haze, moon, nightfall, sky, water
from .street import flag, lamp_post, passer_by, paving
from .walls import Drum, Tapered, Wall
from .weather import SNOW, fog, rain, smoke, snowfall

__all__ = [
    "SNOW", "Drum", "Tapered", "Wall", "bush", "cloud", "flag", "fog", "gull", "halo", "haze", "lamp_post",
    "moon", "nightfall", "passer_by", "paving", "rain", "sky", "smoke", "snowfall", "tree", "water",
]  # fmt: skip
