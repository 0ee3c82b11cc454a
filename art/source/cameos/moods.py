"""How each opponent takes good luck and bad."""

from .sitting import Look

# fmt: off
PLEASED = {
    # A triumphant bark.
    "ashby": Look((-2, -6, -5), shut=-0.5, lift=1.6, quirk=-0.6, smile=1.5, gape=1.15),
    # A twinkle.
    "pell": Look((0, -3, 3), wink=-1, lift=1, frown=-0.3, smile=1.6, gape=0.7, flush=0.3),
    # Smug.
    "fortier": Look((5, -5, 10), shut=0.25, lift=1, quirk=1.7, smile=1.6, smirk=1, parted=0.6, gape=0.4),
    # Delight.
    "quill": Look((3, -4, -2), shut=0.08, crinkle=0.1, lift=1, frown=-0.4, smile=1.4, gape=0.65),
    # Quiet satisfaction.
    "rao": Look((0, -6, -7), shut=1, crinkle=0.7, lift=1, frown=-0.3, smile=1.7, parted=0.9),
    # A thin, gratified smile.
    "marsh": Look((-4, -2, 7), shut=0.15, lift=0.8, frown=-0.5, smile=1.55, flush=0.4),
    # A big laugh.
    "okafor": Look((2, -7, 4), shut=1, crinkle=0.8, lift=1.2, frown=-0.5, smile=1.6, gape=1.05),
    # A knowing smile.
    "chen": Look((0, -2, 6), shut=0.1, lift=0.7, frown=-0.3, quirk=-1.1, smile=1.3, smirk=-0.5, parted=0.6),
    # A beam.
    "lindqvist": Look((-3, -4, -4), shut=1, crinkle=0.8, lift=1.2, frown=-0.5, smile=1.8, gape=0.85),
    # Radiant.
    "duval": Look((4, -5, 4), crinkle=0.05, lift=1, frown=-0.3, smile=1.5, gape=0.65, flush=0.3),
    # Beatific.
    "tibbs": Look((0, -5, -5), shut=1, crinkle=0.75, lift=1.2, sorrow=0.2, smile=2, flush=0.5),
}
DISMAYED = {
    # Spluttering outrage.
    "ashby": Look((-4, 5, 3), shut=-1.3, lift=0.6, frown=1.9, smile=-1.3, gape=0.95, pucker=0.2, flush=1),
    # "Oh dear."
    "pell": Look((2, 0, -12), shut=-0.9, lift=0.3, sorrow=1.1, smile=-0.7, gape=0.7, pucker=0.8, flush=-0.4),
    # Theatrical despair.
    "fortier": Look((0, -7, -7), gaze=(0, -24), shut=-0.6, sorrow=1.3, smile=-1.5, gape=0.75),
    # A pout.
    "quill": Look((2, 3, 13), shut=0.2, lift=-1.2, sorrow=1.25, smile=-1.6),
    # Puzzled concern.
    "rao": Look((-3, 0, 9), shut=-0.1, sorrow=1.05, quirk=1.6, smile=-1.5, gape=0.35, pucker=0.25),
    # Icy affront.
    "marsh": Look((2, -5, -5), shut=-0.5, lift=0.4, frown=1.7, smile=-1.3, flush=-0.8),
    # Rueful.
    "okafor": Look((0, 7, -10), gaze=(22, -12), shut=0.1, sorrow=1.1, smile=-0.9, smirk=1),
    # Narrowed displeasure.
    "chen": Look((3, 3, -7), shut=0.25, lift=-1.3, frown=1.1, quirk=0.5, smile=-1.1, flush=-0.4),
    # A glower.
    "lindqvist": Look((-2, 7, 3), flush=-0.3, shut=0.05, lift=-0.8, frown=1.9, smile=-1.7),
    # Tragic.
    "duval": Look((0, -5, -13), shut=1, tear=True, sorrow=1.3, smile=-1.2, gape=0.65, pucker=0.15),
    # Woebegone.
    "tibbs": Look((0, 6, 12), gaze=(12, -16), shut=-0.8, lift=-0.6, sorrow=1.3, smile=-1.7, flush=-0.4),
}
# fmt: on
