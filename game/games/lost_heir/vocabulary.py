"""What people call the cards in the names of their scans."""

from game.decks.scans.vocabulary import Vocabulary
from game.games.lost_heir.rules.setup import BLANKS, HEIR

VOCABULARY = Vocabulary(
    game_names="lost heir, heritier perdu",
    namesake=HEIR,
    identical=frozenset(BLANKS),
    suits={r"T\d": "toronto", r"W\d": "winnipeg", r"H\d": "halifax", r"M\d": "montreal"},
    titles={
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
)
