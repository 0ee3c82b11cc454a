"""The gallery's label for each Crime Club picture."""

from game.games.crime_club.gallery.cast import cast
from game.games.crime_club.rules.setup import CROOKS, JUSTICE, MASK
from game.words.language import N_, _, ngettext
from game.words.names import card_title, suit_and_rank

SHOWS = {
    "R8": N_(
        "The detective peers through his lens at a ring that has lost its ruby. Behind him the express "
        "crosses a viaduct at dawn."
    ),
    "R7": N_(
        "The superintendent, in bowler and mackintosh, rings for a car. The red kiosk and the village "
        "church are behind him."
    ),
    "R6": N_("The police saloon races past the viaduct with its lamps still lit, scattering the leaves."),
    "R5": N_(
        "The road winds between poplars and ploughland towards the rising sun, with the police car upon it."
    ),
    "R4": N_(
        "A mounted constable trots through the beech wood, where a striped scarf has caught on a bough."
    ),
    "R3": N_(
        "A mournful bloodhound gazes at us with the thief’s scarf in its jaws. A second takes up the trail "
        "across the stubble."
    ),
    "R2": N_(
        "A hound and a constable race up to a farmhouse with two oast kilns. A man in a hat watches from a "
        "lit window."
    ),
    "R1": N_("The thief’s hands, cuffed and raised against the dawn, let go of the blazing ruby."),
    "L8": N_(
        "In bonnet and plaid, the inspector studies a red mitten that he has hooked up with his crook on "
        "the shore of a loch."
    ),
    "L7": N_(
        "A freckled young reporter fires the flash of his bellows camera. His muffler flies out against the "
        "snowy peaks."
    ),
    "L6": N_(
        "The open tourer races over a humped bridge hung with icicles. A constable drives the inspector and "
        "the reporter."
    ),
    "L5": N_(
        "The road climbs a snowy pass in hairpin bends. The police tourer is starting up the lowest stretch."
    ),
    "L4": N_(
        "The inspector rides after a line of boot prints in the snow. A stag stands on a crag above him, "
        "against the sun."
    ),
    "L3": N_(
        "A bloodhound lowers its great wrinkled head to the red mitten. A second follows the boot prints "
        "across the snow."
    ),
    "L2": N_(
        "A turreted tower house is mirrored in the loch. Someone watches from a lit window as the police "
        "row out."
    ),
    "L1": N_(
        "The thief holds up his cuffed hands, one in a red mitten and one bare. The inspector dangles the "
        "mitten that makes the pair."
    ),
    "Y8": N_(
        "His hat pulled low against the sun, the detective thrusts out his American badge. The liner that "
        "brought him lies off the shore."
    ),
    "Y7": N_(
        "An old gentleman sits in a deckchair before the beach huts. He looks up from a newspaper that "
        "tells of stolen pearls."
    ),
    "Y6": N_(
        "The streamlined wireless car sweeps along the promenade, past the pier. Signals ring out from the "
        "aerial on its roof."
    ),
    "Y5": N_(
        "The coast road crosses one chalk headland after another, high above a striped lighthouse. The "
        "wireless car comes over the rise."
    ),
    "Y4": N_(
        "The American’s horse leaps a gate among the dunes, dark against the sun. His assistant follows on a "
        "beach donkey."
    ),
    "Y3": N_(
        "Two bloodhounds bound along the beach after the spilt pearls. The old gentleman flies behind them "
        "like a kite."
    ),
    "Y2": N_(
        "The thief teeters on the roof rail of a white villa, and loses his boater. Two constables run in "
        "past the pool."
    ),
    "Y1": N_(
        "Steel handcuffs lie on the rippled sand, across the rope of pearls. The tide is carrying off the "
        "thief’s boater."
    ),
    "D8": N_(
        "Plump, bald and perfectly dry under his umbrella, an antique dealer gloats over a bar of gold. The "
        "harbour cottages climb the hill in the rain."
    ),
    "D7": N_(
        "A gaunt old man in oilskins peers out to sea by a storm lantern. The lighthouse sweeps the rain "
        "behind him."
    ),
    "D6": N_(
        "The dealer’s yellow van races along the harbour wall, under a great sea that is about to break "
        "over it."
    ),
    "D5": N_(
        "The coast road winds down from the lighthouse, and crosses the cove on tall arches. The van is "
        "halfway over, with the surf far below."
    ),
    "D4": N_(
        "Lantern in hand, the old man leads two pack ponies up a steep ridge. A ruined mine stands against "
        "the moon."
    ),
    "D3": N_(
        "A whitewashed cottage hides in a cove, seen through an arch of rock. A man waits in the lit "
        "doorway, and a boat rides the swell."
    ),
    "D2": N_(
        "A fist in an oilskin sleeve signals with a flashlamp. The beam finds a lugger, heeling in heavy "
        "seas."
    ),
    "D1": N_(
        "Bars of gold are stacked in a sea cave, beside a lantern and an iron-bound chest. The lighthouse "
        "shows through the cave’s mouth."
    ),
    "P8": N_(
        "The doctor leans over a flask of green poison, which lights his face from below. Behind him are the "
        "shelves of his dispensary."
    ),
    "P7": N_(
        "A young woman in a jade cloche lays a finger to her lips, and slips away with the sealed will. "
        "Light from an opening door falls across her."
    ),
    "P6": N_(
        "The doctor’s long limousine sweeps down the drive between clipped yews. Behind it nearly every "
        "window is lit."
    ),
    "P5": N_(
        "The limousine takes a winding road over the moor. Forked lightning strikes a tor, and a wild pony "
        "rears."
    ),
    "P4": N_(
        "A rider in a top hat gallops over a clapper bridge against a huge rose moon. A doctor’s bag is "
        "strapped behind him."
    ),
    "P3": N_(
        "A thatched longhouse crouches in the fog under a towering tor. Light from its open door throws a "
        "man’s shadow down the path."
    ),
    "P2": N_(
        "The young woman steals through the fog under a great stone arch. Her flashlamp picks out a line of "
        "footprints in the heather."
    ),
    "P1": N_(
        "A pair of two-tone shoes sticks out from behind a standing stone. On the stone falls the shadow of "
        "a man in a top hat."
    ),
    "G8": N_(
        "A gaunt connoisseur steals away with an old master. He lights his way with the candelabrum, which "
        "he is also stealing."
    ),
    "G7": N_(
        "A singer in a coral gown and white fox stands in the spotlight. From one gloved hand she dangles a "
        "gold key."
    ),
    "G6": N_(
        "The supercharged racer tears downhill through the spruces. A scarf streams behind, and the old "
        "master rides on the tail."
    ),
    "G5": N_(
        "The road runs dead straight across the fen, past a drainage mill. A hare bounds clear as the racer"
        " comes on with lamps ablaze."
    ),
    "G4": N_(
        "A barn owl watches the crooks take the path through the spruces. She rides, and he walks ahead "
        "with the picture on his back."
    ),
    "G3": N_(
        "A crooked thatched cottage is mirrored in the mere. A punt lies at its steps, and a heron stands "
        "among the bulrushes."
    ),
    "G2": N_(
        "A flashlamp, left burning on a stump among toadstools, throws its beam up through the forest. "
        "Moths dance in the light."
    ),
    "G1": N_(
        "The old master leans among silver, pearls and sovereigns in the cottage loft, as day breaks beyond "
        "the window."
    ),
    "JUSTICE": N_(
        "An ivory figure, crowned and blindfolded, stands before a gilt sunburst and a domed court. She "
        "lifts the scales in one hand, and handcuffs hang from the other."
    ),
    "MASK": N_(
        "In top hat, domino and opera cloak, he stands before the dial of a great clock. His torch finds a "
        "cathedral dome and a cat."
    ),
    "BACK": N_(
        "A gold eye keeps watch from a lozenge, between purple fans. The pattern is the same either way up."
    ),
    "LID": N_("The padded purple lid is lettered in gold, above our own emblem of a watchful eye."),
    "BACK-GREEN": N_(
        "A gold eye keeps watch from a roundel, among green scallops. The pattern is the same either way up."
    ),
    "LID-GREEN": N_("The padded green lid is lettered in gold, above our own emblem of a watchful eye."),
}

