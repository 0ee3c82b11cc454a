"""The gallery's label for each Lost Heir picture."""

from game.words.language import N_, _, ngettext
from game.words.names import card_title, suit_name

SHOWS = {
    "T7": N_(
        "Stout and white-whiskered in top hat and chain of office, the Mayor holds up the notice of the "
        "reward. Behind him rises the Romanesque clock tower of City Hall."
    ),
    "T6": N_(
        "Splendid in braid, medals and gilt peak, the Chief points the searchers on their way. The towers "
        "of Casa Loma stand among the autumn trees."
    ),
    "T5": N_(
        "The Commissioner listens for news on a candlestick telephone. His curtained window looks out on "
        "the spire of St James’ Cathedral."
    ),
    "T4": N_(
        "A sharp-faced detective peers through his glass at a child’s blue mitten. Behind him stands the "
        "red wedge of the flatiron building."
    ),
    "T3": N_(
        "Telescope in hand, the Captain shades his eyes and searches the lake. Sunset glows behind the "
        "lighthouse of Gibraltar Point."
    ),
    "T2": N_(
        "The Sergeant takes down the story of his only witness, a scarlet macaw. A red streetcar passes the"
        " shop fronts of Queen Street."
    ),
    "T1": N_(
        "A young constable lifts his lamp and calls into the night. The moon shines on a terrace of gabled "
        "houses."
    ),
    "W7": N_(
        "The lean old Mayor rings a handbell and shows the reward. Snow falls on the turrets of the "
        "red-brick City Hall."
    ),
    "W6": N_(
        "In a fur-collared greatcoat and medals, the Chief shoulders his snowshoes to lead the search. Sun "
        "dogs shine above St Boniface Cathedral."
    ),
    "W5": N_(
        "The Commissioner, in earmuffs, snatches at the telegrams that the wind has torn from him. The "
        "Golden Boy shines on his dome under the northern lights."
    ),
    "W4": N_(
        "The Detective holds up her clue by its laces: a child’s blue skate. Behind her a grain elevator "
        "stands on the snowy prairie."
    ),
    "W3": N_(
        "A Métis captain in a Red River sash times the morning train by his gold watch. A locomotive sends "
        "up its steam in the rail yard."
    ),
    "W2": N_(
        "A young sergeant has sketched a boot print, and stoops to point out its match. A child’s tracks "
        "lead to the gate of Upper Fort Garry."
    ),
    "W1": N_(
        "A burly constable in a buffalo coat blows his whistle and halts a motor car. Snow blows across the "
        "corner of Portage and Main."
    ),
    "H7": N_(
        "The Mayor clutches his hat as a gale tears the reward notices from his hand. They whirl away past "
        "the octagonal Town Clock."
    ),
    "H6": N_(
        "The Chief, in monocle and scarlet-lined cape, salutes the noon gun. It fires from the Citadel, "
        "under the flags of the signal mast."
    ),
    "H5": N_(
        "The Commissioner lifts a finger: the passenger list names a boy, travelling alone. A liner with "
        "red funnels lies at the pier."
    ),
    "H4": N_(
        "A tall, stooping detective lifts a dripping sailor cap on a boathook. A fish store and a "
        "schooner’s masts fade into the morning fog."
    ),
    "H3": N_(
        "An old captain with a white beard and a pipe takes the wheel of the harbour launch. Behind him a "
        "schooner heels through a green sea."
    ),
    "H2": N_(
        "The Sergeant gives his umbrella to a family of ducks, and gets wet himself. Rain falls on the "
        "bandstand of the Public Gardens."
    ),
    "H1": N_(
        "A caped constable searches with the beam of his bull’s-eye lantern. The windows of St George’s "
        "round church glow through the evening fog."
    ),
    "M7": N_(
        "The dapper Mayor raises his hat and shows the notice of the reward, in French. Behind him are the "
        "mansard roofs of the Hôtel de Ville."
    ),
    "M6": N_(
        "The Chief twirls his moustache, with one hand on his heart. A calèche waits outside an inn, under "
        "the tin roofs of the old town."
    ),
    "M5": N_(
        "The Commissioner frowns over a telegraph tape that says “Aucune trace”. The twin towers of "
        "Notre-Dame stand against the evening sky."
    ),
    "M4": N_(
        "A sleepy-eyed detective draws on his pipe and considers a toy boat, still wet from the pond. The "
        "cross is lit on Mount Royal."
    ),
    "M3": N_(
        "A young captain points to his pocket watch: time is short. The harbour clock tower agrees, as a "
        "liner steams along the St Lawrence."
    ),
    "M2": N_(
        "A wizened sergeant in a fur cap cannot make out his own notes. The sunset catches the silver dome "
        "of Bonsecours Market."
    ),
    "M1": N_(
        "A giant of a constable tickles the only stray that he has found, a ginger kitten. Snow falls on "
        "the curling outside stairs."
    ),
    "HEIR": N_(
        "A fair boy in a blue suit smiles as he hugs his spaniel puppy, far from the great house. He has "
        "one blue mitten; Toronto’s Detective has the other."
    ),
    "BOY": N_(
        "A freckled boy in a patched coat has a loaf, and offers the crumbs to a sparrow. Snow falls at "
        "dusk outside the baker’s lighted window."
    ),
    "BLANK1": N_("A frame of gilt acanthus hangs on plum damask, and there is nobody in it."),
    "BLANK2": N_("A wreath of maple leaves and trilliums is tied with red ribbon, round nothing at all."),
    "BACK": N_(
        "Crimson rosettes are turned as if on a banknote engraver’s lathe. The pattern is the same either "
        "way up."
    ),
    "LID": N_("The Heir and his puppy look out from a gilt oval, among the emblems of the four cities."),
}

