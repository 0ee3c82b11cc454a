"""Finds the cards that lie on a scanner's lid or a table, and cuts each one out straight."""

from functools import reduce
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.decks.scans.outlines import Outline, outlines

_WORKING_SIZE = 800
_CONTRASTS = (7, 12, 20, 32, 50, 80)
"""Thresholds for a card's difference from the lid's colour. Each is tried, since lids and cards vary."""
_SHAPES = (1.2, 1.7)
"""The range of a card's height over its width. Ours are 1.38, but an old pack may be narrower."""


class FoundCards(NamedTuple):
    cards: list[Outline]
    """The cards' outlines, in reading order and in the picture's own pixels."""
    unclear: int = 0
    """The number of other patches that are large enough to hide a card, such as two cards that touch."""


def find_cards(picture: Image.Image) -> FoundCards:
    """Find the cards on a sheet. None is found in a picture that is itself one card."""
    step = max(round(max(picture.size) / _WORKING_SIZE), 1)
    small = picture.reduce(step)
    lid = _lid_colour(small)
    difference_from_lid = ImageChops.difference(
        small.filter(ImageFilter.BoxBlur(1)), Image.new("RGB", small.size, lid)
    )
    difference_from_lid = reduce(ImageChops.lighter, difference_from_lid.split())
    trials = [_at_contrast(difference_from_lid, contrast) for contrast in _CONTRASTS]
    most = max(len(trial.cards) for trial in trials)
    best = [trial for trial in trials if len(trial.cards) == most]
    # Too little contrast takes in a card's shadow, and too much loses its pale margin.
    widest = max(map(_area, best))
    cards, unclear = [trial for trial in best if _area(trial) >= 0.955 * widest][-1]
    if not cards or (len(cards) == 1 and not unclear and _printed_frame(cards[0], small.size, lid)):
        return FoundCards([])
    return FoundCards([_enlarged(card, step) for card in _in_reading_order(cards)], unclear)


def cut_out(picture: Image.Image, card: Outline) -> Image.Image:
    across, down = card.width / 2, card.height / 2
    corners = (card.point(x * across, y * down) for x, y in ((-1, -1), (-1, 1), (1, 1), (1, -1)))
    return picture.transform(
        (round(card.width), round(card.height)),
        Image.Transform.QUAD,
        [length for corner in corners for length in corner],
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )


def _lid_colour(picture: Image.Image) -> tuple[int, ...]:
    width, height = picture.size
    band = max(min(width, height) // 40, 1)
    border = Image.new("L", picture.size, 255)
    border.paste(0, (band, band, width - band, height - band))
    return tuple(ImageStat.Stat(picture, border).median)


def _at_contrast(difference_from_lid: Image.Image, contrast: int) -> FoundCards:
    mask = difference_from_lid.point(lambda level: 255 if level > contrast else 0)
    # Keep only solid areas, since dust, hairs and the rim of the glass would bend a card's outline.
    core = mask.filter(ImageFilter.BoxBlur(1)).point(lambda level: 255 if level > 250 else 0)
    patches = outlines(core.tobytes(), core.width, min(core.size) / 14)
    cards = [
        each for each in patches if each.filled > 0.9 and _SHAPES[0] < each.height / each.width < _SHAPES[1]
    ]
    if not cards:
        return FoundCards([])
    usual = median(card.area for card in cards)
    # Two cards that touch side by side have the shape of one.
    cards = [card for card in cards if 0.6 * usual < card.area < 1.5 * usual]
    others = [patch for patch in patches if patch not in cards]
    if sum(patch.area for patch in others) > 3 * _area(FoundCards(cards)):
        # These rectangles are details within one picture, and not cards.
        return FoundCards([])
    return FoundCards(cards, sum(patch.area > 0.6 * usual for patch in others))


def _printed_frame(card: Outline, size: tuple[int, int], lid: tuple[int, ...]) -> bool:
    """Whether an outline is only the frame printed on one card, whose margin was taken for the lid."""
    share = card.area / (size[0] * size[1])
    short = 0 if size[0] < size[1] else 1
    level = abs(abs(card.tilt) - 90 * short) < 1
    centred = abs(card.centre[short] / size[short] - 0.5) < 0.02
    pale, coloured = min(lid) > 110, max(lid) - min(lid) > 40
    # A card alone on a flatbed takes up a tenth of it.
    return level and ((share > 0.75 and (pale or coloured)) or (share > 0.15 and pale and centred))


def _area(finding: FoundCards) -> float:
    return sum(card.area for card in finding.cards)


def _in_reading_order(cards: list[Outline]) -> list[Outline]:
    rows: list[list[Outline]] = []
    for card in sorted(cards, key=lambda card: card.centre[1]):
        if not rows or card.centre[1] - rows[-1][0].centre[1] > card.width / 2:
            rows.append([])
        rows[-1].append(card)
    return [card for row in rows for card in sorted(row)]


def _enlarged(card: Outline, step: int) -> Outline:
    """An outline in the full picture's pixels, less the edge where card and lid are blended."""
    x, y = card.centre
    return card._replace(
        centre=(x * step, y * step), width=(card.width - 1.5) * step, height=(card.height - 1.5) * step
    )
