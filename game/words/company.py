"""Who sits at the table. Names are the same in every language."""

OPPONENTS = {
    "Col. Ashby": "ashby",
    "Mrs Pell": "pell",
    "M. Fortier": "fortier",
    "Miss Quill": "quill",
    "Dr Rao": "rao",
    "Lady Marsh": "marsh",
    "Mr Okafor": "okafor",
    "Miss Chen": "chen",
    "Capt. Lindqvist": "lindqvist",
    "Mme Duval": "duval",
    "Canon Tibbs": "tibbs",
}
"""Each with the name of their portrait."""

PLAYER_PORTRAITS = ("player-1", "player-2", "player-3", "player-4")
LONGEST_NAME = 16


def tidy_name(name: str) -> str:
    """A name that fits a name plate and survives a record, where commas separate the seats."""
    return "".join(letter for letter in name if letter.isprintable() and letter != ",")[:LONGEST_NAME]
