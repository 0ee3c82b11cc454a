"""Reads and writes a record's `key: value` lines."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace

from game.games import Game
from game.match.lines import hyphenated
from game.match.notation import quoted, whole_number
from game.match.record import FORMAT, Details, MalformedRecordError, Record
from game.rules.levels import Level
from game.rules.rules import rules_of
from game.words.language import _, one_of
from game.words.names import game_name

REQUIRED = ("format", "game", "players", "dealer")
_OPTIONS = dict.fromkeys(name for game in Game for name in rules_of(game).option_names)
KNOWN = {*REQUIRED, *_OPTIONS, "scores", *(each.name for each in fields(Details))}
_FLAGS = ("undo", "hints", "closed")
_NO_NAME = "-"
_VALUES_LISTED = 8


@dataclass(frozen=True)
class Header:
    key: str
    value: str
    line: int | None = None

    def error(self, message: str, **values: object) -> MalformedRecordError:
        text = message.format(key=quoted(self.key), value=quoted(self.value), **values)
        return MalformedRecordError(text, self.line)

    def among(self, allowed: Iterable[object]) -> str:
        """The value in its usual spelling, which must be one of those allowed."""
        choices = list(map(str, allowed))
        number = whole_number(self.value)
        value = hyphenated(self.value.lower()) if number is None else str(number)
        if value in choices:
            return value
        if len(choices) > _VALUES_LISTED:
            choices = [", ".join([*choices[:3], "…"]), choices[-1]]
        message = _("“{key}” cannot be “{value}” here: it must be {allowed}.")
        raise self.error(message, allowed=one_of(choices))


def check_format(headers: Iterable[Header]) -> None:
    """Refuse a newer record before anything else in it is called a mistake."""
    for header in headers:
        if header.key == "format" and (whole_number(header.value) or 0) > FORMAT:
            message = _("This record is in a newer format ({value}). It needs a newer Detective Parlour.")
            raise header.error(message)


def read_headers(headers: Sequence[Header], first_entry: int | None = None) -> Record:
    """The record that these headers begin. A missing header is reported at the first entry's line."""
    known: dict[str, Header] = {}
    for header in headers:
        if header.key in known:
            raise header.error(_("The header “{key}” is given twice."))
        if header.key in KNOWN:
            known[header.key] = header
    for key in REQUIRED:
        if key not in known:
            message = _("The header “{key}” is missing. Headers come before the first shuffle.")
            raise MalformedRecordError(message.format(key=key), first_entry)
    known["format"].among([FORMAT])
    game = Game(known["game"].among(Game))
    players = int(known["players"].among(rules_of(game).players))
    record = Record(
        game=game,
        players=players,
        dealer=int(known["dealer"].among(range(1, players + 1))),
        options=read_options(game, players, [header for header in headers if header.key in _OPTIONS]),
        details=_details(known, players),
        other_headers=tuple((header.key, header.value) for header in headers if header.key not in KNOWN),
    )
    _check_spelling(headers, record)
    if "scores" in known:
        record = replace(record, scores=_scores(known["scores"], len(record.setup.sides)))
    return record


def read_options(game: Game, players: int, headers: Sequence[Header]) -> dict[str, str]:
    rules = rules_of(game)
    chosen: dict[str, str] = {}
    for header in headers:
        if header.key not in rules.option_names:
            message = _("“{key}” is not an option of {game}, which has only {options}.")
            raise header.error(message, game=game_name(game), options=", ".join(rules.option_names))
    # Options are read in the game's order, since one's allowed values may depend on those before it.
    for index, name in enumerate(rules.option_names):
        for header in headers:
            if header.key == name:
                chosen[name] = header.among(rules.options(players, chosen)[index].allowed)
    return chosen


def option_like(key: str, names: Iterable[str] = (*_OPTIONS, "scores")) -> str | None:
    """The option that an unknown key may be a typo for."""
    # This filter only saves time: a typo keeps all but two of an option's letters.
    near = [name for name in names if len(key) < 2 * len(name) and len(set(name).difference(key)) < 3]
    for name in near:
        # difflib misses one wrong letter, or one swap, in a word of four letters.
        wrong = sum(ours != theirs for ours, theirs in zip(name, key, strict=False))
        if len(key) == len(name) and (wrong == 1 or (wrong == 2 and set(key) == set(name))):
            return name
    return next(iter(difflib.get_close_matches(key, near, 1, 0.8)), None) if near else None


def write_headers(record: Record) -> list[str]:
    details = record.details
    usual = [
        ("format", FORMAT),
        ("game", record.game),
        ("players", record.players),
        ("dealer", record.dealer),
        *record.options.items(),
        ("scores", " ".join(map(str, record.scores))),
        ("id", details.id),
        ("date", details.date),
        ("origin", details.origin),
        ("seed", details.seed),
        ("seat", details.seat),
        ("names", ", ".join(name or _NO_NAME for name in details.names)),
        ("levels", " ".join(details.levels)),
        *((flag, "yes") for flag in _FLAGS if getattr(details, flag)),
    ]
    pairs = [*(pair for pair in usual if pair[1]), *record.other_headers]
    return [f"{key}: {value}".rstrip() for key, value in pairs]


def _check_spelling(headers: Sequence[Header], record: Record) -> None:
    """Refuse an unknown header that looks meant for an option which the record does not give."""
    given = {header.key for header in headers}
    missing = [name for name in rules_of(record.game).option_names if name not in given]
    # A saved game must open as it was played. It gives every option, unless it is a copy of a record.
    if record.details.id and (not missing or record.details.origin == "pasted"):
        return
    if "scores" not in given:
        missing.append("scores")
    for header in headers:
        if header.key not in KNOWN and (meant := option_like(header.key, missing)):
            raise header.error(_("“{key}” is not a header. Did you mean “{meant}”?"), meant=meant)


def _scores(header: Header, sides: int) -> tuple[int, ...]:
    scores = [whole_number(word) for word in header.value.replace(",", " ").split()]
    if len(scores) != sides or None in scores:
        raise header.error(_("“scores” must be {count} whole numbers, one for each side."), count=sides)
    return tuple(score or 0 for score in scores)


def _details(known: dict[str, Header], players: int) -> Details:
    def text(key: str) -> str:
        return known[key].value if key in known else ""

    def flag(key: str) -> bool:
        return key in known and known[key].among(("yes", "no")) == "yes"

    names = [name.strip() for name in text("names").split(",")] if text("names") else []
    levels = text("levels").replace(",", " ").split()
    for key, values in (("names", names), ("levels", levels)):
        if values and len(values) != players:
            message = _("“{key}” must have one entry for each of the {count} seats, separated by commas.")
            raise known[key].error(message, count=players)
    return Details(
        id=text("id"),
        date=hyphenated(text("date")),
        origin=text("origin").lower(),
        seed=text("seed").lower() if whole_number(text("seed")) is None else hyphenated(text("seed")),
        seat=int(known["seat"].among(range(1, players + 1))) if "seat" in known else 1,
        names=tuple("" if hyphenated(name) == _NO_NAME else name for name in names),
        levels=tuple(Level(replace(known["levels"], value=level).among(Level)) for level in levels),
        undo=flag("undo"),
        hints=flag("hints"),
        closed=flag("closed"),
    )