_LOOSE = N_("It is loose, with no city or rank, so it can only be led or thrown off.")
_PLAY = {
    "HEIR": N_("Whoever takes him scores 5."),
    "BOY": N_("Whoever takes him loses 3."),
    "BLANK1": N_("A blank scores nothing."),
    "BLANK2": N_("A blank scores nothing."),
}
_BLANKS = N_("The two blanks bring the pack to the 32 cards of a piquet pack. Three players leave them out.")
_NOTES = {
    "HEIR": N_("The game dates from 1875, and is said to come from a popular novel. We do not know which."),
    "BOY": N_(
        "Québec’s Joffre, a close relative of the early 1920s, also has one card to win and one to avoid."
    ),
    "BLANK1": _BLANKS,
    "BLANK2": _BLANKS,
    "BACK": N_("The Canadian cards of the 1920s measured 9 by 6.5 cm, and had geometric backs too."),
    "LID": N_("The Canada Games Company’s box also had the Heir on its lid."),
    "T7": N_("British and American packs set their own cities’ police on the trail."),
    "M7": N_(
        "The Canadian pack was in English and French. Its French titles are not known, so these are ours."
    ),
}


def heading(card: str, _scanned: bool) -> tuple[str, str]:
    title = _("{title}, {city}").format(title=card_title(card), city=suit_name(card[0]))
    return title, _("Rank {rank} of 7").format(rank=card[1])


def in_play(card: str) -> str:
    if card in _PLAY:
        return f"{_(_PLAY[card])} {_(_LOOSE)}"
    above = 7 - int(card[1])
    text = ngettext(
        "Only {count} card of {city} ranks higher, but any trump beats it when another city is trumps.",
        "{count} cards of {city} rank higher, and any trump beats it when another city is trumps.",
        above,
    )
    if not above:
        text = _("This is the highest card of {city}. When {city} is trumps, nothing can beat it.")
    elif card[1] == "1":
        text = _("This is the lowest official of {city}. As a trump, he still beats any other city’s Mayor.")
    return text.format(count=above, city=suit_name(card[0]))


def period_note(code: str) -> str:
    return _(_NOTES[code]) if code in _NOTES else ""
