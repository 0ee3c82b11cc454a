"""A record reads the same after mail, chat or a word processor has carried it."""

import random
import textwrap
import unicodedata
from pathlib import Path

import pytest

from game.games.crime_club.rules.setup import PACK
from game.match import deal_code
from game.match.record import RecordError
from game.match.salvage import salvage
from game.match.text import decode, entry_lines, read, write
from tests.match.test_reading import CRIME_CLUB, ENTRIES, HEADERS, RECORD, error_in

TESTS = Path(__file__).parents[1]
SAVED = (TESTS / "released" / "1" / "games" / "lost-heir-unfinished.txt").read_text(encoding="utf-8")
NOTE = "# The first lead was hard to find, and I am still not sure about it even now\n"
SAMPLES = [
    "\n".join(SAVED.splitlines()[:30]).replace("4 bid 4", NOTE + "4 bid 4"),
    "names: Ann Lee, Jean-Luc de la Tour, -, Miss Marple of St Mary\nscores: -3 12\n" + NOTE + RECORD + NOTE,
    CRIME_CLUB.replace("shuffle", "scores: 1 2 3 4\nnote: lent by a friend of the club last year\nshuffle")
    + "2 discard R3 R2",
    CRIME_CLUB.replace("s: 4", "s: 12").replace(
        "shuffle", f"scores: {'10 2 ' * 6}\nshuffle {' '.join(PACK)}"
    ),
]
GREETINGS = [
    "",
    "Hello,\n\nHere is the deal: what would you lead?\n\n",
    "My best game\n============\n",
    "Look at this one,\nas promised:\n",
    "4 players tonight! Play this:\n\nBring snacks.\n\n",
    "From: Ann <ann@example.org>\nDate: Tue, 3 Nov 2026 10:30\nSubject: Re: game: lost\nTo: Bo\n\n",
    "---------- Forwarded message ---------\nFrom: Ann\nDate: Tuesday\nSubject: A deal\n",
    "De\u00a0: Zoé\nEnvoyé\u00a0: mardi 3 novembre\nÀ\u00a0: Bo\nObjet\u00a0: Une donne\n\nBonjour,\n\n",
    "De : Zoé\nDate : 3 novembre 2026 à 10:30\nObjet : Une donne\n\n",
]
FAREWELLS = [
    "",
    "\nBest wishes,\nA.",
    "thanks!",
    "514-555-0199\nann2@example.org",
    "\nThanks\nSent from my phone",
    "\nPS: see you at 10:30\nTel: 514 555 0199\nhttps://example.org\n#cards",
    "\nAnn\n1 514 555 0199\n02 12 34 56 78\n+1 (514) 555-0199\n221 Baker Street",
    "\n-- \nZoé\n4 rue Cler\nTél. : 01 23 45 67 89",
    "\nGood boy\n\nFrom: Bo\nDate: Monday\nSubject: Cards?",
]


def wrapped(text, width, **options):
    lines = text.splitlines()
    return "\n".join(textwrap.fill(line, width, break_long_words=False, **options) for line in lines)


def quoted(text, marks="> "):
    return "\n".join(marks + line for line in text.splitlines())


def carried(record, chance):
    width, marks = chance.randint(20, 100), chance.choice(["> ", ">", "> > ", ">>> "])
    record = chance.choice([record, record.replace("lost-", "lost–").replace(" -", " —")])
    record = chance.choice(
        [
            record,
            wrapped(record, width),
            quoted(wrapped(record, width), marks),
            wrapped(quoted(record, marks), width),
            wrapped(record, width, initial_indent=marks, subsequent_indent=marks),
            wrapped(quoted(wrapped(record, width), marks), width),
        ]
    ).rstrip()
    record = chance.choice(["{}", "{}", "```\n{}\n```", "```text\n{}\n```", "```{}```"]).format(record)
    # What stands right under a long comment cannot be told from the rest of that comment.
    record += "\n" * record.endswith("now")
    letter = f"{chance.choice(GREETINGS)}{record}\n{chance.choice(FAREWELLS)}"
    letter = chance.choice([letter, f"On Monday, Ann wrote:\n{quoted(letter)}"])
    return letter.replace("\n", chance.choice(["\n", "\r\n", "\u200f\n\u202a"]))


def test_a_record_reads_the_same_however_it_was_carried(long):
    chance, matches = random.Random(1), {sample: read(sample) for sample in SAMPLES}
    for _ in range(20_000 if long else 200):
        sample = chance.choice(SAMPLES)
        letter = carried(sample, chance)
        assert read(letter) == matches[sample], letter


