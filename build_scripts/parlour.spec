# PyInstaller's recipe for a folder build. package.py runs it in the Python of the target system.
import sys
from pathlib import Path

root = Path(SPECPATH).parent
sys.path.insert(0, str(root))

from build_scripts import contents, licences

analysis = Analysis(
    [str(root / "build_scripts" / "frozen_entry.py")],
    pathex=[str(root)],
    binaries=contents.speech_libraries(),
    datas=contents.data_files(root),
    hiddenimports=[*contents.modules(root), contents.KERNEL, "_cffi_backend"],
    excludes=list(contents.EXCLUDED_MODULES),
)
archive = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(archive, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    icon = str(root / "art" / "icon.ico")
    programs = [executable("parlour", console=False, icon=icon), executable("parlour-cli", icon=icon)]
else:
    programs = [executable("parlour")]

build = COLLECT(*programs, analysis.binaries, analysis.datas, name="detective-parlour", upx=False)
licences.gather(Path(build.name))
