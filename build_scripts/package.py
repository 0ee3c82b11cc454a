"""Make a folder build in dist/ that runs without Python. Started by `run.py package`."""

import argparse
import sys

from build_scripts import tools
from build_scripts.project import ROOT, BuildError
from build_scripts.wine import PYTHON_VERSION, Wine

FREEZE_SECONDS = 1200


def pyinstaller_arguments(target: str) -> list[str]:
    # Paths relative to the root read the same inside and outside Wine.
    folders = ["--distpath", f"dist/{target}", "--workpath", f"build/pyinstaller/{target}"]
    return ["-m", "PyInstaller", "--noconfirm", "--clean", *folders, "build_scripts/parlour.spec"]


def needs_wine(target: str, host: str) -> bool:
    if (target, host) in {("linux", "linux"), ("windows", "win32")}:
        return False
    if (target, host) == ("windows", "linux"):
        return True
    hosts = "Windows or Linux" if target == "windows" else "Linux"
    raise BuildError(f"A {target.title()} build can be made only on {hosts}.")


def build(target: str) -> None:
    from build_scripts.kernel import compiling  # it needs the `kernel` extra

    through_wine = needs_wine(target, sys.platform)
    if target == "windows" and not (ROOT / "art" / "icon.ico").exists():
        raise BuildError("The Windows build needs art/icon.ico, which is missing.")
    if through_wine:
        wine = Wine(ROOT / "build" / "wine")
        wine.prepare()
        compiling.for_windows(wine.cache / "python", PYTHON_VERSION)
        wine.python("Packaging", pyinstaller_arguments(target), FREEZE_SECONDS)
    else:
        compiling.for_this_python()
        tools.run("Packaging", [sys.executable, *pyinstaller_arguments(target)], FREEZE_SECONDS)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="run.py package", description="Make a folder build in dist/.")
    parser.add_argument("target", choices=("linux", "windows"))
    target = parser.parse_args(arguments).target
    try:
        build(target)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Built {ROOT / 'dist' / target / 'detective-parlour'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
