"""However a record is pasted, retyped or saved, it reads the same."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.crime_club.rules.setup import PACK as CRIME_CLUB_PACK
from game.games.lost_heir.rules.setup import PACK
from game.match.record import IllegalRecordError, MalformedRecordError, RecordError
from game.match.text import decode, read, write

HEADERS = "format: 1\ngame: lost-heir\nplayers: 4\ndealer: 4\n"
ENTRIES = f"\nshuffle {' '.join(PACK)}\n1 bid 5\n2 pass\n3 pass\n4 accept\n1 play T7\n"
RECORD = HEADERS + ENTRIES
NAMED = HEADERS + "names: Zoë, O’Neil, -, René\n" + ENTRIES
CRIME_CLUB = HEADERS.replace("lost-heir", "crime-club") + f"shuffle {' '.join(CRIME_CLUB_PACK)}\n"
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def error_in(text):
    with pytest.raises(RecordError) as raised:
        read(text)
    return raised.value


def test_a_record_reads_to_its_last_position_and_is_written_in_the_same_form():
    match = read(RECORD)
    assert (match.position.trumps, match.position.to_act) == ("T", {2})
    assert write(match.record).replace("seat: 1\n", "") == RECORD


@pytest.mark.parametrize(
    "retyped",
    [
        pytest.param(RECORD.upper(), id="capitals"),
        pytest.param(RECORD.lower(), id="small letters"),
        pytest.param(RECORD.replace(" ", "\t"), id="tabs"),
        pytest.param(RECORD.replace(" ", "\u00a0"), id="no-break spaces"),
        pytest.param(RECORD.replace(":", "\u202f:"), id="French colons"),
        pytest.param(RECORD.replace(" ", "   ").replace("\n", " \n  "), id="extra spaces"),
        pytest.param(RECORD.replace(": ", ":"), id="no space after a colon"),
        pytest.param(RECORD.replace(" ".join(PACK), ", ".join(PACK)), id="commas"),
        pytest.param(RECORD.replace(" ".join(PACK), ",".join(PACK)), id="bare commas"),
        pytest.param(RECORD.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(RECORD.replace("\n", "\r"), id="CR"),
        pytest.param(RECORD.replace("\n", "\n\n"), id="blank lines"),
        pytest.param(RECORD.rstrip(), id="no last line ending"),
        pytest.param("\ufeff" + RECORD, id="pasted byte-order mark"),
    ],
)
def test_retyping_changes_nothing(retyped):
    assert read(retyped) == read(RECORD)


def test_a_discard_reads_in_either_order_and_with_a_comma():
    assert read(CRIME_CLUB + "2 discard R3, R2") == read(CRIME_CLUB + "2 discard R2 R3")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_every_encoding_reads_the_same(mark, encoding):
    match = read(decode(mark + NAMED.replace("bid ", "bid\u00a0").encode(encoding)))
    assert match == read(NAMED)
    assert match.record.details.names == ("Zoë", "O’Neil", "", "René")


def test_a_file_over_four_megabytes_is_refused():
    largest = RECORD.encode().ljust(4 * 1024 * 1024)
    assert read(decode(largest)) == read(RECORD)
    with pytest.raises(MalformedRecordError, match="4 MB"):
        decode(largest + b" ")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("hello\n2 play T6", "not a header, a shuffle"),
        ("2", "not followed by a move"),
        ("2 double", "not a move"),
        ("2 pass 3", "not a move"),
        ("2 bid five", "one whole number"),
        ("2 bid " + "9" * 5000, "one whole number"),
        ("2 play", "exactly one card"),
        ("2 play T8", "“T8” is not a card"),
        ("2 play MASK", "not a card of The Lost Heir"),
        ("2 discard T6", "exactly two cards"),
        ("target: 20", "comes after an entry"),
        ("weather: foggy", "comes after an entry"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_entry_is_reported_with_its_line(entry, words):
    error = error_in(RECORD + entry)
    assert (type(error), error.line) == (MalformedRecordError, 12)
    assert words in error.message


@pytest.mark.parametrize(
    ("entry", "words"),
    [("3 play T5", "turn of seat 2"), ("2 play W5", "Toronto was led"), ("9 pass", "no seat 9")],
)
def test_an_illegal_entry_is_reported_with_its_line_and_the_reason(entry, words):
    error = error_in(RECORD + entry + "\nmore nonsense")
    assert (type(error), error.line) == (IllegalRecordError, 12)
    assert words in error.message


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_line_is_the_files_own(ending):
    assert error_in(("# a note\n\n" + RECORD + "2 oops").replace("\n", ending)).line == 14


def test_a_message_repeats_neither_control_characters_nor_pages_of_text():
    message = error_in(RECORD + "\x1b[2J" * 1000).message
    assert message.isprintable()
    assert len(message) < 150


@pytest.mark.parametrize(
    ("text", "words", "line"), [("\n# a note\n", "empty", None), ("\nHi", "not a record", 2)]
)
def test_text_with_no_headers_is_no_record(text, words, line):
    error = error_in(text)
    assert words in error.message
    assert error.line == line


def test_comments_stay_in_their_places():
    noted = RECORD.replace("2 pass", "# Too dear: I’d wait.\n2 pass") + "# To be continued\n"
    assert write(read(noted).record).replace("seat: 1\n", "") == noted


def reads_and_saves_or_says_why_not(text):
    try:
        match = read(text)
    except RecordError as error:
        message = error.message
    else:
        assert read(write(match.record)) == match
        return
    assert message.isprintable()


@FUZZ
@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, HEADERS.encode()]), st.binary())
def test_only_a_record_error_escapes_from_any_bytes(start, data):
    reads_and_saves_or_says_why_not(decode(start + data))


@FUZZ
@given(
    st.sampled_from([NAMED, CRIME_CLUB + "2 discard R3 R2"]),
    st.integers(0, 280),
    st.integers(0, 6),
    # This is the default alphabet, which Hypothesis takes seconds to work out from its codec.
    st.text(st.characters(exclude_categories=["Cs"])),
)
def test_only_a_record_error_escapes_from_a_damaged_record(record, place, lost, damage):
    reads_and_saves_or_says_why_not(record[:place] + damage + record[place + lost :])


KEYS = "scores: packs: mystery: target: stock: names: levels: seat: seed: undo: shuffle 0 1 2 -1 #"
WORDS = "bid pass accept refuse play discard T7 R6 R5 MASK HEIR 0 1 2 -3 yes casual , : - {} {key} ٣ ²"


@FUZZ
@given(
    st.sampled_from([HEADERS, RECORD, CRIME_CLUB, HEADERS.replace("lost-heir", "crime-club")]),
    st.sampled_from(KEYS.split()),
    st.lists(st.sampled_from(WORDS.split()), max_size=4),
)
def test_only_a_record_error_escapes_from_the_right_words_in_the_wrong_order(record, first, words):
    reads_and_saves_or_says_why_not(record + " ".join([first, *words]))
