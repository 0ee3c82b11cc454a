"""The way from a drop to a deck: find the pictures, settle the game, read them, sort them, keep them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.decks.folder import checked_name
from game.decks.kinds import ARCHIVE
from game.decks.progress import DeckError, Progress
from game.decks.scans.naming import evident_game
from game.decks.scans.sources import Gathered, gather
from game.games import Game
from game.scenes.decks.questions import Question
from game.scenes.decks.shelf import Packs
from game.scenes.decks.sorting import WhichIsWhich
from game.scenes.decks.summary import ImportSummary
from game.scenes.decks.working import Working
from game.scenes.parlour import Parlour
from game.scenes.table.table import Table
from game.words.language import _
from game.words.names import game_name

if TYPE_CHECKING:
    from game.decks.scans.draft import Draft


def import_scans(parlour: Parlour, paths: Sequence[Path]) -> None:
    """While an import is open, more pictures join it."""
    stack = parlour.stack
    if any(isinstance(scene, Working) for scene in stack.scenes):
        stack.toast.show(_("Please wait until this is finished, and then drop them again."))
        return
    if summary := next((scene for scene in stack.scenes if isinstance(scene, ImportSummary)), None):
        draft = summary.draft
        stack.push(
            Working(
                stack,
                _("Reading your pictures"),
                lambda progress: draft.read(gather(paths, progress), progress),
                lambda _nothing: _sort(parlour, summary),
            )
        )
        return

    def find(progress: Progress) -> tuple[Gathered, Game | None]:
        gathered = gather(paths, progress)
        stated = {source.deck.game for source in gathered.sources if source.deck and source.deck.game}
        named = evident_game(source.path for source in gathered.sources)
        return gathered, named or (stated.pop() if len(stated) == 1 else None)

    stack.push(Working(stack, _("Looking for pictures"), find, partial(_settle_game, parlour, paths)))


def _settle_game(parlour: Parlour, paths: Sequence[Path], found: tuple[Gathered, Game | None]) -> None:
    gathered, named = found
    read = partial(_read, parlour, _suggested_name(paths), gathered)
    if game := named or _open_game(parlour):
        read(game)
    else:
        text = _("The names of these pictures do not say which game they belong to.")
        answers = [(game.value, game_name(game), partial(read, game)) for game in Game]
        parlour.stack.push(Question(parlour.stack, _("Which pack is this?"), text, answers, answers[0][0]))


def _open_game(parlour: Parlour) -> Game | None:
    """Any scene that is about one game calls it `game`."""
    for scene in reversed(parlour.stack.scenes):
        game = (
            scene.controller.session.record.game if isinstance(scene, Table) else getattr(scene, "game", None)
        )
        if isinstance(game, Game):
            return game
    return None


def _read(parlour: Parlour, name: str, gathered: Gathered, game: Game) -> None:
    stack = parlour.stack

    def read(progress: Progress) -> "Draft":
        from game.decks.scans.draft import Draft

        draft = Draft(game, parlour.decks)
        try:
            draft.read(gathered, progress)
        except BaseException:
            draft.close()
            raise
        return draft

    def show(draft: "Draft") -> None:
        _uncover(parlour, Packs)
        if not isinstance(packs := stack.top, Packs):
            stack.push(packs := Packs(parlour, game))
        packs.open(game)
        stack.push(summary := ImportSummary(parlour, draft, parlour.decks.free_name(name), packs.use))
        _sort(parlour, summary)

    stack.push(Working(stack, _("Reading your pictures"), read, show))


def _sort(parlour: Parlour, summary: ImportSummary) -> None:
    _uncover(parlour, ImportSummary)
    # Cards cut from a sheet plainly need naming. Anything else is explained first.
    if any(scan.from_sheet for scan in summary.draft.sorting.waiting):
        parlour.stack.push(WhichIsWhich(parlour.stack, summary.draft))


def _uncover(parlour: Parlour, kind: type) -> None:
    stack = parlour.stack
    while any(isinstance(scene, kind) for scene in stack.scenes[:-1]):
        stack.pop()


def _suggested_name(paths: Sequence[Path]) -> str:
    path = paths[0]
    name = path.stem if path.suffix.lower() == ARCHIVE else path.name if path.is_dir() else ""
    try:
        return checked_name(name if len(paths) == 1 else "")
    except DeckError:
        return _("My pack")
