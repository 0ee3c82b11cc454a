from io import BytesIO
from itertools import pairwise
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from game.cli.main import main
from game.decks.printing import cards, leaflet
from game.decks.printing.paper import PAPERS
from game.decks.printing.pdf import ROMAN, Document, TextStyle
from game.games import Game
from game.rules.rules import rules_of
from tests.decks.pictures import print_plain_cards

pytestmark = pytest.mark.usefixtures("plain_cards")


@pytest.fixture
def plain_cards(monkeypatch, tmp_path):
    print_plain_cards(monkeypatch, tmp_path)


def millimetres(*points):
    return tuple(round(float(each) / 72 * 25.4, 3) for each in points)


class Pdf:
    """A PDF as pypdf reads it, measured in millimetres from the top left."""

    def __init__(self, data):
        self.reader = PdfReader(BytesIO(data), strict=True)
        self.pages = self.reader.pages
        self.sizes = {millimetres(page.mediabox.width, page.mediabox.height) for page in self.pages}

    def image(self, page):
        return self.pages[page].images[0].image

    def pictures(self, page):
        """The name, left, foot, width and height of each picture on the page."""
        top = self.pages[page].mediabox.top
        return [
            (name, *millimetres(x, top - y, width, height))
            for (width, _, _, height, x, y), (name,) in self._pairs(page, b"cm", b"Do")
        ]

    def marks(self, page):
        top = self.pages[page].mediabox.top
        return [millimetres(x, top - y, u, top - v) for (x, y), (u, v) in self._pairs(page, b"m", b"l")]

    def text(self, page):
        return self.pages[page].extract_text()

    def _pairs(self, page, *operators):
        """The operands wherever these two operators follow one another."""
        steps = pairwise(self.pages[page].get_contents().operations)
        return [(first, second) for (first, one), (second, other) in steps if (one, other) == operators]


@pytest.mark.parametrize(("game", "paper"), [(Game.LOST_HEIR, "letter"), (Game.CRIME_CLUB, "a4")])
def test_every_card_is_true_to_size_with_marks_at_its_edges_and_a_back_behind_it(
    tmp_path, monkeypatch, game, paper
):
    monkeypatch.setattr(cards, "_PIXELS", (13, 18))
    assert main(["deck", "print", game, str(tmp_path / "out.pdf"), "--paper", paper]) == 0
    pdf, (_name, width, height) = Pdf((tmp_path / "out.pdf").read_bytes()), PAPERS[paper]
    assert pdf.sizes == {(width, height)}
    sheets, faces = -(-len(rules_of(game).cards) // 8), set()
    for page in range(0, 2 * sheets, 2):
        marks = pdf.marks(page)
        across = {x for x, _y, end, _ in marks if x == end}
        down = {y for _x, y, _, end in marks if y == end}
        assert all(4 < x < width - 4 and 4 < y < height - 4 for *_, x, y in marks)
        for face, back in zip(pdf.pictures(page), pdf.pictures(page + 1), strict=True):
            number, x, y, *size = face
            assert size == [90, 65]
            assert back[1:] == pytest.approx((width - x - 90, y, 90, 65))
            assert {x, round(x + 90, 3)} <= across
            assert {y, round(y - 65, 3)} <= down
            faces.add(number)
    assert len(faces) == len(rules_of(game).cards)

    papers = [pdf.text(page) for page in range(2 * sheets, len(pdf.pages))]
    assert "Rules" in papers[0]
    assert "Score sheet" in papers[1]
    assert [page.count("The order of the cards") for page in papers[2:]] == [8] * (game is Game.CRIME_CLUB)


def test_a_card_has_300_dpi_and_its_back_the_same_way_up(tmp_path, monkeypatch):
    monkeypatch.setattr(cards, "rules_of", lambda _game: SimpleNamespace(cards=("T7",)))
    assert main(["deck", "print", "lost-heir", str(tmp_path / "out.pdf")]) == 0
    pdf = Pdf((tmp_path / "out.pdf").read_bytes())
    face, back = (pdf.image(page).convert("L") for page in (0, 1))
    assert min(face.width / 90, face.height / 65) * 25.4 >= 300
    # Their black heads meet when the sheet is turned on its long edge.
    assert max(face.getpixel((face.width - 9, 99)), back.getpixel((9, 99))) < 50


def test_rules_too_long_for_a_page_run_on_to_the_next(monkeypatch):
    chapters = leaflet.chapters(Game.LOST_HEIR)
    monkeypatch.setattr(leaflet, "chapters", lambda game: [*chapters, *chapters])
    document = Document(BytesIO(), PAPERS["a4"])
    leaflet.rules(document, Game.LOST_HEIR)
    assert document.pages == 2


def test_letters_outside_windows_1252_are_printed():
    document = Document(file := BytesIO(), PAPERS["a4"])
    document.text("Łódź, Dvořák", TextStyle(ROMAN, 11), 20, 20)
    document.finish("Title")
    assert Pdf(file.getvalue()).text(0).strip() == "Łódź, Dvořák"


def test_the_fonts_are_embedded_the_pictures_are_jpeg_and_the_printer_is_told_not_to_scale(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(cards, "_PIXELS", (13, 18))
    assert main(["deck", "print", "crime-club", str(tmp_path / "out.pdf")]) == 0
    pdf = Pdf((tmp_path / "out.pdf").read_bytes())
    fonts = [font.get_object() for page in pdf.pages for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert pdf.image(0).format == "JPEG"
    preferences = pdf.reader.viewer_preferences
    assert (preferences.print_scaling, preferences.duplex) == ("/None", "/DuplexFlipLongEdge")


def test_a_file_that_cannot_be_written_is_named(tmp_path, capsys):
    assert main(["deck", "print", "lost-heir", str(tmp_path / "nowhere" / "out.pdf")]) == 1
    assert "out.pdf cannot be written" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "content", "status"),
    [("notes.txt", b"mine", 1), ("notes.pdf", b"mine", 1), ("old", b"%PDF-1.4", 0)],
)
def test_only_a_pdf_is_replaced(tmp_path, monkeypatch, capsys, name, content, status):
    monkeypatch.setattr(cards, "_cards", lambda *_: None)
    (out := tmp_path / name).write_bytes(content)
    assert main(["deck", "print", "lost-heir", str(out)]) == status
    assert (out.read_bytes() == content) == ("is not a PDF" in capsys.readouterr().err) == bool(status)
