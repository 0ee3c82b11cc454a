"""Our pack as a PDF: sheets of eight cards with their backs behind them, and then the papers of the box."""

import os
from pathlib import Path

from PIL import Image

from game.decks.printing import leaflet
from game.decks.printing.paper import Paper
from game.decks.printing.pdf import Document
from game.decks.progress import DeckError, Progress
from game.decks.report import place_name
from game.decks.scans.faces import margin_colour
from game.games import Game
from game.rules.rules import rules_of
from game.storage import atomic
from game.system.assets import ART
from game.words.causes import cause
from game.words.language import _
from game.words.names import game_name
from game.words.pack import BACK

# Cards lie on their sides, two by four. Three by three would leave Letter paper no room for crop marks.
_ACROSS, _DOWN = 90, 65
_COLUMNS, _ROWS = 2, 4
_PIXELS = (975, 1350)
"""A printed card's size in pixels, which gives 381 to the inch."""
_BLEED = 1.5


def how_to_print() -> str:
    return _("Print at actual size (100%) on both sides, turning on the long edge, and cut along the marks.")


def write_pack(game: Game, paper: Paper, out: Path, progress: Progress, back: str = BACK) -> None:
    """Write the PDF atomically. An existing file is replaced only if it is a PDF."""
    try:
        _check_replaceable(out)
        with atomic.replacing(Path(os.path.realpath(out))) as file:
            document = Document(file, paper)
            _cards(document, game, back, progress)
            leaflet.write_papers(document, game)
            document.finish(game_name(game))
            progress.check()
            _check_replaceable(out)
    except OSError as error:
        raise DeckError(
            _("{file} cannot be written: {cause}.").format(file=out, cause=cause(error))
        ) from error


def _check_replaceable(out: Path) -> None:
    if out.is_file():
        with out.open("rb") as file:
            if file.read(5) == b"%PDF-":
                return
    if os.path.lexists(out):
        raise DeckError(_("{file} is not a PDF, so it was left alone. Choose another name.").format(file=out))


def _cards(document: Document, game: Game, back: str, progress: Progress) -> None:
    cards, each = rules_of(game).cards, _COLUMNS * _ROWS
    # Turning the sheet over swaps its left and right, so a back's head must point the other way.
    back_margin = _add(document, game, back, Image.Transpose.ROTATE_90)
    for first in range(0, len(cards), each):
        sheet, margin = cards[first : first + each], ""
        for done, card in enumerate(sheet, first):
            progress.reach(done, len(cards), place_name(card))
            margin = _add(document, game, card, Image.Transpose.ROTATE_270)
        _lay_out(document, list(sheet), margin, mirrored=False)
        caption = _("{game}, sheet {number} of {count}.").format(
            game=game_name(game), number=first // each + 1, count=-(-len(cards) // each)
        )
        document.text(
            f"{caption} {how_to_print()}", leaflet.SMALL, 7.6, document.paper.height / 2, 0.5, up=True
        )
        document.end_page()
        _lay_out(document, [back] * len(sheet), back_margin, mirrored=True)
        document.end_page()


def _add(document: Document, game: Game, code: str, turn: Image.Transpose) -> str:
    """Add a card's picture, and return its margin's colour, which also fills its round corners."""
    with Image.open(ART / "decks" / game / f"{code}.webp") as card:
        margin = margin_colour(card)
        square = Image.new("RGB", card.size, margin)
        square.paste(card, mask=card)
    document.add_picture(code, square.resize(_PIXELS, Image.Resampling.BICUBIC).transpose(turn))
    return f"#{bytes(margin).hex()}"


def _lay_out(document: Document, codes: list[str], margin: str, *, mirrored: bool) -> None:
    """Draw cards edge to edge, centred on the page so that each back falls behind its face."""
    paper, rows = document.paper, -(-len(codes) // _COLUMNS)
    left, top = (paper.width - _COLUMNS * _ACROSS) / 2, (paper.height - _ROWS * _DOWN) / 2
    document.fill(
        left - _BLEED, top - _BLEED, _COLUMNS * _ACROSS + 2 * _BLEED, rows * _DOWN + 2 * _BLEED, margin
    )
    for place, code in enumerate(codes):
        row, column = divmod(place, _COLUMNS)
        column = _COLUMNS - 1 - column if mirrored else column
        document.picture(code, left + column * _ACROSS, top + row * _DOWN, _ACROSS, _DOWN)
    leaflet.crop_marks(
        document,
        [left + column * _ACROSS for column in range(_COLUMNS + 1)],
        [top + row * _DOWN for row in range(rows + 1)],
    )
