"""Turning a painting into a card of the pack, captioned from art/cast.json."""

import json
from collections.abc import Callable
from functools import partial

from PIL import Image

from ..files import ART
from ..sheet import Painter
from .frame import framed


def caption(code: str) -> str:
    """The name of the person on a card, in capitals. Most cards have none."""
    cast: dict[str, str] = json.loads((ART / "cast.json").read_text(encoding="utf-8"))
    return cast.get(code, "").upper()


def _card(code: str, paint: Painter) -> Image.Image:
    return framed(code, paint, caption(code))


def poster(code: str, paint: Painter) -> dict[str, Callable[[], Image.Image]]:
    """The `PICTURES` of a module that paints one card."""
    return {f"decks/crime-club/{code}": partial(_card, code, paint)}
