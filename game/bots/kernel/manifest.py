"""Lists the kernel's source files, so that the build can compile them and the game can spot a stale build."""

from pathlib import Path
from zlib import crc32

FOLDER = Path(__file__).parent
MODULES = (
    "tables", "styles", "round", "heir_rules", "heir_styles", "heir_policy",
    "club_rules", "club_styles", "club_policy", "sampler", "standings", "evaluator", "forecaster",
    "solver", "learner",
)  # fmt: skip
"""The modules to compile, each listed after those that it imports."""


def paths() -> list[Path]:
    return [FOLDER / f"{module}.py" for module in MODULES]


def digest() -> int:
    """Return a checksum of the source. Raises `OSError` in a packaged build, which carries no source."""
    return crc32("".join(path.read_text(encoding="utf-8") for path in paths()).encode())
