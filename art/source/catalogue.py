"""Finding every picture that can be drawn."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PIL import Image

SOURCE = Path(__file__).resolve().parent
_DECLARES_PICTURES = re.compile(r"^PICTURES\b", re.MULTILINE)


def catalogue() -> dict[str, Callable[[], Image.Image]]:
    """Every picture, by its path under art/ without the extension.

    Any module that assigns `PICTURES` is found.
    """
    pictures: dict[str, Callable[[], Image.Image]] = {}
    for file in sorted(SOURCE.rglob("*.py")):
        if _DECLARES_PICTURES.search(file.read_text(encoding="utf-8")):
            name = ".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
            pictures |= import_module(f"{__package__}.{name}").PICTURES
    return pictures
