"""Times the frames of the deal in the checkout that is the current folder, and prints them as JSON.

It is run by its path and uses that checkout's own player, so that an earlier version is timed alike.
"""

import json
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    if Path("build_scripts/footprint/inside.py").exists():  # Version 0.1.0 has other names.
        module = import_module("build_scripts.footprint.inside")
        player = module.Sitter("normal")
    else:
        module = import_module("build_scripts.measure.footprint.in_process")
        player = module.AutoPlayer("normal", sys.argv[1])
    spent = []
    for game in module.Game:
        dealing = False
        for kind in player.play(game, 1, module.Level.CASUAL, {}):
            if dealing and kind not in ("deal", ""):
                break
            dealing |= kind == "deal"
            times = (player.frame() * 1000, getattr(player, "emulated", {}).get("uploading", 0) * 1000)
            spent += [times] * (kind == "deal")
    print(json.dumps(summary(spent)))


def summary(spent: list[tuple[float, float]]) -> dict[str, float]:
    """Sum up frames, each given as its milliseconds and those of them that went on uploading textures."""
    whole, slow = sorted(frame for frame, _uploading in spent), int(len(spent) * 0.99)
    own = sorted(frame - uploading for frame, uploading in spent)
    return {"median": whole[len(whole) // 2], "slow": whole[slow], "own": own[slow]}


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    main()
