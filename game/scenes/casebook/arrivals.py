"""Games from elsewhere: a pasted deal code or record, or records dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.match import deal_code, text
from game.match.deal_code import DealCodeError, Deals, NotACodeError
from game.match.letter import holds_record
from game.match.match import Match
from game.match.record import RecordError
from game.rules.levels import Level
from game.rules.view import Phase
from game.scenes.casebook import texts
from game.scenes.dialog import Dialog
from game.scenes.parlour import Parlour
from game.session import opening
from game.storage.games import complaint, read_record
from game.ui.platform import clipboard
from game.words.causes import cause
from game.words.language import _, ngettext
from game.words.names import game_name


def open_text(parlour: Parlour, pasted: str, take_code: Callable[[str], None] | None = None) -> None:
    """With `take_code`, whatever looks like a deal code is handed to it instead of being dealt."""
    if not pasted.strip():
        _explain(parlour, _why_no_text())
    elif len(pasted.encode(errors="replace")) > text.LARGEST_RECORD:
        _explain(parlour, _("This text is over 4 MB, which is too large to be a record."))
    elif holds_record(pasted):
        try:
            match = text.read(pasted)
        except RecordError as error:
            _explain(parlour, complaint(_("The pasted record"), error))
        else:
            _open_match(parlour, match)
    else:
        _open_code(parlour, pasted, take_code)


def open_files(parlour: Parlour, paths: Sequence[Path]) -> None:
    """One record is opened. Several are only filed in the casebook."""
    matches, complaints = {}, []
    for path in paths:
        try:
            matches[path] = read_record(path)
        except RecordError as error:
            complaints.append(complaint(path.name, error))
    if not matches:
        _explain(parlour, "\n".join(_first_few(complaints)))
    elif len(paths) == 1:
        _open_match(parlour, matches[paths[0]], paths[0] if parlour.games.holds(paths[0]) else None)
    else:
        _file(
            parlour, [match for path, match in matches.items() if not parlour.games.holds(path)], complaints
        )


def sit_down(parlour: Parlour, match: Match, path: Path | None = None, level: Level | None = None) -> None:
    # The table and the review are imported late, so that the casebook opens without them.
    from game.scenes.table import table

    table.sit_down(parlour, match, path, level)


def deal(parlour: Parlour, deals: Deals, origin: str) -> None:
    """The opponents are at the level last chosen for that game."""
    sit_down(parlour, opening.dealt(deals, origin), level=parlour.settings.tables[deals.game].level)


def replay(parlour: Parlour, match: Match) -> None:
    from game.scenes.review.review import Review

    parlour.stack.push(Review(parlour, match))


def _why_no_text() -> str:
    if clipboard.timed_out():
        return _(
            "The text on the clipboard is too large to paste, or the program that holds it does not answer. "
            "Save the record as a file, and drop that on the window."
        )
    empty = _("There is no text on the clipboard. Copy a deal code or a record first.")
    large = _("If you did, the text is too large to paste: save it as a file, and drop that on the window.")
    return f"{empty} {large}" if clipboard.hides_large_text() else empty


def _open_code(parlour: Parlour, pasted: str, take_code: Callable[[str], None] | None) -> None:
    try:
        deals = deal_code.read(pasted)
    except NotACodeError:
        neither = _(
            "The text is neither a deal code, like {example}, nor a record, which begins with “format: 1”."
        )
        return _explain(parlour, neither.format(example=deal_code.EXAMPLE))
    except DealCodeError as error:
        return take_code(pasted) if take_code else _explain(parlour, str(error))
    if take_code:
        return take_code(pasted)
    return _ask_first(parlour, texts.deals_described(deals), partial(deal, parlour, deals, "code"))


def _open_match(parlour: Parlour, match: Match, path: Path | None = None) -> None:
    """Play it on or, if it is over, replay it. Without a path, it first becomes a game of the player's."""
    match = match if path else opening.copied(match)

    def look_back() -> None:
        if not path:
            parlour.save(parlour.saver.open(match)[0], opening.put_away(match).record)
        parlour.stack.home()
        replay(parlour, match)

    over, setup = match.position.phase is Phase.OVER, match.position.setup
    described = texts.listed(game_name(setup.game), texts.table_name(setup.players, len(setup.sides)))

    def play_on() -> None:
        sit_down(parlour, match, path)

    _ask_first(parlour, described, look_back if over else play_on)


def _file(parlour: Parlour, matches: Sequence[Match], complaints: list[str]) -> None:
    filed = 0
    try:
        for match in matches:
            record = opening.put_away(opening.copied(match)).record
            parlour.games.save(parlour.games.path_for(record), record)
            filed += 1
    except OSError as error:
        complaints.insert(0, _("No more could be saved: {cause}.").format(cause=cause(error)))
    done = ngettext(
        "{count} record was added to the casebook.", "{count} records were added to the casebook.", filed
    )
    lines = [done.format(count=filed), *_first_few(complaints)]
    parlour.stack.push(Dialog(parlour.stack, _("The casebook"), "\n".join(lines)))


def _ask_first(parlour: Parlour, described: str, action: Callable[[], None]) -> None:
    from game.scenes.table.table import Table

    tables = (scene for scene in parlour.stack.scenes if isinstance(scene, Table))
    if all(table.controller.session.record.details.closed for table in tables):
        return action()
    question = _("{game}\nYou will leave the game on the table. It stays in the casebook, to resume later.")
    dialog = Dialog(
        parlour.stack, _("Open another game?"), question.format(game=described), (_("Open"), action)
    )
    return parlour.stack.push(dialog)


def _first_few(complaints: Sequence[str]) -> list[str]:
    shown, others = list(complaints[:3]), len(complaints) - 3
    more = ngettext("{count} more file cannot be opened.", "{count} more files cannot be opened.", others)
    return [*shown, more.format(count=others)] if others > 0 else shown


def _explain(parlour: Parlour, reason: str) -> None:
    parlour.stack.push(Dialog(parlour.stack, _("This cannot be opened"), reason))
