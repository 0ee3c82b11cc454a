"""An import in progress. Its scans wait in a temporary folder until they are saved as a deck."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from PIL import Image

from game.decks.folder import TABLE, Deck, places
from game.decks.library import DeckLibrary, StoredDeck
from game.decks.names import shown
from game.decks.progress import DeckError, Progress
from game.decks.scans import faces, naming, reading, sheets
from game.decks.scans.sorting import Scan, Sorting
from game.decks.scans.sources import FoundFiles, Source
from game.games import Game
from game.words.language import _
from game.words.names import game_name
from game.words.pack import LID


class Draft:
    def __init__(self, game: Game, library: DeckLibrary) -> None:
        self.game, self._library = game, library
        self.sorting = Sorting()
        self.skipped: list[str] = []
        self._unread = False
        """Whether any file could not be read, and so may have held a card."""
        self._manifest_keys: dict[str, object] = {}
        self._folder = TemporaryDirectory(prefix="parlour-scans-", ignore_cleanup_errors=True)
        self._numbers = count()

    def close(self) -> None:
        self._folder.cleanup()

    def read(self, gathered: FoundFiles, progress: Progress) -> None:
        """Add the files' scans. If this is cancelled, or nothing can be read, the draft stays as it was."""
        read, skipped, passed_over = list[tuple[Source, Scan]](), list(gathered.skipped), list[str]()
        with gathered.archives:
            for done, source in enumerate(gathered.sources):
                progress.reach(done, len(gathered.sources), source.name)
                if source.deck and source.deck.game and source.deck.game is not self.game:
                    text = _("The folder “{folder}” is a pack for {game}.")
                    folder = shown(source.place.parent.name)
                    passed_over.append(text.format(folder=folder, game=game_name(source.deck.game)))
                    continue
                try:
                    for page, picture in enumerate(reading.pages(source)):
                        for scan in self._scans(source, page, picture, skipped, progress):
                            read.append((source, scan))
                except DeckError as error:
                    skipped.append(str(error))
        progress.check()
        scans = self._without_duplicates(read, passed_over)
        notes = [*skipped, *dict.fromkeys(passed_over)]
        if not scans:
            raise DeckError("\n".join(notes))
        self.sorting.add(scans)
        self.skipped += notes
        self._unread |= bool(skipped)
        for source, _scan in read:
            self._manifest_keys.update(source.deck.others if source.deck else {})

    def preview(self, scan: Scan) -> Path:
        return self._file(scan.number, "turned.webp" if scan.turned else "upright.webp")

    def codes_at_risk(self, existing: Deck) -> list[str]:
        """The cards that replacing this deck would lose, though a picture left over may be meant for them."""
        lost = existing.codes - set(self.sorting.placed)
        meant = (
            lost
            if self._unread
            else {code for scan in self.sorting.waiting for code in scan.meanings or lost}
        )
        return [code for code in places(self.game) if code in lost and code in meant]

    def keep(
        self, name: str, progress: Progress, existing: Deck | None = None, *, adding: bool = False
    ) -> StoredDeck:
        """Save the scans as a deck. They replace the existing deck of this name, or join it if `adding`."""
        fill = partial(self._fill, progress)
        return self._library.store(
            self.game, name, fill, self._manifest_keys, existing=existing, adding=adding
        )

    def _fill(self, progress: Progress, folder: Path) -> None:
        placed = self.sorting.placed
        for done, (code, scan) in enumerate(placed.items()):
            progress.reach(done, len(placed), scan.file)
            with Image.open(self._file(scan.number, "full.jpg")) as card:
                if not scan.finished or scan.turned or (code == LID) != (LID in scan.meanings):
                    faces.write_card(card.rotate(180 * scan.turned), folder, code)
                    continue
                shutil.copyfile(self._file(scan.number, "card.webp"), folder / f"{code}.webp")
                if (copy := self._file(scan.number, "table.webp")).exists():
                    shutil.copyfile(copy, folder / TABLE / f"{code}.webp")
                else:
                    faces.write_table_copy(card, folder, code)
        progress.check()

    def _without_duplicates(self, read: list[tuple[Source, Scan]], notes: list[str]) -> list[Scan]:
        """Drop the other pictures in a deck's folder of any card that the deck already has."""
        own: dict[PurePath, set[str]] = {}
        for source, scan in read:
            if scan.finished and self._named_by_code(source):
                own.setdefault(source.place.parent, set()).add(source.place.stem)
        scans = []
        for source, scan in read:
            around = (
                source.place.parents[1:]
                if scan.finished and self._named_by_code(source)
                else source.place.parents
            )
            if scan.meanings and any(scan.meanings <= own.get(folder, set()) for folder in around):
                text = _("“{file}” was passed over, since the pack that it lies in has that card already.")
                notes.append(text.format(file=source.name))
            else:
                scans.append(scan)
        return scans

    def _named_by_code(self, source: Source) -> bool:
        return source.place.suffix == ".webp" and source.place.stem in places(self.game)

    def _finished_file(self, source: Source) -> bytes | None:
        """The file's content if it is already a deck's card, and otherwise None."""
        if source.place.suffix.lower() != ".webp":
            return None
        with source.open() as stream:
            content = stream.read()
        named, in_library = (
            self._named_by_code(source),
            source.place.parent.parent == self._library.folder.absolute(),
        )
        with Image.open(BytesIO(content)) as picture:
            in_a_deck = named and (in_library or source.deck is not None or source.table_copy is not None)
            return content if in_a_deck or faces.is_finished(picture, named=named) else None

    def _finished_scan(self, source: Source, picture: Image.Image, content: bytes) -> Scan:
        number = self._stash(picture)
        self._file(number, "card.webp").write_bytes(content)
        if source.table_copy:
            # A table copy that is damaged, or shows a card since changed by hand, is made afresh.
            with suppress(Exception), source.table_copy() as stream:
                if faces.alike(picture, Image.open(BytesIO(copy := stream.read()))):
                    self._file(number, "table.webp").write_bytes(copy)
        meanings = (
            frozenset({source.place.stem})
            if self._named_by_code(source)
            else naming.meanings(self.game, source.path)
        )
        return Scan(number, source.name, meanings, finished=True)

    def _scans(
        self, source: Source, page: int, picture: Image.Image, skipped: list[str], progress: Progress
    ) -> Iterator[Scan]:
        if not page and (content := self._finished_file(source)):
            yield self._finished_scan(source, picture, content)
            return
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
            yield Scan(self._stash(card), source.name, meanings, sheet, sideways)

    def _stash(self, card: Image.Image) -> int:
        """Write a card and its previews to the temporary folder, and return their number."""
        number, card = next(self._numbers), faces.within_full_size(card)
        card.save(self._file(number, "full.jpg"), quality=96, subsampling=0)
        faces.write_previews(card, self._file(number, "upright.webp"), self._file(number, "turned.webp"))
        return number

    def _file(self, number: int, kind: str) -> Path:
        return Path(self._folder.name, f"{number}-{kind}")
