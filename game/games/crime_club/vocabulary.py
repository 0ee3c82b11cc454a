"""What people call the cards in the names of their scans.

The names of the cast are left out, since it is not known who was on which of the old cards.
"""

from game.decks.scans.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    game_names="crime club",
    suits={
        r"R\d": "red, rouge",
        r"L\d": "light blue, pale blue, sky blue, bleu clair, bleue claire, bleu pale, bleue pale, bleu ciel",
        r"Y\d": "yellow, jaune",
        r"D\d": "dark blue, navy, navy blue, bleu fonce, bleue foncee, bleu marine",
        r"[LD]\d": "blue, bleu, bleue",
        r"P\d": "purple, dark purple, violet fonce, violet, violette, pourpre, mauve",
        r"G\d": "green, vert, verte",
    },
    titles={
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
)
