"""Just enough PDF for a pack: pictures, rules and type, in millimetres from the top left of the page.

Pillow's own writer makes each page one picture, which would blur the type and could not size a card exactly.
"""

import zlib
from collections.abc import Hashable
from functools import cache
from io import BytesIO
from typing import IO, NamedTuple

from PIL import Image, ImageColor, ImageFont

from game.decks.printing.paper import Paper
from game.system.assets import ART

_POINT = 25.4 / 72
_ENCODING = "cp1252"
"""PDF's WinAnsi, which holds all of English and French."""
_STAND_INS = str.maketrans({"−": "–", "\u202f": "\xa0", "\u2009": " ", "\u2011": "-"})
_CATALOGUE, _PAGES, _RESOURCES = 1, 2, 3


class Type(NamedTuple):
    face: str
    points: float
    colour: str = "#1d1a20"

    @property
    def leading(self) -> float:
        return self.points * _POINT * 1.27

    def width(self, text: str) -> float:
        widths = _widths(self.face)
        return sum(widths[letter] for letter in _encoded(text)) / 1000 * self.points * _POINT

    def wrapped(self, text: str, width: float) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(longer := f"{lines[-1]} {word}") <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines


class Document:
    """Written as it is drawn, so that fifty cards are never in memory at once."""

    def __init__(self, file: IO[bytes], paper: Paper) -> None:
        self.paper = paper
        self.pages = 0
        self._file = file
        self._offsets = dict.fromkeys((_CATALOGUE, _PAGES, _RESOURCES), 0)
        self._kids: list[int] = []
        self._fonts: dict[str, int] = {}
        self._pictures: dict[Hashable, int] = {}
        self._marks: list[str] = []
        file.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def end_page(self) -> None:
        scale, height = 1 / _POINT, self.paper.height / _POINT
        marks = "\n".join([f"{scale:.6f} 0 0 {-scale:.6f} 0 {height:.3f} cm", *self._marks])
        contents = self._add("/Filter /FlateDecode", zlib.compress(marks.encode()))
        box = f"/MediaBox [0 0 {self.paper.width / _POINT:.3f} {height:.3f}]"
        links = f"/Parent {_PAGES} 0 R /Resources {_RESOURCES} 0 R /Contents {contents} 0 R"
        self._kids.append(self._add(f"/Type /Page {box} {links}"))
        self._marks = []
        self.pages += 1

    def fill(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self._marks.append(f"{_ink(colour)} rg {_numbers(x, y, width, height)} re f")

    def line(self, start: tuple[float, float], end: tuple[float, float], colour: str, weight: float) -> None:
        self._marks.append(f"{_ink(colour)} RG {weight} w {_numbers(*start)} m {_numbers(*end)} l S")

    def text(self, text: str, type_: Type, x: float, y: float, share: float = 0, *, up: bool = False) -> None:
        """On the baseline `y`, with this share of its length before the point. `up` runs it up the page."""
        if type_.face not in self._fonts:
            self._fonts[type_.face] = self._embed(type_.face)
        before = type_.width(text) * share
        place = _numbers(0, -1, -1, 0, x, y + before) if up else _numbers(1, 0, 0, -1, x - before, y)
        font = f"/F{self._fonts[type_.face]} {type_.points * _POINT:.3f} Tf"
        self._marks.append(f"BT {_ink(type_.colour)} rg {font} {place} Tm <{_encoded(text).hex()}> Tj ET")

    def has_picture(self, key: Hashable) -> bool:
        return key in self._pictures

    def add_picture(self, key: Hashable, picture: Image.Image) -> None:
        packed = BytesIO()
        picture.save(packed, "JPEG", quality=88, subsampling=0)
        size = f"/Width {picture.width} /Height {picture.height} /BitsPerComponent 8"
        entries = f"/Type /XObject /Subtype /Image {size} /ColorSpace /DeviceRGB /Filter /DCTDecode"
        self._pictures[key] = self._add(entries, packed.getvalue())

    def picture(self, key: Hashable, x: float, y: float, width: float, height: float) -> None:
        self._marks.append(
            f"q {_numbers(width, 0, 0, -height, x, y + height)} cm /P{self._pictures[key]} Do Q"
        )

    def finish(self, title: str) -> None:
        fonts = " ".join(f"/F{number} {number} 0 R" for number in self._fonts.values())
        pictures = " ".join(f"/P{number} {number} 0 R" for number in self._pictures.values())
        self._add(f"/Font << {fonts} >> /XObject << {pictures} >>", number=_RESOURCES)
        kids = " ".join(f"{number} 0 R" for number in self._kids)
        self._add(f"/Type /Pages /Kids [{kids}] /Count {self.pages}", number=_PAGES)
        wishes = "/PrintScaling /None /Duplex /DuplexFlipLongEdge"
        self._add(f"/Type /Catalog /Pages {_PAGES} 0 R /ViewerPreferences << {wishes} >>", number=_CATALOGUE)
        info = self._add(f"/Title <feff{title.encode('utf-16-be').hex()}>")
        start, size = self._file.tell(), len(self._offsets) + 1
        rows = "".join(f"{offset:010} 00000 n \n" for _number, offset in sorted(self._offsets.items()))
        trailer = f"trailer\n<< /Size {size} /Root {_CATALOGUE} 0 R /Info {info} 0 R >>"
        self._file.write(
            f"xref\n0 {size}\n{0:010} 65535 f \n{rows}{trailer}\nstartxref\n{start}\n%%EOF\n".encode()
        )

    def _embed(self, face: str) -> int:
        program, name = (ART / "fonts" / face).read_bytes(), face.removesuffix(".ttf")
        file = self._add(f"/Length1 {len(program)} /Filter /FlateDecode", zlib.compress(program))
        ascent, descent = _font(face).getmetrics()
        shape = f"/FontBBox [-500 {-descent} 1500 {ascent}] /Ascent {ascent} /Descent {-descent}"
        descriptor = self._add(
            f"/Type /FontDescriptor /FontName /{name} /Flags 34 {shape} /CapHeight 700 /ItalicAngle 0 "
            f"/StemV 80 /FontFile2 {file} 0 R"
        )
        return self._add(
            f"/Type /Font /Subtype /TrueType /BaseFont /{name} /Encoding /WinAnsiEncoding /FirstChar 0 "
            f"/LastChar 255 /Widths [{_numbers(*_widths(face))}] /FontDescriptor {descriptor} 0 R"
        )

    def _add(self, entries: str, stream: bytes | None = None, number: int = 0) -> int:
        number = number or len(self._offsets) + 1
        self._offsets[number] = self._file.tell()
        length = "" if stream is None else f" /Length {len(stream)}"
        self._file.write(f"{number} 0 obj\n<< {entries}{length} >>\n".encode())
        if stream is not None:
            self._file.write(b"stream\n" + stream + b"\nendstream\n")
        self._file.write(b"endobj\n")
        return number


def _encoded(text: str) -> bytes:
    return text.translate(_STAND_INS).encode(_ENCODING, "replace")


def _font(face: str) -> ImageFont.FreeTypeFont:
    """PDF measures type in thousandths of its size."""
    return ImageFont.truetype(ART / "fonts" / face, 1000, layout_engine=ImageFont.Layout.BASIC)


@cache
def _widths(face: str) -> list[float]:
    font = _font(face)
    return [font.getlength(letter) for letter in bytes(range(256)).decode(_ENCODING, "replace")]


def _ink(colour: str) -> str:
    return _numbers(*(level / 255 for level in ImageColor.getrgb(colour)))


def _numbers(*numbers: float) -> str:
    return " ".join(f"{round(number, 3):g}" for number in numbers)
