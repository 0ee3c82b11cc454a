"""The story that each colour of Crime Club tells, from its 8 down to its 1."""

from game.games.crime_club.gallery.cast import cast
from game.words.language import N_, _

_TITLES = {
    "R": N_("The Ruby of the Weald"),
    "L": N_("The Odd Mitten"),
    "Y": N_("Pearls at the Seaside"),
    "D": N_("Gold on the Tide"),
    "P": N_("The Will on the Moor"),
    "G": N_("The Old Master"),
}
_LINES = {
    "R8": N_("At dawn {name} is shown a ring. The ruby is gone."),
    "R7": N_("{name} telephones for a car."),
    "R6": N_("It comes past the viaduct at speed."),
    "R5": N_("The thief has taken the Dover road."),
    "R4": N_("In the beech wood he has lost his scarf."),
    "R3": N_("The hounds need nothing more."),
    "R2": N_("They lead the way to the oast house."),
    "R1": N_("The ruby is back in time for breakfast."),
    "L8": N_("{name} finds one red mitten by the loch."),
    "L7": N_("{name} photographs it for the front page."),
    "L6": N_("They are over the bridge before the ink is dry."),
    "L5": N_("The pass is all hairpins and ice."),
    "L4": N_("Where the road ends, the boot prints begin."),
    "L3": N_("One sniff at the mitten is enough."),
    "L2": N_("The trail stops at the water, so they row."),
    "L1": N_("A man with one cold hand comes quietly."),
    "Y8": N_("{name} steps off the liner for a holiday."),
    "Y7": N_("{name} reads him the news: pearls stolen!"),
    "Y6": N_("The wireless car hears of a man in a boater."),
    "Y5": N_("He is making for the white cliffs."),
    "Y4": N_("A gate in the dunes delays nobody but the donkey."),
    "Y3": N_("The string has broken, and the hounds follow the pearls."),
    "Y2": N_("On the roof of the villa there is nowhere left to run."),
    "Y1": N_("The law keeps the pearls, and the sea the boater."),
    "D8": N_("{name} deals in antiques, by day."),
    "D7": N_("{name} says that the storm will keep the coastguard in."),
    "D6": N_("The van gets along the quay between two waves."),
    "D5": N_("It creeps round the headland under the light."),
    "D4": N_("Ponies take the load up to the old mine."),
    "D3": N_("In the cove, the door is on the latch."),
    "D2": N_("Three flashes bring the lugger in."),
    "D1": N_("By morning the cave will be empty."),
    "P8": N_("{name} has been very attentive to his patient."),
    "P7": N_("{name} knows where the will was kept."),
    "P6": N_("They leave while the house is at dinner."),
    "P5": N_("The storm breaks over the moor."),
    "P4": N_("The doctor takes a horse, and rides on ahead."),
    "P3": N_("The cottage door should not be open."),
    "P2": N_("Footprints lead off among the stones."),
    "P1": N_("Whoever came to meet them will not be going home."),
    "G8": N_("{name} has always admired that portrait."),
    "G7": N_("{name} sang for the owner, and kept his key."),
    "G6": N_("The racer is away before the applause ends."),
    "G5": N_("Nothing in the fens can catch it."),
    "G4": N_("Only an owl sees them take to the forest."),
    "G3": N_("The cottage can be reached by punt alone."),
    "G2": N_("A lamp on a stump means that all is clear."),
    "G1": N_("The lady will hang in the loft until the fuss dies down."),
}


def story_title(colour: str) -> str:
    return _(_TITLES[colour])


def story_line(card: str) -> str:
    return _(_LINES[card]).format(name=cast().get(card))
