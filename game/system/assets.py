"""Where the shipped pictures and fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel or an executable holds the art inside the package; a checkout has it alongside.
ART = _PACKAGE / "art" if (_PACKAGE / "art").is_dir() else _PACKAGE.parent / "art"
SOUNDS = ART.with_name("sounds")
