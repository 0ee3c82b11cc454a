"""The names on Crime Club's portraits, which a distributor may change."""

import json
from functools import cache

from game.system.assets import ART


@cache
def cast() -> dict[str, str]:
    """Return the names by card code."""
    return dict(json.loads((ART / "cast.json").read_text(encoding="utf-8")))
