import pytest

from game.games import Game
from game.match.record import Details, MalformedRecordError, Record
from game.match.text import read, write
from game.rules.levels import Level


def headers(*extra, **changed):
    """The four required headers, less any changed to None, then the extra lines from line 5."""
    required = {"format": 1, "game": "lost-heir", "players": 4, "dealer": 1} | changed
    return "\n".join([*(f"{key}: {value}" for key, value in required.items() if value is not None), *extra])


def error_in(text):
    with pytest.raises(MalformedRecordError) as raised:
        read(text)
    return raised.value


@pytest.mark.parametrize("key", ["format", "game", "players", "dealer"])
def test_a_missing_header_is_named_at_the_first_entry(key):
    error = error_in(headers("shuffle", **{key: None}))
    assert f"“{key}” is missing" in error.message
    assert error.line == 4
    assert error_in(headers(**{key: None})).line is None


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (headers(format=0), 1, "must be 1"),
        (headers(format="one"), 1, "must be 1"),
        (headers(game="whist"), 2, "lost-heir or crime-club"),
        (headers(players=5), 3, "2, 3 or 4"),
        (headers(players=13, game="crime-club"), 3, "12"),
        (headers(dealer=0), 4, "1, 2, 3 or 4"),
        (headers(dealer=5), 4, "1, 2, 3 or 4"),
        (headers("Players: 4"), 5, "given twice"),
        (headers("target: 9", "target: 9"), 6, "given twice"),
        (headers("packs: 1"), 5, "not an option of The Lost Heir"),
        (headers("partners: no", game="crime-club"), 5, "not an option of Crime Club"),
        (headers("target: 0"), 5, "500"),
        (headers("target: 501"), 5, "500"),
        (headers("target:"), 5, "500"),
        (headers("contract: maybe"), 5, "points or bid"),
        (headers("partners: yes", players=3), 5, "must be no"),
        (headers("stock: yes"), 5, "must be no"),
        (headers("packs: 2", game="crime-club"), 5, "must be 1"),
        (headers("packs: 1", game="crime-club", players=7), 5, "must be 2"),
        (headers("mystery: 3", game="crime-club"), 5, "2, 6, 10, 14, 18 or 22"),
        (headers("mystery: 4", "packs: 1", game="crime-club", players=6), 5, "2 or 8"),
        (headers("scores: 1 2 3 4"), 5, "2 whole numbers"),
        (headers("scores: 1 2.5"), 5, "2 whole numbers"),
        (headers("seat: 5"), 5, "1, 2, 3 or 4"),
        (headers("names: Ann, Bob"), 5, "each of the 4 seats"),
        (headers("levels: casual"), 5, "each of the 4 seats"),
        (headers("levels: casual casual casual wizard"), 5, "“wizard”"),
        (headers("undo: perhaps"), 5, "yes or no"),
    ],
    ids=lambda value: str(value).rpartition("\n")[2],
)
def test_a_wrong_header_is_reported_with_its_line(text, line, words):
    error = error_in(text)
    assert error.line == line
    assert words in error.message


def test_a_newer_format_is_refused_as_such_whatever_else_it_holds():
    error = error_in("game: whist\ngame: whist\nformat: 2\n1 finesse")
    assert "newer format" in error.message
    assert error.line == 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_partners_no_and_stock_no_fit_any_lost_heir_table(players):
    assert len(read(headers("partners: no", "stock: no", players=players)).position.scores) == players


def test_the_mystery_count_is_judged_by_the_packs_even_if_they_come_later():
    assert read(headers("mystery: 8", "packs: 1", game="crime-club", players=6)).position.setup.mystery == 8


def test_scores_are_the_starting_totals():
    assert read(headers("scores: -3 12")).position.scores == (-3, 12)
    assert read(headers("scores: −3, +12")).position.scores == (-3, 12)


def test_unknown_headers_are_kept_even_twice_and_otherwise_ignored():
    extra = ["note: Lent by Ann: see https://example.org", "note: Again"]
    match = read(headers(*extra))
    assert write(match.record).splitlines()[-2:] == extra
    assert match.position == read(headers()).position


def test_the_products_own_headers_round_trip():
    details = Details(
        id="a1",
        date="1935-11-05",
        origin="played",
        seed="9f",
        seat=2,
        names=("", "Zoë #2: Lady X"),
        levels=(Level.EXPERT, Level.CASUAL),
        undo=True,
        hints=True,
        closed=True,
    )
    record = Record(
        game=Game.CRIME_CLUB, players=2, dealer=2, options={"mystery": "0"}, scores=(0, 4), details=details
    )
    assert read(write(record)).record == record
