"""What is printed on each card of Crime Club, and in which inks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    colour: str
    dark: str
    middle: str
    light: str
    pale: bool = False  # cream would not show on the colour, so the index is printed dark


PALETTES = {
    "R": Palette("#c8322b", "#3a1016", "#e8683c", "#fbc889"),
    "L": Palette("#8cc8e8", "#12344e", "#4a94c0", "#e2f1ee", pale=True),
    "Y": Palette("#f2c230", "#3d2810", "#d0861c", "#fdeca8", pale=True),
    "D": Palette("#1f3f8f", "#0b1330", "#4374c0", "#b0d2ec"),
    "P": Palette("#4f2a72", "#1c1230", "#9558a0", "#f0b2a4"),
    "G": Palette("#2b7a4b", "#0a2119", "#5fa468", "#d6e6a0"),
    "JUSTICE": Palette("#e2d3ab", "#2b2622", "#ab9160", "#fbf1d4", pale=True),
    "MASK": Palette("#26242c", "#0c0b10", "#62606e", "#cfccd0"),
}
_JOURNEY = ("BRIDLE PATH", "MAIN ROAD")
_DETECTIVES = ("HANDCUFFS", "CROOK’S HOUSE", "BLOODHOUNDS", *_JOURNEY, "POLICE CAR", "ASSISTANT", "DETECTIVE")
_CROOKS = ("LOOT", "FLASHLAMP", "HIDE-OUT COTTAGE", *_JOURNEY, "CROOK’S CAR", "ASSISTANT", "CROOK")


@dataclass(frozen=True)
class Face:
    sign: str
    title: str
    rank: int = 0
    penalty: int = 0

    @property
    def palette(self) -> Palette:
        return PALETTES[self.sign]

    @property
    def family(self) -> str:
        return "revolver" if self.penalty else "handcuffs"


FACES = {
    **{f"{c}{rank}": Face(c, title, rank) for c in "RLY" for rank, title in enumerate(_DETECTIVES, 1)},
    **{f"{c}{rank}": Face(c, title, rank, 2) for c in "DPG" for rank, title in enumerate(_CROOKS, 1)},
    "P1": Face("P", "BODY", 1, 2),
    "JUSTICE": Face("JUSTICE", "JUSTICE"),
    "MASK": Face("MASK", "THE MASKED MAN", penalty=10),
}
