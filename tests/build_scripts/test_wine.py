from pathlib import Path

from build_scripts.package import wine


def test_the_hosts_python_and_wine_settings_stay_out():
    given = {"PYTHONPATH": "/code", "WINEPREFIX": "/theirs", "WINEPATH": "C:", "LANG": "fr_FR.UTF-8"}
    variables = wine.variables(Path("ours"), given)
    assert variables["WINEPREFIX"] == "ours"
    assert given.keys() & variables.keys() == {"WINEPREFIX", "LANG"}
