"""The papers in a printed pack's box: the rules, a score sheet and Crime Club's reminder slips."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from game.decks.printing.paper import Paper
from game.decks.printing.pdf import Document, Type
from game.games import Game
from game.games.crime_club.rules.setup import FAMILY, MASK
from game.system.assets import ART
from game.words.history import new_work
from game.words.language import _
from game.words.names import card_name, card_title, game_name
from game.words.rule_book import Chapter, chapters

_INK, _CRIMSON, _SEPIA, _BRASS = "#1d1a20", "#8c1f28", "#5f4d36", "#96763a"
_ROMAN, _BOLD, _ITALIC = (f"OldStandard-{style}.ttf" for style in ("Regular", "Bold", "Italic"))
_TITLE = Type(_BOLD, 28, _CRIMSON)
_HEADING = Type(_BOLD, 14, _CRIMSON)
_BODY = Type(_ROMAN, 11)
_ASIDE = Type(_ITALIC, 11, _SEPIA)
SMALL = Type(_ITALIC, 8, _SEPIA)
_MARGIN, _GUTTER, _HEAD = 17, 8, 45
_SLIP = (90, 65)
_RULE_SIZES = (11, 10.5, 10, 9.5, 9)


class _Line(NamedTuple):
    text: str
    type_: Type
    space_before: float = 0
    leads: bool = False
    """It must not be the last of a column."""


def crop_marks(document: Document, across: Sequence[float], down: Sequence[float]) -> None:
    for way, x_edge, y_edge in ((-1, across[0], down[0]), (1, across[-1], down[-1])):
        for x in across:
            document.line((x, y_edge + way * 1.8), (x, y_edge + way * 5.5), "#000000", 0.15)
        for y in down:
            document.line((x_edge + way * 1.8, y), (x_edge + way * 5.5, y), "#000000", 0.15)


def rules(document: Document, game: Game) -> None:
    """In the largest type that takes the fewest pages."""
    paper = document.paper
    _head(document, game_name(game), _("Rules"))
    for place, text in enumerate(SMALL.wrapped(new_work(), paper.width - 2 * _MARGIN)):
        document.text(text, SMALL, paper.width / 2, paper.height - _MARGIN + 2 + place * SMALL.leading, 0.5)
    for page in min((_flow(game, paper, points) for points in _RULE_SIZES), key=len):
        for line, x, y in page:
            document.text(line.text, line.type_, x, y)
        document.end_page()


def score_sheet(document: Document, game: Game) -> None:
    _head(document, game_name(game), _("Score sheet"))
    notes = [_("Dealer"), _("Bid")] if game is Game.LOST_HEIR else [_("Dealer")]
    titles, players = [_("Round"), *notes], 4 if game is Game.LOST_HEIR else 6
    right, narrow = document.paper.width - _MARGIN, 20
    names = _MARGIN + narrow * len(titles)
    across = [_MARGIN + narrow * place for place in range(len(titles))] + [
        names + (right - names) * place / players for place in range(players + 1)
    ]
    down = range(_HEAD + 14, int(document.paper.height - _MARGIN), 10)
    for title, x in zip(titles, across, strict=False):
        document.text(title, _fitted(title, Type(_BOLD, 11), narrow - 2), x + narrow / 2, _HEAD + 10, 0.5)
    for x in across[len(titles) : -1]:
        document.text(_("Name"), SMALL, x + 1.5, _HEAD + 4)
    for x in across[1:-1]:
        document.line((x, _HEAD), (x, down[-1]), _BRASS, 0.4 if x == names else 0.15)
    for number, y in enumerate(down):
        document.line((_MARGIN, y), (right, y), _BRASS, 0.15 if number else 0.4)
        if number:
            document.text(str(number), _BODY, _MARGIN + narrow / 2, y - 3.6, 0.5)
    document.end_page()


def slips(document: Document) -> None:
    """Eight, of a card's size so that they go in the box."""
    if document.pages % 2:
        # They are cut up, so they must not be on the back of anything.
        document.end_page()
    across = [document.paper.width / 2 + _SLIP[0] * place for place in (-1, 0, 1)]
    down = [document.paper.height / 2 + _SLIP[1] * place for place in range(-2, 3)]
    for x in across[:-1]:
        for y in down[:-1]:
            _slip(document, x, y)
    crop_marks(document, across, down)
    document.end_page()


