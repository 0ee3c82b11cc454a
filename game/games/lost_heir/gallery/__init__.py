"""What the gallery says of the pack and the game."""

from game.games.lost_heir.gallery import labels
from game.games.lost_heir.gallery.history import history
from game.words.gallery import GalleryText

GALLERY = GalleryText(
    heading=labels.heading,
    shows=labels.SHOWS,
    in_play=labels.in_play,
    period_note=labels.period_note,
    history=history,
)
