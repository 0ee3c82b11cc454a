"""What people call the cards in the names of their files, without capitals or accents.

Both languages are understood whichever is shown, so these words do not go through gettext. The names of
Crime Club's cast are left out: who was on which of the old cards is not known.
"""

from game.games import Game
from game.words.pack import BACK, LID

# Each key is a pattern of codes. Its phrases are parted by commas, and their words may come in any order.

SUITS = {
    Game.LOST_HEIR: {r"T\d": "toronto", r"W\d": "winnipeg", r"H\d": "halifax", r"M\d": "montreal"},
    Game.CRIME_CLUB: {
        r"R\d": "red, rouge",
        r"L\d": "light blue, pale blue, sky blue, bleu clair, bleue claire, bleu pale, bleue pale, bleu ciel",
        r"Y\d": "yellow, jaune",
        r"D\d": "dark blue, navy, navy blue, bleu fonce, bleue foncee, bleu marine",
        r"[LD]\d": "blue, bleu, bleue",
        r"P\d": "purple, dark purple, violet fonce, violet, violette, pourpre, mauve",
        r"G\d": "green, vert, verte",
    },
}

TITLES = {
    Game.LOST_HEIR: {
        ".7": "mayor, maire",
        ".6": "chief, chef",
        ".5": "commissioner, commissaire",
        ".4": "detective",
        ".3": "captain, capitaine, capt",
        ".2": "sergeant, sergent, sgt",
        ".1": "policeman, police man, constable, agent, policier",
        "HEIR": "heir, heritier",
        "BOY": "boy, wrong boy, wrong heir, faux heritier, mauvais garcon",
        "HEIR|BOY": "lost boy, garcon",
        "BLANK.": "blank, blanc, blanche, vierge",
    },
    Game.CRIME_CLUB: {
        "[RLY]8": "detective",
        "[DPG]8": "crook, malfaiteur, escroc, bandit, malfrat",
        ".7": "assistant, assistante, adjoint",
        "[RLY]7": "detective assistant, detective adjoint",
        "[DPG]7": "crook assistant, malfaiteur assistant, escroc assistant, bandit assistant, complice",
        ".6": "car, voiture, auto",
        "[RLY]6": "police car, voiture police",
        "[DPG]6": "crook car, voiture malfaiteur, voiture escroc, voiture bandit, voiture malfrat",
        ".5": "road, route, grandroute",
        ".4": "path, bridle path, sentier, chemin, allee cavaliere, piste cavaliere",
        "[RLY]3": "bloodhound, blood hound, hound, dog, limier, chien",
        "[DPG]3": "cottage, hide out, cachette, planque, repaire, chaumiere",
        "[RLY]2": "house, crook house, maison, maison malfaiteur, maison escroc, maison bandit",
        "[DPG]2": "flashlamp, flash lamp, flashlight, torch, lampe, torche",
        "[RLY]1": "handcuff, hand cuff, menotte",
        "[DG]1": "loot, butin",
        "P1": "body, corps, cadavre",
        "JUSTICE": "justice, detective joker",
        "MASK": "mask, masked, masked man, masque, homme masque, crook joker",
        "JUSTICE|MASK": "joker",
    },
}

WRAPPINGS = {BACK: "back, reverse, dos, verso", LID: "lid, box, couvercle, boite"}

GAMES = {Game.LOST_HEIR: "lost heir, heritier perdu", Game.CRIME_CLUB: "crime club"}

COUNTERS = (
    "scan, img, image, photo, pic, picture, dsc, page, sheet, copy, version, v, feuille, planche, copie, "
    "numerisation"
)
"""A number after one of these counts files, and is no rank."""

FILLERS = "the, of, le, la, de, du, des, card, carte, main, grand, front, face, recto"
"""They say nothing, but may be run together with words that do."""
