from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games import Game
from game.match import chance, deal_code, text
from game.match.deal_code import ALPHABET, DealCodeError, Deals, NotACodeError, code_of, read, write
from game.match.match import Match
from game.rules.moves import Shuffle, Turn
from game.rules.rules import rules_of
from game.session import opening
from tests.session.sitting import CRIME_CLUB, LOST_HEIR, play_until, sit

TABLES = [(game, players) for game in Game for players in rules_of(game).players]


def deals(game=LOST_HEIR, players=4, seat=1, seed="662607015", **options):
    return Deals(game, players, rules_of(game).values(players, options), seat, seed)


def every_choice(game, players):
    """Every set of options but the target's, which is tried at both ends."""
    chosen = [{"target": "1"}, {"target": "500"}]
    for index, name in enumerate(rules_of(game).option_names):
        if name != "target":
            chosen = [
                {**each, name: value}
                for each in chosen
                for value in rules_of(game).options(players, each)[index].allowed
            ]
    return chosen


@pytest.mark.parametrize(
    ("code", "meaning", "dealer", "top"),
    [
        ("A2K-QX5-57A", deals(), 3, "T2 M6 M2 T4 H2"),
        ("A0K-QX5-575-W39", deals(players=2, target="20", stock="yes", boys="city"), 2, "T2 M6 M2 T4 H2"),
        ("ADK-QX5-57R", deals(CRIME_CLUB, 12), 4, "P5 L7 L4 R5 R6"),
        (
            "A7K-QX5-570-03S-M5Y",
            deals(CRIME_CLUB, 6, seat=4, packs="1", mystery="8", revokes="penalised"),
            3,
            "R3 Y2 D6 R5 Y5",
        ),
        (
            "AJ0-001-0F0-038-DXP-6TS-BK3",
            deals(seed="holmes", partners="no", contract="bid"),
            1,
            "M3 M2 H5 T6 BLANK2",
        ),
    ],
)
def test_codes_that_players_have_kept_never_change(code, meaning, dealer, top):
    assert (write(meaning), read(code)) == (code, meaning)
    match = opening.dealt(read(code), "code")
    assert match.record.dealer == dealer
    assert " ".join(chance.next_shuffle(match.position, meaning.seed).cards[:5]) == top


def test_the_deal_of_the_day_is_fixed_by_the_game_and_the_date():
    codes = [write(deal_code.of_the_day(game, date(2027, 1, day))) for game in Game for day in (1, 2)]
    assert codes == ["A29-TBZ-B6T", "A29-ZFX-KGQ", "A5E-WBG-44Y", "A5V-H32-J0Y"]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_table_seat_and_option_has_a_code(game, players):
    for options in every_choice(game, players):
        for seat in (1, players):
            wanted = Deals(game, players, options, seat, str(deal_code.SHORT_SEEDS - 1))
            assert read(write(wanted)) == wanted
            assert len(deal_code.tidied(write(wanted))) <= 15


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_new_game_at_a_usual_table_has_nine_characters(game, players):
    record = opening.new_match(game, players, {}).record
    assert len(code_of(record)) == len("AAA-AAA-AAA")
    assert read(code_of(record)) == deals(game, players, seed=record.details.seed)


@pytest.mark.parametrize("game", Game)
def test_a_code_gives_the_same_deals_in_every_round_however_they_are_played(game):
    first = play_until(sit(game, 3, seat=2, seed="77", target=200), lambda view: view.round == 3).record
    match = opening.dealt(read(code_of(first)), "code")
    while (position := match.position).round < 3:
        seat = min(position.to_act, default=0)
        shuffle = None if seat else chance.next_shuffle(position, match.record.details.seed)
        match, _events = match.after(shuffle or Turn(seat, position.legal_moves(seat)[-1]))

    def dealt(record):
        whole = len(record.setup.pack)
        return [each for each in record.entries if isinstance(each, Shuffle) and len(each.cards) == whole]

    again = match.record
    assert (again.dealer, again.setup, again.details.seat) == (first.dealer, first.setup, 2)
    assert dealt(again) == dealt(first)
    assert len(dealt(first)) == 3
    assert again.entries != first.entries


@pytest.mark.parametrize("seed", ["0", "007", "-5", str(2**30), str(2**48 - 1), "noël at no. 7", "x" * 24])
def test_a_seed_of_ones_own_is_spelt_out(seed):
    record = opening.new_match(CRIME_CLUB, 5, {}, seed=seed).record
    assert read(code_of(text.read(text.write(record)).record)).seed == seed


def test_a_game_that_no_code_would_bring_back_has_none():
    record = sit(LOST_HEIR).record
    assert code_of(record)
    for odd in (
        replace(record, dealer=record.dealer % 4 + 1, entries=()),
        replace(record, scores=(5, 0)),
        replace(record, entries=(Shuffle(record.setup.pack),)),
        replace(record, details=replace(record.details, seed="")),
        opening.new_match(LOST_HEIR, 4, {}, seed="x" * 25).record,
    ):
        assert code_of(Match.of(odd).record) is None


@pytest.mark.parametrize("meant", [deals(), deals(CRIME_CLUB, 6, seat=4, packs="1"), deals(seed="holmes")])
def test_every_wrong_missing_extra_or_swapped_character_is_caught(meant):
    code, slips = deal_code.tidied(write(meant)), set()
    for at in range(len(code)):
        slips |= {code[:at] + other + code[at + skip :] for other in ("", *ALPHABET) for skip in (0, 1)}
        slips.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
    for slip in slips - {code}:
        with pytest.raises(DealCodeError):
            read(slip)


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f"\ufeff {code.replace('-', ' – ')}\r\n",
        lambda code: code.replace("-", "\u00a0"),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code),
        lambda code: f"Beat my one-two-six score with “{code}”!",
        lambda code: f"`{code}`",
    ],
)
def test_a_code_is_read_however_it_is_retyped(retyped):
    assert read(retyped(write(deals(seed="1")))) == deals(seed="1")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("A2K-QX5-7", "groups of three"),
        ("A2K-QU5-777", "never contains “U”"),
        ("A2K-QX5-777", "mistyped"),
        ("B00-000-00" + deal_code._check("B0000000"), "newer Detective Parlour"),
    ],
)
def test_a_bad_code_is_told_what_is_wrong(typed, words):
    with pytest.raises(DealCodeError, match=words):
        read(typed)


@pytest.mark.parametrize("prose", ["", "Shall we play tonight?", "meet me at eight", "https://example.org/a"])
def test_other_text_is_not_called_a_mistyped_code(prose):
    with pytest.raises(NotACodeError):
        read(prose)


def bodies(length):
    """`st.text` would first spend seconds on a table of all Unicode."""
    return st.lists(st.sampled_from(ALPHABET), min_size=length, max_size=length).map("".join)


@settings(max_examples=200, deadline=None)
@given(st.sampled_from([7, 10, 13, 16, 19]).flatmap(bodies))
def test_whatever_passes_the_check_is_refused_or_makes_a_sound_record(body):
    try:
        meaning = read(f"A{body}{deal_code._check('A' + body)}")
    except DealCodeError:
        return
    assert read(code_of(text.read(text.write(opening.dealt(meaning, "code").record)).record)) == meaning


def test_a_game_that_version_a_does_not_know_has_no_code(monkeypatch):
    record = opening.new_match(Game.CRIME_CLUB, 4, {}, seed="1").record
    assert code_of(record)
    monkeypatch.setattr(deal_code, "GAMES_WITH_CODES", (Game.LOST_HEIR,))
    assert code_of(record) is None
