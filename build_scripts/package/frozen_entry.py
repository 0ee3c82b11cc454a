"""The entry point of a packaged executable."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # The opponents' process runs this same executable, and never returns from this call.
    multiprocessing.freeze_support()

    # A windowed program on Windows has no streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    # Speech cannot load on a glibc older than 2.34, and the game should not offer it there.
    if sys.platform == "linux" and int((os.confstr("CS_GNU_LIBC_VERSION") or "").split(".")[1]) < 34:
        sys.modules["prism"] = None  # type: ignore[assignment]

    from game.cli.main import main

    sys.exit(main())
