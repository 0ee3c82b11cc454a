"""Times the frames of the deal in the checkout that is the current folder, and prints them as JSON.

It is run by its path and uses that checkout's own player, so that an earlier version is timed in the same way.
"""

import json
import sys
from importlib import import_module
from itertools import product
from pathlib import Path

_SEEDS = (1, 2)


def main() -> None:
    if Path("build_scripts/footprint/inside.py").exists():  # Version 0.1.0 has other names.
        module = import_module("build_scripts.footprint.inside")
        player = module.Sitter("normal")
    else:
        module = import_module("build_scripts.measure.footprint.in_process")
        player = module.AutoPlayer("normal", sys.argv[1])
    spent = []
    for seed, game in product(_SEEDS, module.Game):
        dealing = False
        for kind in player.play(game, seed, module.Level.CASUAL, {}):
            if dealing and kind not in ("deal", ""):
                break
            dealing |= kind == "deal"
            seconds = player.frame()
            spent += [seconds * 1000] * (kind == "deal")
    spent.sort()
    print(json.dumps({"median": spent[len(spent) // 2], "slow": spent[int(len(spent) * 0.99)]}))


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    main()
