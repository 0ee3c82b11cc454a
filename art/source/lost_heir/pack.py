"""What is printed on each card of The Lost Heir."""

from dataclasses import dataclass

CRIMSON = "#962230"
CITIES = {
    "T": ("TORONTO", "#2c5c9e"),
    "W": ("WINNIPEG", "#2f7a4a"),
    "H": ("HALIFAX", "#2a2a30"),
    "M": ("MONTREAL", "#d0701f"),
}
TITLES = {
    1: ("POLICEMAN", "Agent de police"),
    2: ("SERGEANT", "Sergent"),
    3: ("CAPTAIN", "Capitaine"),
    4: ("DETECTIVE", "Détective"),
    5: ("COMMISSIONER", "Commissaire"),
    6: ("CHIEF", "Chef"),
    7: ("MAYOR", "Maire"),
}


@dataclass(frozen=True)
class Face:
    sign: str
    colour: str
    banner: str = ""
    title: str = ""
    french: str = ""
    rank: int = 0
    points: str = ""


FACES = {
    **{
        f"{letter}{rank}": Face(letter, colour, city, title, french, rank)
        for letter, (city, colour) in CITIES.items()
        for rank, (title, french) in TITLES.items()
    },
    "HEIR": Face("HEIR", CRIMSON, "REWARD", "THE LOST HEIR", "L’Héritier perdu", points="+5"),
    "BOY": Face("BOY", "#70533a", "FORFEIT", "THE WRONG BOY", "Le Faux Héritier", points="−3"),
    "BLANK1": Face("BLANK", "#8b8468"),
    "BLANK2": Face("BLANK", "#8b8468"),
}
