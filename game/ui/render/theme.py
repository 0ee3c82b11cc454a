"""The shared colours and text styles. Sizes are in table units."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = str

CREAM = "#f3e7c9"
IVORY = "#fdf6e3"
INK = "#1d1a20"
SEPIA = "#5f4d36"
FADED = "#a3957a"
BRASS = "#d9b45f"
OLD_BRASS = "#96763a"
GLEAM = "#ffe9a3"
EBONY = "#17150f"
CRIMSON = "#8c1f28"
BOTTLE_GREEN = "#1f5c3a"

ROMAN = "OldStandard-Regular.ttf"
BOLD = "OldStandard-Bold.ttf"
ITALIC = "OldStandard-Italic.ttf"
DISPLAY = "playfair-display-latin-700-normal.woff"
"""The display font is for names and titles. Its old-style digits are poor for scores."""
POSTER = "league-spartan-latin-700-normal.woff"


class Style(NamedTuple):
    face: str
    size: float
    colour: Colour = INK

    def inked(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)


TITLE = Style(DISPLAY, 28)
HEADING = Style(DISPLAY, 18)
BODY = Style(ROMAN, 16)
STRONG = Style(BOLD, 15)
ASIDE = Style(ITALIC, 15, SEPIA)
