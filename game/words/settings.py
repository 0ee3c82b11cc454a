"""The name of each setting, a sentence on what it does, and the names of its values."""

from game.words.language import LANGUAGES, N_, _

_SETTINGS = {
    "language": (N_("Language"), N_("The change takes effect at once.")),
    "speed": (N_("Speed"), N_("Any key or click hurries the cards along, at any speed.")),
    "pause": (N_("Pause after a trick"), N_("How long a finished trick stays on the table.")),
    "auto_play": (N_("Play a forced card"), N_("When only one card is legal, it is played for you.")),
    "sorting": (N_("Sort my hand"), N_("The order of the cards within each suit, from left to right.")),
    "remarks": (N_("Table talk"), N_("Opponents remark now and then on what everyone has seen.")),
    "back": (
        N_("Crime Club’s box"),
        N_("The first boxes were purple and later ones green, with backs to match."),
    ),
    "effects": (N_("Effects"), N_("The loudness of the cards and of the big moments.")),
    "music": (N_("Music"), N_("A rag for The Lost Heir, and a nocturne for Crime Club.")),
    "muted": (N_("Mute"), N_("The M key does this too.")),
    "full_screen": (N_("Full screen"), N_("{keys} does this too.")),
    "large_text": (N_("Larger text"), N_("Words are set larger wherever there is room for them.")),
    "contrast": (N_("High-contrast indices"), N_("The corner of each card is printed in black and white.")),
    "reduced_motion": (N_("Reduced motion"), N_("Cards appear in their places without flying there.")),
    "speech": (
        N_("Screen reader"),
        N_("Each event, and whatever has the focus, is spoken by your screen reader."),
    ),
}
_VALUES = {
    "system": N_("As the system"),
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
    "short": N_("Short"),
    "medium": N_("Medium"),
    "long": N_("Long"),
    "longest": N_("Very long"),
    "high-first": N_("High to low"),
    "low-first": N_("Low to high"),
    "purple": N_("Purple"),
    "green": N_("Green"),
}


def name(setting: str) -> str:
    return _(_SETTINGS[setting][0])


def meaning(setting: str) -> str:
    return _(_SETTINGS[setting][1])


def value_name(value: object) -> str:
    match value:
        case True:
            return _("On")
        case False | 0:
            return _("Off")
        case int():
            return str(value)
        case _:
            return LANGUAGES.get(str(value)) or _(_VALUES[str(value)])