_CHRISTIE = N_(
    "This character is Agatha Christie’s. We do not know which card bore the name, and the likeness is "
    "invented."
)
_CHEYNEY = N_(
    "This character is Peter Cheyney’s, who devised the game. We do not know which card bore the name, and "
    "the likeness is invented."
)
_BACKS = N_("The first boxes were purple and later ones green, with backs to match. The emblem is our own.")
_LIDS = N_(
    "The Pepys box had a padded lid lettered in gold. It held a booklet of rules and four slips listing the "
    "ranks."
)
_NOTES = {
    "R8": _CHRISTIE,
    "R7": _CHRISTIE,
    "Y8": _CHEYNEY,
    "G7": _CHEYNEY,
    "P1": N_("Only dark purple ends in a Body. The other two Crook colours end in Loot."),
    "BACK": _BACKS,
    "BACK-GREEN": _BACKS,
    "LID": _LIDS,
    "LID-GREEN": _LIDS,
}


def heading(card: str, scanned: bool) -> tuple[str, str]:
    """Return the title and subtitle. A scan gets no cast name, since those belong to our own pictures."""
    if card in cast() and not scanned:
        return cast()[card], f"{suit_and_rank(card)} · {card_title(card)}"
    return card_title(card), suit_and_rank(card)


def in_play(card: str) -> str:
    if card == JUSTICE:
        return _(
            "This Joker is master of the three Detective colours. It costs nothing itself, but the trick "
            "that it wins may."
        )
    if card == MASK:
        return _(
            "This Joker is master of the three Crook colours. Whoever takes him is charged 10 penalty points."
        )
    above = 8 - int(card[1])
    rank = ngettext(
        "{count} rank of its colour is higher.", "{count} ranks of its colour are higher.", above
    ).format(count=above)
    if not above:
        rank = _("As the highest of its colour, it is apt to win a trick that nobody wants.")
    elif card[1] == "1":
        rank = _("As the lowest of its colour, it is the safest card to follow with.")
    cost = (
        _("Whoever takes it is charged 2 penalty points.")
        if card[0] in CROOKS
        else _("Taking it costs nothing.")
    )
    return f"{rank} {cost}"


def period_note(code: str) -> str:
    if code in _NOTES:
        return _(_NOTES[code])
    if code in cast():
        return _(
            "The name is from the original cast, but where it comes from is not certain. The likeness is "
            "invented."
        )
    return ""