@pytest.mark.parametrize(
    "slip",
    [
        *("2 paly T6", "2 play", "2", "play T6", "Pass", "2play T6", "2. play T6", "l play T6", "9 pass"),
        *("paly T6", "T6", "shufle T1 T2", "shu", "\0\0\0", "target: 20", "partner: no", "format: 1"),
        *("origi-1", "9" * 50, "2 " + "9" * 50, "-1iscard T5 T6", "\xb8\xf0"),
    ],
)
@pytest.mark.parametrize("farewell", ["", "\n\nBest wishes,\nA."])
def test_a_mistyped_last_line_is_no_farewell(slip, farewell):
    assert error_in("Hello,\n\n" + quoted(RECORD + slip) + farewell).line == 14


@pytest.mark.parametrize("before", ["2 pass", "1 bid 5", "shuffle", "players"])
@pytest.mark.parametrize("note", ["", "# A note\n"])
def test_prose_inside_a_record_is_an_error_on_its_own_line(before, note):
    letter = "Hello,\n\n" + wrapped(RECORD.replace(before, f"{note}Well done\n{before}"), 40)
    assert error_in(letter).line == letter.splitlines().index("Well done") + 1


def test_lines_keep_the_files_numbers_after_wrapping():
    letter = "Hello,\n\n" + wrapped(RECORD, 70)
    assert entry_lines(letter) == [8, 10, 11, 12, 13, 14]
    error = error_in(letter.replace("BOY", "BYO"))
    assert (error.line, "“BYO” is not a card" in error.message) == (9, True)


def test_entries_above_the_headers_are_no_greeting():
    assert error_in(ENTRIES + HEADERS).line == 2


def test_what_stands_above_the_format_in_a_plain_record_is_kept():
    above = "# Mine\nsubject: cards\nlent by: Ann – at last\ndate: 1935\n\n"
    record = read(above.replace("subject", "topic") + RECORD).record
    assert record.other_headers == (("topic", "cards"), ("lent by", "Ann – at last"))
    assert (record.details.date, record.comments) == ("1935", ((0, "# Mine"),))
    assert read(RECORD.replace("game:", "from: Ann\nto: Bo\ngame:")).record.other_headers[1] == ("to", "Bo")


def test_a_saved_game_that_is_cut_inside_a_line_is_damaged():
    short = "\n".join(SAVED.splitlines()[:24])
    for length in range(short.index("shuffle") + 1, len(short)):
        cut = short[:length]
        if "\n" not in short[length - 1 : length + 1]:
            with pytest.raises(RecordError):
                read(cut)
            assert len(salvage(cut).record.entries) == cut[cut.index("\n\n") :].count("\n") - 2


def test_a_wrapped_record_is_salvaged_past_its_bad_names():
    damaged = wrapped(SAMPLES[0].replace("Zoë,", "Zoë, Bo,"), 24) + "\n1 paly"
    assert salvage(damaged).record.entries == read(SAMPLES[0]).record.entries


@pytest.mark.parametrize(
    ("slip", "meant"), [("partner", "partners"), ("tagret", "target"), ("score", "scores"), ("byos", "boys")]
)
def test_a_misspelt_option_names_the_one_meant(slip, meant):
    for letter, line in ((f"{HEADERS}{slip}: 1{ENTRIES}", 5), (f"Hello,\n\n{slip}: 1\n\n{RECORD}", 3)):
        error = error_in(letter)
        assert (f"“{meant}”" in error.message, error.line) == (True, line)


@pytest.mark.parametrize(
    "record",
    [
        SAVED.replace("undo:", "partner: no\nscore: 1\nundo:"),
        HEADERS + "id: 1a\norigin: pasted\npartner: no\n",
        HEADERS + "partners: yes\npartner: Ann\n",
        HEADERS + "pack: my own\nsource: a book\nevent: a party\n",
    ],
    ids=["saved", "a saved copy", "the option is given", "not close"],
)
def test_other_unknown_headers_are_kept(record):
    match = read(record)
    assert match.record.other_headers
    assert read(write(match.record)) == match


@pytest.mark.parametrize("name", ["Zoë", "ZoÄ", "A×a", "É", "李", "O’Neil"])
@pytest.mark.parametrize(
    "text", ["{}", '{{"name": "{}"}}', "charset=windows-1252\n{}", "# {}\n" + "\0" * 500]
)
def test_no_name_is_read_in_the_wrong_encoding(name, text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        data = text.format(name).encode(encoding, errors="replace")
        assert decode(data) == data.decode(encoding)


def test_a_long_text_is_refused_as_a_deal_code_without_quadratic_work(monkeypatch):
    normalised, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda *given: normalised.append(given[1]) or normalize(*given)
    )
    monkeypatch.setattr(deal_code, "_number", lambda digits: pytest.fail("A long code was decoded."))
    codes = [deal_code.grouped("AG" + "1" * 297 + check) for check in deal_code.ALPHABET]
    for text in ("a" + "\u0301\u0316" * 500, *codes):
        with pytest.raises(deal_code.DealCodeError):
            deal_code.read(text)
    assert max(map(len, normalised)) == 1
