import shutil
import sys

import pytest

from build_scripts.package import glibc
from build_scripts.project import BuildError


def unmet(library, version, speech=False):
    headers = f"""
Dynamic Section:
  NEEDED               {library}

Version definitions:
2 0x00 0x0827e5c0 ZLIB_1.2.12

Version References:
  required from {library}:
    0x06969194 0x00 03 {version}
"""
    return list(glibc.unmet(headers, {"libSDL2.so"}, speech=speech))


@pytest.mark.parametrize("version", ["GLIBC_2.2.5", "GLIBC_2.9", "GLIBC_2.28", "GLIBCXX_3.4.25", "PNG16_0"])
def test_old_symbols_pass(version):
    assert unmet("libc.so.6", version) == []


@pytest.mark.parametrize("version", ["GLIBC_2.29", "GLIBC_ABI_DT_RELR", "GLIBCXX_3.4.26", "GCC_12.0.0"])
def test_new_symbols_are_named(version):
    assert unmet("libc.so.6", version) == [version]


def test_speech_may_need_more_but_only_so_much():
    assert unmet("libc.so.6", "GLIBC_2.34", speech=True) == []
    assert unmet("libc.so.6", "GLIBC_2.35", speech=True) == ["GLIBC_2.35"]


def test_a_library_must_be_shipped_or_on_every_system():
    assert unmet("libSDL2.so", "GLIBC_2.17") == []
    assert unmet("libssl.so.3", "GLIBC_2.17") == ["libssl.so.3"]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="needs Linux's objdump")
def test_a_real_program_is_read(tmp_path, monkeypatch):
    shutil.copy("/bin/sh", tmp_path / "parlour")
    (tmp_path / "README.txt").write_text("Not a program.")
    monkeypatch.setitem(glibc._NEWEST, "GLIBC", (2, 0))
    with pytest.raises(BuildError, match=r"parlour needs GLIBC_2\.\d"):
        glibc.check(tmp_path)
