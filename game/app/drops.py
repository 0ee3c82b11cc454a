"""Handles files and text that are dropped on the window or pasted, in any scene."""

from game.app.navigator import Navigator
from game.decks.file_types import may_hold_scans
from game.ui.platform.intents import Dropped, Typed
from game.words.language import _

_LONGEST_PASTE = 4096
"""The most characters pasted into a field, which is enough for any path."""


def receive(navigator: Navigator, dropped: Dropped) -> None:
    """Imports pictures, folders and archives. Text is opened as a record or code, or typed."""
    from game.match.mail import holds_record
    from game.scenes.casebook.casebook import Casebook
    from game.scenes.casebook.game_opener import GameOpener

    stack, top = navigator.stack, navigator.stack.top
    opener = GameOpener(stack, navigator, navigator.preferences, navigator.saving)
    busy = any(scene.unsaved for scene in stack.scenes)
    if any(map(may_hold_scans, dropped.paths)):
        navigator.import_scans(dropped.paths)
    elif isinstance(top, Casebook) and top.page is top.deals and not dropped.paths:
        opener.open_text(dropped.text, top.deals.enter)
    elif top.typing and not dropped.paths and (busy or not holds_record(dropped.text)):
        stack.handle(Typed(" ".join(dropped.text[:_LONGEST_PASTE].strip().splitlines())))
    elif busy:
        stack.toast.show(_("Finish with the pack before you open a game."))
    elif dropped.paths:
        opener.open_files(dropped.paths)
    else:
        opener.open_text(dropped.text)