def _head(document: Document, title: str, subtitle: str) -> None:
    width = document.paper.width
    document.text(title, _TITLE, width / 2, _MARGIN + 11, 0.5)
    document.text(subtitle, _ASIDE._replace(points=14), width / 2, _MARGIN + 19, 0.5)
    for y, weight in ((_HEAD - 4.5, 0.5), (_HEAD - 3.5, 0.15)):
        document.line((_MARGIN, y), (width - _MARGIN, y), _BRASS, weight)


def _flow(game: Game, paper: Paper, points: float) -> list[list[tuple[_Line, float, float]]]:
    """Each page's lines, with their places in two columns."""
    width, foot = (paper.width - 2 * _MARGIN - _GUTTER) / 2, paper.height - _MARGIN - 6
    pages: list[list[tuple[_Line, float, float]]] = [[]]
    column, top, y = 0, _HEAD, float(_HEAD)
    for line in (line for chapter in chapters(game) for line in _lines(chapter, width, points)):
        if y + line.space_before + line.type_.leading * (4 if line.leads else 1) > foot:
            if column:
                pages.append([])
                top = _MARGIN
            column, y = 1 - column, top
        y += line.type_.leading + (line.space_before if y > top else 0)
        pages[-1].append((line, _MARGIN + column * (width + _GUTTER), y))
    return pages


def _lines(chapter: Chapter, width: float, points: float) -> Iterator[_Line]:
    body, aside = _BODY._replace(points=points), _ASIDE._replace(points=points)
    yield _Line(chapter.title, _HEADING, 4, leads=True)
    for caption, paragraphs in (
        ("", chapter.rules),
        (_("Our rulings, where the old rules are silent"), chapter.rulings),
        (_("House rules, off unless you choose them"), chapter.house_rules),
    ):
        if caption and paragraphs:
            yield _Line(caption, _fitted(caption, aside, width), 1.8, leads=True)
        for paragraph in paragraphs:
            for place, text in enumerate(body.wrapped(paragraph, width)):
                yield _Line(text, body, 0 if place else 1.2)


def _slip(document: Document, left: float, top: float) -> None:
    middle, body, bold = left + _SLIP[0] / 2, Type(_ROMAN, 9), Type(_BOLD, 9)
    document.text(_("The order of the cards"), _HEADING._replace(points=11), middle, top + 8, 0.5)
    for (joker, colours), x in zip(FAMILY.items(), (middle - 17, middle + 21), strict=True):
        for place, sign in enumerate(("revolver" if joker == MASK else "handcuffs", *colours)):
            _sign(document, sign, x - 11.2 + place * 6, top + 10.2)
        titles = [card_title(f"{colours[0]}{rank}") for rank in range(8, 0, -1)]
        if joker == MASK:
            titles[-1] = _("Loot or Body")
        for place, title in enumerate([card_name(joker), *titles]):
            document.text(title, _fitted(title, body if place else bold, 36), x, top + 19.8 + place * 4, 0.5)
    for place in range(1, 9):
        document.text(str(9 - place), bold._replace(colour=_CRIMSON), left + 7, top + 19.8 + place * 4)
    for y in (top + 15.8, top + 53.8):
        document.line((left + 6, y), (left + _SLIP[0] - 6, y), _BRASS, 0.2)
    text = _("Each Joker is master of its own family. A Crook card costs 2, the Masked Man 10.")
    for place, line in enumerate(SMALL.wrapped(text, _SLIP[0] - 20)):
        document.text(line, SMALL, middle, top + 57.4 + place * 3.2, 0.5)


def _sign(document: Document, sign: str, x: float, y: float) -> None:
    """In black, since a slip is often printed without colour and every suit has a shape of its own."""
    if not document.has_picture(("sign", sign)):
        with Image.open(ART / "signs" / f"{sign}.png") as shape:
            stamp = Image.new("RGB", shape.size, "white")
            stamp.paste(_INK, mask=shape.convert("RGBA"))
        document.add_picture(("sign", sign), stamp)
    document.picture(("sign", sign), x, y, 4.4, 4.4)


def _fitted(text: str, type_: Type, width: float) -> Type:
    return type_._replace(points=type_.points * min(width / type_.width(text), 1))
