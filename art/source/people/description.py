"""What a person looks like, and how they sit.

Unless a comment says otherwise, a number is a departure from the ordinary: 0 is average, and -1 and 1 are
about as far as a face can go. Two or three strong features make a character; many make a grotesque.
A passing expression can go half as far again.
"""

from dataclasses import dataclass
from typing import Literal

from ..press import Colour

FAIR, ROSY, RUDDY, OLIVE = "#ffe9da", "#ffdfc9", "#fdd0b4", "#f8d9ba"
GOLDEN, BROWN, DEEP = "#fde2c4", "#dca982", "#b4805e"
RAVEN, CHESTNUT, AUBURN, BLOND = "#524e5e", "#8f5c38", "#c06a35", "#ecc47a"
GREY, WHITE = "#cfd0da", "#fbfcff"
BRASS, SILVER = "#f2c14e", "#eef1f7"

HairStyle = Literal[
    "parted", "sleek", "swept", "receding", "bald", "cropped", "tousled", "bob", "waves", "bun", "pompadour"
]
Moustache = Literal["pencil", "clipped", "walrus", "handlebar", "waxed"]
Beard = Literal["full", "short", "goatee", "chops"]
HatStyle = Literal[
    "trilby", "bowler", "top", "boater", "peaked", "helmet", "fur", "cap", "cloche", "beret", "bandeau"
]
EyeShape = Literal["almond", "round", "hooded", "narrow", "drooping", "merry"]
Lips = Literal["plain", "bow", "thin", "full"]
Spectacles = Literal["round", "horn", "pince-nez", "monocle"]
Cut = Literal["suit", "tunic", "cassock", "jersey", "frock", "blouse", "lace", "scarf", "eton", "furs"]


@dataclass(frozen=True)
class Skull:
    width: float = 0
    length: float = 0
    jaw: float = 0  # tapering to square
    chin: float = 0  # receding to jutting
    cheekbones: float = 0
    cleft: float = 0
    forehead: float = 0  # sloping to domed
    ears: float = 0
    pear: float = 0  # broadest at the brow to broadest at the jowls


@dataclass(frozen=True)
class Nose:
    size: float = 0  # how far it stands out
    length: float = 0
    width: float = 0
    hook: float = 0  # snub to aquiline
    bulb: float = 0  # a sharp tip to a round one


@dataclass(frozen=True)
class Eyes:
    colour: Colour = "#7a5634"
    size: float = 0
    opening: float = 0
    spacing: float = 0
    slant: float = 0  # outer corners down to up
    lid: float = 0  # no crease to heavy-lidded
    squint: float = 0  # one eye screwed up: the one on our left, to the one on our right
    shape: EyeShape = "almond"
    shut: float = 0  # staring wide to closed
    crinkle: float = 0  # 0 to 1: the lower lids pushed up, so that closed eyes arch as in a laugh
    wink: float = 0  # one eye closed, as with `squint`
    tear: bool = False


@dataclass(frozen=True)
class Brows:
    weight: float = 0  # above 0.8 they bristle
    arch: float = 0
    lift: float = 0
    frown: float = 0  # anxious to stern
    quirk: float = 0  # one brow raised: the one on our left, to the one on our right
    colour: Colour | None = None
    sorrow: float = 0  # 0 to 1: the inner ends drawn up, and the lids with them


@dataclass(frozen=True)
class Mouth:
    width: float = 0
    fullness: float = 0
    smile: float = 0.3  # turned down to turned up; 1.6 is a beam
    smirk: float = 0  # one corner raised, as with `Brows.quirk`
    parted: float = 0  # 0 to 1, showing the teeth
    paint: Colour | None = None
    gape: float = 0  # 0 to 1: the jaw dropped, to speak or shout
    lips: Lips = "plain"
    pucker: float = 0  # 0 to 1: a pout, or with `gape` an "oh"
    puff: float = 0  # 0 to 1: the cheeks blown out


@dataclass(frozen=True)
class Hair:
    style: HairStyle = "parted"
    colour: Colour = CHESTNUT
    parting: Literal[-1, 1] = 1  # on our left or our right
    moustache: Moustache | None = None
    beard: Beard | None = None
    whisker_colour: Colour | None = None


@dataclass(frozen=True)
class Hat:
    style: HatStyle
    colour: Colour = "#55525c"
    band: Colour = "#4a4654"
    cock: float = 0  # degrees clockwise
    back: float = 0  # degrees pushed back off the brow
    badge: Colour | None = None  # on a cloche or a bandeau, the ornament
    braid: Colour | None = None  # on a peak
    strap: bool = False
    tweed: bool = False


@dataclass(frozen=True)
class Dress:
    cut: Cut = "suit"
    colour: Colour = "#5b6784"
    linen: Colour = "#ffffff"
    trim: Colour = "#b5413c"  # tie, piping, brooch, scarf or fur
    bow: bool = False
    wing: bool = False
    tweed: bool = False
    pearls: int = 0  # rows


@dataclass(frozen=True)
class Person:
    sex: Literal["man", "woman"] = "man"
    age: float = 35  # years
    build: float = 0  # gaunt to plump
    skin: Colour = ROSY
    blush: float = 0.5  # 0 to 1
    freckles: bool = False
    wrinkles: float | None = None  # 0 to 1; by default they follow the age
    skull: Skull = Skull()
    nose: Nose = Nose()
    eyes: Eyes = Eyes()
    brows: Brows = Brows()
    mouth: Mouth = Mouth()
    hair: Hair = Hair()
    hat: Hat | None = None
    spectacles: Spectacles | None = None
    earrings: Colour | None = None
    pipe: bool = False
    dress: Dress | None = Dress()  # None leaves a bare neck, for a body drawn separately

    @property
    def child(self) -> float:
        """1 at eight years old, falling to 0 at twenty."""
        return min(max((20 - self.age) / 12, 0), 1)

    @property
    def soft(self) -> float:
        """How far the features lack a grown man's heavy bones, from 0 to 1."""
        return 1 if self.sex == "woman" else self.child

    @property
    def lined(self) -> float:
        return min(max((self.age - 32) / 42, 0), 1) if self.wrinkles is None else self.wrinkles


@dataclass(frozen=True)
class Pose:
    """Angles in degrees."""

    turn: float = -25  # -90 is a profile facing our left, 90 our right
    nod: float = 0  # chin down
    tilt: float = 0  # clockwise
    shoulders: float | None = None  # their turn; by default they follow the head part of the way
    gaze: tuple[float, float] | None = None  # rightwards and downwards of the nose; by default, at us
    light: Literal[-1, 1] | None = None  # from our left or our right; by default, the side that is faced
    downcast: float = 0  # 0 to 1: the lids lowered, to look at something held below the face

    @property
    def lit_side(self) -> int:
        return self.light or (1 if self.turn > 0 else -1)
