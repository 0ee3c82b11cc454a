"""An import under way. Its scans wait in a temporary folder, and nothing is a deck until it is kept."""

import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.decks import faces, naming, reading, sheets
from game.decks.folder import Deck, Shelf
from game.decks.progress import DeckError, Progress
from game.decks.sorting import Scan, Sorting
from game.decks.sources import Gathered, Source
from game.rules.setup import Game
from game.words.language import _


class Draft:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.sorting = Sorting()
        self.skipped: list[str] = []
        self._folder = TemporaryDirectory(prefix="parlour-scans-", ignore_cleanup_errors=True)
        self._numbers = count()

    def close(self) -> None:
        self._folder.cleanup()

    def read(self, gathered: Gathered, progress: Progress) -> None:
        """If this is cancelled, or nothing can be read, the draft stays as it was."""
        scans, skipped = list[Scan](), list(gathered.skipped)
        for done, source in enumerate(gathered.sources):
            progress.reach(done, len(gathered.sources), source.name)
            try:
                for page, picture in enumerate(reading.pages(source)):
                    scans += self._scans(source, page, picture, skipped, progress)
            except DeckError as error:
                skipped.append(str(error))
        progress.check()
        if not scans:
            raise DeckError("\n".join(skipped))
        self.sorting.add(scans)
        self.skipped += skipped

    def preview(self, scan: Scan) -> Path:
        return self._file(scan.number, "turned.webp" if scan.turned else "upright.webp")

    def keep(
        self, shelf: Shelf, name: str, progress: Progress, rival: Deck | None = None, *, adding: bool = False
    ) -> None:
        """The rival, which has the name now, is replaced. When adding, its cards fill the gaps."""
        placed = self.sorting.placed
        with shelf.making(self.game, name, rival) as folder:
            if rival and adding:
                kept = rival.codes - set(placed)
                for file in {rival.file(code, small=small) for code in kept for small in (False, True)}:
                    shutil.copyfile(file, folder / file.relative_to(rival.folder))
            for done, (code, scan) in enumerate(placed.items()):
                progress.reach(done, len(placed), scan.file)
                with Image.open(self._file(scan.number, "full.jpg")) as card:
                    faces.write_card(card.rotate(180 * scan.turned), folder, code)
            progress.check()

    def _scans(
        self, source: Source, page: int, picture: Image.Image, skipped: list[str], progress: Progress
    ) -> Iterator[Scan]:
        cards, unclear = sheets.find_cards(picture)
        if unclear:
            text = _("Part of “{file}” could not be cut into cards. Leave a finger’s width round each card.")
            skipped.append(text.format(file=source.name))
        sheet = len(cards) > 1 or bool(unclear)
        meanings = frozenset() if sheet or page else naming.meanings(self.game, source.path)
        cut = ((sheets.cut_out(picture, card), abs(card.tilt) > 45) for card in cards)
        whole = [(picture, picture.width > picture.height)]
        for done, (found, sideways) in enumerate(cut if cards else whole, 1):
            progress.within(done / (len(cards) + 2))
            card = found.transpose(Image.Transpose.ROTATE_270) if found.width > found.height else found
            number, card = next(self._numbers), faces.manageable(card)
            card.save(self._file(number, "full.jpg"), quality=96, subsampling=0)
            faces.write_previews(card, self._file(number, "upright.webp"), self._file(number, "turned.webp"))
            yield Scan(number, source.name, meanings, sheet, sideways)

    def _file(self, number: int, kind: str) -> Path:
        return Path(self._folder.name, f"{number}-{kind}")
