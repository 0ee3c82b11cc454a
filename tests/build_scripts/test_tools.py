import sys

import pytest

from build_scripts import tools
from build_scripts.project import BuildError


def test_a_failure_shows_the_programs_own_words(capfd):
    with pytest.raises(BuildError, match="Trying failed with status 3"):
        tools.run("Trying", [sys.executable, "-c", "print('no room'); raise SystemExit(3)"], 60)
    assert "no room" in capfd.readouterr().err


def test_a_program_that_hangs_is_stopped():
    with pytest.raises(tools.OutOfTime, match="did not finish"):
        tools.run("Trying", [sys.executable, "-c", "import time; time.sleep(60)"], 0.05)
