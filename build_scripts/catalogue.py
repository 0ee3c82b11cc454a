"""Updates each translation from the source, and compiles it: `run.py translate`."""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from build_scripts.project import ROOT
from game.words.language import CATALOGUES

_KEYWORDS = {**DEFAULT_KEYWORDS, "NP_": ((1, "c"), 2)}


def extracted() -> Catalog:
    """Extract the game's messages, without line numbers so that moving code changes no translation."""
    template = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        if "words.language import" in path.read_text(encoding="utf-8") or path.name == "language.py":
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            for _line, text, comments, context in extract_from_file(
                "python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True
            ):
                template.add(text, locations=place, auto_comments=comments, context=context)
    return template


def read(source: Path) -> Catalog:
    with source.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """Return the .mo file. Missing and fuzzy messages are left out, and so are shown in English."""
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's singular and plural, or its only form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def unfinished(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))]


def main() -> int:
    template, status = extracted(), 0
    for source in sorted(CATALOGUES.glob("*.po")):
        catalogue = read(source)
        catalogue.update(template, update_creation_date=False)
        with source.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        source.with_suffix(".mo").write_bytes(compiled(read(source)))
        for message in unfinished(catalogue):
            print(f"{source.name}: {'fuzzy' if message.fuzzy else 'missing'}: {forms(message.id)[0]}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
