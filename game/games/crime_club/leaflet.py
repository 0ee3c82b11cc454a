"""The page of reminder slips that ends the printed pack."""

from PIL import Image

from game.decks.printing.leaflet import BRASS, CRIMSON, HEADING, SMALL, Leaflet, crop_marks
from game.decks.printing.pdf import BOLD, INK, ROMAN, Document, TextStyle
from game.games.crime_club.rules.setup import FAMILY, MASK
from game.system.assets import ART
from game.words.language import _
from game.words.names import card_name, card_title

_SLIP_SIZE = (90, 65)


def _slips(document: Document) -> None:
    """Print eight slips, each the size of a card so that they fit in the box."""
    if document.pages % 2:
        # The slips are cut out, so they must not be on the back of another page.
        document.end_page()
    across = [document.paper.width / 2 + _SLIP_SIZE[0] * place for place in (-1, 0, 1)]
    down = [document.paper.height / 2 + _SLIP_SIZE[1] * place for place in range(-2, 3)]
    for x in across[:-1]:
        for y in down[:-1]:
            _slip(document, x, y)
    crop_marks(document, across, down)
    document.end_page()


def _slip(document: Document, left: float, top: float) -> None:
    middle, body, bold = left + _SLIP_SIZE[0] / 2, TextStyle(ROMAN, 9), TextStyle(BOLD, 9)
    document.text(_("The order of the cards"), HEADING._replace(points=11), middle, top + 8, 0.5)
    for (joker, colours), x in zip(FAMILY.items(), (middle - 17, middle + 21), strict=True):
        for place, sign in enumerate(("revolver" if joker == MASK else "handcuffs", *colours)):
            _sign(document, sign, x - 11.2 + place * 6, top + 10.2)
        titles = [card_title(f"{colours[0]}{rank}") for rank in range(8, 0, -1)]
        if joker == MASK:
            titles[-1] = _("Loot or Body")
        for place, title in enumerate([card_name(joker), *titles]):
            document.text(
                title, (body if place else bold).shrunk_to_fit(title, 36), x, top + 19.8 + place * 4, 0.5
            )
    for place in range(1, 9):
        document.text(str(9 - place), bold._replace(colour=CRIMSON), left + 7, top + 19.8 + place * 4)
    for y in (top + 15.8, top + 53.8):
        document.line((left + 6, y), (left + _SLIP_SIZE[0] - 6, y), BRASS, 0.2)
    text = _("Each Joker is master of its own family. A Crook card costs 2, the Masked Man 10.")
    for place, line in enumerate(SMALL.wrapped(text, _SLIP_SIZE[0] - 20)):
        document.text(line, SMALL, middle, top + 57.4 + place * 3.2, 0.5)


def _sign(document: Document, sign: str, x: float, y: float) -> None:
    """Draw a sign in black, since a slip is often printed without colour and each suit has its own shape."""
    if not document.has_picture(f"sign-{sign}"):
        with Image.open(ART / "signs" / f"{sign}.png") as shape:
            printed = Image.new("RGB", shape.size, "white")
            printed.paste(INK, mask=shape.convert("RGBA"))
        document.add_picture(f"sign-{sign}", printed)
    document.picture(f"sign-{sign}", x, y, 4.4, 4.4)


LEAFLET = Leaflet(last_pages=_slips)
