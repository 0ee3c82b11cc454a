import pytest

from build_scripts.package.runtime import is_made, make_once
from build_scripts.project import BuildError


def test_a_cached_folder_is_kept_until_its_recipe_changes(tmp_path):
    folder = tmp_path / "python"
    make_once(folder, "first", folder.mkdir)
    (folder / "kept").touch()
    make_once(folder, "first", folder.mkdir)
    assert (folder / "kept").exists()
    make_once(folder, "second", folder.mkdir)
    assert not (folder / "kept").exists()


def test_a_half_made_folder_is_not_trusted(tmp_path):
    folder = tmp_path / "python"

    def fail():
        folder.mkdir()
        raise BuildError("interrupted")

    with pytest.raises(BuildError):
        make_once(folder, "first", fail)
    assert not is_made(folder, "first")
