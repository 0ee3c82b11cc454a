"""What goes into a packaged build, and what is kept out."""

from importlib.util import find_spec
from pathlib import Path

# pygame and the standard library mention these, and PyInstaller would follow them.
EXCLUDED_MODULES = (
    "IPython",
    "OpenGL",
    "PIL._avif",  # a large codec for a format that is not imported
    "PIL._imagingtk",
    "_hashlib",  # OpenSSL; hashlib has its own code for the usual digests
    "_ssl",
    "numpy",
    "pkg_resources",
    "pydoc",
    "readline",
    "scipy",
    "setuptools",
    "skia",
    "ssl",
    "tkinter",
    "unittest",
)
CODE = {".po", ".py", ".pyc", ".so", ".pyd"}
KERNEL = "game.bots.kernel._compiled"
"""Imported by name. PyInstaller takes the one that was compiled for its own Python."""


def modules(root: Path) -> list[str]:
    """Every module of the game, so that one imported by name is not missed."""
    paths = (path.relative_to(root).with_suffix("") for path in (root / "game").rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")
    return sorted(names)


def speech_libraries() -> list[tuple[str, str]]:
    """prismatoid finds its compiled parts at run time, so PyInstaller would miss them."""
    spec = find_spec("prism")
    files = Path(spec.origin).with_name("_native").iterdir() if spec and spec.origin else ()
    return [(str(path), "prism/_native") for path in files if path.suffix in {".so", ".pyd", ".dll"}]


def data_files(root: Path) -> list[tuple[str, str]]:
    """Each file with its folder in the build, laid out as in a wheel."""
    found = []
    for source, target in (("game", "game"), ("art", "game/art"), ("sounds", "game/sounds")):
        for path in sorted((root / source).rglob("*")):
            relative = path.relative_to(root / source)
            if path.is_file() and path.suffix not in CODE and relative.parts[0] != "source":
                found.append((str(path), (target / relative.parent).as_posix()))
    return found
