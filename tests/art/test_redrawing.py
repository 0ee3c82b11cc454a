"""The drawing code. Only one card is redrawn, since each takes seconds."""

import pytest

# skia can be installed and still fail to import, for want of a system library.
for tool in ("skia", "numpy", "scipy", "PIL"):
    pytest.importorskip(tool, exc_type=ImportError)

FOLDER, CODE = "decks/lost-heir", "T1"


def test_every_committed_card_has_a_drawing():
    from art.source.catalogue import catalogue
    from art.source.files import ART

    on_disk = {file.relative_to(ART).with_suffix("").as_posix() for file in ART.glob("decks/*/*.webp")}
    assert on_disk == {name for name in catalogue() if name.startswith("decks/")}


def test_a_redrawn_card_matches_the_committed_one(tmp_path, monkeypatch):
    from PIL import Image, ImageChops, ImageStat

    from art.source.__main__ import main
    from art.source.files import ART

    monkeypatch.setattr("sys.argv", ["art.source", f"{FOLDER}/{CODE}", "--out", str(tmp_path)])
    main()
    for name in (f"{FOLDER}/{CODE}.webp", f"{FOLDER}/table/{CODE}.webp"):
        with Image.open(tmp_path / name) as new, Image.open(ART / name) as old:
            assert (new.size, new.mode) == (old.size, old.mode)
            # Rounding differs between machines, so the two are compared at a reduced size.
            difference = ImageChops.difference(new.reduce(5), old.reduce(5))
        assert max(ImageStat.Stat(difference).mean) < 2
