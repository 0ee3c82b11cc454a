import pytest

from build_scripts.package import needs_wine
from build_scripts.project import BuildError


def test_only_a_windows_build_on_linux_needs_wine():
    assert needs_wine("windows", "linux")
    assert not needs_wine("windows", "win32")
    assert not needs_wine("linux", "linux")


@pytest.mark.parametrize(("target", "host"), [("linux", "win32"), ("linux", "darwin"), ("windows", "darwin")])
def test_other_cross_builds_are_refused(target, host):
    with pytest.raises(BuildError, match="only on"):
        needs_wine(target, host)
