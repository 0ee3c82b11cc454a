"""Where the player's files live."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if home := os.environ.get("PARLOUR_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("detective-parlour", appauthor=False)
