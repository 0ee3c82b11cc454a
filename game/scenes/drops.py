"""What becomes of something that is dropped on the window or pasted into it, whatever the scene."""

from game.decks.kinds import may_hold_scans
from game.scenes.parlour import Parlour
from game.ui.intents import Dropped, Typed
from game.words.language import _


def receive(parlour: Parlour, dropped: Dropped) -> None:
    """Pictures, folders and archives are a pack to import. Text is a record or a deal code."""
    stack = parlour.stack
    if any(map(may_hold_scans, dropped.paths)):
        from game.scenes.packs.importing import import_scans

        import_scans(parlour, dropped.paths)
    elif not any(scene.unsaved for scene in stack.scenes):
        from game.scenes.casebook import casebook

        casebook.receive(parlour, dropped)
    elif stack.top.typing and dropped.text:
        stack.handle(Typed(" ".join(dropped.text.split())))
    else:
        stack.toast.show(_("Finish with the pack before you open a game."))
