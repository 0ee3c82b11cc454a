"""Where a packaged executable starts."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # The opponents' process is this same executable, and must turn off here.
    multiprocessing.freeze_support()

    # A windowed program on Windows has no streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    from game.cli import main

    sys.exit(main())
