import pytest
from PIL import Image, ImageOps

from game.decks.scans.sheets import cut_out, find_cards
from tests.decks.pictures import DARK, WHITE, card, difference, flat, sheet

TILTS = {"T7": 7, "W3": -12, "HEIR": 0, "BACK": 31, "M1": -2.5, "BOY": 84}


@pytest.mark.parametrize("lid", [DARK, WHITE])
def test_tilted_cards_are_found_in_reading_order_and_cut_straight(lid):
    page = sheet(TILTS, lid, 150)
    cards, unclear = find_cards(page)
    assert ([found.tilt for found in cards], unclear) == (pytest.approx(list(TILTS.values()), abs=0.6), 0)
    assert [found.width for found in cards] == pytest.approx([150] * 6, rel=0.04)
    for found, code in zip(cards, TILTS, strict=True):
        cut = cut_out(page, found)
        assert min(TILTS, key=lambda each: difference(cut, flat(each))) == code


@pytest.mark.parametrize("lid", [DARK, WHITE])
def test_a_card_scanned_alone_and_closely_is_straightened(lid):
    tilted = card("T7", 260).rotate(-2, Image.Resampling.BICUBIC, expand=True)
    page = Image.new("RGB", (tilted.width + 12, tilted.height + 12), lid)
    page.paste(tilted, (6, 6), tilted)
    assert [found.tilt for found in find_cards(page).cards] == pytest.approx([2], abs=0.4)


@pytest.mark.parametrize(
    ("game", "code"), [("lost-heir", "BLANK1"), ("lost-heir", "BACK"), ("crime-club", "Y3")]
)
def test_a_picture_that_is_one_card_is_left_whole(game, code):
    assert not find_cards(flat(code, 200, game)).cards


@pytest.mark.parametrize(("margin", "stock"), [(50, "ivory"), (6, "firebrick")])
def test_a_cards_own_margin_is_not_taken_for_a_lid(margin, stock):
    assert not find_cards(ImageOps.expand(Image.new("RGB", (130, 190), "navy"), margin, stock)).cards


def test_cards_that_overlap_are_reported():
    page = sheet({"T7": 3, "T6": -3, "T5": 0}, width=120, columns=4)
    page.paste(card("T4", 120), (560, 40), card("T4", 120))
    cards, unclear = find_cards(page)
    assert (len(cards), unclear) == (2, 1)
