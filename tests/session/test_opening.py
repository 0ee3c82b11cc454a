from dataclasses import replace

from game.match import text
from game.rules.levels import Level
from game.session.opening import copied, new_match, rematch, seated
from tests.session.sitting import CRIME_CLUB, LOST_HEIR, over, play_until, sit

BARE = "format: 1\ngame: lost-heir\nplayers: 3\ndealer: 2\n"


def test_a_seed_fixes_the_deals_but_not_the_id():
    first, second = sit(CRIME_CLUB, seed="7").record, sit(CRIME_CLUB, seed="7").record
    assert (first.dealer, first.entries) == (second.dealer, second.entries)
    assert first.details.id != second.details.id
    assert first.entries != sit(CRIME_CLUB, seed="8").record.entries


def test_a_new_game_writes_out_every_option():
    options = new_match(CRIME_CLUB, 6, {"packs": "1"}).record.options
    assert options == {"packs": "1", "target": "50", "mystery": "2", "revokes": "barred"}


def test_a_bare_record_is_given_a_seed_company_and_levels():
    details = seated(text.read(BARE), "Ada").record.details
    assert details.seed
    assert (details.names[0], len(set(details.names)), details.levels) == ("Ada", 3, (Level.CASUAL,) * 3)


def test_a_record_keeps_its_company_and_its_levels_unless_one_is_given():
    match = text.read(BARE + "names: Al, Bo, Cy\nlevels: casual expert strong\n")
    kept = seated(match, "Ada").record.details
    assert (kept.names, kept.levels) == (("Al", "Bo", "Cy"), match.record.details.levels)
    assert seated(match, "Ada", Level.BEGINNER).record.details.levels == (Level.BEGINNER,) * 3


def test_the_persons_partner_is_never_a_beginner():
    beginner, casual, expert = Level.BEGINNER, Level.CASUAL, Level.EXPERT
    match = new_match(LOST_HEIR, 4, {}, seat=2)
    assert seated(match, "", beginner).record.details.levels == (beginner, beginner, beginner, casual)
    for asked, given in ((beginner, casual), (expert, expert)):
        by_seat = match.with_details(replace(match.record.details, levels=(beginner,) * 3 + (asked,)))
        assert seated(by_seat, "").record.details.levels == (beginner,) * 3 + (given,)
    alone = new_match(LOST_HEIR, 4, {"partners": "no"})
    assert seated(alone, "", beginner).record.details.levels == (beginner,) * 4


def test_no_opponent_shares_the_persons_name_while_there_are_others():
    names = seated(new_match(CRIME_CLUB, 11, {}, seat=7), "Dr Rao").record.details.names
    assert (names[6], len(set(names))) == ("Dr Rao", 11)


def test_a_closed_record_that_was_cut_short_is_open_again():
    assert not seated(text.read(BARE + "closed: yes\n"), "").record.details.closed


def test_a_rematch_keeps_the_company_and_options_and_nothing_else():
    session = sit(LOST_HEIR, seat=2, target=1, boys="city")
    session.hint()
    old = play_until(session, over).record
    new = rematch(old).record
    assert (new.options, new.entries, new.details.hints) == (old.options, (), False)
    assert (new.details.names, new.details.seat) == (old.details.names, 2)
    assert new.details.seed != old.details.seed


def test_a_copy_is_the_same_game_under_its_own_id():
    match = text.read(BARE + "id: theirs\nweather: foggy\n")
    copy = copied(match).record
    assert replace(copy, details=match.record.details) == match.record
    assert (copy.details.origin, copy.details.id == "theirs") == ("pasted", False)
