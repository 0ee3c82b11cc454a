"""What the gallery says of the pack and the game."""

from game.games.crime_club.gallery import labels, stories
from game.games.crime_club.gallery.history import history
from game.games.crime_club.pack import GREEN_BACK, GREEN_LID
from game.words.gallery import WRAPPINGS, GalleryText, SuitStories
from game.words.language import N_

GALLERY = GalleryText(
    heading=labels.heading,
    wrappings=WRAPPINGS | {GREEN_BACK: N_("The green back"), GREEN_LID: N_("The green lid")},
    shows=labels.SHOWS,
    in_play=labels.in_play,
    period_note=labels.period_note,
    history=history,
    stories=SuitStories(N_("Six stories"), stories.story_title, stories.story_line),
)
